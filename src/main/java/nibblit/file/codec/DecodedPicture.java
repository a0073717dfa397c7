package nibblit.file.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;

/** What came of reading a picture, be it pixels or a complaint, as bytes for a host that lacks the decoder. */
public final class DecodedPicture {
    private static final byte COMPLAINT = 0;
    private static final byte EXACT = 1;
    private static final byte LOSSY = 2;

    private DecodedPicture() {}

    public static byte[] of(FileContent file) {
        try {
            return of(PictureFormat.read(file));
        } catch (FileException unreadable) {
            String naming = String.valueOf(file.problem("").getMessage());
            String problem = String.valueOf(unreadable.getMessage()).substring(naming.length());
            return ((char) COMPLAINT + problem).getBytes(UTF_8);
        }
    }

    public static byte[] of(Bitmap picture) {
        ByteBuffer out = ByteBuffer.allocate(1 + Integer.BYTES * (3 + picture.colours.length) + picture.indices.length);
        out.put(picture.isLossy() ? LOSSY : EXACT);
        out.putInt(picture.width()).putInt(picture.height()).putInt(picture.colours.length);
        for (int argb : picture.colours) {
            out.putInt(argb);
        }
        return out.put(picture.indices).array();
    }

    /** Returns or throws what reading {@code file} did. */
    public static Bitmap read(FileContent file, byte[] decoded) {
        ByteBuffer in = ByteBuffer.wrap(decoded);
        byte kind = in.get();
        if (kind == COMPLAINT) {
            throw file.problem(new String(decoded, 1, decoded.length - 1, UTF_8));
        }
        int width = in.getInt();
        int height = in.getInt();
        int[] colours = new int[in.getInt()];
        for (int at = 0; at < colours.length; at++) {
            colours[at] = in.getInt();
        }
        byte[] indices = new byte[in.remaining()];
        in.get(indices);
        Bitmap picture = indices.length > 0
                ? Bitmap.indexed(file.name(), width, height, colours, indices)
                : Bitmap.trueColour(file.name(), width, height, colours);
        return kind == LOSSY ? picture.markedLossy() : picture;
    }
}
