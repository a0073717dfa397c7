package nibblit.sprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable run of sprites, each with a duration. It holds no clock, so any number of actors can share it. */
public final class Animation {
    private final List<Sprite> sprites;
    private final List<Integer> durationsMillis;
    private final Playback playback;

    /** When each step of one pass ends. A ping-pong's pass includes the way back. */
    private final long[] endsMillis;

    private @Nullable Animation mirrored;

    private Animation(List<Sprite> sprites, List<Integer> durationsMillis, Playback playback) {
        if (sprites.isEmpty() || sprites.size() != durationsMillis.size()) {
            throw new IllegalArgumentException("An animation needs at least one sprite and a duration for each, not "
                    + sprites.size() + " sprites and " + durationsMillis.size() + " durations");
        }
        this.sprites = List.copyOf(sprites);
        this.durationsMillis = List.copyOf(durationsMillis);
        this.playback = playback;
        int count = sprites.size();
        endsMillis = new long[playback == Playback.PING_PONG ? Math.max(1, 2 * count - 2) : count];
        long time = 0;
        for (int step = 0; step < endsMillis.length; step++) {
            int millis = this.durationsMillis.get(frameOf(step));
            if (millis < 1) {
                throw new IllegalArgumentException("Frame " + step + " lasts " + millis + " ms; the least is 1");
            }
            time += millis;
            endsMillis[step] = time;
        }
    }

    /** Makes a loop in which every sprite is shown for the same time. */
    public static Animation of(int frameMillis, Sprite... sprites) {
        return of(List.of(sprites), Collections.nCopies(sprites.length, frameMillis));
    }

    /** Makes a loop in which each sprite has its own duration. */
    public static Animation of(List<Sprite> sprites, List<Integer> durationsMillis) {
        return new Animation(sprites, durationsMillis, Playback.LOOP);
    }

    /** Returns the same frames, played another way. */
    public Animation with(Playback newPlayback) {
        return new Animation(sprites, durationsMillis, newPlayback);
    }

    /** Returns the same frames, last first. */
    public Animation reversed() {
        return new Animation(backwards(sprites), backwards(durationsMillis), playback);
    }

    private static <T> List<T> backwards(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }

    /** Returns a new animation with every sprite changed, for instance recoloured. */
    public Animation map(UnaryOperator<Sprite> change) {
        return new Animation(sprites.stream().map(change).toList(), durationsMillis, playback);
    }

    /** Returns the animation facing the other way. It is made once and kept. */
    public Animation flippedHorizontally() {
        Animation flipped = mirrored;
        if (flipped == null) {
            flipped = map(Sprite::flippedHorizontally);
            flipped.mirrored = this;
            mirrored = flipped;
        }
        return flipped;
    }

    /** Returns the frames in order. */
    public List<Sprite> sprites() {
        return sprites;
    }

    /** Returns how long each frame is shown. */
    public List<Integer> durationsMillis() {
        return durationsMillis;
    }

    /** Returns what happens after the last frame. */
    public Playback playback() {
        return playback;
    }

    /** Returns the length of one pass; for a ping-pong, there and back. */
    public long lengthMillis() {
        return endsMillis[endsMillis.length - 1];
    }

    /** Returns the sprite that shows {@code millis} after the start. */
    public Sprite spriteAt(long millis) {
        long length = lengthMillis();
        long time =
                playback == Playback.ONCE ? Math.max(0, Math.min(millis, length - 1)) : Math.floorMod(millis, length);
        int found = Arrays.binarySearch(endsMillis, time);
        return sprites.get(frameOf(found < 0 ? ~found : found + 1));
    }

    private int frameOf(int step) {
        return step < sprites.size() ? step : endsMillis.length - step;
    }

    /** Two animations are equal if their frames have the same pixels and durations, and are played the same way. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Animation that
                        && playback == that.playback
                        && Arrays.equals(endsMillis, that.endsMillis)
                        && samePixels(that.sprites));
    }

    private boolean samePixels(List<Sprite> others) {
        boolean same = sprites.size() == others.size();
        for (int i = 0; same && i < sprites.size(); i++) {
            same = sprites.get(i).pixels.equals(others.get(i).pixels);
        }
        return same;
    }

    @Override
    public int hashCode() {
        return Objects.hash(sprites.stream().map(sprite -> sprite.pixels).toList(), durationsMillis, playback);
    }
}
