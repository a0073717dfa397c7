package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.DoubleStream;

@SuppressWarnings({"IdentityBinaryExpression", "UnnecessaryStringBuilder"}) // ROMs do such things too.
final class NumberProbes {
    private static final double[] EDGES = {
        0,
        -0.0,
        0.5,
        -0.5,
        1.5,
        -1.5,
        2.5,
        -2.5,
        0.49999999999999994,
        0.05,
        0.15,
        0.25,
        0.35,
        1.005,
        9.995,
        99.5,
        0.001,
        0.0001,
        9.9999e-5,
        100,
        999999.5,
        1e7,
        9999999,
        123456789.125,
        8388609,
        4503599627370497.0,
        3e9,
        -3e9,
        1e300,
        -1e-300,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };
    private static final long[] WHOLES = {
        0, 1, -1, 7, -7, 255, 1000, -1234567, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE
    };
    private static final String[] FORMATS_OF_FRACTIONS = {
        "%f",
        "%.0f",
        "%.1f",
        "%.2f",
        "%8.3f",
        "%-9.2f|",
        "%08.2f",
        "%+.1f",
        "% .1f",
        "%,.2f",
        "%(.1f",
        "%#.0f",
        "%e",
        "%.2E",
        "%.0e",
        "%g",
        "%.3g",
        "%s",
        "%,012.1f"
    };
    private static final String[] FORMATS_OF_WHOLES = {
        "%d", "%5d", "%-5d|", "%05d", "%+d", "% d", "%,d", "%(d", "%(,09d", "%x", "%04X", "%#x", "%#06x", "%o", "%#o",
        "%s"
    };

    private NumberProbes() {}

    static void run(Random random) {
        DoubleStream.concat(
                        Arrays.stream(EDGES),
                        DoubleStream.generate(() -> (random.nextDouble() - 0.5) * (1L << random.nextInt(30)) / 1000)
                                .limit(150))
                .forEach(NumberProbes::fraction);
        for (long whole : WHOLES) {
            whole(whole);
        }
        for (String text : List.of(
                "12",
                " 7 ",
                "+3",
                "-0",
                "1e3",
                "1.",
                ".5",
                "1f",
                "0x10",
                "",
                "-",
                "NaN",
                "-Infinity",
                "2147483648",
                "-2147483648",
                "99999999999999999999",
                "0.1234567890123456789",
                "1e400",
                "1_0",
                "1,5")) {
            say("parse " + text, () -> Integer.parseInt(text));
            say("parse long " + text, () -> Long.parseLong(text));
            say("parse hex " + text, () -> Integer.parseUnsignedInt(text, 16));
            say("decode " + text, () -> Integer.decode(text));
            say("parse double " + text, () -> bits(Double.parseDouble(text)));
            say("parse float " + text, () -> bits(Float.parseFloat(text)));
        }
        say(
                "exact",
                () -> List.of(Math.log10(1000), Math.cbrt(27), Math.hypot(5, 12), Math.pow(10, 5), Math.tanh(999)));
        say("big", () -> BigInteger.TWO.pow(100).mod(BigInteger.valueOf(1_000_003)));
        say("decimal", () -> new BigDecimal("2.345").setScale(2, RoundingMode.HALF_EVEN));
        random(random);
    }

    private static String bits(double value) {
        return Long.toHexString(Double.doubleToLongBits(value));
    }

    private static void fraction(double x) {
        float f = (float) x;
        String name = bits(x) + " ";
        say(name + "round", () -> List.of(Math.round(x), Math.round(f), StrictMath.round(x), bits(Math.rint(x))));
        say(name + "cast", () -> List.of((int) x, (long) x, (int) f, (long) f, (short) x, (byte) f, (int) (char) x));
        say(
                name + "floor",
                () -> List.of(bits(Math.floor(x)), bits(Math.ceil(x)), bits(Math.signum(x)), bits(Math.abs(x))));
        say(name + "angle", () -> List.of(bits(Math.toRadians(x)), bits(Math.toDegrees(x)), bits(Math.sqrt(x))));
        say(
                name + "rest",
                () -> List.of(bits(x % 0.1), bits(360 % x), bits(f % 6.2831855f), bits(Math.IEEEremainder(x, 1))));
        say(
                name + "float",
                () -> List.of(bits(f * 0.1f + f / 3), bits(Math.ulp(x)), bits(Math.ulp(f)), bits(Math.nextUp(x))));
        say(
                name + "order",
                () -> List.of(
                        x < 1,
                        x >= 1,
                        !(x > 1),
                        f <= 1,
                        Double.compare(x, 0),
                        Float.compare(f, 0),
                        bits(Math.min(x, 0)),
                        bits(Math.max(f, 0))));
        say(
                name + "hash",
                () -> List.of(
                        Double.hashCode(x), Float.hashCode(f), Double.valueOf(x).equals(0.0)));
        say(name + "text", () -> x + " " + Double.toString(x) + " " + new StringBuilder().append(x));
        // JDK 17 prints a float from 2 to the 24th up with more digits than later ones do.
        say(name + "float text", () -> Math.abs(f) < 1 << 24 ? f + " " + String.format(Locale.ROOT, "%.3f", f) : "");
        say(
                name + "read",
                () -> bits(Double.parseDouble(Double.toString(x))) + bits(Float.parseFloat(Float.toString(f))));
        for (String format : FORMATS_OF_FRACTIONS) {
            say(name + format, () -> String.format(Locale.ROOT, format, x));
        }
    }

