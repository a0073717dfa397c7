package nibblit.file.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import nibblit.file.Dither;
import nibblit.file.colour.Bitmap;
import nibblit.file.colour.Channels;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Writes the blocks of a GIF. It knows what a viewer is showing, and stores only the rectangle that changes, with the
 * pixels in it that stay the same made transparent. An indexed frame keeps its indices.
 */
public final class GifEncoder {
    /** The repeats of a GIF that never stops. */
    public static final int FOREVER = -1;

    /** What comes before the number of repeats, in which 0 means for ever. */
    static final String LOOP_BLOCK = "\u000bNETSCAPE2.0\3\1";

    public static final int SIZE_OFFSET = 6;

    private static final byte[] NO_EXTENSIONS = {};
    private static final int KEEP = 1 << 2;
    private static final int CLEAR = 2 << 2;

    private final OutputStream out;
    private final int scale;
    private final LzwEncoder lzw;
    private int[] globalTable = {};

    /** What a viewer shows now, and what it should show next: opaque colours, and 0 for transparent. */
    private int[] shown = {};

    private int[] wanted = {};

    private int repeats = FOREVER;

    /** Two fields of the header, which only a rewritten GIF has a use for. */
    byte background;

    byte aspect;

    public GifEncoder(OutputStream out, int scale) {
        this.out = out;
        this.scale = scale;
        lzw = new LzwEncoder(out);
    }

    public void setRepeats(int repeats) {
        this.repeats = repeats;
    }

    /** Writes a frame. The one after it is needed because only this frame's disposal can make a pixel transparent. */
    public void write(Bitmap frame, int delayCentis, @Nullable Bitmap next) throws IOException {
        write(frame, delayCentis, next, NO_EXTENSIONS);
    }

    /** Writes a frame after some whole extension blocks. */
    public void write(Bitmap frame, int delayCentis, @Nullable Bitmap next, byte[] extensions) throws IOException {
        int width = frame.width();
        boolean first = globalTable.length == 0;
        if (first && next == null) {
            // A lone frame needs no record of what is shown, which for a photo would be most of the memory.
            Bitmap still = withOneTransparentIndex(reduced(frame));
            writeHeader(still, false);
            out.write(extensions);
            writeImage(still, new Rect(0, 0, width, frame.height()), delayCentis, KEEP);
            return;
        }
        if (shown.length != width * frame.height()) {
            shown = new int[width * frame.height()];
            wanted = new int[shown.length];
        }
        flatten(frame);
        boolean clear = next != null && uncovers(next);
        Rect area = first || clear ? new Rect(0, 0, width, frame.height()) : changedArea(width, frame.height());
        Bitmap patch = frame.isIndexed() ? indexedPatch(frame, area) : trueColourPatch(frame, area);
        if (first) {
            writeHeader(patch, true);
        }
        out.write(extensions);
        writeImage(patch, area, delayCentis, clear ? CLEAR : KEEP);
        int[] old = shown;
        shown = wanted;
        wanted = old;
        if (clear) {
            Arrays.fill(shown, 0);
        }
    }

    private void flatten(Bitmap frame) {
        for (int at = 0; at < wanted.length; at++) {
            int argb = frame.argbAt(at);
            wanted[at] = (argb | Bitmap.OPAQUE) & (argb >> 31);
        }
    }

    private boolean uncovers(Bitmap next) {
        if (!next.hasTransparency()) {
            return false;
        }
        if (next.width() * next.height() != wanted.length) {
            return true;
        }
        for (int at = 0; at < wanted.length; at++) {
            if (wanted[at] != 0 && !Bitmap.isOpaque(next.argbAt(at))) {
                return true;
            }
        }
        return false;
    }

    private Rect changedArea(int width, int height) {
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        for (int y = 0, row = 0; y < height; y++, row += width) {
            int firstChange = Arrays.mismatch(shown, row, row + width, wanted, row, row + width);
            if (firstChange >= 0) {
                int end = width;
                while (end > right && shown[row + end - 1] == wanted[row + end - 1]) {
                    end--;
                }
                left = Math.min(left, firstChange);
                right = end;
                top = Math.min(top, y);
                bottom = y + 1;
            }
        }
        return bottom == 0 ? new Rect(0, 0, 1, 1) : new Rect(left, top, right - left, bottom - top);
    }

