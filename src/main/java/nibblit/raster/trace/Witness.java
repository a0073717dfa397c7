package nibblit.raster.trace;

import org.jspecify.annotations.Nullable;

/** Hears of a ROM's surfaces, actors and maps as they are made. This one ignores them. */
public class Witness {
    public static final Witness NOBODY = new Witness();

    /** The first turn of a manager's frame. */
    public static final Object ERASING = new Object();

    /** Hears of a new surface, actor or map. */
    public void made(Object thing) {}

    /** Hears what the ROM's author calls a thing, such as the name of the file that it came from. */
    public void named(Object thing, String name) {}

    /** Tells whether {@link #turnsTo} is wanted. */
    public boolean isWatching() {
        return false;
    }

    /** Hears whose turn it is in a sprite manager's frame: {@link #ERASING}, an actor's, a map's, and at last null. */
    public void turnsTo(@Nullable Object subject) {}
}
