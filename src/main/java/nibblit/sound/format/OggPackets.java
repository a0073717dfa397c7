package nibblit.sound.format;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nibblit.file.content.FileContent;

/** Takes the packets of an Ogg file's Vorbis stream out of its pages, whose checksums find any damage. */
final class OggPackets {
    private static final int LARGEST_PAGE = 65_307;

    private final FileContent file;
    private final SyncState pages = new SyncState();
    private final Page page = new Page();
    private int fed;
    private int at;

    OggPackets(FileContent file, int start) {
        this.file = file;
        fed = start;
        at = start;
    }

    /** Returns the packets. The last on each page has the page's position in the sound. */
    List<Packet> read() {
        findVorbis();
        int serial = page.serialno();
        StreamState stream = new StreamState();
        stream.init(serial);
        List<Packet> packets = new ArrayList<>();
        boolean ended = false;
        do {
            if (page.serialno() == serial) {
                take(stream, packets);
                ended = page.eos() != 0;
            }
        } while (!ended && nextPage());
        if (file.has(at + 28, "\1vorbis")) {
            throw file.problem("it is several Ogg files joined end to end; open it in an editor and save it as one");
        }
        return packets;
    }

    /** Every stream's first page comes before any other page. */
    private void findVorbis() {
        String kind = "no Vorbis sound";
        while (nextPage() && page.bos() != 0) {
            int body = at - page.body_len;
            if (file.has(body, "\1vorbis")) {
                return;
            }
            kind = file.has(body, "OpusHead") ? "Opus" : file.has(body, "\u007fFLAC") ? "FLAC" : kind;
        }
        throw file.problem("it is an Ogg file with " + kind + " in it; save it as Ogg Vorbis");
    }

    private void take(StreamState stream, List<Packet> packets) {
        if (stream.pagein(page) != 0) {
            throw file.problem("the page before byte " + at + " is of an unknown version of Ogg");
        }
        while (true) {
            Packet packet = new Packet();
            int result = stream.packetout(packet);
            if (result == 0) {
                return;
            } else if (result < 0) {
                throw file.problem("a page is missing before byte " + (at - page.header_len - page.body_len));
            }
            // The stream uses its array again.
            packet.packet_base = Arrays.copyOfRange(packet.packet_base, packet.packet, packet.packet + packet.bytes);
            packet.packet = 0;
            packets.add(packet);
        }
    }

    /** Tells whether there was one. A recording of a broadcast just stops, after any page. */
    private boolean nextPage() {
        int length = file.bytes().length;
        while (at < length) {
            int size = pages.pageseek(page);
            if (size > 0) {
                at += size;
                return true;
            } else if (size < 0) {
                throw file.problem("the page at byte " + at + " is damaged");
            } else if (fed == length) {
                throw file.cutOff();
            }
            int more = Math.min(LARGEST_PAGE, length - fed);
            int place = pages.buffer(more);
            System.arraycopy(file.bytes(), fed, pages.data, place, more);
            pages.wrote(more);
            fed += more;
        }
        return false;
    }
}
