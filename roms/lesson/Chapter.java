/** One idea, in steps. Each step is drawn afresh in every frame, by the real blitter. */
interface Chapter {
    String title();

    int steps();

    void draw(Board board, int step);
}
