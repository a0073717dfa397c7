import java.util.List;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** XOR twice restores. */
final class XorTwice implements Chapter {
    private static final List<String> CAPTIONS = List.of(
            "There is a cheaper trick, with no mask\nand nothing to save.",
            "XOR once, and the figure shows. But\nits colours depend on what was there.",
            "XOR again, and each bit flips back.\nThe screen is just as it was.");

    @Override
    public String title() {
        return "XOR twice restores";
    }

    @Override
    public int steps() {
        return CAPTIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        Surface screen = Board.grass(9, 7);
        screen.fill(5, 0, 4, 7, 4);
        for (int time = 0; time < step; time++) {
            int before = screen.pixel(4, 3);
            screen.put(Board.diamond(), 2, 1, Rop.XOR);
            if (time == step - 1) {
                board.write(Board.binary(before) + " XOR 0001 = " + Board.binary(screen.pixel(4, 3)), 320, 304);
                board.write("XOR\n──►", 276, 160);
            }
        }
        board.grid("Image", Board.diamond(), 80, 136);
        board.grid("Screen", screen, 352, 112);
        board.highlight(352 + 4 * Board.CELL, 112 + 3 * Board.CELL, Board.CELL, Board.CELL);
        board.say(CAPTIONS.get(step));
    }
}
