package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Model;
import nibblit.raster.Rect;
import nibblit.raster.Surface;

/** Does random things to a sprite manager, and keeps its own account of what the screen should show. */
final class RandomScene {
    private final Dice dice;
    private final Surface screen;
    private final SpriteManager sprites;
    private final List<Actor> actors = new ArrayList<>();
    private final boolean scenic;
    private MapLayer layer;
    private int mapX;
    private double mapParallax = 1;
    private double parallax = 1;

    RandomScene(Dice dice) {
        this.dice = dice;
        screen = dice.oneIn(12) ? dice.noise(600, 12, 4) : dice.surface(90, 50, 4);
        Surface background = dice.oneIn(3) ? dice.surface(120, 70, 4) : dice.noise(screen.width(), screen.height(), 4);
        sprites = new SpriteManager(screen, background, dice.pick(Erase.values()));
        scenic = dice.oneIn(2);
        IntStream.range(0, dice.below(20)).forEach(any -> add());
    }

    private void add() {
        actors.add(sprites.add(dice.sprite(36, 20, 4), dice.near(screen.width()), dice.near(screen.height())));
    }

    void changeSomething() {
        Actor actor = actors.isEmpty() ? null : actors.get(dice.below(actors.size()));
        switch (actor == null ? 0 : dice.below(scenic ? 19 : 16)) {
            case 0 -> add();
            case 1, 2 -> actor.moveBy(dice.below(7) - 3, dice.below(7) - 3);
            case 3 -> actor.moveTo(dice.near(screen.width()), dice.near(screen.height()));
            case 4 -> actors.forEach(each -> each.moveBy(1, 1));
            case 5 -> actor.setSprite(dice.sprite(36, 20, 4));
            case 6 -> actor.setLayer(dice.below(5) - 2);
            case 7 -> actor.setVisible(!actor.isVisible());
            case 8 -> actor.remove();
            case 9 -> scribble(screen);
            case 10 -> scribble(sprites.background());
            case 11 -> sprites.setErase(dice.pick(Erase.values()));
            case 12 -> actor.play(Animation.of(20, dice.sprite(20, 20, 4), dice.sprite(20, 20, 4)));
            case 13 -> dice.clipped(screen);
            case 14 -> actor.setTint(dice.oneIn(3) ? null : dice.colourMap());
            case 15 -> actor.setBlend(dice.oneIn(2) ? null : dice.blendTable());
            case 16 -> actor.setFixed(!actor.isFixed());
            case 17 -> changeView();
            default -> changeMap();
        }
    }

    private void scribble(Surface surface) {
        if (dice.oneIn(8)) {
            surface.clear(dice.below(16));
        } else {
            surface.fill(
                    dice.around(surface.width()),
                    dice.around(surface.height()),
                    dice.below(30),
                    dice.below(30),
                    dice.below(16));
        }
    }

    private void changeView() {
        int x = dice.below(screen.width());
        int y = dice.below(screen.height());
        switch (dice.below(3)) {
            case 0 -> sprites.setViewport(x / 2, y / 2, screen.width() - x, screen.height() - y);
            case 1 -> sprites.setCamera(dice.around(40), dice.around(40));
            default -> {
                parallax = dice.below(3) / 2.0;
                sprites.setBackgroundParallax(parallax);
            }
        }
    }

    private void changeMap() {
        switch (layer == null ? 0 : 1 + dice.below(5)) {
            case 0 -> {
                TileMap map = TileMap.parse(SpriteSheet.keyed(dice.noise(18, 7, 2), 0, 9, 7), "ab", "ab.a", ".bab");
                map.setWrapping(dice.oneIn(2), dice.oneIn(2));
                layer = sprites.add(map, dice.below(3) - 1);
                mapX = 0;
                mapParallax = 1;
            }
            case 1 -> {
                mapX = dice.around(20);
                layer.moveTo(mapX, -mapX);
            }
            case 2 -> {
                mapParallax = dice.below(3) / 2.0;
                layer.setParallax(mapParallax, mapParallax);
            }
            case 3 -> {
                layer.remove();
                layer = null;
            }
            default -> layer.map().setTile(dice.below(4), dice.below(2), dice.below(3) - 1);
        }
    }

    void drawAndCompare() {
        Surface before = screen.copy();
        Rect clip = screen.clip();
        sprites.draw();
        assertEquals(clip, screen.clip());
        Expect.samePixels(expected(before), screen);
    }

    private Surface expected(Surface before) {
        Rect view = sprites.viewport();
        Surface background = sprites.background();
        before.setClip(view);
        Surface expected = Model.apply(
                before,
                (x, y, old) -> background.pixel(
                        Math.floorMod(x - view.x() + scrolled(sprites.cameraX(), parallax), background.width()),
                        Math.floorMod(y - view.y() + scrolled(sprites.cameraY(), parallax), background.height())));
        expected.setClip(view);
        for (int depth = -2; depth <= 2; depth++) {
            if (layer != null && layer.layer() == depth) {
                layer.map()
                        .draw(
                                expected,
                                view.x() + mapX - scrolled(sprites.cameraX(), mapParallax),
                                view.y() - mapX - scrolled(sprites.cameraY(), mapParallax));
            }
            for (Actor actor : actors) {
                if (actor.layer() == depth && actor.isVisible()) {
                    actor.sprite()
                            .pixels
                            .draw(
                                    expected,
                                    actor.x() + (actor.isFixed() ? 0 : view.x() - sprites.cameraX()),
                                    actor.y() + (actor.isFixed() ? 0 : view.y() - sprites.cameraY()),
                                    actor.tint(),
                                    actor.blend());
                }
            }
        }
        return expected;
    }

    private static int scrolled(int camera, double share) {
        return (int) Math.floor(camera * share);
    }
}
