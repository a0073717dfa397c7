import java.util.List;
import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Brush;
import nibblit.raster.Mode;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Turned and scaled sprites over filled, dithered shapes. */
public class Spin implements Rom {
    private static final int RAYS = 12;
    private static final int ROCKETS = 8;

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        Sprite red = machine.sprite("rocket.png");
        Sprite green = red.recoloured(12, 10).recoloured(4, 2);
        Brush ray = Brush.dither(1, 9, 0.25);
        List<Brush> glow = IntStream.rangeClosed(1, 4)
                .mapToObj(ring -> Brush.dither(5, 13, ring / 4.0))
                .toList();

        while (machine.running()) {
            double turn = machine.seconds() * Math.PI / 4;
            screen.clear(1);
            for (int i = 0; i < RAYS; i++) {
                double from = 2 * Math.PI * i / RAYS - turn / 3;
                double to = from + Math.PI / RAYS;
                Shapes.fillTriangle(screen, 160, 100, x(from, 300), y(from, 300), x(to, 300), y(to, 300), ray);
            }
            for (int ring = 0; ring < glow.size(); ring++) {
                Shapes.fillCircle(screen, 160, 100, 56 - 8 * ring, glow.get(ring));
            }
            for (int i = 0; i < ROCKETS; i++) {
                double angle = turn + 2 * Math.PI * i / ROCKETS;
                (i % 2 == 0 ? red : green)
                        .drawRotated(screen, x(angle, 124), y(angle, 80), Math.toDegrees(angle) + 180);
            }
            red.drawRotated(screen, 160, 100, Math.toDegrees(-4 * turn), 2.2 + Math.sin(4 * turn));
            machine.present();
        }
    }

    private static int x(double angle, int radius) {
        return 160 + (int) Math.round(radius * Math.cos(angle));
    }

    private static int y(double angle, int radius) {
        return 100 + (int) Math.round(radius * Math.sin(angle));
    }
}
