package nibblit.bench;

import java.util.stream.IntStream;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;

/** The scene of {@code peers.c}: actors that all jump to another of a workload's places in every frame. */
final class Crowd {
    static final int FRAMES_IN_PASS = 16;

    final Actor[] actors;
    private final Workload load;
    private final Surface screen = Workload.screen();
    private final SpriteManager manager;
    private final int margin;
    private int step;

    /** Sprites that are larger than the workload's pictures are centred on its places. */
    Crowd(Workload load, Sprite[] sprites, int count, Erase erase) {
        this.load = load;
        margin = (sprites[0].width() - load.size) / 2;
        manager = new SpriteManager(screen, screen.copy(), erase);
        actors = IntStream.range(0, count)
                .mapToObj(i -> manager.add(sprites[i % sprites.length], 0, 0))
                .toArray(Actor[]::new);
    }

    /** An actor's place is its number plus the frame's step. */
    static int stepAfter(int step) {
        return (step + 1001) % Workload.SPOTS;
    }

    Job job() {
        return new Job(FRAMES_IN_PASS, this::pass, screen::getPixels);
    }

    private void pass() {
        for (int frame = 0; frame < FRAMES_IN_PASS; frame++) {
            step = stepAfter(step);
            moveAll();
            manager.draw();
        }
    }

    private void moveAll() {
        for (int i = 0; i < actors.length; i++) {
            int spot = (i + step) % Workload.SPOTS;
            actors[i].moveTo(load.xs[spot] - margin, load.ys[spot] - margin);
        }
    }
}
