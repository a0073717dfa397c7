package nibblit.rom;

import java.util.Arrays;
import java.util.stream.Collectors;
import nibblit.qbasic.BasicError;

/** Tells where a ROM was, in the ROM's own frames only. */
public final class RomTrace {
    private static final int FRAMES_SHOWN = 8;

    private RomTrace() {}

    static String describe(String romName, Throwable thrown) {
        Throwable cause = thrown.getCause();
        if (thrown instanceof ExceptionInInitializerError && cause != null) {
            return describe(romName, cause);
        }
        String what = Failure.describe(thrown);
        if (!Failure.isExpected(thrown)) {
            what = thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + what);
        }
        String because = "";
        if (cause != null && !Failure.isExpected(thrown) && !(thrown instanceof BasicError)) {
            because = "\nCaused by " + cause + frames(cause.getStackTrace());
        }
        return romName + " stopped: " + what + frames(thrown.getStackTrace()) + because;
    }

    /** Returns a line for each of the ROM's frames, each after a line break. */
    public static String frames(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .takeWhile(frame -> !frame.getClassName().equals(RomClass.class.getName()))
                .filter(frame -> RomClasses.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .map(frame -> "\n    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .distinct()
                .limit(FRAMES_SHOWN)
                .collect(Collectors.joining());
    }
}
