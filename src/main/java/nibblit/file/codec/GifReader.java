package nibblit.file.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/** Plays a GIF as a browser does, a frame at a time. */
public final class GifReader {
    private static final int UNPAINTED = -1;
    private static final int INTERLACED = 0x40;
    private static final int RESTORE_BACKGROUND = 2;
    private static final int RESTORE_PREVIOUS = 3;
    /** What browsers make of a delay under 2 cs. */
    private static final int DEFAULT_MILLIS = 100;

    /** The first row of each pass, and the step to the next. */
    private static final int[][] INTERLACED_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

    private static final int[][] ONE_PASS = {{0, 1}};

    private final FileContent file;
    private final GifBlocks blocks;
    private final LzwDecoder lzw;
    private int width;
    private int height;
    /** Each pixel's place in {@link #colours}, or {@link #UNPAINTED}. */
    private int[] canvas = {};
    /** Every different table so far, each filled up to 256 colours. */
    private int[] colours = new int[256];

    private int[] table = {};
    private int tableAt = -256;
    private int control;
    private int delayCentis;
    private int transparentIndex = -1;
    private int shownCentis;

    GifReader(FileContent file) {
        this.file = file;
        blocks = new GifBlocks(file);
        lzw = new LzwDecoder(file);
        width = blocks.width;
        height = blocks.height;
    }

    public static boolean recognises(FileContent file) {
        return file.has(0, "GIF8");
    }

    Bitmap first() {
        Bitmap first = next();
        if (first == null) {
            throw file.problem("the GIF has no frame");
        }
        return first;
    }

    /** Returns how long the latest frame shows. */
    int millis() {
        return shownCentis < 2 ? DEFAULT_MILLIS : 10 * shownCentis;
    }

    /** Returns the latest frame's delay as the file has it. */
    int storedCentis() {
        return shownCentis;
    }

    /** Tells whether the frames so far differ in their colour tables. */
    boolean hasSeveralTables() {
        return tableAt > 0;
    }

    /** Returns the next frame at the size of the whole GIF, or null after the last. */
    @Nullable
    Bitmap next() {
        for (GifBlocks.Block block; (block = blocks.next()) != null; ) {
            if (block instanceof GifBlocks.Image image) {
                return frame(image);
            } else if (block instanceof GifBlocks.Extension extension
                    && extension.label() == GifBlocks.GRAPHIC_CONTROL) {
                takeControl(extension.dataStart());
            }
        }
        return null;
    }

    private void takeControl(int start) {
        ByteBuffer in = file.buffer(ByteOrder.LITTLE_ENDIAN);
        if ((in.get(start) & 255) >= 4) {
            control = in.get(start + 1);
            delayCentis = in.getChar(start + 2);
            transparentIndex = (control & 1) == 0 ? -1 : in.get(start + 4) & 255;
        }
    }

    private Bitmap frame(GifBlocks.Image image) {
        Rect area = image.area();
        takeTable(blocks.tableOf(image));
        if (canvas.length == 0) {
            // Browsers widen a GIF that is too small for its first frame.
            width = Math.max(width, area.right());
            height = Math.max(height, area.bottom());
            Bitmap.checkSize(file.name(), width, height);
            canvas = new int[width * height];
            Arrays.fill(canvas, UNPAINTED);
        }
        int disposal = control >> 2 & 7;
        int[] canvasBefore = disposal == RESTORE_PREVIOUS ? canvas.clone() : canvas;

        paint(area, lzw.decode(image), (image.flags() & INTERLACED) != 0);
        Bitmap picture = picture();
        canvas = canvasBefore;

        for (int y = area.y(); disposal == RESTORE_BACKGROUND && y < Math.min(height, area.bottom()); y++) {
            Arrays.fill(
                    canvas,
                    y * width + Math.min(width, area.x()),
                    y * width + Math.min(width, area.right()),
                    UNPAINTED);
        }
        shownCentis = delayCentis;
        control = 0;
        delayCentis = 0;
        transparentIndex = -1;
        return picture;
    }

    private void takeTable(int[] frameTable) {
        if (frameTable.length == 0) {
            throw file.problem("the GIF has no colour table");
        }
        if (!Arrays.equals(table, frameTable)) {
            table = frameTable;
            tableAt += 256;
            colours = tableAt < colours.length ? colours : Arrays.copyOf(colours, 2 * tableAt);
            Arrays.fill(colours, tableAt, tableAt + 256, Bitmap.OPAQUE);
            System.arraycopy(table, 0, colours, tableAt, table.length);
        }
    }

    private void paint(Rect area, byte[] indices, boolean interlaced) {
        int from = 0;
        int columns = Math.min(area.width(), width - area.x());
        for (int[] pass : interlaced ? INTERLACED_PASSES : ONE_PASS) {
            for (int y = area.y() + pass[0]; y < area.bottom(); y += pass[1], from += area.width()) {
                for (int x = 0, row = y * width + area.x(); y < height && x < columns; x++) {
                    int index = indices[from + x] & 255;
                    if (index != transparentIndex) {
                        canvas[row + x] = tableAt + index;
                    }
                }
            }
        }
    }

    private Bitmap picture() {
        int spare = tableAt == 0 ? spareIndex() : 256;
        if (spare == 256) {
            int[] argb = new int[canvas.length];
            Arrays.setAll(argb, at -> canvas[at] == UNPAINTED ? 0 : colours[canvas[at]]);
            return Bitmap.trueColour(file.name(), width, height, argb).indexedIfPossible();
        }
        int[] shown = Arrays.copyOf(colours, Math.max(table.length, spare + 1));
        if (spare >= 0) {
            shown[spare] &= 0xffffff;
        }
        byte[] indices = new byte[canvas.length];
        for (int at = 0; at < indices.length; at++) {
            indices[at] = (byte) (canvas[at] == UNPAINTED ? spare : canvas[at]);
        }
        return Bitmap.indexed(file.name(), width, height, shown, indices);
    }

    /** Returns an index for the unpainted pixels: -1 if there are none, and 256 if no index is free. */
    private int spareIndex() {
        boolean[] used = new boolean[258];
        for (int place : canvas) {
            used[place + 1] = true;
        }
        int spare = transparentIndex >= 0 && !used[transparentIndex + 1] ? transparentIndex : 0;
        while (used[spare + 1]) {
            spare++;
        }
        return used[UNPAINTED + 1] ? spare : -1;
    }
}
