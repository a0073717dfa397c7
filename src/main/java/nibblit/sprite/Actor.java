package nibblit.sprite;

import java.util.Objects;
import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import org.jspecify.annotations.Nullable;

/** A sprite with a place, kept by a {@link SpriteManager}. Changes show at the manager's next {@code draw()}. */
public final class Actor {
    private final ActorList actorList;
    /** The list's, one load nearer: every draw asks where the actor is. */
    private final View view;

    private Sprite sprite;
    private @Nullable Playing playing;
    private @Nullable ColourMap tint;
    private @Nullable BlendTable blend;
    private int layer;
    private boolean fixed;
    private boolean removed;

    /** Breaks ties within a layer: later additions are in front. */
    final long arrival;

    MaskedImage image;
    int x;
    int y;
    boolean visible = true;

    /** The frame in which it last changed, and where on the screen its ink was before that frame. */
    int changedIn;

    int oldX;
    int oldY;
    short oldWidth;
    short oldHeight;

    private static final class Playing {
        Animation animation;
        final long startMillis;

        Playing(Animation animation, long startMillis) {
            this.animation = animation;
            this.startMillis = startMillis;
        }
    }

    Actor(ActorList actorList, long arrival, Sprite sprite, int x, int y) {
        this.actorList = actorList;
        view = actorList.view;
        this.arrival = arrival;
        this.sprite = sprite;
        this.x = x;
        this.y = y;
        image = sprite.pixels;
        changedIn = actorList.frame;
    }

    /** Returns the column of the left edge, in the world, or on the screen if the actor is fixed. */
    public int x() {
        return x;
    }

    /** Returns the row of the top edge. */
    public int y() {
        return y;
    }

    /** Returns the present sprite's width. */
    public int width() {
        return image.width();
    }

    /** Returns the present sprite's height. */
    public int height() {
        return image.height();
    }

    /** Moves the top left corner to (x, y), which may be anywhere. */
    public void moveTo(int x, int y) {
        if (x != this.x || y != this.y) {
            aboutToChange();
            this.x = x;
            this.y = y;
        }
    }

    /** Moves right and down, and stops at the edge of the world, which is the range of an {@code int}. */
    public void moveBy(int dx, int dy) {
        moveTo(saturated((long) x + dx), saturated((long) y + dy));
    }

    /** Returns the sprite that it shows now. */
    public Sprite sprite() {
        return sprite;
    }

    /** Shows one sprite, and stops any animation. */
    public void setSprite(Sprite newSprite) {
        setPlaying(null);
        show(newSprite);
    }

    /**
     * Plays an animation from its start, unless an {@linkplain Animation#equals equal} one is playing, from which it
     * takes over. So this may be called in every frame, even with an animation that is made anew each time.
     */
    @SuppressWarnings("ReferenceEquality") // Nothing needs doing for the very same one.
    public void play(Animation animation) {
        if (playing == null || !animation.equals(playing.animation)) {
            replay(animation);
        } else if (animation != playing.animation) {
            int frame = playing.animation.sprites().indexOf(sprite);
            playing.animation = animation;
            show(animation.sprites().get(frame));
        }
    }

    /** Plays an animation from its start, even if it is playing. */
    public void replay(Animation animation) {
        setPlaying(new Playing(animation, actorList.millis()));
        animate(actorList.millis());
    }

    /** Returns the animation that it plays, if any. */
    public @Nullable Animation animation() {
        return playing == null ? null : playing.animation;
    }

    /** Tells whether an animation that plays {@link Playback#ONCE} has shown its last frame in full. */
    public boolean finished() {
        return playing != null
                && playing.animation.playback() == Playback.ONCE
                && actorList.millis() - playing.startMillis >= playing.animation.lengthMillis();
    }

    /** Returns the map that its colours go through, if any. */
    public @Nullable ColourMap tint() {
        return tint;
    }

    /** Passes its colours through a map, whatever sprite it shows, or with null stops doing so. */
    public void setTint(@Nullable ColourMap newTint) {
        if (!Objects.equals(newTint, tint)) {
            aboutToChange();
            tint = newTint;
        }
    }

