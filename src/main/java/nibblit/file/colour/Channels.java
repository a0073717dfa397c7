package nibblit.file.colour;

import java.nio.ByteBuffer;

/** The orders in which files store the bytes of a colour. */
public enum Channels {
    RGB("rgb"),
    RGBA("rgba"),
    ALPHA("a");

    private final String order;

    Channels(String order) {
        this.order = order;
    }

    public int count() {
        return order.length();
    }

    private int shift(int channel) {
        return 8 * "bgra".indexOf(order.charAt(channel));
    }

    public byte[] pack(int[] argb, int from, int colours) {
        byte[] bytes = new byte[colours * count()];
        for (int channel = 0; channel < count(); channel++) {
            int shift = shift(channel);
            for (int index = 0; index < colours; index++) {
                bytes[index * count() + channel] = (byte) (argb[from + index] >> shift);
            }
        }
        return bytes;
    }

    /** Reads colours and makes them opaque. */
    public int[] read(ByteBuffer in, int colours) {
        int[] argb = new int[colours];
        for (int index = 0; index < colours; index++) {
            argb[index] = Bitmap.OPAQUE;
            for (int channel = 0; channel < count(); channel++) {
                argb[index] |= (in.get() & 255) << shift(channel);
            }
        }
        return argb;
    }
}
