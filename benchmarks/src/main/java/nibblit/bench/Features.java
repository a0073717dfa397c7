package nibblit.bench;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.gdi.DeviceContext;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.qbasic.QBasic;
import nibblit.raster.Brush;
import nibblit.raster.Font;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** Times each feature through its public interface, small and large, beside Java2D where that does the same job. */
final class Features {
    private static final int CALLS = 256;

    private final Stopwatch stopwatch;
    private final String filter;
    private final Surface screen = new Surface(Workload.WIDTH, Workload.HEIGHT);

    /** One call, somewhere on the screen. */
    private interface Call {
        void at(int x, int y, int frame);
    }

    private Features(Stopwatch stopwatch, String filter) {
        this.stopwatch = stopwatch;
        this.filter = filter;
    }

    static void run(List<String> args, Stopwatch stopwatch) throws IOException {
        Features features = new Features(stopwatch, args.isEmpty() ? "" : args.get(0));
        System.out.printf("%-34s %11s %11s %7s%n", "feature", "Nibblit", "Java2D", "ratio");
        for (int size : new int[] {16, 200}) {
            Workload load = new Workload(size);
            features.sprites(load);
            features.shapes(load);
            features.faces(load);
        }
        features.operations(new Workload(8));
        features.operations(new Workload(16));
        features.operations(new Workload(64));
        features.screens();
        new FileFeatures(features).run();
    }

    boolean wants(String name) {
        return name.contains(filter);
    }

    void row(String name, int calls, Runnable ours, List<Runnable> theirs) {
        if (wants(name)) {
            double nanos = stopwatch.time(ours) / calls;
            OptionalDouble rival = theirs.stream()
                    .mapToDouble(pass -> stopwatch.scaled(0.4).time(pass) / calls)
                    .min();
            System.out.printf(
                    "%-34s %11s %s%n",
                    name,
                    Stopwatch.format(nanos),
                    rival.isEmpty()
                            ? ""
                            : "%11s %6.1fx"
                                    .formatted(Stopwatch.format(rival.getAsDouble()), rival.getAsDouble() / nanos));
        }
    }

    private void row(String name, Workload load, Call ours) {
        row(name + " " + load.size, CALLS, pass(load, ours), List.of());
    }

    private void row(String name, Workload load, Call ours, Function<Java2d, Call> theirs) {
        row(
                name + " " + load.size,
                CALLS,
                pass(load, ours),
                Java2d.FORMATS.stream()
                        .map(format -> pass(load, theirs.apply(new Java2d(format))))
                        .toList());
    }

    private static Runnable pass(Workload load, Call call) {
        return () -> {
            for (int spot = 0; spot < CALLS; spot++) {
                call.at(load.xs[spot], load.ys[spot], spot % Workload.FRAMES);
            }
        };
    }

    private void operations(Workload load) {
        int size = load.size;
        Brush brush = Brush.solid(5);
        row("masked draw", load, (x, y, frame) -> load.sprites[frame].draw(screen, x, y));
        Sprite[] cells = Stream.of(load.pictures).map(Features::inLargerCell).toArray(Sprite[]::new);
        row("in a cell twice as large", load, (x, y, frame) -> cells[frame].draw(screen, x - size / 2, y - size / 2));
        row("flipped draw", load, (x, y, frame) -> load.sprites[frame]
                .flippedHorizontally()
                .draw(screen, x, y));
        row(
                "clipped draw",
                load,
                (x, y, frame) -> load.sprites[frame].draw(screen, frame % 2 == 0 ? -3 : Workload.WIDTH - size + 3, y));
        row(
                "any of 256 operations",
                load,
                (x, y, frame) ->
                        screen.put(load.pictures[frame], 0, 0, size, size, x, y, Rop.of((x + y) & 255), brush));
    }

    private static Sprite inLargerCell(Surface picture) {
        Surface cell = new Surface(2 * picture.width(), 2 * picture.height());
        cell.put(picture, picture.width() / 2, picture.height() / 2, Rop.COPY);
        return Sprite.keyed(cell, 0);
    }

