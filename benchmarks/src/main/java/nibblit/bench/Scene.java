package nibblit.bench;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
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
import nibblit.sprite.TileMap;

/** Sprites that drift over a background, erased in one of five ways. */
final class Scene {
    /** The hand-written loop: GET, AND, XOR, and PUT back in reverse. The other strategies are {@link Erase}'s. */
    static final String GET_PUT = "GET_PUT";

    /**
     * @param sizes the sides of the sprites, which take them in turn
     * @param screen such as 320x200
     * @param moving the percentage of sprites that move in each frame
     * @param tileMap whether a map with gaps lies behind the sprites
     */
    record Shape(
            int count,
            List<Integer> sizes,
            String screen,
            int moving,
            boolean scrolling,
            boolean statusBar,
            boolean tileMap) {
        @Override
        public String toString() {
            return sizes.stream().map(size -> size + "x" + size).collect(Collectors.joining("/"))
                    + " on " + screen + ", " + (moving == 100 ? "all" : moving + "%") + " moving"
                    + (scrolling ? ", scrolling" : "") + (statusBar ? ", status bar" : "")
                    + (tileMap ? ", tile map" : "");
        }
    }

    final Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
    private final Shape shape;
    final Surface screen;
    final Surface background;
    private final int largest;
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
        largest = Collections.max(shape.sizes);
        Random random = machine.random();
        background = machine.newPage();
        background.fill(0, 0, screen.width(), screen.height(), Brush.dither(1, 9, 0.3));
        xs = random.ints(shape.count, 0, screen.width() - largest).toArray();
        ys = random.ints(shape.count, 0, screen.height() - largest).toArray();
        movers = IntStream.range(0, shape.count)
                .filter(i -> i * shape.moving % 100 < shape.moving)
                .toArray();
        List<Workload> loads = shape.sizes.stream().map(Workload::of).toList();
        Sprite[] sprites = IntStream.range(0, Workload.FRAMES * loads.size())
                .mapToObj(i -> loads.get(i % loads.size()).sprites[i / loads.size()])
                .toArray(Sprite[]::new);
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
            if (shape.tileMap) {
                manager.add(platforms(random), 0);
            }
            painter = () -> {
                manager.setCamera(scroll, 0);
                manager.draw();
            };
        }
    }

    private static TileMap platforms(Random random) {
        TileMap map = ScreenJobs.map(16, 64, true, at -> random.nextInt(3) == 0);
        map.setWrapping(true, true);
        return map;
    }

    void setErase(Erase erase) {
        manager.setErase(erase);
    }

    void frame() {
        int width = screen.width() - largest;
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
                .mapToObj(i -> background.get(
                        xs[i], ys[i], sprites[i % sprites.length].width(), sprites[i % sprites.length].height()))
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
