package nibblit.raster.kernel;

/**
 * The jobs that a tuned loop can take over from a plain one. A kernel returns true if it has done the job, and false
 * if it has touched nothing. This set declines them all, so the plain loops run; {@link LongKernels} and {@code
 * VectorKernels} override what they do faster.
 *
 * <p>Rectangles are already clipped and do not overlap. Each side is an array, the offset of its corner and the step
 * from row to row. Except in {@link #copy}, up to {@link #SLACK} bytes right of a row may be read and written back.
 */
public class Kernels {
    /** The bytes that an array needs after its last row. */
    public static final int SLACK = 32;

    /** The bits after the point in a stretch's columns and rows. */
    public static final int FRACTION_BITS = 48;

    public Kernels() {}

    public String name() {
        return "plain";
    }

    public boolean copy(byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows) {
        return false;
    }

    public boolean fill(byte[] to, int toAt, int toStep, int width, int rows, byte colour) {
        return false;
    }

    /** Repeats eight pixels along one row, for at least one pixel. */
    public boolean span(byte[] to, int at, int end, long pattern) {
        return false;
    }

    /** Fills each row {@code y} from {@code top} up to {@code bottom} between its two sides, which are in any order. */
    public boolean fillSpans(byte[] to, int toStep, int[] side, int[] otherSide, int top, int bottom, byte colour) {
        return false;
    }

    /** A sprite: {@code to = (to & mask) ^ image}. */
    public boolean andThenXor(
            byte[] to, int toAt, int toStep, byte[] mask, byte[] image, int fromAt, int fromStep, int width, int rows) {
        return false;
    }

    /** Tells whether {@link #copyKeyed}, which reads one array, is faster than {@link #andThenXor}, which reads two. */
    public boolean prefersKeys() {
        return false;
    }

    /** Copies the pixels that are not {@code key}. */
    public boolean copyKeyed(
            byte[] to, int toAt, int toStep, byte[] from, int fromAt, int fromStep, int width, int rows, byte key) {
        return false;
    }

    /** Copies the rectangle of {@code to} to rows {@code width} apart in {@code saved}, then does {@link #copyKeyed}. */
    public boolean saveAndCopyKeyed(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] saved,
            int savedAt) {
        return false;
    }

    /**
     * Any raster operation, without a branch. An operation can only keep a bit, clear it, set it or invert it, and each
     * of those is an AND and then an XOR, as a sprite is: {@code to = (to & keep) ^ flip}. The two are given for a source
     * bit of 0, and a source bit of 1 inverts each where its {@code BySource} has a 1.
     *
     * <pre>
     *        keep  keepBySource  flip  flipBySource
     * COPY    0         0         0         1
     * AND     0         1         0         0
     * OR      1         1         0         1
     * XOR     1         0         0         1
     * </pre>
     *
     * Each long holds those bits for eight pixels, which repeat along the row.
     */
    public boolean combine(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            long keep,
            long keepBySource,
            long flip,
            long flipBySource) {
        return false;
    }

    /**
     * Copies the pixels that are not {@code key}, which are all under 16, each as {@code table[colour] & allOnes}. The two
     * rectangles may be the very same.
     */
    public boolean tint(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] table,
            int allOnes) {
        return false;
    }

    /**
     * Blends the pixels that are not {@code key} with those under them. Both are under 16.
     *
     * @param nibbles eight rows of 16 results: for sources 0 to 7 in the low nibbles, and 8 to 15 in the high ones
     */
    public boolean blend(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromAt,
            int fromStep,
            int width,
            int rows,
            byte key,
            byte[] nibbles,
            int allOnes) {
        return false;
    }

    /**
     * Gives each pixel that of a source's column and row, unless it is {@code key}; a key of -1 is none. The first column
     * and row, and what each next one adds, have {@link #FRACTION_BITS}.
     */
    public boolean stretch(
            byte[] to,
            int toAt,
            int toStep,
            byte[] from,
            int fromStep,
            int width,
            int rows,
            long column,
            long columnStep,
            long row,
            long rowStep,
            int key) {
        return false;
    }

    /** Clears the bits that are not in {@code allOnes}. The pixels beside the rectangle have none. */
    public boolean dropHighBits(byte[] to, int toAt, int toStep, int width, int rows, int allOnes) {
        return false;
    }

    /** See {@link Lanes#load}. */
    long loadLanes(byte[] pixels, int at) {
        long lanes = 0;
        for (int lane = 7; lane >= 0; lane--) {
            lanes = lanes << 8 | (pixels[at + lane] & 255);
        }
        return lanes;
    }

    /** See {@link Lanes#store}. */
    void storeLanes(byte[] pixels, int at, long lanes) {
        for (int lane = 0; lane < 8; lane++, lanes >>>= 8) {
            pixels[at + lane] = (byte) lanes;
        }
    }
}