    private void sprites(Workload load) {
        int size = load.size;
        Workload half = new Workload(size * 5 / 8);
        row("scaled sprite", load, (x, y, frame) -> half.sprites[frame].drawScaled(screen, x, y, size, size), java -> {
            BufferedImage[] images = java.images(half, true);
            return (x, y, frame) -> java.graphics.drawImage(images[frame], x, y, size, size, null);
        });
        row(
                "rotated sprite",
                load,
                (x, y, frame) -> load.sprites[frame].drawRotated(screen, x + size / 2, y + size / 2, x),
                java -> {
                    BufferedImage[] images = java.images(load, true);
                    return (x, y, frame) -> {
                        AffineTransform turn = AffineTransform.getTranslateInstance(x, y);
                        turn.rotate(Math.toRadians(x), size / 2.0, size / 2.0);
                        java.graphics.drawImage(images[frame], turn, null);
                    };
                });
        row(
                "collision",
                load,
                (x, y, frame) -> screen.setPixel(
                        0,
                        0,
                        load.sprites[frame].collides(0, 0, load.sprites[15 - frame], x % size, y % size) ? 1 : 0));
        row(
                "scroll within a surface",
                load,
                (x, y, frame) -> screen.put(screen, x, y, size, size, x, y + 1, Rop.COPY),
                java -> (x, y, frame) -> java.graphics.copyArea(x, y, size, size, 0, 1));
    }

    private void shapes(Workload load) {
        int size = load.size;
        int radius = size / 2;
        String text = "Nibblit 42".repeat(3).substring(0, size / 8);
        row(
                "fill",
                load,
                (x, y, frame) -> screen.fill(x, y, size, size, frame),
                java -> (x, y, frame) -> java.graphics.fillRect(x, y, size, size));
        row(
                "line",
                load,
                (x, y, frame) -> Shapes.line(screen, x, y, x + size, y + frame * size / 16, 14),
                java -> (x, y, frame) -> java.graphics.drawLine(x, y, x + size, y + frame * size / 16));
        row(
                "box",
                load,
                (x, y, frame) -> Shapes.box(screen, x, y, x + size, y + size, 14),
                java -> (x, y, frame) -> java.graphics.drawRect(x, y, size, size));
        row(
                "circle",
                load,
                (x, y, frame) -> Shapes.circle(screen, x + radius, y + radius, radius, 14),
                java -> (x, y, frame) -> java.graphics.drawOval(x, y, size, size));
        row(
                "filled circle",
                load,
                (x, y, frame) -> Shapes.fillCircle(screen, x + radius, y + radius, radius, 14),
                java -> (x, y, frame) -> java.graphics.fillOval(x, y, size, size));
        row(
                "filled triangle",
                load,
                (x, y, frame) -> Shapes.fillTriangle(screen, x, y, x + size, y + frame, x + radius, y + size, 14),
                java -> (x, y, frame) -> java.graphics.fillPolygon(
                        new int[] {x, x + size, x + radius}, new int[] {y, y + frame, y + size}, 3));
        row("text", load, (x, y, frame) -> Font.CP437_8X16.draw(screen, text, x, y, 14), java -> {
            java.graphics.setFont(Java2d.MONOSPACED);
            return (x, y, frame) -> java.graphics.drawString(text, x, y + 12);
        });
    }

