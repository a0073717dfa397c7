package nibblit.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import nibblit.file.pc.GetArray;
import nibblit.file.pc.VideoMemory;
import nibblit.raster.Mode;
import nibblit.raster.Surface;

/**
 * A file of BASIC's BSAVE: a block of memory, and the address that it came from. It holds a GET array or a dump
 * of video memory, and names neither its mode nor its palette.
 */
public final class Bsave {
    /** The most bytes that a file can hold. */
    public static final int MAX_LENGTH = 0xffff;

    /** A segment outside video memory, for saving arrays. BLOAD is told where an array goes, so any would do. */
    public static final int ARRAY_SEGMENT = 0x6000;

    private static final byte MAGIC = (byte) 0xfd;
    private static final int HEADER_BYTES = 7;

    private final String name;
    private final int segment;
    private final int offset;
    private final byte[] data;

    /** Makes the file of a copy of {@code data}. {@code name} is for messages. */
    public Bsave(String name, int segment, int offset, byte[] data) {
        if (data.length > MAX_LENGTH) {
            throw new FileException(name, "a BSAVE file holds at most " + MAX_LENGTH + " bytes, not " + data.length);
        }
        this.name = name;
        this.segment = segment;
        this.offset = offset;
        this.data = data.clone();
    }

    /** Tells whether a file starts as a BSAVE file does. */
    public static boolean recognises(byte[] file) {
        return file.length > 0 && file[0] == MAGIC;
    }

    /** Reads a file. Whatever follows the length in its header is ignored, as the interpreters added bytes there. */
    public static Bsave read(String name, byte[] file) {
        if (!recognises(file)) {
            throw new FileException(
                    name,
                    "not a BSAVE file, which starts with the byte FD; this one "
                            + (file.length == 0 ? "is empty" : "starts with %02X".formatted(file[0])));
        }
        if (file.length < HEADER_BYTES) {
            throw new FileException(name, "cut off after " + file.length + " of the BSAVE header's 7 bytes");
        }
        ByteBuffer header = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int end = HEADER_BYTES + header.getChar(5);
        if (file.length < end) {
            throw new FileException(name, "cut off at byte " + file.length + "; its header promises " + end);
        }
        return new Bsave(name, header.getChar(1), header.getChar(3), Arrays.copyOfRange(file, HEADER_BYTES, end));
    }

    /**
     * Makes the file of a picture: a screen dump if it is the size of a screen with one plane, and otherwise a GET
     * array.
     */
    public static Bsave of(String name, Surface picture, Mode mode) {
        GetArray layout = GetArray.of(mode);
        if (layout.planes == 1 && picture.width() == mode.width() && picture.height() == mode.height()) {
            VideoMemory memory = new VideoMemory(mode);
            byte[] dump = new byte[memory.size()];
            memory.read(picture, 0, 0, dump);
            return new Bsave(name, memory.segment(), 0, dump);
        }
        long length = layout.bytesFor(picture.width(), picture.height());
        if (length > MAX_LENGTH || picture.width() > layout.width(0xffff)) {
            throw new FileException(
                    name,
                    "a picture of " + picture.width() + "x" + picture.height() + " in " + mode.colours()
                            + " colours is too large: it needs " + length + " bytes, and a BSAVE file holds at most "
                            + MAX_LENGTH + ", in rows of at most " + layout.width(0xffff) + " pixels");
        }
        return new Bsave(name, ARRAY_SEGMENT, 0, layout.toBytes(picture));
    }

    /** Returns the segment that the data came from. */
    public int segment() {
        return segment;
    }

    /** Returns the offset in that segment. */
    public int offset() {
        return offset;
    }

    /** Returns a copy of the data. */
    public byte[] data() {
        return data.clone();
    }

    /** Tells whether the data came from video memory. */
    public boolean isScreen() {
        return segment >= VideoMemory.VGA_SEGMENT && segment < 0xc000;
    }

    /**
     * Returns the picture in a mode: an array's first, or the rows that a dump covers. A dump of a 16-colour screen has
     * one plane only, which shows as white on black.
     */
    public Surface picture(Mode mode) {
        if (!isScreen()) {
            try {
                return GetArray.of(mode).toSurface(data, 0);
            } catch (IllegalArgumentException misfit) {
                throw new FileException(
                        name, "not a GET array in " + mode.colours() + " colours. " + misfit.getMessage(), misfit);
            }
        }
        VideoMemory memory = new VideoMemory(mode);
        int address = 16 * (segment - memory.segment()) + offset;
        if (address < 0 || address >= memory.size() || data.length == 0) {
            throw new FileException(
                    name,
                    "its %d bytes from %04X:%04X are no part of a %dx%d screen in %d colours, which starts at %04X:0000"
                            .formatted(
                                    data.length,
                                    segment,
                                    offset,
                                    mode.width(),
                                    mode.height(),
                                    mode.colours(),
                                    memory.segment()));
        }
        return memory.picture(address, data);
    }

    /** Returns the bytes of the file. */
    public byte[] toBytes() {
        return ByteBuffer.allocate(HEADER_BYTES + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC)
                .putChar((char) segment)
                .putChar((char) offset)
                .putChar((char) data.length)
                .put(data)
                .array();
    }
}
