import java.util.List;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Single against double buffering, slowed down until the drawing can be seen. */
final class Buffering implements Chapter {
    private static final List<String> STAGES = List.of("Erase", "AND the mask", "XOR the image");
    private static final List<String> CAPTIONS = List.of(
            "With one buffer the monitor shows each\nstage of the work, and so the sprite\nflickers.",
            "With two, the work is done out of\nsight, and only whole frames are\ncopied to the front.");

    @Override
    public String title() {
        return "Single and double buffering";
    }

    @Override
    public int steps() {
        return CAPTIONS.size();
    }

    @Override
    public void draw(Board board, int step) {
        // Under three changes a second, which is slow enough to be safe for people whom flashes harm.
        int tick = (int) (board.machine.frame() / 30 % 15);
        int stage = tick % 3;
        Surface back = frame(tick / 3, stage);
        if (step == 0) {
            board.zoom("What you see", back, 212, 112, Board.CELL);
            board.write(STAGES.get(stage), 320, 296);
        } else {
            board.zoom("Back buffer", back, 56, 112, Board.CELL);
            board.zoom("What you see", stage == 2 ? back : frame((tick / 3 + 4) % 5, 2), 368, 112, Board.CELL);
            board.write(STAGES.get(stage), 164, 296);
            board.write(stage == 2 ? "COPY\n ──►" : "", 320, 160);
        }
        board.say(CAPTIONS.get(step));
    }

    private static Surface frame(int x, int stage) {
        Surface frame = Board.grass(9, 7);
        if (stage >= 1) {
            frame.put(Board.mask(), x, 1, Rop.AND);
        }
        if (stage >= 2) {
            frame.put(Board.diamond(), x, 1, Rop.XOR);
        }
        return frame;
    }
}
