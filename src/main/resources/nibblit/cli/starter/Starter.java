import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Brush;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.sprite.Actor;
import nibblit.sprite.SpriteManager;
import nibblit.sprite.SpriteSheet;

/** Catch the star. Change this file or sprites.png and save: the window follows. */
public class Starter implements Rom {
    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7); // 320x200 in 16 colours
        for (int y = 0; y < 200; y += 10) {
            screen.fill(0, y, 320, 10, Brush.dither(0, 1, y / 190.0));
        }

        SpriteSheet sheet = machine.sheet("sprites.png", 16, 16);
        SpriteManager sprites = new SpriteManager(screen);
        Actor hero = sprites.add(sheet.animation(150, 0, 1, 2, 3), 152, 92);
        Actor star = sprites.add(sheet.sprite(4), 240, 92);
        Input input = machine.input();
        int score = 0;

        while (machine.running()) {
            int dx = (input.held(Button.RIGHT) ? 2 : 0) - (input.held(Button.LEFT) ? 2 : 0);
            int dy = (input.held(Button.DOWN) ? 2 : 0) - (input.held(Button.UP) ? 2 : 0);
            hero.moveTo(Math.floorMod(hero.x() + dx, 320), Math.floorMod(hero.y() + dy, 200));
            if (hero.collides(star)) {
                score++;
                star.moveTo(machine.random().nextInt(304), machine.random().nextInt(16, 184));
                machine.beeper().effect("T240 L32 O4 CEG");
            }
            sprites.draw();
            screen.text("Arrows move.  Stars: " + score, 8, 6, 15);
            machine.present();
        }
    }
}
