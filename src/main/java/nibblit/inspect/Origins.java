package nibblit.inspect;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.machine.RomFiles;

/** Finds the line of the ROM that is running now. */
final class Origins {
    private static final Origin UNKNOWN = new Origin("", "");

    /** The menu and the tests lie in these packages too, but are ROMs. */
    static final Pattern OURS = Pattern.compile("(java|jdk)\\..*|nibblit\\."
            + "(cli|pack|rom|web|player|inspect|window|host|disk|qbasic|machine|file|sound|gdi|sprite|raster|text|resource)"
            + "\\.(?!Menu\\b|[\\w.]*Test\\b).*");

    private final StackWalker walker = StackWalker.getInstance();
    private final RomFiles files;
    private final Map<String, Boolean> isRoms = new HashMap<>();
    private final Map<String, Origin> known = new HashMap<>();

    Origins(RomFiles files) {
        this.files = files;
    }

    Origin now() {
        return walker.walk(frames -> frames.filter(
                                frame -> isRoms.computeIfAbsent(frame.getClassName(), name -> !OURS.matcher(name)
                                        .matches()))
                        .findFirst())
                .map(frame -> known.computeIfAbsent(
                        frame.getFileName() + ":" + frame.getLineNumber(), place -> new Origin(place, text(frame))))
                .orElse(UNKNOWN);
    }

    private String text(StackWalker.StackFrame frame) {
        String folder = frame.getClassName().replaceFirst("[^.]*$", "").replace('.', '/');
        for (String name : List.of(folder + frame.getFileName(), String.valueOf(frame.getFileName()))) {
            try {
                return new FileContent(name, files.read(name))
                        .text()
                        .lines()
                        .skip(Math.max(0, frame.getLineNumber() - 1))
                        .findFirst()
                        .orElse("")
                        .strip();
            } catch (IOException | FileException absent) {
                // A packed ROM has no source, and one in a package may lie in either place.
            }
        }
        return "";
    }
}
