import nibblit.sprite.Actor;
import nibblit.sprite.TileMap;

/** An enemy that turns round at walls and edges. */
final class Slime {
    final Actor actor;
    private final TileMap level;
    private int dx = -1;

    Slime(Actor actor, TileMap level) {
        this.actor = actor;
        this.level = level;
    }

    void move(long frame) {
        int ahead = actor.x() + (dx < 0 ? 0 : 15);
        if (level.hitsSolid(ahead, actor.y() + 8, 1, 1) || !level.hitsSolid(ahead, actor.y() + 16, 1, 1)) {
            dx = -dx;
        }
        if (frame % 2 == 0) {
            actor.moveBy(dx, 0);
        }
    }
}
