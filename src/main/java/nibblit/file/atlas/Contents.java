package nibblit.file.atlas;

import java.util.Map;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;

/**
 * All that was read from an atlas.
 *
 * @param whole every frame, in the file's order
 */
public record Contents(
        String name,
        Map<String, Sprite> sprites,
        Animation whole,
        Animations animations,
        Index<Clip> clips,
        Index<SliceKeys> slices) {}
