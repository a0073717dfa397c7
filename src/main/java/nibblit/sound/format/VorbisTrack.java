package nibblit.sound.format;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Info;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nibblit.file.content.FileContent;
import nibblit.sound.mix.Pcm;

/**
 * A Vorbis stream's packets, and which samples each completes. An encoder pads the sound to whole packets; the pages'
 * positions tell how much to drop from each end, without which a loop would have a gap.
 */
final class VorbisTrack {
    /** Nearly seven hours, at the usual rate. */
    private static final int MAX_SAMPLES = 1 << 30;

    final Info info;
    final int length;
    final Pcm.Loop loop;

    private final List<byte[]> packets = new ArrayList<>();

    /** Where each packet's samples end. A packet overlaps the one before, so the first has none. */
    private final int[] ends;

    private final int dropped;

    VorbisTrack(FileContent file, Info info, List<Packet> all, VorbisTags tags) {
        this.info = info;
        ends = new int[all.size()];
        int decoded = 0;
        int lastBlock = 0;
        boolean placed = false;
        long startPosition = 0;
        long end = Long.MAX_VALUE;
        for (Packet packet : all) {
            int block = packet.bytes == 0 ? 0 : info.blocksize(packet);
            if (block > 0) {
                decoded += lastBlock == 0 ? 0 : (lastBlock + block) / 4;
                lastBlock = block;
                ends[packets.size()] = decoded;
                packets.add(packet.packet_base);
            }
            if (decoded > MAX_SAMPLES) {
                throw file.problem("it is longer than the limit of " + MAX_SAMPLES + " samples");
            } else if (packet.granulepos >= 0 && packet.e_o_s != 0) {
                end = packet.granulepos - startPosition;
            } else if (packet.granulepos >= 0 && decoded > 0 && !placed) {
                startPosition = packet.granulepos - decoded;
                placed = true;
            }
        }
        dropped = (int) Math.max(0, -startPosition);
        length = (int) Math.max(0, Math.min(decoded, end) - dropped);
        loop = tags.loop(length);
    }

    byte[] packet(int number) {
        return packets.get(number);
    }

    int endOf(int packet) {
        return ends[packet] - dropped;
    }

    /** Returns the packet that completes a sample. */
    int packetOf(int sample) {
        int found = Arrays.binarySearch(ends, 0, packets.size(), sample + dropped);
        return found >= 0 ? found + 1 : -found - 1;
    }
}
