package nibblit.web.standin;

import java.util.Random;

/** Draws a number within bounds from the same bits as a JVM does, so that a seed gives the same game. */
public final class Dice {
    private Dice() {}

    @StandsIn(Random.class)
    public static int nextInt(Random random, int bound) {
        require(bound > 0);
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) (random.nextInt() >>> 1) * bound) >> 31);
        }
        return below(random, bound);
    }

    @StandsIn(Random.class)
    public static int nextInt(Random random, int origin, int bound) {
        require(origin < bound);
        int range = bound - origin;
        if (Integer.bitCount(range) == 1) {
            return origin + (random.nextInt() & (range - 1));
        } else if (range > 0) {
            return origin + below(random, range);
        }
        while (true) {
            int drawn = random.nextInt();
            if (drawn >= origin && drawn < bound) {
                return drawn;
            }
        }
    }

    /** A draw from the last, incomplete run of {@code range} numbers is thrown away, so that none is favoured. */
    private static int below(Random random, int range) {
        while (true) {
            int drawn = random.nextInt() >>> 1;
            if (drawn - drawn % range <= Integer.MAX_VALUE - range + 1) {
                return drawn % range;
            }
        }
    }

    @StandsIn(Random.class)
    public static long nextLong(Random random, long bound) {
        return nextLong(random, 0, bound);
    }

    @StandsIn(Random.class)
    public static long nextLong(Random random, long origin, long bound) {
        require(origin < bound);
        long range = bound - origin;
        while (true) {
            long drawn = random.nextLong();
            long half = drawn >>> 1;
            if (Long.bitCount(range) == 1) {
                return origin + (drawn & (range - 1));
            } else if (range > 0 && half - half % range <= Long.MAX_VALUE - range + 1) {
                return origin + half % range;
            } else if (range < 0 && drawn >= origin && drawn < bound) {
                return drawn;
            }
        }
    }

    @StandsIn(Random.class)
    public static void setSeed(Random random, long seed) {
        setSeedAlone(random, seed);
        haveStoredGaussian(random, false);
    }

    @Replaced("setSeed")
    private static native void setSeedAlone(Random random, long seed);

    @Reaches
    private static native void haveStoredGaussian(Random random, boolean have);

    private static void require(boolean someNumberFits) {
        if (!someNumberFits) {
            throw new IllegalArgumentException("The bound must be above the origin, which is 0 unless it is given");
        }
    }
}
