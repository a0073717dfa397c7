package nibblit.bench;

import nibblit.raster.DrawEvent;
import nibblit.raster.Rop;
import nibblit.raster.Watcher;

/**
 * The bytes that a frame moves, at one to a pixel. Each rectangle that the screen's watchers are told of counts once,
 * whole, though a copy both reads and writes it and the kernels skip a sprite's empty margins.
 *
 * @param erase copied to the screen from the background or from a save
 * @param save copied from the screen
 * @param draw written to the screen in any other way: once for a sprite, and twice for an AND and an XOR by hand
 */
record Traffic(double erase, double save, double draw) {
    private static final int FRAMES = 32;

    /** Takes the mean over some untimed frames, after the first, which draws everything. */
    static Traffic of(Scene scene) {
        scene.frame();
        scene.frame();
        Counter counter = new Counter();
        scene.screen.watch(counter);
        for (int frame = 0; frame < FRAMES; frame++) {
            scene.frame();
        }
        scene.screen.unwatch(counter);
        return new Traffic(counter.erase / FRAMES, counter.save / FRAMES, counter.draw / FRAMES);
    }

    double total() {
        return erase + save + draw;
    }

    private static final class Counter implements Watcher {
        double erase;
        double save;
        double draw;

        @Override
        public void written(DrawEvent event) {
            boolean copied = event.kind() == DrawEvent.Kind.PUT && event.rop().equals(Rop.COPY);
            if (copied || event.kind() == DrawEvent.Kind.RESTORE) {
                erase += event.width() * event.height();
            } else {
                draw += event.width() * event.height();
            }
        }

        @Override
        public void read(DrawEvent event) {
            save += event.width() * event.height();
        }
    }
}
