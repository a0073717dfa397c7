package nibblit.sound.format;

import java.util.List;
import nibblit.sound.tracker.Cell;
import nibblit.sound.tracker.Effect;
import nibblit.sound.tracker.Pattern;

/** An Amiga cannot pan, so its demos used 8xx and E8x as cues. PC trackers panned with them, to 0x80 or to 0xFF. */
final class ModPanning {
    /** No song pans only this near to the left. */
    private static final int HIGHEST_CUE = 0x2f;

    private static final int SURROUND = 0xa4;

    private ModPanning() {}

    /** Returns the patterns with every pan from 0 to 255, and with no cue that would be taken for one. */
    static List<Pattern> mended(List<Pattern> patterns) {
        int furthest = patterns.stream()
                .flatMap(pattern -> pattern.cells().stream())
                .mapToInt(ModPanning::panOf)
                .filter(pan -> pan != SURROUND)
                .max()
                .orElse(0);
        return patterns.stream()
                .map(pattern -> new Pattern(
                        pattern.rows(),
                        pattern.cells().stream()
                                .map(cell -> mended(cell, furthest))
                                .toList()))
                .toList();
    }

    private static int panOf(Cell cell) {
        return switch (cell.effect()) {
            case PAN -> cell.parameter();
            case COARSE_PAN -> 16 * cell.parameter();
            default -> -1;
        };
    }

    private static Cell mended(Cell cell, int furthest) {
        if (panOf(cell) >= 0 && furthest <= HIGHEST_CUE) {
            return new Cell(cell.note(), cell.instrument(), 0, Effect.NONE, 0);
        } else if (cell.effect() == Effect.PAN && furthest <= 0x80) {
            int pan = cell.parameter() == SURROUND ? 0x80 : Math.min(0xff, 2 * cell.parameter());
            return new Cell(cell.note(), cell.instrument(), 0, Effect.PAN, pan);
        }
        return cell;
    }
}
