package nibblit.bench;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.raster.Brush;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.sprite.TileMap;

/** The {@link Features} that fill a screen: tile maps, mazes and crowds. */
final class ScreenRows {
    private static final int TILE = 16;
    private static final int VIEWS = 64;

    /** Where the map's corner is in each of a pass's views, as distances left of the screen's and above it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Camera(int[] xs, int[] ys) {
        static Camera still() {
            return new Camera(new int[] {5}, new int[] {5});
        }

        static Camera creeping() {
            return new Camera(
                    IntStream.range(0, VIEWS).map(i -> i * 5).toArray(),
                    IntStream.range(0, VIEWS).map(i -> i * 3).toArray());
        }

        static Camera jumping(int side) {
            Random random = new Random(1);
            int most = side * TILE - Workload.WIDTH - TILE;
            return new Camera(
                    random.ints(VIEWS, 0, most).toArray(),
                    random.ints(VIEWS, 0, most).toArray());
        }
    }

    private ScreenRows() {}

    static Stream<Row> all() {
        IntPredicate oneIn20 = at -> ((at * 0x9e3779b1) >>> 8) % 20 == 0;
        return Stream.of(
                        map("a screen of a 64x64 tile map", 64, at -> true, Camera.still()),
                        map("a screen of a 2048x2048 tile map", 2048, at -> true, Camera.still()),
                        map("a screen of a tile map, camera jumping", 512, at -> true, Camera.jumping(512)),
                        map("a screen of a tile map, 95% empty", 128, oneIn20, Camera.creeping()),
                        Stream.of(500, 2000).map(ScreenRows::maze),
                        Stream.of(5000, 500_000).map(ScreenRows::crowd))
                .flatMap(Function.identity());
    }

    private static Stream<Row> map(String name, int side, IntPredicate filled, Camera camera) {
        Row ours = Row.ours(name, () -> {
            TileMap map = ScreenJobs.map(TILE, side, true, filled);
            Surface screen = Workload.screen();
            return new Job(camera.xs.length, () -> {
                for (int view = 0; view < camera.xs.length; view++) {
                    map.draw(screen, -camera.xs[view], -camera.ys[view]);
                }
            });
        });
        return Stream.concat(Stream.of(ours), Row.java2d(name, java -> {
            TileMap map = ScreenJobs.map(TILE, side, true, filled);
            BufferedImage[] tiles = java.images(Workload.of(TILE), true);
            return new Job(camera.xs.length, () -> {
                for (int view = 0; view < camera.xs.length; view++) {
                    draw(java, map, tiles, camera.xs[view], camera.ys[view]);
                }
            });
        }));
    }

    private static void draw(Java2d java, TileMap map, BufferedImage[] tiles, int left, int top) {
        for (int row = top / TILE; row * TILE < top + Workload.HEIGHT; row++) {
            for (int column = left / TILE; column * TILE < left + Workload.WIDTH; column++) {
                int tile = map.tile(column, row);
                if (tile != TileMap.EMPTY) {
                    java.graphics.drawImage(tiles[tile], column * TILE - left, row * TILE - top, null);
                }
            }
        }
    }

    private static Row maze(int side) {
        return Row.ours("PAINT a maze of " + side + "x" + side, () -> {
            Surface maze = new Surface(side, side);
            IntStream.range(0, side / 2).forEach(wall -> maze.fill(2 * wall + 1, wall % 2, 1, side - 1, 4));
            return new Job(1, () -> Shapes.paint(maze, 0, 0, Brush.solid(maze.pixel(0, 0) == 1 ? 2 : 1), 4));
        });
    }

    private static Row crowd(int count) {
        Scene.Shape shape = new Scene.Shape(count, List.of(16), "320x200", 100, false, false, false);
        return Row.ours("a frame of " + count + " moving sprites", () -> new Job(1, new Scene("AUTO", shape)::frame));
    }
}
