package nibblit.qbasic;

import java.util.Arrays;
import nibblit.file.Bsave;
import nibblit.file.FileException;
import nibblit.file.pc.GetArray;
import nibblit.file.pc.VideoMemory;
import nibblit.machine.Machine;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.text.Cp437;

/** PEEK, POKE, INP, OUT, WAIT, BSAVE and BLOAD, on as much of a PC as listings use. */
abstract class MemoryStatements extends ArrayStatements {
    private static final int ADDRESSES = 1 << 20;
    private static final int SHIFT_FLAGS = 0x417;
    private static final int KEYBOARD_QUEUE_HEAD = 0x41a;
    private static final int TICKS = 0x46c;
    private static final int BIOS_FONT = 0xffa6e;
    private static final int KEYBOARD_PORT = 0x60;
    private static final int STATUS_PORT = 0x3da;
    private static final int RETRACE = 8;
    private static final int MAP_MASK_REGISTER = 2;
    private static final int READ_MAP_REGISTER = 4;
    static final double TICKS_PER_SECOND = 1_193_182.0 / 65_536;

    private final byte[] oneByte = new byte[1];
    private byte[] memory = {};
    private int segment = Bsave.ARRAY_SEGMENT;
    private Mode videoMode = Mode.SCREEN_13;
    private VideoMemory videoMemory = new VideoMemory(videoMode);
    private int sequencerRegister;
    private int graphicsRegister;
    private int writePlanes = 15;
    private int readPlane;
    private boolean retracing = true;

    MemoryStatements(Machine machine) {
        super(machine);
    }

    /** {@code DEF SEG}. */
    public void defSeg() {
        segment = Bsave.ARRAY_SEGMENT;
    }

    /** {@code DEF SEG = segment}. The screen is at {@code 0xA000}, or {@code 0xB800} in SCREEN 1 and 2. */
    public void defSeg(int newSegment) {
        segment = word("a segment", newSegment);
    }

    private static int word(String what, double value) {
        return Numbers.within(what, value, Short.MIN_VALUE, 0xffff) & 0xffff;
    }

    private static int address(int segment, double offset) {
        return (16 * segment + word("an offset", offset)) % ADDRESSES;
    }

    /** {@code PEEK(offset)}: the screen, the BIOS's shift flags, tick count and font, or whatever was POKEd. */
    public int peek(double offset) {
        int address = address(segment, offset);
        clock.spend(Work.PIXEL);
        if (address == SHIFT_FLAGS || (address >= TICKS && address < TICKS + 4)) {
            clock.poll();
            return address == SHIFT_FLAGS
                    ? keyboard.shiftFlags()
                    : (int) (machine.seconds() * TICKS_PER_SECOND) >> (8 * (address - TICKS)) & 255;
        } else if (isPixel(address)) {
            return video.whole().pixel((address & 0xffff) % 320, (address & 0xffff) / 320);
        }
        read(address, oneByte);
        return oneByte[0] & 255;
    }

