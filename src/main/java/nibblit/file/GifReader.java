package nibblit.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Plays a GIF as a browser does, a frame at a time. ImageIO decompresses each frame, but it neither composes frames
 * nor gets short interlaced ones right, so it is handed each as a plain GIF of its own.
 */
final class GifReader {
    private static final int HAS_TABLE = 0x80;
    private static final int INTERLACED = 0x40;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int RESTORE_BACKGROUND = 2;
    private static final int RESTORE_PREVIOUS = 3;
    /** What browsers make of a delay under 2 cs. */
    private static final int DEFAULT_MILLIS = 100;

    private final FileContent file;
    private final ByteBuffer in;
    private final int[] globalTable;
    private int width;
    private int height;
    /** Each pixel as {@code 0xIIRRGGBB}, an index and its colour. */
    private int[] canvas = {};

    private BitSet painted = new BitSet();
    private int[] table = {};
    private boolean oneTable = true;
    private int control;
    private int delayCentis;
    private int transparentIndex = -1;
    private int millis;

    GifReader(FileContent file) {
        this.file = file;
        in = file.buffer(ByteOrder.LITTLE_ENDIAN);
        if (file.bytes.length < 13) {
            throw file.cutOff();
        }
        width = in.getChar(6);
        height = in.getChar(8);
        in.position(13);
        globalTable = readTable(in.get(10));
    }

    static boolean recognises(FileContent file) {
        return file.has(0, "GIF8");
    }

    Picture first() {
        Picture first = next();
        if (first == null) {
            throw file.problem("the GIF has no frame");
        }
        return first;
    }

    /** Returns how long the latest frame shows. */
    int millis() {
        return millis;
    }

    /** Returns the next frame at the size of the whole GIF, or null after the last. */
    @Nullable
    Picture next() {
        while (true) {
            int block = in.get();
            if (block == ';') {
                return null;
            } else if (block == ',') {
                return frame();
            } else if (block == '!') {
                extension();
            } else if (block != 0) {
                throw file.problem("the GIF is damaged at byte " + (in.position() - 1));
            }
        }
    }

    private int[] readTable(int flags) {
        return Channels.RGB.read(in, (flags & HAS_TABLE) == 0 ? 0 : 2 << (flags & 7));
    }

    private void extension() {
        int label = in.get() & 255;
        int start = in.position();
        skipData();
        if (label == GRAPHIC_CONTROL && (in.get(start) & 255) >= 4) {
            control = in.get(start + 1);
            delayCentis = in.getChar(start + 2);
            transparentIndex = (control & 1) == 0 ? -1 : in.get(start + 4) & 255;
        }
    }

    private void skipData() {
        for (int length; (length = in.get() & 255) != 0; in.position(in.position() + length)) {
            if (length > in.remaining()) {
                throw file.cutOff();
            }
        }
    }

    private Picture frame() {
        Rect area = new Rect(in.getChar(), in.getChar(), in.getChar(), in.getChar());
        int flags = in.get();
        takeTable((flags & HAS_TABLE) == 0 ? globalTable : readTable(flags));
        if (canvas.length == 0) {
            // Browsers widen a GIF that is too small for its first frame.
            width = Math.max(width, area.right());
            height = Math.max(height, area.bottom());
            Picture.checkSize(file.name(), width, height);
            canvas = new int[width * height];
        }
        int disposal = control >> 2 & 7;
        int[] canvasBefore = disposal == RESTORE_PREVIOUS ? canvas.clone() : canvas;
        BitSet paintedBefore = disposal == RESTORE_PREVIOUS ? (BitSet) painted.clone() : painted;
        paint(area, decompress(area), (flags & INTERLACED) != 0);
        Picture picture = picture();
        canvas = canvasBefore;
        painted = paintedBefore;
        for (int y = area.y(); disposal == RESTORE_BACKGROUND && y < Math.min(height, area.bottom()); y++) {
            painted.clear(y * width + Math.min(width, area.x()), y * width + Math.min(width, area.right()));
        }
        millis = delayCentis < 2 ? DEFAULT_MILLIS : 10 * delayCentis;
        control = 0;
        delayCentis = 0;
        transparentIndex = -1;
        return picture;
    }

    private void takeTable(int[] frameTable) {
        if (frameTable.length == 0) {
            throw file.problem("the GIF has no colour table");
        }
        oneTable &= table.length == 0 || Arrays.equals(table, frameTable);
        table = frameTable;
    }

    private byte[] decompress(Rect area) {
        int start = in.position();
        in.get();
        skipData();
        byte[] size = GifEncoder.words(area.width(), area.height());
        ByteArrayOutputStream alone = new ByteArrayOutputStream();
        alone.writeBytes("GIF89a".getBytes(UTF_8));
        alone.writeBytes(size);
        alone.writeBytes(Arrays.copyOf(new byte[] {(byte) (HAS_TABLE | 7)}, 3 + 3 * 256));
        alone.writeBytes(new byte[] {',', 0, 0, 0, 0});
        alone.writeBytes(size);
        alone.write(0);
        alone.write(file.bytes, start, in.position() - start);
        alone.write(';');
        return ImageIoReader.indices(ImageIoReader.decode(new FileContent(file.name(), alone.toByteArray()), "GIF"));
    }

    private void paint(Rect area, byte[] indices, boolean interlaced) {
        int[] rows = IntStream.range(0, area.height())
                .boxed()
                .sorted(Comparator.comparingInt(y -> interlaced ? -Integer.numberOfTrailingZeros(y | 8) : 0))
                .mapToInt(y -> area.y() + y)
                .toArray();
        for (int stored = 0; stored < rows.length; stored++) {
            for (int x = 0; rows[stored] < height && x < Math.min(area.width(), width - area.x()); x++) {
                int index = indices[stored * area.width() + x] & 255;
                if (index != transparentIndex) {
                    int at = rows[stored] * width + area.x() + x;
                    canvas[at] = index << 24 | (index < table.length ? table[index] & 0xffffff : 0);
                    painted.set(at);
                }
            }
        }
    }

    private Picture picture() {
        int spare = oneTable ? spareIndex() : 256;
        if (spare == 256) {
            int[] argb = new int[canvas.length];
            Arrays.setAll(argb, at -> painted.get(at) ? canvas[at] | Picture.OPAQUE : 0);
            return Picture.trueColour(file.name(), width, height, argb).indexedIfPossible();
        }
        int[] colours = Arrays.copyOf(table, Math.max(table.length, spare + 1));
        if (spare >= 0) {
            Arrays.fill(colours, table.length, colours.length, Picture.OPAQUE);
            colours[spare] &= 0xffffff;
        }
        byte[] indices = new byte[canvas.length];
        for (int at = 0; at < indices.length; at++) {
            indices[at] = (byte) (painted.get(at) ? canvas[at] >>> 24 : spare);
        }
        return Picture.indexed(file.name(), width, height, colours, indices);
    }

    /** Returns an index for the unpainted pixels: -1 if there are none, and 256 if no index is free. */
    private int spareIndex() {
        if (painted.nextClearBit(0) >= canvas.length) {
            return -1;
        }
        BitSet used = new BitSet(256);
        painted.stream().forEach(at -> used.set(canvas[at] >>> 24));
        return transparentIndex >= 0 && !used.get(transparentIndex) ? transparentIndex : used.nextClearBit(0);
    }
}
