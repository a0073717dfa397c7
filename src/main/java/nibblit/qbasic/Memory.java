package nibblit.qbasic;

import nibblit.file.Bsave;
import nibblit.file.pc.GetArray;
import nibblit.file.pc.VideoMemory;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.text.Cp437;

/** As much of a PC's memory as listings use: DEF SEG, PEEK and POKE. */
final class Memory {
    private static final int ADDRESSES = 1 << 20;
    private static final int SHIFT_FLAGS = 0x417;
    private static final int KEYBOARD_QUEUE_HEAD = 0x41a;
    private static final int TICKS = 0x46c;
    private static final int BIOS_FONT = 0xffa6e;

    private final Video video;
    private final Ports ports;
    private final Keyboard keyboard;
    private final Clock clock;
    private final byte[] oneByte = new byte[1];
    private byte[] memory = {};
    private int segment = Bsave.ARRAY_SEGMENT;
    private Mode videoMode = Mode.SCREEN_13;
    private VideoMemory videoMemory = new VideoMemory(videoMode);

    Memory(Video video, Ports ports, Keyboard keyboard, Clock clock) {
        this.video = video;
        this.ports = ports;
        this.keyboard = keyboard;
        this.clock = clock;
    }

    void resetSegment() {
        segment = Bsave.ARRAY_SEGMENT;
    }

    void defSeg(int newSegment) {
        segment = Numbers.word("a segment", newSegment);
    }

    int segment() {
        return segment;
    }

    /** Returns the address of an offset in the segment of DEF SEG. */
    int address(double offset) {
        return address(segment, offset);
    }

    static int address(int segment, double offset) {
        return (16 * segment + Numbers.word("an offset", offset)) % ADDRESSES;
    }

    int peek(double offset) {
        int address = address(offset);
        clock.spend(Cost.PIXEL);
        if (address == SHIFT_FLAGS || (address >= TICKS && address < TICKS + 4)) {
            clock.poll();
            return address == SHIFT_FLAGS ? keyboard.shiftFlags() : clock.ticks() >> (8 * (address - TICKS)) & 255;
        } else if (isPixel(address)) {
            return video.whole().pixel((address & 0xffff) % 320, (address & 0xffff) / 320);
        }
        read(address, oneByte);
        return oneByte[0] & 255;
    }

    void poke(double offset, double value) {
        int address = address(offset);
        oneByte[0] = (byte) Numbers.integer(value);
        if (isPixel(address)) {
            video.whole().setPixel((address & 0xffff) % 320, (address & 0xffff) / 320, oneByte[0]);
        } else if (address == KEYBOARD_QUEUE_HEAD) {
            keyboard.clear();
        } else {
            write(address, oneByte);
        }
        clock.spend(Cost.PIXEL);
    }

    /** The case that demos make 64,000 times a frame. */
    private boolean isPixel(int address) {
        return video.screen.number() == 13
                && address >> 16 == VideoMemory.VGA_SEGMENT >> 12
                && (address & 0xffff) < 64_000;
    }

    /** Returns an address's place in the screen's memory, or -1 if it is ordinary memory. */
    private int videoAddress(int address) {
        if (address < 16 * VideoMemory.VGA_SEGMENT || address >= 0xc0000) {
            return -1;
        } else if (!videoMode.equals(video.screen.mode())) {
            videoMode = video.screen.mode();
            videoMemory = new VideoMemory(videoMode);
        }
        int place = address - 16 * videoMemory.segment();
        if (video.screen.number() == 0 || place < 0 || place > 0xffff) {
            throw BasicError.illegal("address %05X is not in the graphics memory of SCREEN %d"
                    .formatted(address, video.screen.number()));
        }
        return place;
    }

    void read(int address, byte[] into) {
        int place = videoAddress(address);
        if (place >= 0) {
            videoMemory.read(video.whole(), place, ports.readPlane(), into);
        } else {
            System.arraycopy(ordinaryMemory(), address, into, 0, into.length);
        }
    }

    void write(int address, byte[] bytes) {
        int place = videoAddress(address);
        if (place >= 0) {
            videoMemory.write(video.whole(), place, ports.writePlanes(), bytes);
        } else {
            System.arraycopy(bytes, 0, ordinaryMemory(), address, bytes.length);
        }
    }

    private byte[] ordinaryMemory() {
        if (memory.length == 0) {
            memory = new byte[ADDRESSES + Bsave.MAX_LENGTH];
            Surface glyph = new Surface(8, 8, 1);
            for (int code = 0; code < 128; code++) {
                Font.CP437_8X8.draw(glyph, String.valueOf(Cp437.character(code)), 0, 0, 1, 0);
                System.arraycopy(
                        GetArray.MONOCHROME.toBytes(glyph), GetArray.HEADER_BYTES, memory, BIOS_FONT + 8 * code, 8);
            }
        }
        return memory;
    }
}
