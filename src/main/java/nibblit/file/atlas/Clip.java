package nibblit.file.atlas;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import nibblit.sprite.Animation;
import org.jspecify.annotations.Nullable;

/** What a name plays. Each animation is made when first asked for and kept, so a ROM may ask in every frame. */
public final class Clip {
    private final Function<@Nullable String, Animation> byLayer;
    private final Map<@Nullable String, Animation> made = new HashMap<>(0);

    /** {@code byLayer} takes null for all the layers, and throws if the file cannot tell what to play. */
    Clip(Function<@Nullable String, Animation> byLayer) {
        this.byLayer = byLayer;
    }

    public synchronized Animation animation(@Nullable String layer) {
        return made.computeIfAbsent(layer, byLayer);
    }
}
