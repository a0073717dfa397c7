package nibblit.inspect;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import nibblit.machine.Frame;
import org.jspecify.annotations.Nullable;

/** One frame taken apart: the surfaces as it found them, and each operation in order. */
public final class Capture {
    /** How far past a frame that drew nothing is searched for one that does. */
    private static final int FRAMES_LOOKED_AHEAD = 600;

    final String name;
    final Frame frame;
    final List<Recording.Start> starts;
    final List<Step> steps;

    /** The number of the surface that was presented. */
    final int shown;

    /** The bytes that a full redraw would wipe. */
    final int wipe;

    /** The frame before, unless this is the first. */
    final Inspector.@Nullable Shown before;

    private final Names names;
    private final Sight sight;
    private final boolean tooLarge;
    private final List<String> surfaceNames = new ArrayList<>();
    private final Map<Thing, String> namesByThing = new HashMap<>();
    private long lookedUntil;
    private long nextDrawn;

    /**
     * What the inspector could see.
     *
     * @param lastDrawn the last frame since {@code watchedFrom} that drew anything, or 0
     * @param unseen whether the presented surface was not known until then
     * @param whole false if the next frame would be seen better
     */
    record Sight(long watchedFrom, long lastDrawn, boolean unseen, boolean whole) {}

    Capture(
            String name,
            Recording recording,
            Names names,
            Inspector.@Nullable Shown before,
            Inspector.Shown now,
            Sight sight) {
        this.name = name;
        this.names = names;
        this.before = before;
        this.sight = sight;
        frame = now.frame();
        shown = now.layer();
        wipe = recording.viewportPixels > 0 ? recording.viewportPixels : frame.width() * frame.height();
        tooLarge = recording.isFull();
        starts = tooLarge ? List.of() : recording.starts;
        steps = tooLarge ? List.of() : recording.steps;
        lookedUntil = frame.number();
    }

    /** Returns this, or throws an {@link IllegalArgumentException} if the frame was past the limits. */
    public Capture checked() {
        if (tooLarge) {
            throw new IllegalArgumentException("The frame is too large to inspect: the limits are "
                    + Recording.MAX_STEPS + " operations and " + Recording.MAX_PIXELS / 1_000_000
                    + " million pixels. Draw fewer sprites, or choose another frame.");
        }
        return this;
    }

    /** Tells whether the frame was seen whole. If not, a later one will be. */
    public boolean isSettled() {
        return sight.whole() || tooLarge;
    }

    /** Returns the frame's number. */
    public long frameNumber() {
        return frame.number();
    }

    /** Returns the number of steps. A sprite is two. */
    public int stepCount() {
        return steps.size();
    }

    /** Tells whether this frame drew nothing, and a later one than has been looked at could be the nearest that did. */
    public boolean wantsLaterFrames() {
        long ahead = lookedUntil + 1 - frame.number();
        long behind = sight.lastDrawn() == 0 ? Long.MAX_VALUE : frame.number() - sight.lastDrawn();
        return !tooLarge && nextDrawn == 0 && ahead < behind && ahead <= FRAMES_LOOKED_AHEAD;
    }

    /** Hears whether the next of those drew anything. */
    public void laterFrame(boolean drew) {
        lookedUntil++;
        nextDrawn = drew ? lookedUntil : 0;
    }

    /** Returns what the reader must know if the frame drew nothing, or its drawing could not be watched. */
    public Optional<String> caveat() {
        if (sight.unseen()) {
            return Optional.of("This frame presents a surface that was made before the ROM ran, or on another thread,"
                    + " so its drawing is not listed. Inspect a later frame.");
        } else if (sight.lastDrawn() == frame.number()) {
            return Optional.empty();
        }
        long nearest = nextDrawn != 0 ? nextDrawn : sight.lastDrawn();
        return Optional.of("This frame drew nothing" + whatElseChanged() + ". "
                + (nearest != 0
                        ? "The nearest that did is frame " + nearest + "."
                        : "Nor did any that was watched, from frame " + sight.watchedFrom() + " to " + lookedUntil
                                + "."));
    }

    private String whatElseChanged() {
        if (before == null || !frame.changed()) {
            return "";
        }
        return before.layer() != shown ? ", and only showed another page" : ", and only changed the palette";
    }

    /** Writes a web page that needs no other file. */
    public void writePage(OutputStream out) throws IOException {
        Page.write(this, out);
    }

    /**
     * Returns what each step did to a pixel, in binary and in decimal, back through the surfaces that it was copied from.
     *
     * @param surface its name, or empty for the one that was presented
     */
    public String history(String surface, int x, int y) {
        int layer = surface.isEmpty() ? shown : layerNamed(surface);
        Recording.Start start = starts.get(layer);
        if (x < 0 || y < 0 || x >= start.width() || y >= start.height()) {
            throw new IllegalArgumentException("There is no pixel (" + x + "," + y + ") on " + nameOf(layer)
                    + ", which is " + start.width() + "x" + start.height());
        }
        return new History(this, new History.Pixel(layer, x, y)).toText();
    }

    private int layerNamed(String wanted) {
        nameSurfaces();
        return IntStream.range(0, starts.size())
                .filter(layer -> surfaceNames.get(layer).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This frame uses no surface called " + wanted
                        + ". It has " + String.join(", ", surfaceNames.subList(0, Math.min(20, starts.size())))
                        + (starts.size() > 20 ? " and more" : "")));
    }

    String nameOf(int layer) {
        nameSurfaces();
        return surfaceNames.get(layer);
    }

    String nameOf(Thing thing) {
        nameSurfaces();
        String own = namesByThing.get(thing);
        return own != null ? own : names.of(thing);
    }

    /** No two get one name, and the older keeps it, so that it means the same in the next frame. */
    private void nameSurfaces() {
        if (!surfaceNames.isEmpty()) {
            return;
        }
        List<Thing> byAge = new ArrayList<>();
        starts.forEach(start -> byAge.add(start.thing()));
        // After a change of mode, it is the new screen that everybody means.
        Thing screen = starts.get(shown).thing();
        byAge.sort(Comparator.comparingLong(
                thing -> thing == screen && thing.givenName.equals("screen") ? -1 : thing.serial));
        Map<String, Integer> uses = new HashMap<>();
        for (Thing thing : byAge) {
            String plain = names.of(thing);
            int use = uses.merge(plain, 1, Integer::sum);
            namesByThing.put(thing, use == 1 ? plain : plain + " #" + use);
        }
        starts.forEach(start -> surfaceNames.add(namesByThing.get(start.thing())));
    }

    /** Returns such as {@code hero, an actor added at Game.java:12}, or nothing. */
    String describe(@Nullable Thing subject) {
        if (subject == null) {
            return "";
        }
        String place = subject.origin.place();
        return nameOf(subject)
                + (subject.kind == Thing.Kind.MAP ? ", a map" : ", an actor")
                + (place.isEmpty() ? "" : " added at " + place);
    }

    /** Returns such as {@code Put AND from mask}. */
    String titleWithSource(Mark mark) {
        Thing source = mark.source();
        return mark.title() + (source == null || source.origin.isBlt() ? "" : " from " + nameOf(source));
    }

    /** Says when a pixel got the colour that it starts with, and how. */
    String when(Mark mark) {
        if (mark.title().isEmpty()) {
            return "frame " + mark.frame() + " or earlier, before it was watched";
        }
        return "frame " + mark.frame() + ": " + titleWithSource(mark);
    }
}