    private static void whole(long n) {
        int i = (int) n;
        for (long divisor : new long[] {0, -1, 3, -4}) {
            int d = (int) divisor;
            say(n + " / " + d, () -> List.of(i / d, i % d, Math.floorDiv(i, d), Math.floorMod(i, d)));
            say(n + " long / " + d, () -> List.of(n / divisor, n % divisor, Math.floorMod(n, divisor)));
            if (d != 0) {
                say(
                        n + " unsigned / " + d,
                        () -> List.of(Integer.divideUnsigned(i, d), Long.remainderUnsigned(n, divisor)));
            }
        }
        say(
                n + " shift",
                () -> List.of(
                        i << i, i >> i, i >>> i, n << i, n >>> i, Integer.rotateLeft(i, i), Long.rotateRight(n, i)));
        say(
                n + " bits",
                () -> List.of(
                        Integer.bitCount(i),
                        Integer.highestOneBit(i),
                        Integer.lowestOneBit(i),
                        Integer.numberOfLeadingZeros(i),
                        Integer.numberOfTrailingZeros(i),
                        Integer.reverse(i),
                        Integer.reverseBytes(i),
                        Integer.signum(i)));
        say(
                n + " long bits",
                () -> List.of(
                        Long.bitCount(n),
                        Long.highestOneBit(n),
                        Long.lowestOneBit(n),
                        Long.numberOfLeadingZeros(n),
                        Long.numberOfTrailingZeros(n),
                        Long.reverse(n),
                        Long.reverseBytes(n),
                        Long.signum(n),
                        Long.hashCode(n)));
        say(
                n + " text",
                () -> List.of(
                        Integer.toBinaryString(i),
                        Integer.toHexString(i),
                        Integer.toOctalString(i),
                        Integer.toString(i, 36),
                        Integer.toUnsignedString(i),
                        Long.toString(n, 2),
                        Long.toHexString(n),
                        Long.toUnsignedString(n)));
        say(
                n + " compare",
                () -> List.of(
                        Integer.compare(i, 7),
                        Long.compare(n, 7),
                        Byte.compare((byte) i, (byte) 9),
                        Character.compare((char) i, 'a'),
                        Short.compare((short) i, (short) 9)));
        say(n + " exact", () -> List.of(Math.addExact(i, 1), Math.multiplyExact(i, 2), Math.toIntExact(n)));
        say(n + " fraction", () -> bits((float) n) + bits((double) n) + bits((float) i));
        for (String format : FORMATS_OF_WHOLES) {
            say(
                    n + " " + format,
                    () -> String.format(
                            Locale.ROOT, format + " " + format + " " + format + " " + format, n, i, (short) i, (byte)
                                    i));
        }
    }

    private static void random(Random random) {
        for (int bound : new int[] {1, 2, 6, 16, 100, 320, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE, 0}) {
            for (int turn = 0; turn < 4; turn++) {
                say(
                        "random " + bound,
                        () -> List.of(
                                random.nextInt(bound),
                                random.nextInt(-bound, bound),
                                random.nextInt(3, 3 + bound / 2 + 1),
                                random.nextLong(bound),
                                random.nextLong(-bound, 5L * bound * bound / 4)));
                say(
                        "random fraction " + bound,
                        () -> List.of(
                                bits(random.nextDouble(bound)),
                                bits(random.nextDouble(-1, bound)),
                                bits(random.nextFloat(bound)),
                                bits(random.nextFloat(-1, bound))));
            }
        }
        say("random wide", () -> random.nextLong(Long.MIN_VALUE / 4 * 3, Long.MAX_VALUE));
        say(
                "random kinds",
                () -> List.of(random.nextInt(), random.nextLong(), random.nextBoolean(), bits(random.nextFloat())));
        say(
                "random streams",
                () -> Arrays.toString(random.ints(5, 0, 10).toArray())
                        + random.ints(3).sum()
                        + random.longs(3, 1, 99).sum()
                        + bits(random.doubles(1, 2, 3).sum()));
        say("random stream's end", random::nextInt);
        say(
                "random gaussian",
                () -> (float) random.nextGaussian() + " " + (float) random.nextGaussian() + " "
                        + (float) random.nextGaussian());
        random.setSeed(7);
        say("random reseeded", () -> (float) random.nextGaussian());
        byte[] bytes = new byte[7];
        random.nextBytes(bytes);
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        Collections.shuffle(cards, random);
        say("random shuffle", () -> cards + Arrays.toString(bytes) + new Random(5).nextInt(1000));
    }
}
