package nibblit.pack.wasm;

import java.util.function.BooleanSupplier;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/** Prints how far the compiler is, and stops it half way if what the ROM reaches cannot be packed. */
final class Percentages implements TeaVMProgressListener {
    /** Finding out what is reached has no known end. This is about what a small ROM comes to. */
    private static final int USUAL_CLASSES = 900;

    private static final int SHARE_OF_ANALYSIS = 45;
    private static final int SHARE_OF_OPTIMISING = 35;

    private final BooleanSupplier mayGoOn;
    private int steps;
    private int printed = -1;

    Percentages(BooleanSupplier mayGoOn) {
        this.mayGoOn = mayGoOn;
    }

    @Override
    public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
        if (phase == TeaVMPhase.DEPENDENCY_ANALYSIS) {
            return progressReached(0);
        }
        steps = count;
        return mayGoOn.getAsBoolean() ? TeaVMProgressFeedback.CONTINUE : TeaVMProgressFeedback.CANCEL;
    }

    @Override
    public TeaVMProgressFeedback progressReached(int step) {
        int percent = steps == 0
                ? SHARE_OF_ANALYSIS * Math.min(step, USUAL_CLASSES) / USUAL_CLASSES
                : SHARE_OF_ANALYSIS + 2 * SHARE_OF_OPTIMISING * Math.min(step, steps / 2) / steps;
        if (percent > printed) {
            printed = percent;
            System.out.println(percent);
        }
        return TeaVMProgressFeedback.CONTINUE;
    }
}
