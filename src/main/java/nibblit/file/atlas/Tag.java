package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nibblit.sprite.Playback;

/** A tag as the file states it. Its ends count frames of its own sprite's timeline, and 0 repeats is for ever. */
record Tag(String name, int from, int to, boolean reverse, boolean pingPong, int repeats) {
    static Tag read(Json entry) {
        String name = String.valueOf(entry.get("name"));
        Json json = entry.called("tag", name);
        String direction = json.get("direction") instanceof String text ? text.toLowerCase(Locale.ROOT) : "forward";
        if (!Set.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw json.wrong("the direction is forward, reverse, pingpong or pingpong_reverse, not " + direction);
        }
        return new Tag(
                name,
                json.number("from"),
                json.number("to"),
                direction.endsWith("reverse"),
                direction.startsWith("pingpong"),
                Math.max(0, json.number("repeat", 0)));
    }

    static Tag loop(String name, int from, int to) {
        return new Tag(name, from, to, false, false, 0);
    }

    /** Returns how many frames a timeline needs for all these tags. */
    static int reach(List<Tag> tags) {
        return tags.stream().mapToInt(tag -> tag.to + 1).max().orElse(0);
    }

    boolean isSound() {
        return from >= 0 && to >= from;
    }

    int length() {
        return to - from + 1;
    }

    boolean covers(int time) {
        return time >= from && time <= to;
    }

    /** Aseprite lists a sprite's tags by their first frames, and the longer first. */
    boolean sortsBefore(Tag other) {
        return from < other.from || (from == other.from && to > other.to);
    }

    /** Tells whether this tag, listed after {@code previous}, looks like the first of another sprite. */
    boolean startsAnew(Tag previous) {
        return !previous.sortsBefore(this);
    }

    /** Tells whether this tag, listed after {@code previous}, does not wait for it to end. */
    boolean startsWithin(Tag previous) {
        return from <= previous.to;
    }

    long mostSteps() {
        return (long) length() * Math.max(1, repeats);
    }

    Playback playback() {
        return repeats > 0 ? Playback.ONCE : pingPong ? Playback.PING_PONG : Playback.LOOP;
    }

    /** Puts the frames in the order of play. As in Aseprite, each way of a ping-pong counts as one repeat. */
    <T> List<T> played(List<T> frames) {
        List<T> pass = new ArrayList<>(frames);
        if (reverse) {
            Collections.reverse(pass);
        }
        List<T> all = new ArrayList<>(pass);
        for (int repeat = 1; repeat < repeats; repeat++) {
            if (pingPong) {
                Collections.reverse(pass);
            }
            all.addAll(pass.subList(pingPong && pass.size() > 1 ? 1 : 0, pass.size()));
        }
        return all;
    }
}
