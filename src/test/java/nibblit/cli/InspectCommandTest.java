package nibblit.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import nibblit.Expect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gallery's pixels, with the names that their ROMs give to things. */
class InspectCommandTest {
    @TempDir
    Path folder;

    private String inspect(String arguments) {
        return new Commands(folder).run(0, "inspect " + arguments);
    }

    @Test
    void aPixelOfTheScreenIsFollowedIntoTheBuffer() {
        String history = inspect("bitblt --frame 20 --pixel 36,60");
        assertTrue(
                history.matches("(?s).*on buffer \\(36,60\\): Put COPY from hills.png.*Put AND from mask.*"
                        + "Put OR from balloon.png.*step 8: Put COPY from buffer.*"),
                history);
        Expect.contains(
                inspect("bitblt --frame 20 --pixel buffer:239,62"),
                "step 4: Stretch AND from mask",
                "1001 AND 0000 = 0000");
        Expect.contains(inspect("bitblt --frame 1 --pixel 36,60"), "on buffer (36,60)");
    }

    @Test
    void whatAnEarlierFrameDrewSaysWhenAndForWhom() {
        String history = inspect("platformer --frame 60 --pixel 40,162");
        assertTrue(
                history.matches("(?s).*frame \\d+: Sprite +Platformer.java:\\d+ +for hero, an actor added at"
                        + " Platformer.java:\\d+.*"),
                history);
        Expect.contains(inspect("platformer --frame 60 --pixel 120,129"), "for coins ", "an actor added at");
        Expect.contains(inspect("platformer --frame 60 --pixel 10,190"), "for level, a map added at");
    }

    @Test
    void actorsFromOneLineOrFromAMethodHaveTheirOwnNames() throws IOException {
        new Commands(folder).rom("""
                var all = new nibblit.sprite.SpriteManager(m.screen());
                var hero = all.add(dot, 0, 0); var enemy = all.add(dot, 1, 0);
                var boss = spawn(all);
                all.draw();""", """
                nibblit.sprite.Sprite dot = nibblit.sprite.Sprite.opaque(nibblit.raster.Surface.parse("1"));
                Object spawn(nibblit.sprite.SpriteManager all) {
                    return all.add(dot, 2, 0);
                }""");
        Expect.contains(inspect("@Demo.java --frame 1 --pixel 0,0"), "for hero, an actor added at Demo.java:5");
        Expect.contains(inspect("@Demo.java --frame 1 --pixel 1,0"), "for enemy, an actor added at Demo.java:5");
        Expect.contains(inspect("@Demo.java --frame 1 --pixel 2,0"), "for boss, an actor added at Demo.java:6");
    }

    @Test
    void qbasicsArraysKeepTheirNames() {
        Expect.contains(
                inspect("getput --frame 30 --pixel 235,135"),
                "step 1: Put back from behind",
                "step 2 on behind (20,16): Get from screen",
                "step 3: Put AND from mask",
                "step 4: Put XOR from image");
    }
}
