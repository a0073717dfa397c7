package nibblit.file.atlas;

import java.util.List;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;

/** All that a file says about how it was exported. Each frame has its sprite at the same place. */
record Export(List<ListedFrame> frames, List<Sprite> sprites, Tags tags, Layers layers, Exporter exporter) {
    /** Tells whether two places in the list have the same pixels and duration. */
    boolean lookAlike(int place, int otherPlace) {
        return still(place).equals(still(otherPlace));
    }

    private Animation still(int place) {
        return Animation.of(
                List.of(sprites.get(place)), List.of(frames.get(place).millis()));
    }
}
