package nibblit.web.standin;

import org.teavm.interop.Import;

/**
 * Java's {@code /}, {@code %} and {@code new}. In WebAssembly, dividing by 0, dividing the least number by -1 and making
 * an array of negative length end the program past any {@code catch}; and there is no exact remainder of fractions.
 */
public final class Traps {
    private Traps() {}

    /** Takes the place of a class that a ROM catches and TeaVM lacks. */
    public static final class NeverThrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** The compiler cannot know what an array holds. */
        private static final int[] ZERO = {0};
    }

    /** Shows the compiler what an index, a null or a cast can throw. */
    public static void seemToThrow() {
        int pretended = NeverThrown.ZERO[0];
        if (pretended != 0) {
            throw pretended == 1
                    ? new ArrayIndexOutOfBoundsException()
                    : pretended == 2 ? new NullPointerException() : new ClassCastException();
        }
    }

    public static int quotient(int dividend, int divisor) {
        return divisor > 0 ? dividend / divisor : (int) quotient((long) dividend, (long) divisor);
    }

    public static long quotient(long dividend, long divisor) {
        return divisor == -1 ? -dividend : dividend / checked(divisor);
    }

    public static int remainder(int dividend, int divisor) {
        return dividend % (divisor > 0 ? divisor : (int) checked(divisor));
    }

    public static long remainder(long dividend, long divisor) {
        return dividend % checked(divisor);
    }

    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }

    /** JavaScript's own {@code %} is Java's. */
    @Import(module = "nibblit", name = "remainder")
    public static native double remainder(double dividend, double divisor);

    public static int length(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException();
        }
        return length;
    }

    private static long checked(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return divisor;
    }
}
