package nibblit.sound.format;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.DspState;
import java.util.Arrays;
import nibblit.sound.mix.Pcm;
import nibblit.sound.mix.Sample;

/** A recording that has one packet's samples at hand, and can go to any other for the cost of two. */
final class VorbisDecoder extends Pcm {
    /** Half of the largest block that a header can name. */
    private static final int MOST_IN_PACKET = 1 << 14;

    private final VorbisTrack track;
    private final DspState decoder = new DspState();
    private final Block block;
    private final Packet input = new Packet();
    private final float[][][] output = new float[1][][];
    private final int[] outputStarts = new int[2];
    private int lastPacket = -1;

    VorbisDecoder(VorbisTrack track) {
        super(track.info.rate, track.length, track.loop, new short[MOST_IN_PACKET], new short[MOST_IN_PACKET]);
        this.track = track;
        right = track.info.channels == 1 ? left : right;
        decoder.synthesis_init(track.info);
        block = new Block(decoder);
        input.granulepos = -1;
    }

    @Override
    protected void fetch(int index) {
        if (index >= first && index < end) {
            return;
        }
        int packet = track.packetOf(index);
        if (lastPacket != packet - 1) {
            decode(packet - 1);
        }
        int count = decode(packet);
        first = track.endOf(packet - 1);
        end = track.endOf(packet);
        copy(0, count, left);
        if (track.info.channels > 1) {
            copy(1, count, right);
        }
    }

    /** Returns how many samples came of it. The checksums were right, so only a faulty encoder makes that none. */
    private int decode(int packet) {
        lastPacket = packet;
        input.packet_base = track.packet(packet);
        input.bytes = input.packet_base.length;
        try {
            if (block.synthesis(input) == 0) {
                decoder.synthesis_blockin(block);
            }
        } catch (RuntimeException nonsense) {
            // A moment's silence is better than a game that ends in mid-song.
        }
        int count = decoder.synthesis_pcmout(output, outputStarts);
        decoder.synthesis_read(count);
        return count;
    }

    private void copy(int side, int decoded, short[] samples) {
        int count = Math.min(decoded, end - first);
        for (int i = 0; i < count; i++) {
            samples[i] = Recordings.toShort(output[0][side][outputStarts[side] + i]);
        }
        Arrays.fill(samples, count, end - first, (short) 0);
    }

    Sample decodeAll() {
        short[] allLeft = new short[length];
        short[] allRight = track.info.channels == 1 ? allLeft : new short[length];
        for (int at = 0; at < length; at = end) {
            fetch(at);
            System.arraycopy(left, at - first, allLeft, at, Math.min(length, end) - at);
            System.arraycopy(right, at - first, allRight, at, Math.min(length, end) - at);
        }
        return new Sample(allLeft, allRight, rate, loop);
    }
}
