package nibblit.inspect;

import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.machine.RomFiles;

/** Finds the ROM's line on a stack. */
final class Origins {
    /** The menu and the tests lie in these packages too, but are ROMs. */
    static final Pattern OURS = Pattern.compile("nibblit\\."
            + "(cli|pack|rom|web|player|inspect|window|host|disk|qbasic|machine|file|sound|gdi|sprite|raster|text|resource)"
            + "\\.(?!Menu\\b|[\\w.]*Test\\b).*");

    private static final Pattern HOSTS = Pattern.compile("nibblit\\.(machine\\.Frame|(player|window)\\..*)");

    private enum Author {
        JAVA,
        LIBRARY,
        HOST,
        ROM
    }

    private final StackWalker walker = StackWalker.getInstance();
    private final RomFiles files;
    private final Map<String, Author> authors = new HashMap<>();
    private final Map<List<StackTraceElement>, Origin> known = new HashMap<>();
    private final Map<String, List<String>> sources = new HashMap<>();

    Origins(RomFiles files) {
        this.files = files;
    }

    /** Returns the line that is running now. */
    Origin now() {
        return walk(false);
    }

    /** Returns the nearest line that does more than return what is being made now. */
    Origin ofCaller() {
        return walk(true);
    }

    private Origin walk(boolean pastReturns) {
        return walker.walk(frames -> find(
                frames.iterator(),
                StackWalker.StackFrame::getClassName,
                StackWalker.StackFrame::toStackTraceElement,
                pastReturns));
    }

    /** Returns the line that was running when {@code trace} was made. */
    Origin of(Throwable trace, boolean pastReturns) {
        return find(
                List.of(trace.getStackTrace()).iterator(),
                StackTraceElement::getClassName,
                frame -> frame,
                pastReturns);
    }

    private <F> Origin find(
            Iterator<F> frames,
            Function<F, String> className,
            Function<F, StackTraceElement> details,
            boolean pastReturns) {
        F called = frames.next();
        while (frames.hasNext()) {
            F frame = frames.next();
            Author author = authors.computeIfAbsent(className.apply(frame), Origins::authorOf);
            if (author == Author.HOST) {
                return Origin.HOST;
            } else if (author == Author.ROM) {
                Origin line =
                        known.computeIfAbsent(List.of(details.apply(frame), details.apply(called)), this::describe);
                if (!pastReturns || !line.returns()) {
                    return line;
                }
            } else if (author == Author.LIBRARY) {
                called = frame;
            }
        }
        return Origin.UNKNOWN;
    }

    private static Author authorOf(String type) {
        if (type.startsWith("java.") || type.startsWith("jdk.")) {
            return Author.JAVA;
        } else if (!OURS.matcher(type).matches()) {
            return Author.ROM;
        }
        return HOSTS.matcher(type).matches() ? Author.HOST : Author.LIBRARY;
    }

    private Origin describe(List<StackTraceElement> lineAndCall) {
        StackTraceElement line = lineAndCall.get(0);
        StackTraceElement call = lineAndCall.get(1);
        String folder = line.getClassName().replaceFirst("[^.]*$", "").replace('.', '/');
        List<String> text = sources.computeIfAbsent(folder + line.getFileName(), this::linesOf);
        int index = line.getLineNumber() - 1;
        return new Origin(
                line.getFileName() + ":" + line.getLineNumber(),
                index >= 0 && index < text.size() ? text.get(index).strip() : "",
                simpleName(line),
                simpleName(call) + "." + call.getMethodName());
    }

    private static String simpleName(StackTraceElement frame) {
        return frame.getClassName().replaceAll(".*\\.|.*\\$(?=\\D)|\\$\\d+", "");
    }

    private List<String> linesOf(String path) {
        for (String name : List.of(path, path.substring(path.lastIndexOf('/') + 1))) {
            try {
                return new FileContent(name, files.read(name)).text().lines().toList();
            } catch (IOException | FileException absent) {
                // A packed ROM has no source, and one in a package may lie in either place.
            }
        }
        return List.of();
    }
}
