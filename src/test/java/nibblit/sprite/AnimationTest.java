package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nibblit.Expect;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private final SpriteSheet sheet = SpriteSheet.keyed(Surface.parse("1.2.3."), 0, 2, 1);
    private final Animation uneven =
            Animation.of(List.of(sheet.sprite(0), sheet.sprite(1), sheet.sprite(2)), List.of(1, 2, 1));

    private static String shown(Animation animation) {
        return IntStream.range(0, 9)
                .mapToObj(millis -> "" + animation.spriteAt(millis).image().pixel(0, 0))
                .collect(Collectors.joining());
    }

    @Test
    void playsEachWay() {
        assertEquals("122312231", shown(uneven));
        assertEquals("122333333", shown(uneven.with(Playback.ONCE)));
        assertEquals("122322122", shown(uneven.with(Playback.PING_PONG)));
        assertEquals("322132213", shown(uneven.reversed()));
        assertEquals(".1\n", uneven.flippedHorizontally().spriteAt(0).image().toText());
        Expect.refusal(IllegalArgumentException.class, () -> sheet.animation(0, 1), "0 ms");
        Expect.refusal(IllegalArgumentException.class, () -> sheet.animation(10), "at least one");
    }

    @Test
    void actorsKeepTimeByDraws() {
        Surface screen = new Surface(2, 1);
        SpriteManager sprites = new SpriteManager(screen);
        sprites.setFrameRate(10);
        Animation once = sheet.animation(200, 0, 1).with(Playback.ONCE);
        Actor actor = sprites.add(once, 0, 0);
        StringBuilder seen = new StringBuilder();
        for (int frame = 0; frame < 10; frame++) {
            actor.play(once);
            if (frame == 5) {
                actor.replay(once);
                sprites.setFrameRate(5);
            } else if (frame == 8) {
                actor.setSprite(sheet.sprite(2));
            }
            sprites.draw();
            seen.append(screen.pixel(0, 0)).append(actor.finished() ? "!" : "");
        }
        assertEquals("1122!2!12!2!31", seen.toString());
    }
}
