package nibblit.sound.format;

import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import nibblit.file.content.FileContent;
import nibblit.sound.mix.Pcm;
import nibblit.sound.mix.Sample;

/** Reads a WAV file: chunks in any order, of which three matter. */
final class WavReader {
    private static final Set<String> WANTED = Set.of("fmt ", "data", "smpl");

    /** Tools that write to a pipe cannot go back to fill a size in, and leave 0 or a number near 2^31 or 2^32. */
    private static final long UNKNOWN_SIZE = 0x7fff_0000;

    private record Chunk(long at, long size) {}

    private final Fields in;
    private final int start;
    private final Map<String, Chunk> chunks = new HashMap<>();

    WavReader(FileContent file, int start) {
        in = new Fields(file, file.has(start, "RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        this.start = start;
    }

    static boolean recognises(FileContent file, int start) {
        return (file.has(start, "RIF") || file.has(start, "RF64")) && file.has(start + 8, "WAVE");
    }

    Sample read() {
        findChunks();
        Chunk header = required("fmt ");
        Chunk data = required("data");
        WavFormat format = new WavFormat(in, header.at, header.size);
        int length = (int) (data.size / format.frameBytes());
        short[] left = format.side(data.at, length, 'L');
        short[] right = format.channels == 1 ? left : format.side(data.at, length, 'R');
        return new Sample(left, right, format.rate, loop(length).orAll(length));
    }

    private void findChunks() {
        long at = start + 12L;
        while (at + 8 <= in.length()) {
            String name = in.letters(at, 4);
            long size = name.equals("data") ? dataSize(at) : in.u32(at + 4);
            if (WANTED.contains(name) && at + 8 + size <= in.length()) {
                chunks.putIfAbsent(name, new Chunk(at + 8, size));
            }
            at += 8 + size;
            // A chunk of odd length is padded, by most writers.
            at += size % 2 == 1 && !(isName(at) && !isName(at + 1)) ? 1 : 0;
        }
        if (at != in.length() && !(chunks.containsKey("fmt ") && chunks.containsKey("data"))) {
            throw in.file().cutOff();
        }
    }

    private long dataSize(long at) {
        long size = in.u32(at + 4);
        boolean unknown = size >= UNKNOWN_SIZE ? isStreamed() : size == 0 && !isName(at + 8);
        if (unknown && in.file().has(start, "RF64") && in.file().has(start + 12, "ds64") && in.u32(start + 28L) > 0) {
            return in.u32(start + 28L);
        }
        return unknown ? in.length() - at - 8 : size;
    }

    /** One wild size is damage. A writer that did not know it did not know the whole file's either. */
    private boolean isStreamed() {
        long fileSize = in.u32(start + 4L);
        return fileSize >= UNKNOWN_SIZE || fileSize <= 36;
    }

    private boolean isName(long at) {
        return at + 8 <= in.length()
                && in.letters(at, 4).matches("[\\w ]{4}")
                && at + 8 + in.u32(at + 4) <= in.length();
    }

    private Chunk required(String name) {
        Chunk chunk = chunks.get(name);
        if (chunk == null) {
            throw in.u32(start + 4L) + start + 8 > in.length()
                    ? in.file().cutOff()
                    : in.file().problem("the WAV file has no \"" + name + "\" chunk");
        }
        return chunk;
    }

    /** A sampler's first loop, whose end is the last sample in it. */
    private Pcm.Loop loop(int length) {
        Chunk sampler = chunks.get("smpl");
        if (sampler == null || sampler.size < 60 || in.u32(sampler.at + 28) == 0) {
            return Pcm.Loop.NONE;
        }
        long first = in.u32(sampler.at + 44);
        long last = in.u32(sampler.at + 48);
        return last > first ? Pcm.Loop.within(length, first, last + 1) : Pcm.Loop.NONE;
    }
}
