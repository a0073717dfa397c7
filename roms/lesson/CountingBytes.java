import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nibblit.sprite.Erase;

/** Save/restore against a full redraw, as the sprites grow in number. Both really run, and their bytes are counted. */
final class CountingBytes implements Chapter {
    private static final List<Integer> SIZES = List.of(1, 10, 50, 100, 125, 200, 200);
    private static final List<String> CAPTIONS = List.of(
            "A sprite of 16x16 is 256 bytes. One\nway restores, saves and draws that.\nThe other wipes all 320x200 first.",
            "Each new sprite costs save/restore\n3 x 256 bytes, and a full redraw\nonly 256.",
            "Save/restore is still ahead, but it\nloses 512 bytes of its lead with\nevery sprite.",
            "Where sprites overlap, the same pixels\nare saved and restored again and\nagain. The wipe never grows.",
            "A tie: 64,000 / 512 = 125 sprites.\nTheir area is half of the screen's.",
            "From here on, a full redraw moves\nfewer bytes.",
            "Bytes are not time: one long copy is\nquicker than many short ones. To time\nboth ways, run the erase benchmark.");
    private static final int LEFT = 352;
    private static final int BYTES_A_COLUMN = 640;
    private static final int ERASE = 12;
    private static final int SAVE = 11;
    private static final int DRAW = Board.GREY;

    private final Map<Integer, List<Crowd>> crowds = new HashMap<>();

    @Override
    public String title() {
        return "Counting the bytes";
    }

    @Override
    public int steps() {
        return CAPTIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        int size = SIZES.get(step);
        List<Crowd> both = crowds.computeIfAbsent(
                size, any -> List.of(new Crowd(Erase.SAVE_RESTORE, size), new Crowd(Erase.FULL_REDRAW, size)));
        both.forEach(crowd -> crowd.draw(board.machine.frame()));
        board.zoom(size + (size == 1 ? " sprite" : " sprites"), both.get(0).screen, 16, 120, 1);
        bar(board, "Save/restore", both.get(0), 58);
        bar(board, "Full redraw", both.get(1), 212);
        board.say(CAPTIONS.get(step));
    }

    private static void bar(Board board, String name, Crowd crowd, int top) {
        board.write(name, LEFT + 136, top);
        int left = part(board, "erase", crowd.erased, ERASE, LEFT + 16, top + 38, 0);
        left = part(board, "save", crowd.saved, SAVE, left, top + 38, 1);
        part(board, "draw", crowd.drawn, DRAW, left, top + 38, 2);
        board.write(grouped(crowd.total()) + " bytes", LEFT + 136, top + 98);
    }

    /** Draws a piece of a bar and its figure, and returns where the piece ends. */
    private static int part(Board board, String name, int bytes, int colour, int left, int top, int column) {
        int width = (bytes + BYTES_A_COLUMN - 1) / BYTES_A_COLUMN;
        board.screen.fill(left, top, width, 22, colour);
        board.note(name, LEFT + 45 + 91 * column, top + 25, colour);
        board.note(grouped(bytes), LEFT + 45 + 91 * column, top + 41, colour);
        return left + width;
    }

    private static String grouped(int number) {
        return number < 1000
                ? String.valueOf(number)
                : number / 1000 + "," + String.valueOf(1000 + number % 1000).substring(1);
    }
}
