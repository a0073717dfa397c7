import java.util.List;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Why a plain copy leaves a box. */
final class PlainCopy implements Chapter {
    private static final List<String> CAPTIONS = List.of(
            "A picture is a grid of numbers.\nHere 0 is black, 1 is blue\nand 2 is green.",
            "COPY replaces every pixel, and so the\nblack corners land too. A picture\nis always a rectangle.",
            "This is what we want. For it we need\na way to leave some pixels alone.");

    @Override
    public String title() {
        return "A plain copy leaves a box";
    }

    @Override
    public int steps() {
        return CAPTIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        Surface screen = Board.grass(9, 7);
        if (step == 1) {
            screen.put(Board.diamond(), 2, 1, Rop.COPY);
        } else if (step == 2) {
            Sprite.keyed(Board.diamond(), 0).draw(screen, 2, 1);
        }
        board.grid("Image", Board.diamond(), 80, 152);
        board.write(step == 1 ? "COPY\n ──►" : step == 2 ? "  ?\n ──►" : "", 276, 176);
        board.grid("Screen", screen, 352, 128);
        board.say(CAPTIONS.get(step));
    }
}
