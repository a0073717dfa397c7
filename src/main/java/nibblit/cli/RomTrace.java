package nibblit.cli;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Tells where a ROM was, in the ROM's own frames only. */
final class RomTrace {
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
        if (cause != null && !Failure.isExpected(thrown)) {
            because = "\nCaused by " + cause + frames(cause.getStackTrace());
        }
        return romName + " stopped: " + what + frames(thrown.getStackTrace()) + because;
    }

    /** A packed ROM shares Nibblit's class loader, so there its frames are told by name. */
    private static boolean isRoms(StackTraceElement frame) {
        return RomLoader.NAME.equals(frame.getClassLoaderName())
                || (frame.getModuleName() == null && !frame.getClassName().matches("(nibblit|com\\.grack)\\..*"));
    }

    /** Returns a line for each of the ROM's frames, each after a line break. */
    static String frames(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .takeWhile(frame -> !frame.getClassName().equals(RomClass.class.getName()))
                .filter(frame -> isRoms(frame) && frame.getLineNumber() > 0)
                .map(frame -> "\n    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .distinct()
                .limit(FRAMES_SHOWN)
                .collect(Collectors.joining());
    }
}
