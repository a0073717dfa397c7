package nibblit.file;

import java.util.Optional;
import nibblit.file.atlas.Pictures;
import nibblit.raster.Rect;
import nibblit.sprite.Sprite;

/**
 * A named rectangle of an Aseprite sprite, such as a hit box or a panel, as it is from one key frame until the next.
 *
 * @param name the name that the file gives it
 * @param frame the key frame, counted from 0 in the sprite's own timeline
 * @param bounds where it lies in the untrimmed frame
 * @param centre the middle of a 9-patch, measured from the corner of the bounds
 * @param pivot the pivot, measured from the corner of the bounds
 * @param data the text of its user data, or an empty one
 */
public record Slice(String name, int frame, Rect bounds, Optional<Rect> centre, Optional<Pivot> pivot, String data) {
    /** A point measured from the top left corner of a slice's bounds. It may lie outside them. */
    public record Pivot(int x, int y) {}

    /** Returns a new sprite of the slice's size, with the part of {@code sprite} that it covers. */
    public Sprite cut(Sprite sprite) {
        return Pictures.onCanvas(sprite, new Rect(-bounds.x(), -bounds.y(), bounds.width(), bounds.height()));
    }
}
