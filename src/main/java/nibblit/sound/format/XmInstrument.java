package nibblit.sound.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Pcm;
import nibblit.sound.mix.Sample;
import nibblit.sound.tracker.Contour;
import nibblit.sound.tracker.Instrument;
import nibblit.sound.tracker.Patch;

/** Reads one of an XM's instruments: a header, the headers of its samples, and then their data. */
final class XmInstrument {
    private static final int USUAL_HEADER_BYTES = 263;
    private static final int SAMPLE_HEADER_BYTES = 40;
    private static final int MAX_POINTS = 12;

    private static final int LOOPS_FORWARDS = 1;
    private static final int LOOPS_BOTH_WAYS = 2;
    private static final int SIXTEEN_BITS = 0x10;
    private static final int STEREO = 0x20;

    /** ModPlug's mark for a sample of four bits, which index a table of 16 steps. */
    private static final int ADPCM = 0xad;

    private final Fields in;
    private final long start;
    private final long headerBytes;
    private long at;

    XmInstrument(Fields in, long start) {
        this.in = in;
        this.start = start;
        headerBytes = in.u32(start) == 0 ? USUAL_HEADER_BYTES : in.u32(start);
    }

    /** Returns where it ends, once it is read. That is past the file's end if its last sample is short. */
    long end() {
        return at;
    }

    Instrument read() {
        int samples = word(27);
        long headersAt = start + headerBytes;
        at = headersAt + (long) samples * SAMPLE_HEADER_BYTES;
        if (samples == 0) {
            return Instrument.SILENT;
        }
        in.require(at);
        List<Patch> patches = new ArrayList<>();
        for (long sample = 0; sample < samples; sample++) {
            patches.add(patch(headersAt + sample * SAMPLE_HEADER_BYTES));
        }
        List<Patch> keys = IntStream.range(0, Instrument.KEYS)
                .map(key -> field(33 + key))
                .mapToObj(sample -> sample < samples ? patches.get(sample) : Patch.SILENT)
                .toList();
        Instrument.Vibrato vibrato = new Instrument.Vibrato(field(235), field(236), field(237), field(238));
        return new Instrument(keys, contour(0), contour(1), word(239), vibrato);
    }

    /** Packers cut a header short where only zeros would follow. */
    private int field(int offset) {
        return offset < headerBytes ? in.u8(start + offset) : 0;
    }

    private int word(int offset) {
        return field(offset) | field(offset + 1) << 8;
    }

    /** The volume's fields and the pan's lie in pairs. */
    private Contour contour(int which) {
        int flags = field(233 + which);
        List<Contour.Point> points = IntStream.range(0, Math.min(MAX_POINTS, field(225 + which)))
                .map(point -> 129 + 4 * (which * MAX_POINTS + point))
                .mapToObj(offset -> new Contour.Point(word(offset), Math.min(64, word(offset + 2))))
                .toList();
        if ((flags & 1) == 0 || points.isEmpty()) {
            return Contour.NONE;
        }
        int marksAt = 227 + 3 * which;
        int loopStart = tickOf(points, field(marksAt + 1));
        int loopEnd = tickOf(points, field(marksAt + 2));
        boolean loops = (flags & 4) != 0 && loopStart >= 0 && loopEnd >= loopStart;
        int sustain = (flags & 2) != 0 ? tickOf(points, field(marksAt)) : -1;
        return new Contour(points, sustain, loops ? loopStart : -1, loops ? loopEnd : -1);
    }

    private static int tickOf(List<Contour.Point> points, int point) {
        return point < points.size() ? points.get(point).tick() : -1;
    }

    private Patch patch(long header) {
        long size = in.u32(header);
        int type = in.u8(header + 14);
        int width = (type & SIXTEEN_BITS) != 0 ? 2 : 1;
        int sides = (type & STEREO) != 0 ? 2 : 1;
        if (size > 0) {
            in.require(at);
        }
        if (size > 8 && at < in.length() && in.file().has((int) at + 4, "OggS")) {
            throw in.file().problem("its samples are compressed (OXM); save it as a plain XM");
        }
        boolean packed = in.u8(header + 17) == ADPCM && width * sides == 1;
        short[] data = packed ? unpacked(size) : sides == 1 ? deltas(size, width) : mixedDown(size, width);

        long loopStart = in.u32(header + 4) / width / sides;
        Pcm.Loop loop = (type & (LOOPS_FORWARDS | LOOPS_BOTH_WAYS)) == 0
                ? Pcm.Loop.NONE
                : Pcm.Loop.within(data.length, loopStart, loopStart + in.u32(header + 8) / width / sides);
        return new Patch(
                (type & LOOPS_BOTH_WAYS) != 0 ? withWayBack(data, loop) : Sample.mono(data, Desk.RATE, loop),
                loop.length() > 0 ? loop.end() : data.length,
                Math.min(64, in.u8(header + 12)),
                in.u8(header + 15),
                in.signed8(header + 13),
                in.signed8(header + 16));
    }

    /** Returns as much of the next {@code size} bytes as the file has. */
    private int available(long size) {
        return (int) Math.max(0, Math.min(size, in.length() - at));
    }

    /** Each sample is stored as its difference from the one before. */
    private short[] deltas(long size, int width) {
        short[] data = new short[available(size) / width];
        int level = 0;
        for (int i = 0; i < data.length; i++) {
            level += width == 2 ? in.u16(at + 2L * i) : in.u8(at + i) << 8;
            data[i] = (short) level;
        }
        at += size;
        return data;
    }

    private short[] mixedDown(long size, int width) {
        short[] left = deltas(size / 2, width);
        short[] right = deltas(size - size / 2, width);
        for (int i = 0; i < Math.min(left.length, right.length); i++) {
            left[i] = (short) ((left[i] + right[i]) / 2);
        }
        return left;
    }

    private short[] unpacked(long samples) {
        long table = at;
        at += 16;
        short[] data = new short[(int) Math.min(samples, 2L * available(samples))];
        int level = 0;
        for (int i = 0; i < data.length; i++) {
            level += in.u8(table + (in.u8(at + i / 2) >> (i % 2 * 4) & 15)) << 8;
            data[i] = (short) level;
        }
        at += (samples + 1) / 2;
        return data;
    }

    /** Lays the way back out after a loop that goes to and fro, so that it can run forwards like any other. */
    private static Sample withWayBack(short[] data, Pcm.Loop loop) {
        if (loop.length() == 0) {
            return Sample.mono(data, Desk.RATE, loop);
        }
        short[] laidOut = Arrays.copyOf(data, loop.end() + loop.length());
        for (int i = 0; i < loop.length(); i++) {
            laidOut[loop.end() + i] = data[loop.end() - 1 - i];
        }
        return Sample.mono(laidOut, Desk.RATE, new Pcm.Loop(loop.start(), laidOut.length));
    }
}
