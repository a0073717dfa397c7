import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Brush;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;

/** Adds bunnies until a frame takes a sixtieth of a second, and so finds how many this computer can move. */
public class Bunnymark implements Rom {
    private static final int MOST = 2_000_000;
    private static final int RECORDED_MOST = 1000;
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final int FRAMES_A_TRIAL = 15;
    // Places and speeds are in 256ths of a pixel.
    private static final int RIGHT = (320 - 16) << 8;
    private static final int FLOOR = (200 - 16) << 8;
    private static final int GRAVITY = 24;

    private Actor[] bunnies = {};
    /** Four numbers a bunny: x, y, dx and dy. */
    private int[] motion = {};

    private int count;

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        for (int y = 0; y < 200; y += 10) {
            screen.fill(0, y, 320, 10, Brush.dither(3, 2, y / 190.0));
        }
        SpriteManager sprites = new SpriteManager(screen, screen.copy(), Erase.AUTO);
        Sprite bunny = machine.sprite("bunny.png");
        long[] costs = new long[FRAMES_A_TRIAL];
        int wanted = 10;
        double nanos = 0;

        while (machine.running()) {
            resize(wanted, sprites, bunny, machine.random());
            String status = String.format(Locale.ROOT, "%,d bunnies", count)
                    + (machine.isLive() ? String.format(Locale.ROOT, " in %.1f ms", nanos / 1e6) : "");
            for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
                hop();
                sprites.draw();
                screen.fill(0, 0, 320, 12, 0);
                screen.text(status, 4, 2, 15);
                machine.present();
                costs[frame] = machine.frameCostNanos();
            }
            Arrays.sort(costs);
            nanos = costs[FRAMES_A_TRIAL / 2];
            // A recording must be the same every time, so there the clock has no say.
            wanted = machine.isLive()
                    ? (int) Math.max(10, Math.min(MOST, count * Math.min(2, FRAME_NANOS / nanos)))
                    : Math.min(RECORDED_MOST, count * 3 / 2);
        }
    }

    private void resize(int wanted, SpriteManager sprites, Sprite bunny, Random random) {
        if (wanted > bunnies.length) {
            bunnies = Arrays.copyOf(bunnies, wanted + wanted / 4);
            motion = Arrays.copyOf(motion, 4 * bunnies.length);
        }
        for (; count < wanted; count++) {
            bunnies[count] = sprites.add(bunny, 0, 0);
            motion[4 * count] = random.nextInt(RIGHT);
            motion[4 * count + 1] = random.nextInt(12 << 8, FLOOR - (24 << 8));
            motion[4 * count + 2] = random.nextInt(-512, 512);
            motion[4 * count + 3] = 0;
        }
        while (count > wanted) {
            bunnies[--count].remove();
        }
    }

    private void hop() {
        for (int i = 0, at = 0; i < count; i++, at += 4) {
            int x = motion[at] + motion[at + 2];
            int y = motion[at + 1] + motion[at + 3];
            motion[at] = x;
            motion[at + 1] = y;
            if (x < 0 || x > RIGHT) {
                motion[at + 2] = -motion[at + 2];
            }
            motion[at + 3] = y > FLOOR ? -motion[at + 3] : motion[at + 3] + GRAVITY;
            bunnies[i].moveTo(x >> 8, y >> 8);
        }
    }
}
