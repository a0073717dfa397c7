import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** AND with the mask and then XOR with the image, a pixel at a time. */
final class TwoPasses implements Chapter {
    private static final int PIXELS = 25;

    @Override
    public String title() {
        return "The two passes";
    }

    @Override
    public int steps() {
        return 2 * PIXELS + 2;
    }

    @Override
    public void draw(Board board, int step) {
        Surface screen = Board.grass(5, 5);
        Surface mask = Board.mask();
        Surface image = Board.diamond();
        String sum = "";
        for (int done = 0; done < Math.min(step, 2 * PIXELS); done++) {
            Surface source = done < PIXELS ? mask : image;
            Rop rop = done < PIXELS ? Rop.AND : Rop.XOR;
            int x = done % 5;
            int y = done % PIXELS / 5;
            int before = screen.pixel(x, y);
            screen.put(source, x, y, 1, 1, x, y, rop);
            sum = Board.binary(before) + " " + rop + " " + Board.binary(source.pixel(x, y)) + " = "
                    + Board.binary(screen.pixel(x, y));
        }
        board.grid("Mask", mask, 64, 120);
        board.grid("Screen", screen, 260, 120);
        board.grid("Image", image, 456, 120);
        if (step == 0) {
            board.say("Two passes put the diamond on green.\nEach step does one pixel:\nhold the key down to hurry.");
        } else if (step > 2 * PIXELS) {
            board.say("The diamond, with no box:\n(screen AND mask) XOR image.");
        } else {
            int x = (step - 1) % 5 * Board.CELL;
            int y = 120 + (step - 1) % PIXELS / 5 * Board.CELL;
            board.highlight(260 + x, y, Board.CELL, Board.CELL);
            board.highlight((step <= PIXELS ? 64 : 456) + x, y, Board.CELL, Board.CELL);
            board.write(step <= PIXELS ? "AND\n──►" : "XOR\n◄──", step <= PIXELS ? 222 : 418, 148);
            board.write(sum, 320, 280);
            board.say(
                    step <= PIXELS
                            ? "Pass 1: AND with the mask.\n15 keeps the green, and\n0 cuts a black hole."
                            : "Pass 2: XOR with the image.\n0 changes nothing, and in the hole\n0 XOR blue is blue.");
        }
    }
}