    /** Returns the table that blends it with what is behind, if any. */
    public @Nullable BlendTable blend() {
        return blend;
    }

    /** Blends it with what is behind, after any tint, or with null stops doing so. */
    public void setBlend(@Nullable BlendTable newBlend) {
        if (newBlend != blend) {
            aboutToChange();
            count(-1);
            blend = newBlend;
            count(1);
        }
    }

    /** Returns the layer, 0 at first. */
    public int layer() {
        return layer;
    }

    /** Sets the layer. Higher layers are in front; within one, actors added later are. */
    public void setLayer(int newLayer) {
        if (newLayer != layer) {
            aboutToChange();
            layer = newLayer;
            actorList.orderChanged();
        }
    }

    /** Tells whether it is drawn. */
    public boolean isVisible() {
        return visible;
    }

    /** Shows or hides it. A removed actor stays hidden. */
    public void setVisible(boolean newVisible) {
        if (newVisible != visible && !removed) {
            aboutToChange();
            count(-1);
            visible = newVisible;
            count(1);
        }
    }

    /** Tells whether its place is on the screen and not in the world. */
    public boolean isFixed() {
        return fixed;
    }

    /** Makes its place count from the screen's corner, so that the camera does not move it. */
    public void setFixed(boolean newFixed) {
        if (newFixed != fixed) {
            aboutToChange();
            fixed = newFixed;
        }
    }

    /** Takes it away for good. Removing it again does nothing. */
    public void remove() {
        if (!removed) {
            setVisible(false);
            setPlaying(null);
            removed = true;
            actorList.actorRemoved();
        }
    }

    /** Tells whether it was removed. */
    public boolean isRemoved() {
        return removed;
    }

    /** Tells whether both actors are visible and their figures share a pixel. */
    public boolean collides(Actor other) {
        return other != this
                && visible
                && other.visible
                && image.overlaps(
                        other.image, other.exactScreenX() - exactScreenX(), other.exactScreenY() - exactScreenY());
    }

    boolean hasEffect() {
        return tint != null || blend != null;
    }

    void draw(Surface screen) {
        if (hasEffect()) {
            image.draw(screen, screenX(), screenY(), tint, blend);
        } else {
            image.draw(screen, screenX(), screenY());
        }
    }

    /** Returns the column on the screen, or for an actor too far away for that, one as surely out of sight. */
    int screenX() {
        return saturated(exactScreenX());
    }

    int screenY() {
        return saturated(exactScreenY());
    }

    private long exactScreenX() {
        return fixed ? x : x + view.offsetX;
    }

    private long exactScreenY() {
        return fixed ? y : y + view.offsetY;
    }

    /** One test that all but never fails, which is cheaper than a minimum and a maximum. */
    private static int saturated(long position) {
        return position == (int) position ? (int) position : position < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
    }

    void animate(long millis) {
        if (playing != null) {
            show(playing.animation.spriteAt(millis - playing.startMillis));
        }
    }

    private void setPlaying(@Nullable Playing newPlaying) {
        if (!removed) {
            actorList.animated += (newPlaying == null ? 0 : 1) - (playing == null ? 0 : 1);
            playing = newPlaying;
        }
    }

    private void show(Sprite newSprite) {
        if (newSprite != sprite) {
            aboutToChange();
            count(-1);
            sprite = newSprite;
            image = newSprite.pixels;
            count(1);
        }
    }

    /** Puts a visible actor into the list's totals, or with -1 takes it out. */
    void count(int times) {
        if (visible) {
            actorList.count(image.ink(), blend != null || !image.isPlain(), times);
        }
    }

    private void aboutToChange() {
        if (changedIn != actorList.frame) {
            changedIn = actorList.frame;
            Rect ink = image.ink();
            oldX = screenX() + ink.x();
            oldY = screenY() + ink.y();
            oldWidth = (short) (visible ? ink.width() : 0);
            oldHeight = (short) ink.height();
            actorList.drawnAndChanged += visible ? 1 : 0;
        }
    }
}
