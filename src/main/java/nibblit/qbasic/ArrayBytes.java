package nibblit.qbasic;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads and writes a {@code short[]}, {@code int[]} or {@code byte[]} as the little-endian bytes that a PC had. */
final class ArrayBytes {
    private static final VarHandle SHORTS =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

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
            for (int word = 0; word < count / 2; word++) {
                SHORTS.set(into, 2 * word, words[index + word]);
            }
            if (count % 2 == 1) {
                into[count - 1] = (byte) words[index + count / 2];
            }
        } else if (array instanceof int[] longs) {
            for (int element = 0; element < count / 4; element++) {
                INTS.set(into, 4 * element, longs[index + element]);
            }
            for (int at = count & -4; at < count; at++) {
                into[at] = (byte) (longs[index + (at >> 2)] >> (8 * (at & 3)));
            }
        } else {
            System.arraycopy(array, index, into, 0, count);
        }
    }

    /** The rest of the last element stays as it was. */
    static void write(byte[] from, int count, Object array, int index) {
        if (array instanceof short[] words) {
            for (int word = 0; word < count / 2; word++) {
                words[index + word] = (short) SHORTS.get(from, 2 * word);
            }
            if (count % 2 == 1) {
                words[index + count / 2] = (short) ((words[index + count / 2] & 0xff00) | (from[count - 1] & 255));
            }
        } else if (array instanceof int[] longs) {
            for (int element = 0; element < count / 4; element++) {
                longs[index + element] = (int) INTS.get(from, 4 * element);
            }
            for (int at = count & -4; at < count; at++) {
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
