package nibblit.inspect;

import java.util.HashMap;
import java.util.Map;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/** Tells whom a rectangle of one surface is erasing, by who was saved or drawn in that very rectangle. */
final class Erasures {
    /** Saves that are never put back must not pile up. */
    private static final int MOST_KEPT = 4 * Recording.MAX_STEPS;

    private final Map<Rect, Save> saves = new HashMap<>();
    private final Map<Rect, Thing> drawn = new HashMap<>();

    /** For a surface that a GET filled, where it read. */
    private @Nullable Thing gotFrom;

    private @Nullable Rect gotArea;

    /** Saves of one rectangle come back newest first. */
    private record Save(Mark mark, @Nullable Save earlier) {}

    void saved(Rect area, Mark mark) {
        if (saves.size() > MOST_KEPT) {
            saves.values().removeIf(save -> save.mark.frame() < mark.frame());
        }
        Save earlier = saves.get(area);
        saves.put(area, new Save(mark, earlier != null && earlier.mark.frame() == mark.frame() ? earlier : null));
    }

    /** Returns the save that is being put back, if it was seen. */
    @Nullable
    Mark restored(Rect area) {
        Save save = saves.remove(area);
        if (save != null && save.earlier != null) {
            saves.put(area, save.earlier);
        }
        return save == null ? null : save.mark;
    }

    void got(@Nullable Thing from, Rect area) {
        gotFrom = from;
        gotArea = area;
    }

    boolean wasGot(Thing from, Rect area) {
        return from == gotFrom && area.equals(gotArea);
    }

    void drawn(Rect area, Thing actor) {
        drawn.remove(actor.drawnAt, actor);
        drawn.put(area, actor);
        actor.drawnAt = area;
    }

    /** Returns the actor that the background is being copied over, if it is one alone. */
    @Nullable
    Thing wiped(Rect area) {
        return drawn.remove(area);
    }
}
