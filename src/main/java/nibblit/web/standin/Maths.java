package nibblit.web.standin;

import org.teavm.interop.Import;

/** The methods of {@link Math} that TeaVM rounds in another way, or works out too roughly. */
public final class Maths {
    private static final double RADIANS_A_DEGREE = Math.PI / 180;
    private static final double DEGREES_A_RADIAN = 180 / Math.PI;

    private Maths() {}

    @StandsIn({Math.class, StrictMath.class})
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    @StandsIn({Math.class, StrictMath.class})
    public static int round(float value) {
        return (int) Math.floor(value + 0.5);
    }

    @StandsIn({Math.class, StrictMath.class})
    public static double rint(double value) {
        double below = Math.floor(value);
        double rest = value - below;
        boolean up = rest > 0.5 || (rest == 0.5 && (long) below % 2 != 0);
        return Math.copySign(up ? below + 1 : below, value);
    }

    @StandsIn({Math.class, StrictMath.class})
    public static double toRadians(double degrees) {
        return degrees * RADIANS_A_DEGREE;
    }

    @StandsIn({Math.class, StrictMath.class})
    public static double toDegrees(double radians) {
        return radians * DEGREES_A_RADIAN;
    }

    @StandsIn({Math.class, StrictMath.class})
    public static double IEEEremainder(double dividend, double divisor) {
        double size = Math.abs(divisor);
        // An even number of divisors is taken off first, so that a tie goes to the even quotient.
        double rest = Math.abs(dividend % (2 * size));
        double nearest = rest <= size / 2 ? rest : rest - size < size / 2 ? rest - size : rest - 2 * size;
        return Math.copySign(1, dividend) * nearest;
    }

    @StandsIn({Math.class, StrictMath.class})
    public static double ulp(double value) {
        double size = Math.abs(value);
        return size == Double.MAX_VALUE
                ? size - Math.nextDown(size)
                : Double.isFinite(size) ? Math.nextUp(size) - size : size;
    }

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "log10")
    public static native double log10(double value);

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "log1p")
    public static native double log1p(double value);

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "expm1")
    public static native double expm1(double value);

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "cbrt")
    public static native double cbrt(double value);

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "sinh")
    public static native double sinh(double value);

    @StandsIn({Math.class, StrictMath.class})
    @Import(module = "teavmMath", name = "tanh")
    public static native double tanh(double value);
}
