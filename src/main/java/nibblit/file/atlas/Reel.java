package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.UnaryOperator;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * A sprite's timeline, ready to play.
 *
 * @param blanks gives a transparent sprite of another's size
 */
record Reel(NavigableMap<Integer, Shot> shots, UnaryOperator<Sprite> blanks) {
    /** What shows at one time: all the layers joined, and each by its name. */
    record Shot(Sprite sprite, int millis, Map<String, Sprite> layers) {}

    /** Plays a tag, with all its layers or with one. */
    Animation play(Tag tag, @Nullable String layer) {
        List<Sprite> sprites = new ArrayList<>();
        List<Integer> durations = new ArrayList<>();
        for (int time = tag.from(); time <= tag.to(); time++) {
            Shot shot = shots.get(time);
            Shot model = shot == null ? nearest(time, tag) : shot;
            Sprite shown = shot == null ? null : layer == null ? shot.sprite : shot.layers.get(layer);
            sprites.add(shown == null ? blanks.apply(model.sprite) : shown);
            durations.add(model.millis);
        }
        return Animation.of(tag.played(sprites), tag.played(durations)).with(tag.playback());
    }

    /** An empty frame's duration is not in the file, so it takes that of a neighbour, from its own tag if it can. */
    private Shot nearest(int time, Tag tag) {
        Map.Entry<Integer, Shot> before = shots.floorEntry(time);
        Map.Entry<Integer, Shot> after = shots.ceilingEntry(time);
        boolean forwards =
                before == null || (!tag.covers(before.getKey()) && after != null && tag.covers(after.getKey()));
        return Objects.requireNonNull(forwards ? after : before).getValue();
    }
}
