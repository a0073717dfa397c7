import nibblit.raster.Brush;

/** Building a mask, a row at a time. */
final class MakingAMask implements Chapter {
    @Override
    public String title() {
        return "Building a mask";
    }

    @Override
    public int steps() {
        return 7;
    }

    @Override
    public void draw(Board board, int step) {
        board.grid("Image", Board.diamond(), 112, 152);
        board.grid("Mask", Board.mask(), 408, 152);
        int done = Math.min(5, step);
        if (done < 5) {
            board.screen.fill(
                    408, 153 + done * Board.CELL, 5 * Board.CELL + 1, (5 - done) * Board.CELL, Brush.dither(0, 8, 0.5));
        }
        if (step >= 1 && step <= 5) {
            board.highlight(112, 152 + (step - 1) * Board.CELL, 5 * Board.CELL, Board.CELL);
            board.highlight(408, 152 + (step - 1) * Board.CELL, 5 * Board.CELL, Board.CELL);
            board.write("──►", 320, 148 + (step - 1) * Board.CELL);
        }
        board.say(
                step == 0
                        ? "A mask is a second picture. It says\nwhich pixels belong to the figure."
                        : step < 6
                                ? "Background becomes 15: 1111.\nThe figure becomes 0: 0000."
                                : "AND 1111 will keep the screen, and\nAND 0000 will cut a hole in it,\nin just the shape of the figure.");
    }
}
