package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.Channels;
import nibblit.file.content.FileContent;
import nibblit.file.pc.BitPlanes;
import nibblit.raster.Palette;

/** Reads Deluxe Paint's IFF pictures: the Amiga's ILBM, with its HAM and half-bright modes, and the PC's PBM. */
final class IffReader {
    private static final int MASK_PLANE = 1;
    private static final int TRANSPARENT_COLOUR = 2;
    private static final int HOLD_AND_MODIFY = 0x800;
    private static final int HALF_BRIGHT = 0x80;
    private static final int LONGEST_RUN = 128;

    private final FileContent file;
    private final Map<String, ByteBuffer> chunks = new HashMap<>();
    private final ByteBuffer header;
    private final int width;
    private final int height;
    private final int planes;
    private final int masking;
    private final boolean chunky;
    private final int runLength;
    private final int rowStep;

    private IffReader(FileContent file) {
        this.file = file;
        chunky = file.has(8, "PBM ");
        if (!chunky && !file.has(8, "ILBM")) {
            throw file.bytes().length < 12 ? file.cutOff() : file.problem("the IFF file holds no ILBM or PBM picture");
        }
        findChunks();
        header = chunks.getOrDefault("BMHD", ByteBuffer.allocate(0));
        if (header.limit() < 14) {
            throw file.problem("the IFF picture has no BMHD header");
        }
        width = header.getChar(0);
        height = header.getChar(2);
        planes = header.get(8) & 255;
        masking = header.get(9);
        Bitmap.checkSize(file.name(), width, height);
        if (planes < 1 || (planes > 8 && (chunky || planes != 24))) {
            throw file.problem("an IFF picture has 1 to 8 planes or 24, not " + planes);
        }
        runLength = chunky ? (width + 1) & -2 : (width + 15) / 16 * 2;
        rowStep = chunky ? runLength : runLength * (planes + (masking == MASK_PLANE ? 1 : 0));
    }

    static boolean recognises(FileContent file) {
        return file.has(0, "FORM");
    }

    static Bitmap read(FileContent file) {
        return new IffReader(file).picture();
    }

    /** Returns the chunks in order. Only its pixels show whether a BODY is whole; any other that is cut off is left out. */
    static List<Map.Entry<String, ByteBuffer>> chunksOf(FileContent file) {
        List<Map.Entry<String, ByteBuffer>> chunks = new ArrayList<>();
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        for (int at = 12; at <= in.limit() - 8; ) {
            String name = new String(file.bytes(), at, 4, StandardCharsets.ISO_8859_1);
            long promised = Integer.toUnsignedLong(in.getInt(at + 4));
            int length = (int) Math.min(promised, in.limit() - at - 8);
            if (length == promised || name.equals("BODY")) {
                chunks.add(Map.entry(
                        name, ByteBuffer.wrap(file.bytes(), at + 8, length).slice()));
            }
            at += 8 + length + length % 2;
        }
        return chunks;
    }

    private void findChunks() {
        for (Map.Entry<String, ByteBuffer> chunk : chunksOf(file)) {
            // A chunk after the pixels fills a gap, but overrules nothing.
            if (!chunks.containsKey("BODY") || !chunks.containsKey(chunk.getKey())) {
                chunks.put(chunk.getKey(), chunk.getValue());
            }
        }
        if (!chunks.containsKey("BODY")) {
            throw file.cutOff();
        }
    }

    private Bitmap picture() {
        byte[] rows = expand(Objects.requireNonNull(chunks.get("BODY")));
        Bitmap opaque = planes == 24 ? trueColour(rows) : paletted(unpack(rows, 0, planes));
        return masking == MASK_PLANE && !chunky ? masked(opaque, unpack(rows, planes, 1)) : opaque;
    }

    private byte[] expand(ByteBuffer body) {
        int compression = header.get(10);
        if (compression != 0 && compression != 1) {
            throw file.problem("the IFF picture uses compression " + compression + "; only none and ByteRun1 are read");
        } else if (rowStep * height / LONGEST_RUN > body.remaining()) {
            throw file.cutOff();
        }
        byte[] rows = new byte[rowStep * height];
        for (int at = 0; at < rows.length; ) {
            int code = compression == 0 ? rows.length - 1 : body.get();
            int count = Math.min(rows.length - at, Math.abs(code) + 1);
            if (code >= 0) {
                body.get(rows, at, count);
                at += count;
            } else if (code != -LONGEST_RUN) {
                Arrays.fill(rows, at, at + count, body.get());
                at += count;
            }
        }
        return rows;
    }

    private byte[] unpack(byte[] rows, int firstPlane, int count) {
        byte[] pixels = new byte[width * height];
        new BitPlanes(chunky ? 1 : count, chunky ? 8 : 1, runLength, rowStep)
                .unpack(rows, firstPlane * runLength, width, height, pixels);
        return pixels;
    }

