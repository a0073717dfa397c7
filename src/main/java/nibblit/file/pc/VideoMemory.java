package nibblit.file.pc;

import nibblit.raster.Mode;
import nibblit.raster.Surface;

/**
 * A page's pixels as the bytes that a PC's video memory had. Rows follow each other, except in CGA's two modes, where
 * the odd rows start at 8192. The 16-colour modes have four planes at the same addresses.
 */
public final class VideoMemory {
    /** The segment of EGA's and VGA's graphics. */
    public static final int VGA_SEGMENT = 0xa000;
    /** The segment of CGA's graphics, and of text. */
    private static final int CGA_SEGMENT = 0xb800;

    private static final int ODD_ROWS = 8192;

    private final Mode mode;
    private final BitPlanes layout;
    private final int rowBytes;
    private final boolean interlaced;
    private final byte[] pixels;
    private final byte[] packed;

    /** Makes the memory map of a mode. */
    public VideoMemory(Mode mode) {
        this.mode = mode;
        layout = GetArray.of(mode).layout(mode.width());
        rowBytes = layout.planeStep();
        interlaced = mode.equals(Mode.SCREEN_1) || mode.equals(Mode.SCREEN_2);
        pixels = new byte[mode.width()];
        packed = new byte[layout.rowStep()];
    }

    /** Returns the segment where the memory starts. */
    public int segment() {
        return interlaced ? CGA_SEGMENT : VGA_SEGMENT;
    }

    /** Returns the bytes of a page, in one plane. */
    public int size() {
        return interlaced ? 2 * ODD_ROWS : rowBytes * mode.height();
    }

    /** Fills {@code bytes} from an address of one plane. Where no pixel is, they are 0. */
    public void read(Surface page, int address, int plane, byte[] bytes) {
        for (int done = 0, count; done < bytes.length; done += count) {
            count = packSpan(page, address + done, bytes.length - done);
            if (count == 0) {
                bytes[done] = 0;
                count = 1;
            } else {
                System.arraycopy(packed, plane % layout.planes() * rowBytes, bytes, done, count);
            }
        }
    }

    /** Stores {@code bytes} from an address on, in each plane whose bit is set in {@code planeMask}. */
    public void write(Surface page, int address, int planeMask, byte[] bytes) {
        for (int done = 0, count; done < bytes.length; done += Math.max(1, count)) {
            int at = address + done;
            count = packSpan(page, at, bytes.length - done);
            if (count > 0) {
                for (int plane = 0; plane < layout.planes(); plane++) {
                    if (layout.planes() == 1 || (planeMask >> plane & 1) != 0) {
                        System.arraycopy(bytes, done, packed, plane * rowBytes, count);
                    }
                }
                int width = spanWidth(at, count);
                layout.unpack(packed, 0, width, 1, pixels);
                page.setPixels(column(at), row(at), width, 1, pixels, 0, width);
            }
        }
    }

    /** Packs the bytes from an address to the end of its row, {@code most} at the most, and returns their number. */
    private int packSpan(Surface page, int address, int most) {
        if (address < 0 || address >= size() || row(address) >= mode.height()) {
            return 0;
        }
        int count = Math.min(most, rowBytes - inBank(address) % rowBytes);
        int width = spanWidth(address, count);
        page.getPixels(column(address), row(address), width, 1, pixels, 0, width);
        layout.pack(pixels, width, 1, packed, 0);
        return count;
    }

    private int spanWidth(int address, int count) {
        return Math.min(count * 8 / layout.bits(), mode.width() - column(address));
    }

    private int inBank(int address) {
        return interlaced ? address % ODD_ROWS : address;
    }

    private int column(int address) {
        return inBank(address) % rowBytes * 8 / layout.bits();
    }

    private int row(int address) {
        return interlaced ? inBank(address) / rowBytes * 2 + address / ODD_ROWS : address / rowBytes;
    }

    /** Returns the rows that a dump covers, or the whole screen if its rows are interlaced. */
    public Surface picture(int address, byte[] bytes) {
        Surface page = new Surface(mode.width(), mode.height(), mode.depth());
        write(page, address, -1, bytes);
        if (interlaced) {
            return page;
        }
        int top = row(address);
        return page.get(0, top, mode.width(), row(Math.min(size(), address + bytes.length) - 1) - top + 1);
    }
}
