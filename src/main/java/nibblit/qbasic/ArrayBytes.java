package nibblit.qbasic;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shows part of a {@code short[]}, {@code int[]} or {@code byte[]} as the little-endian bytes that a PC had. Only this
 * class tells the three apart; the statements pass an {@code Object}.
 */
final class ArrayBytes {
    private byte[] bytes = {};
    private ShortBuffer asShorts = ShortBuffer.allocate(0);
    private IntBuffer asInts = IntBuffer.allocate(0);

    /** Returns the bytes from an index to the array's end. */
    static long available(Object array, int index) {
        int length = length(array);
        if (index < 0 || index >= length) {
            throw BasicError.subscript("index " + index + " of an array of " + length + " elements");
        }
        return (long) (length - index) * elementSize(array);
    }

    /** Returns a buffer that starts with {@code count} bytes from an index on. It is good until the next call. */
    byte[] load(Object array, int index, int count) {
        int elements = elementsFor(array, count);
        makeRoom(elements * elementSize(array));
        if (array instanceof short[] shorts) {
            asShorts.clear().put(shorts, index, elements);
        } else if (array instanceof int[] ints) {
            asInts.clear().put(ints, index, elements);
        } else {
            System.arraycopy(array, index, bytes, 0, elements);
        }
        return bytes;
    }

    /** Puts back what {@link #load} took, with any changes. So the rest of a last element stays as it was. */
    void store(Object array, int index, int count) {
        int elements = elementsFor(array, count);
        if (array instanceof short[] shorts) {
            asShorts.clear().get(shorts, index, elements);
        } else if (array instanceof int[] ints) {
            asInts.clear().get(ints, index, elements);
        } else {
            System.arraycopy(bytes, 0, array, index, elements);
        }
    }

    /** Overwrites an array from an index on. */
    void write(byte[] from, Object array, int index) {
        System.arraycopy(from, 0, load(array, index, from.length), 0, from.length);
        store(array, index, from.length);
    }

    private void makeRoom(int count) {
        if (bytes.length < count) {
            bytes = new byte[count];
            ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            asShorts = buffer.asShortBuffer();
            asInts = buffer.asIntBuffer();
        }
    }

    /** Copies the elements that hold {@code count} bytes, into {@code reusable} if it has their type and number. */
    static Object copy(Object array, int index, int count, @Nullable Object reusable) {
        int elements = elementsFor(array, count);
        Object copy = reusable != null && reusable.getClass() == array.getClass() && length(reusable) == elements
                ? reusable
                : newLike(array, elements);
        System.arraycopy(array, index, copy, 0, elements);
        return copy;
    }

    /** Tells whether {@code array} goes on from {@code index} as all of {@code copy} does. */
    static boolean startsWith(Object array, int index, Object copy) {
        int count = length(copy);
        if (array.getClass() != copy.getClass() || index < 0 || index > length(array) - count) {
            return false;
        } else if (array instanceof short[] shorts) {
            return Arrays.equals(shorts, index, index + count, (short[]) copy, 0, count);
        } else if (array instanceof int[] ints) {
            return Arrays.equals(ints, index, index + count, (int[]) copy, 0, count);
        }
        return Arrays.equals((byte[]) array, index, index + count, (byte[]) copy, 0, count);
    }

    private static int elementsFor(Object array, int count) {
        return (count + elementSize(array) - 1) / elementSize(array);
    }

    static int elementSize(Object array) {
        return array instanceof short[] ? 2 : array instanceof int[] ? 4 : 1;
    }

    private static int length(Object array) {
        return array instanceof short[] shorts
                ? shorts.length
                : array instanceof int[] ints ? ints.length : ((byte[]) array).length;
    }

    private static Object newLike(Object array, int length) {
        return array instanceof short[]
                ? new short[length]
                : array instanceof int[] ? new int[length] : new byte[length];
    }
}
