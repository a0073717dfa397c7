import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Brush;
import nibblit.raster.ColourMap;
import nibblit.raster.Corner;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Textures;

/** A textured cube over a floor in perspective, lit through shade tables. */
public class Cube implements Rom {
    private static final Palette COLOURS = Palette.gradient(8, 0x000010, 0x2060c0, 0xd0f0ff)
            .resized(16)
            .with(8, Palette.gradient(8, 0x200808, 0xc04010, 0xffe070));
    private static final int HORIZON = 100;
    private static final double LENS = 200;

    /** The corners of each face, clockwise from outside. Bits 0, 1 and 2 of a corner are its x, y and z. */
    private static final int[][] FACES = {
        {0, 1, 3, 2}, {5, 4, 6, 7}, {4, 0, 2, 6}, {1, 5, 7, 3}, {4, 5, 1, 0}, {2, 3, 7, 6}
    };

    /** From full light to nearly none. */
    private final ColourMap[] shades = IntStream.range(0, 8)
            .mapToObj(step -> ColourMap.shade(COLOURS, 0x000010, step / 8.0))
            .toArray(ColourMap[]::new);

    private record Point(double x, double y, double z) {
        Corner showing(double u, double v) {
            return new Corner(160 + LENS * x / z, 84 + LENS * y / z, z, u, v);
        }
    }

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        machine.setPalette(COLOURS);
        Surface tiles = Surface.parse("74", "47");
        Surface crate = new Surface(32, 32);
        crate.clear(13);
        crate.box(0, 0, 32, 32, 15);
        crate.box(2, 2, 28, 28, 10);
        Font.CP437_8X16.drawShadowed(crate, "♥4♥", 4, 8, 15, 10);
        Brush shadow = Brush.tint(shades[4]);

        while (machine.running()) {
            screen.clear(0);
            drawFloor(screen, tiles, machine.seconds());
            Shapes.fillEllipse(screen, 160, 176, 56, 12, shadow);
            drawCube(screen, crate, machine.seconds() * Math.PI / 4);
            screen.text("TRIANGLES AND SPANS", 84, 4, 6);
            machine.present();
        }
    }

    /** All of one row is equally far away, so it is one straight walk through the texture. */
    private void drawFloor(Surface screen, Surface tiles, double travelled) {
        for (int y = HORIZON + 12; y < screen.height(); y++) {
            double z = 2 * LENS / (y - HORIZON);
            ColourMap gloom = shades[Math.min(7, (int) (z / 3))];
            Textures.span(screen, 0, y, 320, tiles, -160 * z / LENS, z + 2 * travelled, z / LENS, 0, gloom);
        }
    }

    private void drawCube(Surface screen, Surface crate, double turn) {
        for (int[] face : FACES) {
            Corner a = corner(face[0], turn).showing(0, 0);
            Corner b = corner(face[1], turn).showing(32, 0);
            Corner c = corner(face[2], turn).showing(32, 32);
            Corner d = corner(face[3], turn).showing(0, 32);
            // The area is negative for a face that is turned away, and greatest for one that faces the eye.
            double area = ((c.x() - a.x()) * (d.y() - b.y()) - (c.y() - a.y()) * (d.x() - b.x())) / 2;
            if (area > 0) {
                ColourMap light = shades[Math.max(0, 5 - (int) (area / 1200))];
                Textures.triangle(screen, crate, a, b, c, light);
                Textures.triangle(screen, crate, a, c, d, light);
            }
        }
    }

    private static Point corner(int number, double turn) {
        double x = (number & 1) == 0 ? -1 : 1;
        double y = (number & 2) == 0 ? -1 : 1;
        double z = (number & 4) == 0 ? -1 : 1;
        double swung = x * Math.sin(turn) + z * Math.cos(turn);
        double tilt = 0.6 * Math.sin(turn);
        return new Point(
                x * Math.cos(turn) - z * Math.sin(turn),
                y * Math.cos(tilt) - swung * Math.sin(tilt),
                5.5 + y * Math.sin(tilt) + swung * Math.cos(tilt));
    }
}
