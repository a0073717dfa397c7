package nibblit.sound.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import nibblit.sound.mix.Pcm;

/** An Ogg's comments. Game engines agree on a few that give a loop, in samples. */
final class VorbisTags {
    /** Longer ones are cover art. */
    private static final int MOST_BYTES = 1024;

    private final Map<String, String> tags = new HashMap<>();

    /** Reads as many as are whole: the sound is no worse for a bad one. */
    VorbisTags(byte[] header) {
        ByteBuffer in = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
        int at = "\3vorbis".length();
        for (boolean vendor = true; at <= header.length - 4; vendor = false) {
            int length = in.getInt(at);
            if (length < 0 || length > header.length - at - 4) {
                return;
            }
            String[] tag =
                    new String(header, at + 4, Math.min(length, MOST_BYTES), StandardCharsets.UTF_8).split("=", 2);
            if (!vendor && tag.length == 2) {
                tags.putIfAbsent(tag[0].toUpperCase(Locale.ROOT).replaceAll("[_ -]", ""), tag[1].strip());
            }
            // The count of the tags follows the vendor's name.
            at += 4 + length + (vendor ? 4 : 0);
        }
    }

    String title() {
        return tags.getOrDefault("TITLE", "");
    }

    Pcm.Loop loop(int length) {
        long start = number("LOOPSTART");
        long end = number("LOOPLENGTH") > 0 ? start + number("LOOPLENGTH") : number("LOOPEND");
        return Pcm.Loop.within(length, start, end > 0 ? end : length).orAll(length);
    }

    private long number(String name) {
        String value = tags.getOrDefault(name, "");
        return value.matches("\\d{1,12}") ? Long.parseLong(value) : 0;
    }
}
