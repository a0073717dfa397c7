package nibblit.bench;

import static nibblit.bench.Workload.FRAMES;
import static nibblit.bench.Workload.HEIGHT;
import static nibblit.bench.Workload.WIDTH;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntPredicate;
import nibblit.machine.Frame;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;
import nibblit.window.screen.FrameImage;

/** The workloads of {@code tiles} and {@code screens} in {@code wide.c}. */
final class ScreenJobs {
    private static final int SCROLLS = 16;

    private final Surface screen = Workload.screen();

    /** Makes a square map of sixteen tiles in random order, which are opaque or have holes, in the places to be filled. */
    static TileMap map(int tileSize, int side, boolean holed, IntPredicate filled) {
        Generator generator = new Generator();
        Surface sheet = new Surface(FRAMES * tileSize, tileSize);
        for (int tile = 0; tile < FRAMES; tile++) {
            sheet.put(generator.blob(tileSize), tile * tileSize, 0);
        }
        TileMap map = new TileMap(SpriteSheet.keyed(sheet, holed ? 0 : -1, tileSize, tileSize), side, side);
        for (int at = 0; at < side * side; at++) {
            map.setTile(at % side, at / side, filled.test(at) ? generator.next(FRAMES) : TileMap.EMPTY);
        }
        return map;
    }

    Job tiles(int tileSize, boolean holed) {
        TileMap map = map(tileSize, 128, holed, at -> true);
        Runnable pass = () -> {
            for (int i = 0; i < SCROLLS; i++) {
                map.draw(screen, -i * 5, -i * 3);
            }
        };
        return new Job(SCROLLS, pass, screen::getPixels);
    }

    Job plot() {
        return new Job(1, this::plotAll, screen::getPixels);
    }

    private void plotAll() {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                screen.setPixel(x, y, (x ^ y) & 15);
            }
        }
    }

    Job peek() {
        plotAll();
        int[] total = {0};
        Runnable pass = () -> {
            int sum = 0;
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    sum += screen.pixel(x, y);
                }
            }
            total[0] = sum;
        };
        return new Job(1, pass, () -> bytes(total));
    }

    Job text() {
        Runnable pass = () -> {
            for (int i = 0; i < SizedJobs.CALLS; i++) {
                screen.text("The quick brown fox jumps over 123 dogs.", i % 300, i % 400, SizedJobs.colour(i));
            }
        };
        return new Job(SizedJobs.CALLS, pass, screen::getPixels);
    }

    /** The window's own way from a frame's indices to RGB, with the palette of {@code common.h}. */
    Job expand() {
        Palette palette = Palette.generate(16, i -> (i * 16) << 16 | (255 - i * 16) << 8 | i * 5);
        FrameImage image = new FrameImage(Frame.of(screen, palette));
        plotAll();
        Frame frame = Frame.of(screen, palette);
        return new Job(1, () -> image.take(frame), () -> bytes(image.rgb()));
    }

    private static byte[] bytes(int[] ints) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * ints.length).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(ints);
        return bytes.array();
    }
}
