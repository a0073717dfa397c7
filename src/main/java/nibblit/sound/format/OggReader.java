package nibblit.sound.format;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.util.List;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.sound.mix.Audio;
import nibblit.sound.mix.PcmPerformer;
import nibblit.sound.mix.Performer;
import nibblit.sound.mix.Sample;
import org.jspecify.annotations.Nullable;

/** Reads Ogg Vorbis. A short sound is decoded now, and a long one as it plays. */
final class OggReader {
    private static final int HEADERS = 3;

    /** Twelve seconds, at the usual rate. */
    private static final int MOST_DECODED_AT_ONCE = 1 << 19;

    private OggReader() {}

    private record Ogg(
            String title,
            double seconds,
            VorbisTrack track,
            @Nullable Sample whole) implements Audio {
        @Override
        public Performer perform(PcmPerformer spare) {
            return spare.begin(whole != null ? whole : new VorbisDecoder(track));
        }
    }

    static Audio read(FileContent file, int start) {
        try {
            return read(file, new OggPackets(file, start).read());
        } catch (FileException explained) {
            throw explained;
        } catch (RuntimeException confused) {
            // The library checks little, and fails in any way on headers that make no sense.
            throw new FileException(file.name(), "its Vorbis headers are damaged", confused);
        }
    }

    private static Audio read(FileContent file, List<Packet> packets) {
        if (packets.size() < HEADERS) {
            throw file.cutOff();
        }
        Info info = info(file, packets.get(0), packets.get(2));
        VorbisTags tags = new VorbisTags(packets.get(1).packet_base);
        VorbisTrack track = new VorbisTrack(file, info, packets.subList(HEADERS, packets.size()), tags);
        Sample whole = track.length <= MOST_DECODED_AT_ONCE ? new VorbisDecoder(track).decodeAll() : null;
        return new Ogg(tags.title(), (double) track.length / info.rate, track, whole);
    }

    private static Info info(FileContent file, Packet identity, Packet setup) {
        Info info = new Info();
        info.init();
        // The library would believe any length in the tags, so it is only told that they were there.
        Comment noTags = new Comment();
        noTags.vendor = new byte[0];
        if (info.synthesis_headerin(noTags, identity) == 0) {
            Recordings.check(file, info.channels, 2, info.rate);
            new VorbisSetup(file, setup.packet_base).checkSizes();
            if (info.synthesis_headerin(noTags, setup) == 0 && new DspState().synthesis_init(info) == 0) {
                return info;
            }
        }
        throw file.problem("its Vorbis headers are damaged");
    }
}
