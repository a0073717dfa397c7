import java.util.ArrayList;
import java.util.List;
import nibblit.machine.Button;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sound.Song;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.MapLayer;
import nibblit.sprite.SpriteManager;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** A small, whole game: take the coins, jump on the slimes, reach the flag. Arrows run, and Z or space jumps. */
public class Platformer implements Rom {
    /** The characters of level.txt, in the order of the cells of tiles.png. */
    private static final String LEGEND = "#=B,o???@????s?F";

    private static final int BAR_HEIGHT = 16;

    private final List<Actor> coins = new ArrayList<>();
    private final List<Slime> slimes = new ArrayList<>();
    private Machine machine;
    private SpriteManager sprites;
    private TileMap level;
    private Hero hero;
    private Actor flag;
    private int score;
    private int lives;

    @Override
    public void run(Machine machine) {
        this.machine = machine;
        machine.screen(Mode.SCREEN_7);
        machine.setPalette(Palette.PICO_8); // before loading, so that the art keeps its colours
        Song music = machine.song("meadow.mod");
        while (machine.running()) {
            setUp();
            machine.mixer().play(music);
            while (machine.running() && lives > 0 && !hero.actor.collides(flag)) {
                update();
                show("");
            }
            machine.mixer().song().fadeOut(0.2);
            machine.beeper().play(lives > 0 ? "T200 O3 L8 CEG>C<G>C4" : "T120 O2 L8 GEC<G4");
            do {
                show(lives > 0 ? "You made it! Enter plays again" : "Game over. Enter tries again");
            } while (machine.running() && !machine.input().pressed(Button.START));
        }
    }

    private void setUp() {
        sprites = new SpriteManager(machine.screen(), machine.image("sky.png"), Erase.AUTO);
        sprites.setViewport(0, BAR_HEIGHT, 320, 200 - BAR_HEIGHT);
        sprites.setBackgroundParallax(0.125);
        TileMap forest = TileMap.parse(machine.sheet("forest.png", 256, 80), "f", "f");
        forest.setWrapping(true, false);
        MapLayer distance = sprites.add(forest, -1);
        distance.moveTo(0, 104);
        distance.setParallax(0.5, 0);

        SpriteSheet sheet = machine.sheet("tiles.png", 16, 16);
        level = machine.tileMap("level.txt", sheet, LEGEND);
        level.setSolid(0, 1, 2);
        sprites.add(level, 0);
        coins.clear();
        slimes.clear();
        for (int row = 0; row < level.rows(); row++) {
            for (int column = 0; column < level.columns(); column++) {
                if (level.tile(column, row) >= LEGEND.indexOf('o')) {
                    spawn(LEGEND.charAt(level.tile(column, row)), sheet, 16 * column, 16 * row);
                    level.setTile(column, row, TileMap.EMPTY);
                }
            }
        }
        score = 0;
        lives = 3;
    }

    private void spawn(char kind, SpriteSheet sheet, int x, int y) {
        switch (kind) {
            case 'o' -> coins.add(sprites.add(sheet.animation(120, 4, 5, 6, 7), x, y));
            case 's' -> slimes.add(new Slime(sprites.add(sheet.animation(250, 13, 14), x, y), level));
            case '@' -> hero = new Hero(sprites.add(sheet.sprite(8), x, y), level);
            default -> flag = sprites.add(sheet.sprite(15), x, y);
        }
    }

    private void update() {
        hero.move(machine.input(), machine.beeper());
        for (Actor coin : coins) {
            if (hero.actor.collides(coin)) {
                coin.remove();
                reward(10, "T255 L32 O4 B>E");
            }
        }
        for (Slime slime : slimes) {
            slime.move(machine.frame());
            if (hero.actor.collides(slime.actor) && hero.isFalling()) {
                slime.actor.remove();
                hero.bounce();
                reward(50, "T255 L32 O2 GC>G");
            } else if (hero.actor.collides(slime.actor)) {
                loseLife();
            }
        }
        if (hero.actor.y() > level.height()) {
            loseLife();
        }
    }

    private void reward(int points, String notes) {
        score += points;
        machine.beeper().effect(notes);
    }

    private void loseLife() {
        lives--;
        machine.beeper().effect("T200 L32 O2 BAGFEDC");
        for (int frame = 20; frame >= -20; frame--) {
            machine.setPalette(Palette.PICO_8.faded(0x000000, 1 - Math.abs(frame) / 20.0));
            if (frame == 0) {
                hero.restart();
            }
            show("");
        }
    }

    private void show(String message) {
        sprites.setCamera(Math.max(0, Math.min(level.width() - 320, hero.actor.x() - 140)), 7);
        sprites.draw();
        Surface screen = machine.screen();
        screen.fill(0, 0, 320, BAR_HEIGHT, 1);
        screen.text("SCORE " + score, 8, 4, 10);
        screen.text("♥".repeat(lives), 288, 4, 8);
        if (!message.isEmpty()) {
            screen.fill(24, 72, 272, 24, 1);
            screen.text(message, 160 - 4 * message.length(), 80, 7);
        }
        machine.present();
    }
}