    private void faces(Workload load) {
        int size = load.size;
        QBasic qb = new QBasic(new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1));
        qb.screen(12);
        short[][] arrays = Stream.of(load.pictures).map(qb::toArray).toArray(short[][]::new);
        short[] saved = qb.dim(size, size);
        row("put XOR from a Surface", load, (x, y, frame) -> screen.put(load.pictures[frame], x, y, Rop.XOR), java -> {
            BufferedImage[] images = java.images(load, false);
            java.graphics.setXORMode(Color.BLACK);
            return (x, y, frame) -> java.graphics.drawImage(images[frame], x, y, null);
        });
        row("QBasic PUT", load, (x, y, frame) -> qb.put(x, y, arrays[frame]));
        row("QBasic PUT, array changed", load, (x, y, frame) -> {
            arrays[frame][9]++;
            qb.put(x, y, arrays[frame]);
        });
        row("QBasic GET", load, (x, y, frame) -> qb.get(x, y, x + size - 1, y + size - 1, saved));
        row(
                "QBasic LINE",
                load,
                (x, y, frame) -> qb.line(x, y, x + size, y + frame, 14),
                java -> (x, y, frame) -> java.graphics.drawLine(x, y, x + size, y + frame));
        row(
                "QBasic PSET",
                load,
                (x, y, frame) -> qb.pset(x, y, frame),
                java -> (x, y, frame) -> java.screen.setRGB(x, y, frame));
        DeviceContext target = new DeviceContext(screen);
        DeviceContext source = new DeviceContext(load.pictures[0]);
        DeviceContext mask = DeviceContext.monochrome(size, size);
        row("GDI bitBlt", load, (x, y, frame) -> target.bitBlt(x, y, size, size, source, 0, 0, Rop.SRCINVERT));
        row(
                "GDI bitBlt from monochrome",
                load,
                (x, y, frame) -> target.bitBlt(x, y, size, size, mask, 0, 0, Rop.SRCAND));
        row(
                "GDI maskBlt",
                load,
                (x, y, frame) ->
                        target.maskBlt(x, y, size, size, source, 0, 0, mask.surface(), 0, 0, Rop.XOR, Rop.COPY));
        row(
                "GDI transparentBlt",
                load,
                (x, y, frame) -> target.transparentBlt(x, y, size, size, source, 0, 0, size, size, 0),
                java -> {
                    BufferedImage image = java.image(load.pictures[0], true);
                    return (x, y, frame) -> java.graphics.drawImage(image, x, y, null);
                });
        row(
                "GDI stretchBlt",
                load,
                (x, y, frame) ->
                        target.stretchBlt(x, y, size, size, source, 0, 0, size * 5 / 8, size * 5 / 8, Rop.SRCCOPY),
                java -> {
                    BufferedImage image = java.image(load.pictures[0], false);
                    return (x, y, frame) -> java.graphics.drawImage(
                            image, x, y, x + size, y + size, 0, 0, size * 5 / 8, size * 5 / 8, null);
                });
    }

    private void screens() {
        Workload load = new Workload(16);
        for (int side : new int[] {64, 2048}) {
            TileMap map = new TileMap(SpriteSheet.keyed(load.pictures[0], 0, 16, 16), side, side);
            IntStream.range(0, side * side).forEach(at -> map.setTile(at % side, at / side, 0));
            row(
                    "a screen of a " + side + "x" + side + " tile map",
                    1,
                    () -> map.draw(screen, -5, -5),
                    Java2d.FORMATS.stream()
                            .map(Java2d::new)
                            .<Runnable>map(java -> {
                                BufferedImage tile = java.image(load.pictures[0], true);
                                return () -> IntStream.range(0, 41 * 31)
                                        .forEach(at -> java.graphics.drawImage(
                                                tile, at % 41 * 16 - 5, at / 41 * 16 - 5, null));
                            })
                            .toList());
        }
        for (int side : new int[] {500, 2000}) {
            Surface maze = new Surface(side, side);
            IntStream.range(0, side / 2).forEach(wall -> maze.fill(2 * wall + 1, wall % 2, 1, side - 1, 4));
            row(
                    "PAINT a maze of " + side + "x" + side,
                    1,
                    () -> Shapes.paint(maze, 0, 0, Brush.solid(maze.pixel(0, 0) == 1 ? 2 : 1), 4),
                    List.of());
        }
        for (int count : new int[] {5000, 500_000}) {
            Scene scene = new Scene("AUTO", new Scene.Shape(count, 16, "320x200", 100, false, false));
            row("a frame of " + count + " moving sprites", 1, scene::frame, List.of());
        }
    }
}
