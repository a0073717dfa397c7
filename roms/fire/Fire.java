import java.util.Arrays;
import java.util.Random;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/** Fire: each pixel becomes the average of those below it, and cools a little. */
public class Fire implements Rom {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 100;

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.of(WIDTH, HEIGHT, 8));
        machine.setPalette(Palette.gradient(256, 0x000000, 0x50000c, 0xc82800, 0xff9000, 0xffe450, 0xffffff, 0xffffff));
        Random random = machine.random();
        byte[] heat = new byte[WIDTH * (HEIGHT + 4)]; // The last rows are the fuel, below the screen.

        while (machine.running()) {
            for (int spark = 0; spark < 10; spark++) {
                int at = WIDTH * (HEIGHT + 1) + random.nextInt(WIDTH - 3);
                int fuel = random.nextInt(5) < 3 ? 255 : 0;
                for (int row = 0; row < 3; row++) {
                    Arrays.fill(heat, at + row * WIDTH, at + row * WIDTH + 4, (byte) fuel);
                }
            }
            for (int at = 0; at < WIDTH * (HEIGHT + 1); at++) {
                int below = at + WIDTH;
                int sum = (heat[below - 1] & 255)
                        + (heat[below] & 255)
                        + (heat[below + 1] & 255)
                        + (heat[below + WIDTH] & 255);
                heat[at] = (byte) Math.max(0, (sum + 2 - random.nextInt(22)) / 4);
            }
            screen.setPixels(heat);
            machine.present();
        }
    }
}
