import nibblit.machine.Button;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.Animation;
import nibblit.sprite.SpriteManager;
import nibblit.sprite.SpriteSheet;

/** A hero walks through a town. The left and right arrows steer. */
public class Walk implements Rom {
    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7); // 320x200 in 16 colours
        SpriteSheet sheet = machine.sheet("hero.png", 16, 16);
        SpriteManager sprites = new SpriteManager(screen, machine.image("town.png"));
        Animation stride = sheet.animation(120, 0, 1, 2, 3);
        Actor hero = sprites.add(stride, 40, 152);
        int speed = 1;
        while (machine.running()) {
            speed = machine.input().held(Button.LEFT) ? -1 : machine.input().held(Button.RIGHT) ? 1 : speed;
            hero.play(speed > 0 ? stride : stride.flippedHorizontally());
            hero.moveTo(Math.floorMod(hero.x() + speed + 16, 336) - 16, hero.y());
            sprites.draw(); // restores in reverse order, then saves and draws in order
            machine.present(); // shows the frame and waits for the next tick
        }
    }
}
