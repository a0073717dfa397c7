import java.util.ArrayList;
import java.util.List;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Restoring in draw order smears overlapping sprites, and reverse order does not. */
final class RestoreOrder implements Chapter {
    private static final List<String> CAPTIONS = List.of(
            "To move a sprite, save what is under\nit, and put that back later.",
            "Save under A, and draw A.",
            "Save under B, and draw B.\nB's save holds a piece of A.",
            "Now erase. The left restores A first,\nand the right restores B first.",
            "On the left, B's save brings back a\npiece of A. Always restore in reverse:\nlast drawn, first restored.");

    @Override
    public String title() {
        return "Restore in reverse order";
    }

    @Override
    public int steps() {
        return CAPTIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        side(board, step, false, 48);
        side(board, step, true, 352);
        board.say(CAPTIONS.get(step));
    }

    private static void side(Board board, int step, boolean reverse, int left) {
        Surface screen = Board.grass(10, 7);
        List<Surface> saves = new ArrayList<>();
        for (int sprite = 0; sprite < Math.min(step, 2); sprite++) {
            Surface save = screen.get(1 + 3 * sprite, 1, 5, 5);
            saves.add(save);
            Sprite.keyed(Board.diamond(), 0)
                    .recoloured(Board.BLUE, sprite == 0 ? Board.BLUE : Board.YELLOW)
                    .draw(screen, 1 + 3 * sprite, 1);
            board.zoom("", save, left + 8 + 128 * sprite, 292, 9);
            board.note((sprite == 0 ? "A" : "B") + "'s\nsave", left + 80 + 128 * sprite, 298, Board.WHITE);
        }
        for (int turn = 0; turn < step - 2; turn++) {
            int sprite = reverse ? 1 - turn : turn;
            screen.put(saves.get(sprite), 1 + 3 * sprite, 1, Rop.COPY);
        }
        board.grid(reverse ? "Reverse order" : "Draw order", screen, left, 104);
    }
}
