import java.util.List;
import nibblit.machine.Input;
import nibblit.machine.Key;
import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;

/** What AND, OR and XOR do to one pixel, with bits that the student flips. */
final class OnePixel implements Chapter {
    private static final List<Rop> OPERATIONS = List.of(Rop.AND, Rop.OR, Rop.XOR);
    private static final List<String> CAPTIONS = List.of(
            "AND keeps a bit only if both are 1.\nAND 1111 keeps; AND 0000 clears.",
            "OR sets a bit if either is 1.\nOR 0000 changes nothing.",
            "XOR flips a bit where the source is 1.\nXOR 0000 changes nothing.");
    private static final List<Key> KEYS = List.of(Key.Q, Key.W, Key.E, Key.R, Key.A, Key.S, Key.D, Key.F);

    /** The screen's four bits and then the source's. */
    private int bits = 0b0110_0011;

    @Override
    public String title() {
        return "AND, OR and XOR on one pixel";
    }

    @Override
    public int steps() {
        return OPERATIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        Input input = board.machine.input();
        for (int bit = 0; bit < 8; bit++) {
            Rect box = box(bit / 4, bit % 4);
            if (input.pressed(KEYS.get(bit))
                    || (input.pressed(Key.MOUSE_LEFT) && box.contains(input.mouseX(), input.mouseY()))) {
                bits ^= 128 >> bit;
            }
            board.note(KEYS.get(bit).name(), box.x() + box.width() / 2, box.bottom() + 3, Board.YELLOW);
        }
        Rop rop = OPERATIONS.get(step);
        row(board, 0, "Screen", bits >> 4);
        row(board, 1, rop + " source", bits & 15);
        row(board, 2, "= Result", rop.apply(0, bits & 15, bits >> 4, 4));
        board.say(CAPTIONS.get(step) + "\nClick a bit, or press its letter.");
    }

    private static Rect box(int row, int column) {
        return new Rect(216 + 64 * column, 76 + 96 * row, 56, 56);
    }

    private static void row(Board board, int row, String name, int colour) {
        int top = box(row, 0).y();
        board.write(name, 108, top + 12);
        for (int column = 0; column < 4; column++) {
            Rect box = box(row, column);
            char digit = Board.binary(colour).charAt(column);
            board.screen.fill(box.x(), top, box.width(), box.height(), digit == '1' ? 8 : 0);
            Shapes.box(board.screen, box.x(), top, box.right(), box.bottom(), Board.GREY);
            board.write(String.valueOf(digit), box.x() + box.width() / 2 + 1, top + 13);
        }
        board.write("=" + colour, 508, top + 12);
        board.screen.fill(552, top, 56, 56, colour);
        Shapes.box(board.screen, 552, top, 608, top + 56, Board.GREY);
    }
}
