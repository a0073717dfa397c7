import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Animation;
import nibblit.sprite.Erase;
import nibblit.sprite.SpriteManager;
import nibblit.sprite.SpriteSheet;

/** Fish from a PNG sheet swim under the sprite manager. Up and down change their number, and E how they are erased. */
public class Bounce implements Rom {
    private static final int MOST_FISH = 12_288;
    private static final int SEA_HEIGHT = 190;

    private final List<Fish> school = new ArrayList<>();

    private static final class Fish {
        final Actor actor;
        final Animation swim;
        double x;
        double y;
        double dx;
        double dy;

        Fish(SpriteManager sprites, Animation swim, Random random) {
            this.swim = swim;
            x = random.nextInt(320 - 32);
            y = random.nextInt(SEA_HEIGHT - 32);
            dx = random.nextDouble(0.4, 1.4) * (random.nextBoolean() ? 1 : -1);
            dy = random.nextDouble(-0.6, 0.6);
            actor = sprites.add(swim, (int) x, (int) y);
        }

        void move() {
            dx = x + dx < 0 || x + dx > 320 - 32 ? -dx : dx;
            dy = y + dy < 0 || y + dy > SEA_HEIGHT - 32 ? -dy : dy;
            x += dx;
            y += dy;
            actor.moveTo((int) x, (int) y);
            actor.play(dx > 0 ? swim : swim.flippedHorizontally());
        }
    }

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        SpriteManager sprites = new SpriteManager(screen, machine.image("reef.png"));
        sprites.setViewport(0, 0, 320, SEA_HEIGHT);
        SpriteSheet sheet = machine.sheet("fish.png"); // a kind to a row, in cells of 32x32
        List<Animation> kinds = IntStream.of(0, 4, 8, 12)
                .mapToObj(first -> sheet.animation(140, first, first + 1, first + 2, first + 3))
                .toList();
        Input input = machine.input();
        int wanted = 12;

        while (machine.running()) {
            if (input.pressed(Button.UP)) {
                wanted = Math.min(MOST_FISH, 2 * wanted);
            } else if (input.pressed(Button.DOWN)) {
                wanted = Math.max(1, wanted / 2);
            }
            if (input.pressed(Key.E)) {
                Erase[] ways = Erase.values();
                sprites.setErase(ways[(List.of(ways).indexOf(sprites.erase()) + 1) % ways.length]);
            }
            while (school.size() < wanted) {
                school.add(new Fish(sprites, kinds.get(school.size() % kinds.size()), machine.random()));
            }
            while (school.size() > wanted) {
                school.remove(school.size() - 1).actor.remove();
            }
            school.forEach(Fish::move);
            sprites.draw();

            if (machine.frame() % 20 == 1 || !input.events().isEmpty()) {
                screen.fill(0, SEA_HEIGHT, 320, 200 - SEA_HEIGHT, 0);
                screen.text("↑↓ " + wanted + " fish  E " + sprites.erase(), 2, SEA_HEIGHT + 1, 15);
                if (machine.isLive()) { // A recording must be the same every time, and real time is not.
                    String cost = machine.frameCostNanos() / 1000 + " µs";
                    screen.text(cost, 318 - 8 * cost.length(), SEA_HEIGHT + 1, 14);
                }
            }
            machine.present();
        }
    }
}
