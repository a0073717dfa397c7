package nibblit.sprite;

import java.util.Arrays;
import nibblit.raster.Rect;

/** A manager's actors in draw order, their clock, and the running totals that {@link Erase#AUTO} decides by. */
final class ActorList {
    final View view;

    Actor[] actors = new Actor[16];
    int size;

    /** Counts draws; it only has to differ from one frame to the next. */
    int frame;

    int animated;
    /** The actors that the last frame showed, and how many of those have changed since. */
    int drawn;

    int drawnAndChanged;
    int visibleCount;
    long visibleArea;
    long visibleRows;
    /** The visible actors that blend with what is behind them, or invert it. */
    int seeThrough;

    private Actor[] spare = new Actor[0];
    private long arrivals;
    private int removed;
    private boolean sorted = true;

    private int frameRate = 60;
    private long millisAtLastRate;
    private long framesAtThisRate;

    ActorList(View view) {
        this.view = view;
    }

    Actor add(Sprite sprite, int x, int y) {
        Actor actor = new Actor(this, arrivals++, sprite, x, y);
        if (size == actors.length) {
            if (removed > size / 2) {
                // Nobody is drawing, so the removed would pile up. Their places are forgotten with them.
                dropRemoved();
                view.markAll();
            } else {
                actors = Arrays.copyOf(actors, 2 * size);
            }
        }
        sorted &= size == 0 || actors[size - 1].layer() <= 0;
        actors[size++] = actor;
        actor.count(1);
        return actor;
    }

    void count(Rect ink, boolean isSeeThrough, int times) {
        visibleCount += times;
        visibleArea += (long) times * ink.width() * ink.height();
        visibleRows += (long) times * ink.height();
        seeThrough += isSeeThrough ? times : 0;
    }

    /** Returns how many actors the last frame showed that are just as they were. */
    int stillCount() {
        return drawn - drawnAndChanged;
    }

    void orderChanged() {
        sorted = false;
    }

    void actorRemoved() {
        removed++;
    }

    long millis() {
        return millisAtLastRate + framesAtThisRate * 1000 / frameRate;
    }

    void setFrameRate(int framesPerSecond) {
        if (framesPerSecond != frameRate) {
            millisAtLastRate = millis();
            framesAtThisRate = 0;
            frameRate = framesPerSecond;
        }
    }

    void beginFrame() {
        if (animated > 0) {
            long now = millis();
            for (int i = 0; i < size; i++) {
                actors[i].animate(now);
            }
        }
        if (!sorted) {
            sort();
            sorted = true;
        }
    }

    void endFrame() {
        if (removed > 0) {
            dropRemoved();
        }
        frame++;
        framesAtThisRate++;
        drawn = visibleCount;
        drawnAndChanged = 0;
    }

    private void dropRemoved() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!actors[i].isRemoved()) {
                actors[kept++] = actors[i];
            }
        }
        Arrays.fill(actors, kept, size, null);
        size = kept;
        removed = 0;
    }

    /** A merge sort of our own, because the JDK's allocates, and a game that layers by depth sorts in every frame. */
    private void sort() {
        if (spare.length < size) {
            spare = new Actor[actors.length];
        }
        for (int run = 1; run < size; run *= 2) {
            for (int start = 0; start + run < size; start += 2 * run) {
                if (inFront(actors[start + run - 1], actors[start + run])) {
                    merge(start, start + run, Math.min(start + 2 * run, size));
                }
            }
        }
    }

    private void merge(int start, int middle, int end) {
        System.arraycopy(actors, start, spare, start, middle - start);
        for (int left = start, right = middle, to = start; left < middle; to++) {
            actors[to] = right < end && inFront(spare[left], actors[right]) ? actors[right++] : spare[left++];
        }
    }

    private static boolean inFront(Actor actor, Actor other) {
        return actor.layer() == other.layer() ? actor.arrival > other.arrival : actor.layer() > other.layer();
    }
}