    /** {@code POKE offset, value}. VIEW does not confine it. */
    public void poke(double offset, double value) {
        int address = address(segment, offset);
        oneByte[0] = (byte) Numbers.integer(value);
        if (isPixel(address)) {
            video.whole().setPixel((address & 0xffff) % 320, (address & 0xffff) / 320, oneByte[0]);
        } else if (address == KEYBOARD_QUEUE_HEAD) {
            keyboard.clear();
        } else {
            write(address, oneByte);
        }
        clock.spend(Work.PIXEL);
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

    private void read(int address, byte[] into) {
        int place = videoAddress(address);
        if (place >= 0) {
            videoMemory.read(video.whole(), place, readPlane, into);
        } else {
            System.arraycopy(ordinaryMemory(), address, into, 0, into.length);
        }
    }

    private void write(int address, byte[] bytes) {
        int place = videoAddress(address);
        if (place >= 0) {
            videoMemory.write(video.whole(), place, writePlanes, bytes);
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

    /** {@code INP(port)}: the DAC's data, the keyboard's last scan code or the retrace. Other ports read as 255. */
    public int inp(int port) {
        if (port == 0x3c9) {
            return video.dac.read();
        } else if (port == STATUS_PORT) {
            retracing = !retracing;
            if (retracing) {
                clock.sync(Clock.Sync.RETRACE);
            }
            return retracing ? RETRACE | 1 : 0;
        }
        clock.poll();
        return port == KEYBOARD_PORT ? keyboard.readPort() : 255;
    }

    /** {@code OUT port, value}: the DAC, and the registers that choose planes. Other ports take no notice. */
    public void out(int port, double value) {
        int data = Numbers.integer(value) & 255;
        switch (port) {
            case 0x3c7 -> video.dac.startReading(data);
            case 0x3c8 -> video.dac.startWriting(data);
            case 0x3c9 -> video.dac.write(data);
            case 0x3c4 -> sequencerRegister = data;
            case 0x3c5 -> writePlanes = sequencerRegister == MAP_MASK_REGISTER ? data : writePlanes;
            case 0x3ce -> graphicsRegister = data;
            case 0x3cf -> readPlane = graphicsRegister == READ_MAP_REGISTER ? data & 3 : readPlane;
            default -> {}
        }
        clock.spend(port == 0x3c9 ? Work.DAC_WRITE : Work.STATEMENT);
    }

    /** {@code WAIT port, and}. {@code waitPort(0x3DA, 8)} waits for the retrace, which takes one frame. */
    public void waitPort(int port, int and) {
        waitPort(port, and, 0);
    }

    /** {@code WAIT port, and, xor}. The pair of waits for the retrace takes one frame. */
    public void waitPort(int port, int and, int xor) {
        if (port == STATUS_PORT && (and & RETRACE) == 0) {
            // The horizontal retrace, which comes once for each of a VGA's 400 lines.
            clock.pass(clock.frameSeconds() / 800);
            return;
        }
        int value;
        do {
            value = inp(port);
        } while (((value ^ xor) & and) == 0);
    }

    /** {@code BSAVE file$, offset, length}, from the segment of {@link #defSeg}. It is one of the ROM's saves. */
    public void bsave(String file, double offset, double length) {
        byte[] bytes = new byte[word("BSAVE's length", length)];
        read(address(segment, offset), bytes);
        save(file, new Bsave(file, segment, word("an offset", offset), bytes));
    }

    /** {@code BLOAD file$}: to the address that it was saved from, as for a screen. */
    public void bload(String file) {
        Bsave loaded = load(file);
        if (!loaded.isScreen()) {
            throw BasicError.illegal(file + " holds an array and not a screen; give bload the array to fill");
        }
        write(address(loaded.segment(), loaded.offset()), loaded.data());
    }

    /** {@code BLOAD file$, offset}, in the segment of {@link #defSeg}. */
    public void bload(String file, double offset) {
        write(address(segment, offset), load(file).data());
    }

    /** {@code BSAVE file$, VARPTR(array(0)), length} for a whole array. */
    public void bsave(String file, short[] array) {
        saveArray(file, array, 0, ArrayBytes.available(array, 0));
    }

    /** {@code BSAVE file$, VARPTR(array(index)), length}. The length is in bytes. */
    public void bsave(String file, short[] array, int index, int length) {
        saveArray(file, array, index, length);
    }

    /** {@code BLOAD file$, VARPTR(array(0))}. */
    public void bload(String file, short[] array) {
        loadArray(file, array, 0);
    }

    /** {@code BLOAD file$, VARPTR(array(index))}. */
    public void bload(String file, short[] array, int index) {
        loadArray(file, array, index);
    }

    /** {@code BSAVE file$, VARPTR(array(0)), length} for a whole array, for LONGs. */
    public void bsave(String file, int[] array) {
        saveArray(file, array, 0, ArrayBytes.available(array, 0));
    }

    /** {@code BSAVE file$, VARPTR(array(index)), length}, for LONGs. The length is in bytes. */
    public void bsave(String file, int[] array, int index, int length) {
        saveArray(file, array, index, length);
    }

    /** {@code BLOAD file$, VARPTR(array(0))}, for LONGs. */
    public void bload(String file, int[] array) {
        loadArray(file, array, 0);
    }

    /** {@code BLOAD file$, VARPTR(array(index))}, for LONGs. */
    public void bload(String file, int[] array, int index) {
        loadArray(file, array, index);
    }

    /** {@code BSAVE file$, VARPTR(array(0)), length} for a whole array, for bytes. */
    public void bsave(String file, byte[] array) {
        saveArray(file, array, 0, ArrayBytes.available(array, 0));
    }

    /** {@code BSAVE file$, VARPTR(array(index)), length}, for bytes. The length is in bytes. */
    public void bsave(String file, byte[] array, int index, int length) {
        saveArray(file, array, index, length);
    }

    /** {@code BLOAD file$, VARPTR(array(0))}, for bytes. */
    public void bload(String file, byte[] array) {
        loadArray(file, array, 0);
    }

    /** {@code BLOAD file$, VARPTR(array(index))}, for bytes. */
    public void bload(String file, byte[] array, int index) {
        loadArray(file, array, index);
    }

    private void saveArray(String file, Object array, int index, long length) {
        long available = ArrayBytes.available(array, index);
        int count = Numbers.within("BSAVE's length", (double) length, 0, (int) Math.min(available, Bsave.MAX_LENGTH));
        byte[] bytes = Arrays.copyOf(new ArrayBytes().load(array, index, count), count);
        save(file, new Bsave(file, Bsave.ARRAY_SEGMENT, 0, bytes));
    }

    private void loadArray(String file, Object array, int index) {
        byte[] bytes = load(file).data();
        long available = ArrayBytes.available(array, index);
        if (bytes.length > available) {
            throw BasicError.illegal(file + " holds " + bytes.length + " bytes, and the array has " + available
                    + " from index " + index);
        }
        new ArrayBytes().write(bytes, array, index);
    }

    private void save(String file, Bsave content) {
        try {
            machine.save(file, content.toBytes());
        } catch (FileException failure) {
            throw BasicError.fileAccess(failure);
        }
    }

    private Bsave load(String file) {
        byte[] bytes;
        try {
            bytes = machine.bytes(file);
        } catch (FileException failure) {
            throw BasicError.fileNotFound(failure);
        }
        try {
            return Bsave.read(file, bytes);
        } catch (FileException failure) {
            throw Bsave.recognises(bytes) ? BasicError.inputPastEnd(failure) : BasicError.badFileMode(failure);
        }
    }
}
