package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.pc.BitPlanes;

/** Reads ZSoft's PCX: up to 256 colours in any arrangement of planes, or true colour in three or four. */
final class PcxReader {
    private static final int HEADER_BYTES = 128;
    private static final int LONGEST_RUN = 63;

    private PcxReader() {}

    static boolean recognises(FileContent file) {
        byte[] bytes = file.bytes();
        return bytes.length > 3
                && bytes[0] == 10
                && (bytes[1] & 255) <= 5
                && (bytes[2] & 255) <= 1
                && Integer.bitCount(bytes[3]) == 1;
    }

    static Bitmap read(FileContent file) {
        if (file.bytes().length < HEADER_BYTES) {
            throw file.cutOff();
        }
        ByteBuffer in = file.buffer(ByteOrder.LITTLE_ENDIAN);
        int bits = in.get(3) & 255;
        int width = in.getChar(8) - in.getChar(4) + 1;
        int height = in.getChar(10) - in.getChar(6) + 1;
        int planes = in.get(65) & 255;
        int runLength = in.getChar(66);
        Bitmap.checkSize(file.name(), width, height);
        boolean trueColour = bits == 8 && (planes == 3 || planes == 4);
        if (!trueColour && !BitPlanes.holds(planes, bits)) {
            throw file.problem("a PCX cannot have " + planes + " planes of " + bits + " bits");
        }
        int padding = runLength - BitPlanes.runLength(width, bits);
        if (padding < 0 || padding > 64) {
            throw file.problem("the PCX is damaged: rows of " + runLength + " bytes do not suit " + width + " pixels");
        }
        byte[] rows = expand(file, in.position(HEADER_BYTES), planes * runLength * height);
        if (trueColour) {
            return Bitmap.trueColour(file.name(), width, height, join(rows, width, height, planes, runLength))
                    .opaqueIfAlphaIsUnused();
        }
        byte[] indices = new byte[width * height];
        BitPlanes.interleaved(planes, bits, runLength).unpack(rows, 0, width, height, indices);
        int[] table = PcxPalette.read(file, in, 1 << (planes * bits), width, indices);
        return Bitmap.indexed(file.name(), width, height, table, indices);
    }

    private static byte[] expand(FileContent file, ByteBuffer in, int size) {
        if (size / LONGEST_RUN > in.remaining()) {
            throw file.cutOff();
        }
        byte[] rows = new byte[size];
        boolean compressed = in.get(2) == 1;
        for (int at = 0; at < size; ) {
            byte value = in.get();
            if (compressed && (value & 0xc0) == 0xc0) {
                int end = Math.min(size, at + (value & LONGEST_RUN));
                Arrays.fill(rows, at, end, in.get());
                at = end;
            } else {
                rows[at++] = value;
            }
        }
        return rows;
    }

    private static int[] join(byte[] rows, int width, int height, int planes, int runLength) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, pixel -> {
            int at = pixel / width * planes * runLength + pixel % width;
            int alpha = planes == 4 ? rows[at + 3 * runLength] : 255;
            return alpha << 24
                    | (rows[at] & 255) << 16
                    | (rows[at + runLength] & 255) << 8
                    | (rows[at + 2 * runLength] & 255);
        });
        return argb;
    }
}
