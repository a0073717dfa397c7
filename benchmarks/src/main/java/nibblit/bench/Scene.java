package nibblit.bench;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Brush;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;

/** Sprites that drift over a background, erased in one of five ways. */
final class Scene {
    /** The hand-written loop: GET, AND, XOR, and PUT back in reverse. The other strategies are {@link Erase}'s. */
    static final String GET_PUT = "GET_PUT";

    /**
     * @param moving the percentage of sprites that move in each frame
     * @param screen such as 320x200
     */
    record Shape(int count, int size, String screen, int moving, boolean scrolling, boolean statusBar) {
        @Override
        public String toString() {
            return "%dx%1$d sprites on %s, %d%% moving, %s background, %s status bar"
                    .formatted(size, screen, moving, scrolling ? "scrolling" : "still", statusBar ? "with a" : "no");
        }
    }

    final Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
    private final Shape shape;
    private final Surface screen;
    private final Surface background;
    private final int[] xs;
    private final int[] ys;
    private final int[] movers;
    private final Runnable painter;
    private final SpriteManager manager;
    private final Actor[] actors;
    private int scroll;

    Scene(String strategy, Shape shape) {
        this.shape = shape;
        String[] sides = shape.screen.split("x", -1);
        screen = machine.screen(Mode.of(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), 4));
        Random random = machine.random();
        background = machine.newPage();
        background.fill(0, 0, screen.width(), screen.height(), Brush.dither(1, 9, 0.3));
        xs = random.ints(shape.count, 0, screen.width() - shape.size).toArray();
        ys = random.ints(shape.count, 0, screen.height() - shape.size).toArray();
        movers = IntStream.range(0, shape.count)
                .filter(i -> i * shape.moving % 100 < shape.moving)
                .toArray();
        Sprite[] sprites = new Workload(shape.size).sprites;
        manager = new SpriteManager(screen, background);
        if (strategy.equals(GET_PUT)) {
            actors = new Actor[0];
            painter = byHand(sprites);
        } else {
            setErase(Erase.valueOf(strategy));
            actors = IntStream.range(0, shape.count)
                    .mapToObj(i -> manager.add(sprites[i % sprites.length], xs[i], ys[i]))
                    .toArray(Actor[]::new);
            Stream.of(actors).forEach(actor -> actor.setFixed(true));
            painter = () -> {
                manager.setCamera(scroll, 0);
                manager.draw();
            };
        }
    }

    void setErase(Erase erase) {
        manager.setErase(erase);
    }

    void frame() {
        int width = screen.width() - shape.size;
        for (int i : movers) {
            xs[i] = xs[i] + 1 == width ? 0 : xs[i] + 1;
            if (actors.length > 0) {
                actors[i].moveTo(xs[i], ys[i]);
            }
        }
        scroll = shape.scrolling ? (scroll + 1) % screen.width() : 0;
        painter.run();
        if (shape.statusBar) {
            screen.fill(0, 0, screen.width(), 10, 0);
            screen.text("SCORE 12345", 2, 1, 15);
        }
    }

    private Runnable byHand(Sprite[] sprites) {
        Surface[] masks = Stream.of(sprites).map(Sprite::mask).toArray(Surface[]::new);
        Surface[] images = Stream.of(sprites).map(Sprite::image).toArray(Surface[]::new);
        Surface[] saved = IntStream.range(0, shape.count)
                .mapToObj(i -> background.get(xs[i], ys[i], shape.size, shape.size))
                .toArray(Surface[]::new);
        int[] savedXs = xs.clone();
        screen.put(background, 0, 0);
        return () -> {
            if (shape.scrolling) {
                screen.put(background, -scroll, 0);
                screen.put(background, screen.width() - scroll, 0);
            }
            for (int i = saved.length - 1; i >= 0 && !shape.scrolling; i--) {
                screen.put(saved[i], savedXs[i], ys[i]);
            }
            for (int i = 0; i < saved.length; i++) {
                savedXs[i] = xs[i];
                if (!shape.scrolling) {
                    saved[i].put(screen, -xs[i], -ys[i]);
                }
                screen.put(masks[i % masks.length], xs[i], ys[i], Rop.AND);
                screen.put(images[i % images.length], xs[i], ys[i], Rop.XOR);
            }
        };
    }
}
