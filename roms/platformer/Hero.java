import nibblit.machine.Beeper;
import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.sprite.Actor;
import nibblit.sprite.Animation;
import nibblit.sprite.TileMap;

/** The player's figure. It moves a pixel at a time, and stops at solid tiles. */
final class Hero {
    private static final double GRAVITY = 0.25;
    private static final double JUMP = -5.2;

    final Actor actor;
    private final TileMap level;
    private final Animation stand;
    private final Animation run;
    private final Animation leap;
    private final int startX;
    private final int startY;
    private double fall;
    private boolean facesLeft;

    Hero(Actor actor, TileMap level) {
        this.actor = actor;
        this.level = level;
        stand = level.sheet().animation(100, 8);
        run = level.sheet().animation(90, 9, 10, 11, 10);
        leap = level.sheet().animation(100, 12);
        startX = actor.x();
        startY = actor.y();
        actor.setLayer(1);
    }

    void move(Input input, Beeper beeper) {
        int dx = (input.held(Button.RIGHT) ? 2 : 0) - (input.held(Button.LEFT) ? 2 : 0);
        boolean grounded = isBlocked(0, 1);
        if (grounded && (input.pressed(Button.A) || input.pressed(Button.UP))) {
            fall = JUMP;
            beeper.effect("T255 L64 O3 CEG");
        }
        fall = grounded && fall >= 0 ? 0 : Math.min(6, fall + GRAVITY);
        slide(Integer.signum(dx), 0, Math.abs(dx));
        if (!slide(0, fall < 0 ? -1 : 1, (int) Math.abs(fall))) {
            fall = 0;
        }
        facesLeft = dx == 0 ? facesLeft : dx < 0;
        Animation pose = !grounded ? leap : dx == 0 ? stand : run;
        actor.play(facesLeft ? pose.flippedHorizontally() : pose);
    }

    /** Tells whether it got all the way. */
    private boolean slide(int dx, int dy, int pixels) {
        for (; pixels > 0 && !isBlocked(dx, dy); pixels--) {
            actor.moveBy(dx, dy);
        }
        return pixels == 0;
    }

    private boolean isBlocked(int dx, int dy) {
        int x = actor.x() + dx;
        return x < 0 || x > level.width() - 16 || level.hitsSolid(x + 4, actor.y() + dy + 1, 8, 15);
    }

    boolean isFalling() {
        return fall > 0;
    }

    void bounce() {
        fall = JUMP * 0.7;
    }

    void restart() {
        actor.moveTo(startX, startY);
        fall = 0;
    }
}
