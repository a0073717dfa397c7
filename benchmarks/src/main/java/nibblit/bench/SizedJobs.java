package nibblit.bench;

import static nibblit.bench.Workload.FRAMES;

import java.util.stream.IntStream;
import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.Corner;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Textures;
import nibblit.raster.Transforms;
import nibblit.sprite.Sprite;

/**
 * The workloads of {@code sized} in {@code wide.c}, at one size. Each has a loop of its own, as the C does: a shared one
 * would add a call through an interface to operations that take 20 ns.
 */
final class SizedJobs {
    static final int CALLS = 512;
    private static final int FLOODS = 16;

    private final Surface screen = Workload.screen();
    private final Surface[] smallPictures = new Surface[FRAMES];
    private final Surface texture = new Surface(64, 64);
    private final Sprite[] sprites;
    private final int[] xs;
    private final int[] ys;
    private final int size;
    private final int radius;

    SizedJobs(int size) {
        this.size = size;
        radius = size / 2;
        Generator generator = new Generator();
        Surface[] pictures = new Surface[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            pictures[frame] = generator.blob(size);
            smallPictures[frame] = generator.blob(size * 5 / 8);
        }
        for (int at = 0; at < 64 * 64; at++) {
            texture.setPixel(at % 64, at / 64, generator.next(16));
        }
        Workload load = new Workload(pictures, generator);
        sprites = load.sprites;
        xs = load.xs;
        ys = load.ys;
    }

    static int colour(int call) {
        return 1 + call % 15;
    }

    private Job job(Runnable pass) {
        return new Job(CALLS, pass, screen::getPixels);
    }

    Job fill() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                screen.fill(xs[i], ys[i], size, size, colour(i));
            }
        });
    }

    Job line() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                Shapes.line(screen, xs[i], ys[i] + i % size, xs[i] + size - 1, ys[i] + size - 1 - i % size, colour(i));
            }
        });
    }

    Job circle() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                Shapes.circle(screen, xs[i] + radius, ys[i] + radius, radius, colour(i));
            }
        });
    }

    Job disc() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                Shapes.fillCircle(screen, xs[i] + radius, ys[i] + radius, radius, colour(i));
            }
        });
    }

    /** Allegro's corners are pixels and Nibblit's lie between them, so the far ones are one further out. */
    Job triangle() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                int x = xs[i];
                int y = ys[i];
                Shapes.fillTriangle(screen, x, y + i % size, x + size, y, x + radius, y + size, colour(i));
            }
        });
    }

    Job stretch() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                Transforms.stretch(screen, xs[i], ys[i], size, size, smallPictures[i % FRAMES]);
            }
        });
    }

    Job scaled() {
        Sprite[] small = Workload.keyed(smallPictures);
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                small[i % FRAMES].drawScaled(screen, xs[i], ys[i], size, size);
            }
        });
    }

    Job rotated() {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                sprites[i % FRAMES].drawRotated(screen, xs[i] + radius, ys[i] + radius, i * 7 % 360);
            }
        });
    }

    Job tinted() {
        ColourMap[] tints = IntStream.range(0, 16)
                .mapToObj(light -> ColourMap.of(colour -> (light + colour) / 2))
                .toArray(ColourMap[]::new);
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                sprites[i % FRAMES].drawTinted(screen, xs[i], ys[i], tints[colour(i)]);
            }
        });
    }

    Job blended() {
        BlendTable average = BlendTable.of(16, (source, target) -> (source + target) / 2);
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                sprites[i % FRAMES].drawBlended(screen, xs[i], ys[i], average);
            }
        });
    }

    /**
     * Each corner is {@code depthStep} further away than the one before, and in the middle of Allegro's pixel. Making
     * the corners is part of the time.
     */
    Job textured(int depthStep) {
        return job(() -> {
            for (int i = 0; i < CALLS; i++) {
                double x = xs[i] + 0.5;
                double y = ys[i] + 0.5;
                Textures.triangle(
                        screen,
                        texture,
                        new Corner(x, y + i % size, 1, 0, 0),
                        new Corner(x + size - 1, y, 1 + depthStep, 63, 0),
                        new Corner(x + radius, y + size - 1, 1 + 2 * depthStep, 32, 63));
            }
        });
    }

    Job flood() {
        Shapes.fillCircle(screen, 320, 240, radius, 1);
        Runnable pass = () -> {
            for (int i = 0; i < FLOODS; i++) {
                Shapes.floodFill(screen, 320, 240, 2 + i % 2);
            }
        };
        return new Job(FLOODS, pass, screen::getPixels);
    }
}
