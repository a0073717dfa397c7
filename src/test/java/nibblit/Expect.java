package nibblit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import nibblit.raster.Surface;

/** Assertions that several tests need. */
public final class Expect {
    private Expect() {}

    public static void contains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "no \"" + part + "\" in: " + text);
        }
    }

    public static void refusal(
            Class<? extends Throwable> type, org.junit.jupiter.api.function.Executable action, String... parts) {
        contains(assertThrows(type, action).getMessage(), parts);
    }

    public static void samePixels(Surface expected, Surface actual) {
        if (!expected.samePixels(actual)) {
            assertEquals(expected.toText(), actual.toText());
            fail("the padding between rows differs");
        }
    }

    /** Returns the fewest bytes that a run of {@code action} allocates once the JIT has had time for it. */
    public static long steadyAllocation(Runnable action) {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // Vector code allocates until it is compiled, and how soon that happens is up to the JVM.
        for (int round = 0; round < 3000 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int run = 0; run < 200; run++) {
                action.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