    /** Returns the area with one transparent index, or with none if all 256 are needed for colours. */
    private Bitmap indexedPatch(Bitmap frame, Rect area) {
        boolean[] used = new boolean[257];
        boolean anyKept = false;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int at = y * frame.width() + area.x(), end = at + area.width(); at < end; at++) {
                if (wanted[at] != shown[at]) {
                    used[frame.indices[at] & 255] = true;
                } else {
                    anyKept = true;
                }
            }
        }
        int spare = firstTransparent(frame.colours);
        if (spare < 0 && anyKept) {
            spare = 0;
            while (used[spare]) {
                spare++;
            }
        }
        boolean transparent = spare >= 0 && spare < 256;
        int[] table = Arrays.copyOf(frame.colours, Math.max(frame.colours.length, transparent ? spare + 1 : 0));
        if (transparent) {
            table[spare] &= 0xffffff;
        }
        byte[] indices = new byte[area.width() * area.height()];
        for (int y = area.y(), to = 0; y < area.bottom(); y++) {
            for (int at = y * frame.width() + area.x(), end = at + area.width(); at < end; at++) {
                indices[to++] = transparent && wanted[at] == shown[at] ? (byte) spare : frame.indices[at];
            }
        }
        return Bitmap.indexed(frame.name(), area.width(), area.height(), table, indices);
    }

    private Bitmap trueColourPatch(Bitmap frame, Rect area) {
        Bitmap exact = Bitmap.trueColour(frame.name(), frame.width(), frame.height(), wanted)
                .indexedIfPossible();
        if (exact.isIndexed()) {
            return indexedPatch(exact, area);
        }
        int[] changes = new int[area.width() * area.height()];
        for (int to = 0; to < changes.length; to++) {
            int at = offset(area, to, frame.width());
            changes[to] = wanted[at] == shown[at] ? 0 : wanted[at];
        }
        Bitmap patch = reduced(Bitmap.trueColour(frame.name(), area.width(), area.height(), changes));
        // Remembering what was really stored lets a later frame put the approximated pixels right.
        for (int to = 0; to < changes.length; to++) {
            if (changes[to] != 0) {
                wanted[offset(area, to, frame.width())] = patch.argbAt(to);
            }
        }
        return patch;
    }

    /** Returns the picture indexed: exactly if it can be, and otherwise in its best colours. */
    private static Bitmap reduced(Bitmap picture) {
        Bitmap exact = picture.indexedIfPossible();
        return exact.isIndexed()
                ? exact
                : picture.mapped(picture.palette(picture.hasTransparency() ? 255 : 256), Dither.NONE);
    }

    private static Bitmap withOneTransparentIndex(Bitmap indexed) {
        if (Arrays.stream(indexed.colours)
                        .filter(argb -> !Bitmap.isOpaque(argb))
                        .count()
                < 2) {
            return indexed;
        }
        byte transparent = (byte) firstTransparent(indexed.colours);
        byte[] indices = indexed.indices.clone();
        for (int at = 0; at < indices.length; at++) {
            indices[at] = Bitmap.isOpaque(indexed.argbAt(at)) ? indices[at] : transparent;
        }
        return Bitmap.indexed(indexed.name(), indexed.width(), indexed.height(), indexed.colours, indices);
    }

    private static int offset(Rect area, int inArea, int frameWidth) {
        return (area.y() + inArea / area.width()) * frameWidth + area.x() + inArea % area.width();
    }

    private static int firstTransparent(int[] table) {
        for (int index = 0; index < table.length; index++) {
            if (!Bitmap.isOpaque(table[index])) {
                return index;
            }
        }
        return -1;
    }

    private void writeHeader(Bitmap first, boolean animated) throws IOException {
        globalTable = tableOf(first);
        out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
        out.write(words(first.width() * scale, first.height() * scale));
        out.write(new byte[] {(byte) (GifBlocks.HAS_TABLE | 0x70 | (depthOf(globalTable) - 1)), background, aspect});
        out.write(Channels.RGB.pack(globalTable, 0, globalTable.length));
        if (animated && repeats != 0) {
            out.write(("!\u00ff" + LOOP_BLOCK).getBytes(StandardCharsets.ISO_8859_1));
            out.write(words(Math.max(0, repeats)));
            out.write(0);
        }
    }

    private void writeImage(Bitmap patch, Rect area, int delayCentis, int disposal) throws IOException {
        int transparent = firstTransparent(patch.colours);
        out.write(new byte[] {'!', (byte) GifBlocks.GRAPHIC_CONTROL, 4, (byte) (disposal | (transparent < 0 ? 0 : 1))});
        out.write(words(delayCentis, Math.max(0, transparent)));
        out.write(',');
        out.write(words(area.x() * scale, area.y() * scale, area.width() * scale, area.height() * scale));
        int[] table = tableOf(patch);
        if (Arrays.equals(table, globalTable)) {
            out.write(0);
        } else {
            out.write(GifBlocks.HAS_TABLE | (depthOf(table) - 1));
            out.write(Channels.RGB.pack(table, 0, table.length));
        }
        lzw.begin(depthOf(table));
        byte[] row = new byte[area.width() * scale];
        for (int from = 0; from < patch.indices.length; from += area.width()) {
            for (int copy = 0; copy < scale; copy++) {
                for (int x = 0; x < area.width(); x++) {
                    row[x * scale + copy] = patch.indices[from + x];
                }
            }
            for (int copy = 0; copy < scale; copy++) {
                lzw.write(row, row.length);
            }
        }
        lzw.end();
    }

    /** Returns the colours without alpha, filled up to a power of two. */
    private static int[] tableOf(Bitmap patch) {
        int[] table = Arrays.copyOf(patch.colours, 1 << depthOf(patch.colours));
        Arrays.setAll(table, index -> table[index] & 0xffffff);
        return table;
    }

    private static int depthOf(int[] table) {
        return Math.max(1, 32 - Integer.numberOfLeadingZeros(table.length - 1));
    }

    public void end() throws IOException {
        out.write(';');
    }

    /** Returns a comment extension for each text. */
    public static byte[] comments(List<String> texts) {
        StringBuilder blocks = new StringBuilder();
        for (String text : texts) {
            blocks.append("!\u00fe");
            for (int start = 0; start < text.length(); start += 255) {
                int end = Math.min(text.length(), start + 255);
                blocks.append((char) (end - start)).append(text, start, end);
            }
            blocks.append('\0');
        }
        return blocks.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    public static byte[] words(int... values) {
        byte[] bytes = new byte[2 * values.length];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) (values[at / 2] >> (at % 2 * 8));
        }
        return bytes;
    }
}
