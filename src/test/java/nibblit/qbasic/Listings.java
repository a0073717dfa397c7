package nibblit.qbasic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.machine.Frame;
import nibblit.raster.Surface;

/** Runs a listing with scripted input, and returns what it showed. */
final class Listings {
    private Listings() {}

    static List<Frame> run(String input, int screen, Consumer<QBasic> listing) {
        return Headless.frames(input, machine -> {
            QBasic qb = new QBasic(machine);
            qb.screen(screen);
            listing.accept(qb);
        });
    }

    /** Returns the first rows as text, once the pixels are seen to agree with them. */
    static List<String> screen(String input, int mode, int rows, Consumer<QBasic> listing) {
        List<String> lines = new ArrayList<>();
        Headless.frames(input, machine -> {
            QBasic qb = new QBasic(machine);
            qb.screen(mode);
            listing.accept(qb);
            ScreenMode grid = ScreenMode.of(mode);
            for (int row : IntStream.rangeClosed(1, grid.rows()).toArray()) {
                lines.add(QBasic.chr(IntStream.rangeClosed(1, grid.columns())
                                .map(column -> qb.screenCode(row, column))
                                .toArray())
                        .stripTrailing());
            }
            Surface expected = machine.newPage();
            grid.font().draw(expected, String.join("\n", lines), 0, 0, grid.defaultColour());
            Expect.samePixels(expected, qb.surface());
        });
        return lines.subList(0, rows);
    }
}
