import java.util.List;
import nibblit.raster.DrawEvent;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import nibblit.raster.Watcher;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;

/** Diamonds that bounce on a small screen, and a watcher that counts the bytes of each frame. A pixel is one byte. */
final class Crowd implements Watcher {
    static final int SIDE = 16;
    private static final List<Integer> COLOURS = List.of(Board.BLUE, Board.YELLOW, 4, Board.WHITE);

    final Surface screen = Board.grass(320, 200);
    int erased;
    int saved;
    int drawn;

    private final SpriteManager sprites;

    Crowd(Erase erase, int size) {
        sprites = new SpriteManager(screen, screen.copy(), erase);
        Surface diamond = new Surface(SIDE, SIDE);
        Transforms.stretch(diamond, 0, 0, SIDE, SIDE, Board.diamond());
        for (int i = 0; i < size; i++) {
            sprites.add(Sprite.keyed(diamond, 0).recoloured(Board.BLUE, COLOURS.get(i % COLOURS.size())), 0, 0);
        }
        // The first frame has nothing to erase, so it is not counted.
        sprites.draw();
        screen.watch(this);
    }

    void draw(long frame) {
        int number = 0;
        for (Actor actor : sprites.actors()) {
            number++;
            actor.moveTo(
                    bounce(frame + 131L * number, screen.width() - SIDE),
                    bounce(frame * (1 + number % 3) / 3 + 47L * number * number, screen.height() - SIDE));
        }
        erased = 0;
        saved = 0;
        drawn = 0;
        sprites.draw();
    }

    private static int bounce(long distance, int room) {
        return (int) Math.abs(distance % (2L * room) - room);
    }

    int total() {
        return erased + saved + drawn;
    }

    @Override
    public void written(DrawEvent event) {
        if (event.kind() == DrawEvent.Kind.MASKED) {
            drawn += event.width() * event.height();
        } else {
            erased += event.width() * event.height();
        }
    }

    @Override
    public void read(DrawEvent event) {
        if (event.kind() == DrawEvent.Kind.SAVE) {
            saved += event.width() * event.height();
        }
    }
}
