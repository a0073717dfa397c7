package nibblit.qbasic;

import java.util.Arrays;

/** Reads and writes a {@code short[]}, {@code int[]} or {@code byte[]} as the little-endian bytes that a PC had. */
final class ArrayBytes {
    private ArrayBytes() {}

    static int elementSize(Object array) {
        return array instanceof short[] ? 2 : array instanceof int[] ? 4 : 1;
    }

    /** Returns the bytes from an index to the array's end. */
    static long available(Object array, int index) {
        int length = java.lang.reflect.Array.getLength(array);
        if (index < 0 || index >= length) {
            throw BasicError.subscript("index " + index + " of an array of " + length + " elements");
        }
        return (long) (length - index) * elementSize(array);
    }

    static void read(Object array, int index, byte[] into, int count) {
        if (array instanceof short[] words) {
            for (int at = 0; at < count; at++) {
                into[at] = (byte) (words[index + (at >> 1)] >> (8 * (at & 1)));
            }
        } else if (array instanceof int[] longs) {
            for (int at = 0; at < count; at++) {
                into[at] = (byte) (longs[index + (at >> 2)] >> (8 * (at & 3)));
            }
        } else {
            System.arraycopy(array, index, into, 0, count);
        }
    }

    /** The rest of the last element stays as it was. */
    static void write(byte[] from, int count, Object array, int index) {
        if (array instanceof short[] words) {
            for (int at = 0; at < count; at += 2) {
                int high = at + 1 < count ? from[at + 1] << 8 : words[index + (at >> 1)] & 0xff00;
                words[index + (at >> 1)] = (short) (high | (from[at] & 255));
            }
        } else if (array instanceof int[] longs) {
            for (int at = 0; at < count; at++) {
                int shift = 8 * (at & 3);
                longs[index + (at >> 2)] = (longs[index + (at >> 2)] & ~(255 << shift)) | (from[at] & 255) << shift;
            }
        } else {
            System.arraycopy(from, 0, array, index, count);
        }
    }

    /** Tells whether {@code array} goes on from {@code index} as all of {@code copy} does. */
    static boolean startsWith(Object array, int index, Object copy) {
        if (array instanceof short[] words && copy instanceof short[] old) {
            return index <= words.length - old.length
                    && Arrays.equals(words, index, index + old.length, old, 0, old.length);
        } else if (array instanceof int[] longs && copy instanceof int[] old) {
            return index <= longs.length - old.length
                    && Arrays.equals(longs, index, index + old.length, old, 0, old.length);
        }
        return array instanceof byte[] bytes
                && copy instanceof byte[] old
                && index <= bytes.length - old.length
                && Arrays.equals(bytes, index, index + old.length, old, 0, old.length);
    }

    /** Copies the elements that hold {@code count} bytes, into {@code reusable} if it has their type and number. */
    static Object copy(Object array, int index, int count, Object reusable) {
        int length = (count + elementSize(array) - 1) / elementSize(array);
        Object copy = reusable.getClass() == array.getClass() && java.lang.reflect.Array.getLength(reusable) == length
                ? reusable
                : java.lang.reflect.Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, index, copy, 0, length);
        return copy;
    }
}
