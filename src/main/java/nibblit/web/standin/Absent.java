package nibblit.web.standin;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import nibblit.web.Exit;

/** Everyday methods that TeaVM's library does not have. */
public final class Absent {
    private Absent() {}

    @StandsIn(System.class)
    @SuppressWarnings("DoNotCallSuggester") // Only the compiler's rewriting calls it.
    public static void exit(int status) {
        throw new Exit(status);
    }

    @StandsIn(Character.class)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @StandsIn(Integer.class)
    public static int parseUnsignedInt(String text, int radix) {
        long value = Long.parseLong(text, radix);
        if (text.startsWith("-") || value >>> Integer.SIZE != 0) {
            throw new NumberFormatException(text + " is not an unsigned int");
        }
        return (int) value;
    }

    @StandsIn(Long.class)
    public static int hashCode(long value) {
        return (int) (value >>> Integer.SIZE) ^ (int) value;
    }

    @StandsIn(Arrays.class)
    public static int compare(int[] one, int[] other) {
        for (int at = 0; at < one.length && at < other.length; at++) {
            if (one[at] != other[at]) {
                return Integer.compare(one[at], other[at]);
            }
        }
        return one.length - other.length;
    }

    @StandsIn(ByteArrayOutputStream.class)
    public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
        out.write(bytes, 0, bytes.length);
    }

    @StandsIn(ByteBuffer.class)
    public static ByteBuffer slice(ByteBuffer buffer, int from, int length) {
        if (from < 0 || length < 0 || length > buffer.limit() - from) {
            throw new IndexOutOfBoundsException(length + " bytes from " + from + " of " + buffer.limit());
        }
        return buffer.duplicate().position(from).limit(from + length).slice();
    }

    @StandsIn(PrintStream.class)
    public static void print(PrintStream out, boolean value) {
        out.print(String.valueOf(value));
    }

    @StandsIn(PrintStream.class)
    public static void print(PrintStream out, float value) {
        out.print(String.valueOf(value));
    }

    @StandsIn(PrintStream.class)
    public static void println(PrintStream out, char[] text) {
        out.println(String.valueOf(text));
    }
}