    private Bitmap trueColour(byte[] rows) {
        byte[] red = unpack(rows, 0, 8);
        byte[] green = unpack(rows, 8, 8);
        byte[] blue = unpack(rows, 16, 8);
        int[] argb = new int[red.length];
        Arrays.setAll(argb, at -> Bitmap.OPAQUE | (red[at] & 255) << 16 | (green[at] & 255) << 8 | (blue[at] & 255));
        return Bitmap.trueColour(file.name(), width, height, argb);
    }

    private Bitmap paletted(byte[] indices) {
        ByteBuffer map = chunks.get("CMAP");
        int[] stored = map == null
                ? Bitmap.opaque(Palette.gradient(1 << planes, 0, 0xffffff))
                : Channels.RGB.read(map, Math.min(256, map.limit() / 3));
        int viewMode = chunky ? 0 : viewMode(stored, indices);
        if ((viewMode & HOLD_AND_MODIFY) != 0 && (planes == 6 || planes == 8)) {
            return holdAndModify(indices, Arrays.copyOf(stored, 64));
        }
        int[] table = (viewMode & HALF_BRIGHT) != 0 && planes == 6 ? withHalves(Arrays.copyOf(stored, 32)) : stored;
        int key = header.getChar(12);
        if (masking == TRANSPARENT_COLOUR && key < table.length) {
            table[key] &= 0xffffff;
        }
        return Bitmap.indexed(file.name(), width, height, table, indices);
    }

    /** Early programs wrote no CAMG, or no mode in it. Pixels past the palette's end then give the mode away. */
    private int viewMode(int[] table, byte[] indices) {
        ByteBuffer amiga = chunks.get("CAMG");
        int declared = amiga == null ? 0 : amiga.getInt() & (HOLD_AND_MODIFY | HALF_BRIGHT);
        boolean possible = planes == 6 ? table.length <= 32 : planes == 8 && table.length == 64;
        if (declared != 0
                || !possible
                || IntStream.range(0, indices.length).allMatch(at -> (indices[at] & 255) < table.length)) {
            return declared;
        }
        // HAM on six planes has 16 colours, which may be filled up with black.
        boolean halves = planes == 6 && Arrays.stream(table).skip(16).anyMatch(argb -> argb != Bitmap.OPAQUE);
        return halves ? HALF_BRIGHT : HOLD_AND_MODIFY;
    }

    private static int[] withHalves(int[] bright) {
        return IntStream.range(0, 64)
                .map(index -> Bitmap.OPAQUE | (index < 32 ? bright[index] : bright[index - 32] >> 1 & 0x7f7f7f))
                .toArray();
    }

    /** The top two bits of a pixel either choose from the table, or set blue, red or green of the pixel before. */
    private Bitmap holdAndModify(byte[] codes, int[] table) {
        int bits = planes - 2;
        int[] shifts = {0, 0, 16, 8};
        int[] argb = new int[codes.length];
        for (int at = 0; at < argb.length; at++) {
            int command = (codes[at] & 255) >> bits;
            int value = codes[at] & ((1 << bits) - 1);
            int level = value << (8 - bits) | value >> (2 * bits - 8);
            int held = (at % width == 0 ? table[0] : argb[at - 1]) & ~(255 << shifts[command]);
            argb[at] = Bitmap.OPAQUE | (command == 0 ? table[value] : held | level << shifts[command]);
        }
        return Bitmap.trueColour(file.name(), width, height, argb);
    }

    /** Keeps the indices unless one of them is both inside and outside the mask. */
    private Bitmap masked(Bitmap picture, byte[] mask) {
        BitSet[] indicesByMask = {new BitSet(), new BitSet()};
        for (int at = 0; at < picture.indices.length; at++) {
            indicesByMask[mask[at]].set(picture.indices[at] & 255);
        }
        if (picture.isIndexed() && !indicesByMask[0].intersects(indicesByMask[1])) {
            int[] table = picture.colours.clone();
            indicesByMask[0].stream().forEach(index -> table[index] &= 0xffffff);
            return Bitmap.indexed(file.name(), width, height, table, picture.indices);
        }
        int spare = indicesByMask[1].nextClearBit(0);
        if (picture.isIndexed() && spare < 256) {
            int[] table = Arrays.copyOf(picture.colours, Math.max(picture.colours.length, spare + 1));
            table[spare] &= 0xffffff;
            byte[] indices = picture.indices.clone();
            for (int at = 0; at < indices.length; at++) {
                indices[at] = mask[at] == 0 ? (byte) spare : indices[at];
            }
            return Bitmap.indexed(file.name(), width, height, table, indices);
        }
        int[] argb = new int[mask.length];
        Arrays.setAll(argb, at -> mask[at] == 0 ? 0 : picture.argbAt(at));
        return Bitmap.trueColour(file.name(), width, height, argb);
    }
}
