package nibblit.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which animations are equal, and so go on when an actor is told to play them again. */
class EqualAnimationsTest {
    private static final SpriteSheet SHEET = sheet();
    private static final Animation WALK = SHEET.animation(50, 0, 1, 2);

    private final Surface screen = new Surface(4, 4);
    private final SpriteManager sprites = new SpriteManager(screen);
    private final Actor actor = sprites.add(SHEET.sprite(0), 0, 0);

    private static SpriteSheet sheet() {
        return SpriteSheet.keyed(Surface.parse("1.2.3.", "112233"), 0, 2, 2);
    }

    static Stream<Named<Supplier<Animation>>> waysToMakeOne() {
        return Stream.of(
                Named.of("recoloured", () -> WALK.map(sprite -> sprite.recoloured(1, 15))),
                Named.of("scaled", () -> WALK.map(sprite -> sprite.scaled(2))),
                Named.of("rotated", () -> WALK.map(sprite -> sprite.rotated(90))),
                Named.of("rebuilt", () -> WALK.map(sprite -> Sprite.of(sprite.image(), sprite.mask()))),
                Named.of("flipped", () -> WALK.map(sprite -> sprite.scaled(2).flippedVertically())
                        .flippedHorizontally()),
                Named.of("cut again", () -> SHEET.withCellSize(2, 1).animation(50, 0, 1, 2)),
                Named.of(
                        "loaded again",
                        () -> sheet().animation(50, 0, 1, 2).reversed().with(Playback.PING_PONG)),
                Named.of("rectangles", () -> Animation.of(50, SHEET.sprite(0, 0, 2, 1), SHEET.sprite(2, 0, 1, 2))));
    }

    @ParameterizedTest
    @MethodSource("waysToMakeOne")
    void oneMadeInEveryFramePlaysAsOneMadeOnce(Supplier<Animation> maker) {
        Animation madeOnce = maker.get();
        for (int frame = 0; frame < 14; frame++) {
            actor.play(maker.get());
            sprites.draw();
            Surface expected = new Surface(4, 4);
            madeOnce.spriteAt(frame * 1000L / 60).draw(expected, 0, 0);
            Expect.samePixels(expected, screen);
        }
        assertEquals(madeOnce, maker.get());
        assertEquals(madeOnce.hashCode(), maker.get().hashCode());
    }

    @Test
    void oneMadeInEveryFrameFinishes() {
        for (int frame = 0; frame < 9; frame++) {
            actor.play(sheet().animation(50, 0, 1, 2).with(Playback.ONCE));
            sprites.draw();
        }
        assertTrue(actor.finished());
    }

    @Test
    void onlyPixelsAndTimesCount() {
        Sprite keyed = Sprite.keyed(Surface.parse("1."), 0);
        Animation still = Animation.of(50, keyed);
        Animation rebuilt = Animation.of(50, Sprite.of(keyed.image(), keyed.mask()));
        assertEquals(still, rebuilt);
        assertEquals(still.hashCode(), rebuilt.hashCode());
        for (Animation other : List.of(
                Animation.of(51, keyed),
                Animation.of(50, keyed, keyed),
                still.with(Playback.ONCE),
                Animation.of(50, keyed.recoloured(1, 2)),
                Animation.of(50, Sprite.opaque(keyed.image())),
                Animation.of(50, Sprite.keyed(Surface.parse("1", "."), 0)))) {
            assertNotEquals(still, other);
        }
        assertNotEquals(WALK, WALK.map(sprite -> sprite.recoloured(3, 4)));
    }

    @Test
    void anActorAnswersWithWhatItWasLastGiven() {
        Animation twin = sheet().animation(50, 0, 1, 2);
        actor.play(WALK);
        for (int frame = 0; frame < 6; frame++) {
            sprites.draw();
        }
        actor.play(twin);
        assertSame(twin, actor.animation());
        assertSame(twin.sprites().get(1), actor.sprite());
    }

    @Test
    void comparingAllocatesNothing() {
        Animation twin = sheet().animation(50, 0, 1, 2);
        assertEquals(0, Expect.steadyAllocation(() -> {
            actor.play(WALK);
            actor.play(twin);
        }));
    }
}
