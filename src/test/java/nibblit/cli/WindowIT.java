package nibblit.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.Dimension;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import nibblit.Desk;
import nibblit.Headless;
import nibblit.Program;
import nibblit.TestFiles;
import nibblit.file.Picture;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.raster.Rect;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the jar in a real window, with real keys in and screenshots out. */
class WindowIT {
    @TempDir
    Path folder;

    private Desk desk;
    private Path source;

    @BeforeEach
    void copyRom() throws Exception {
        desk = new Desk();
        Path rom = Files.createDirectory(folder.resolve("echo"));
        source = Files.copy(TestFiles.resource("cli/echo/Echo.java"), rom.resolve("Echo.java"));
        Files.writeString(rom.resolve("words.txt"), "first");
    }

    private Program nibblit(String line) throws IOException {
        return Program.start(folder, Program.nibblit(line));
    }

    private Picture headless(String input) {
        return new HeadlessRecorder(RomLoader.of(RomSource.ofFolder(source.getParent()), RomCache.ofUser())
                        .cartridge())
                .input(InputScript.read(TestFiles.text("input", input)))
                .run(3, frame -> {})
                .toPicture();
    }

    @Test
    void theWindowShowsWhatARecordingOfItsInputDoes() throws Exception {
        Picture expected = headless("1 type \"Hi pq\"\n2 mouse 100 150\n2 press mouse_left");
        try (Program run = nibblit("run echo --scale 3 --save-input keys.txt")) {
            String window = desk.focus("echo - Nibblit");
            Rect place = desk.awaitPicture(headless(""), 3);
            desk.xdotool("mousemove " + (place.x() + 302) + " " + (place.y() + 450) + " click 1");
            Program.tool("xdotool", "type", "--delay", "0", "Hi pq");
            desk.awaitPicture(expected, 3);
            desk.xdotool("windowsize " + window + " 700 555");
            desk.awaitPicture(expected, 2);
            desk.xdotool("key F11");
            Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
            desk.awaitPicture(expected, Math.min(screen.width / 320, screen.height / 200));
            desk.xdotool("key F11");
            desk.awaitPicture(expected, 2);
            desk.close("echo - Nibblit");
            run.finish(0);
        }
        try (Program record = nibblit("record echo --input keys.txt -o again.png")) {
            record.finish(0);
        }
        assertArrayEquals(Headless.rgb(expected), Headless.rgb(Picture.read(folder.resolve("again.png"))));
    }

    @Test
    void noKeySticksWhenAnotherWindowTakesTheFocus() throws Exception {
        try (Program run = nibblit("run echo --scale 1");
                Program other = nibblit("run walk --scale 1")) {
            desk.focus("walk - Nibblit");
            desk.focus("echo - Nibblit");
            desk.awaitPicture(headless(""), 1);
            // A busy JVM takes the focus some time after the window manager has offered it.
            Program.await(() -> "a key to reach the window", () -> {
                desk.focus("echo - Nibblit");
                desk.xdotool("key Right");
                return run.output().contains("Up[key=RIGHT]");
            });
            desk.xdotool("keydown Left");
            run.awaitOutput("Down[key=LEFT]");
            desk.focus("walk - Nibblit");
            desk.xdotool("keyup Left");
            run.awaitOutput("Up[key=LEFT]");
            desk.close("walk - Nibblit");
            other.finish(0);
        }
    }

    @Test
    void hostKeysSaveFilesAndReplaceNone() throws Exception {
        Files.writeString(folder.resolve("echo.png"), "mine");
        try (Program run = nibblit("run echo --scale 2")) {
            desk.focus("echo - Nibblit");
            desk.awaitPicture(headless(""), 2);
            desk.xdotool("key F12 s");
            run.awaitOutput("echo-2.png");
            desk.xdotool("key F12 g");
            run.awaitOutput("echo.gif");
            desk.xdotool("key Pause n F12 i");
            run.awaitOutput(".html");
            desk.xdotool("key F12 q");
            assertFalse(run.finish(0).contains("Typed"), "the ROM saw a host key");
        }
        assertEquals("mine", Files.readString(folder.resolve("echo.png")));
        for (String saved : List.of("echo-2.png", "echo.gif")) {
            assertArrayEquals(Headless.rgb(headless("")), Headless.rgb(Picture.read(folder.resolve(saved))));
        }
    }

    @Test
    void eachSaveRecoversFromTheMistakeBefore() throws Exception {
        String good = Files.readString(source);
        try (Program run = nibblit("run echo --scale 2")) {
            String window = desk.focus("echo - Nibblit");
            run.awaitOutput("started with first");
            Files.writeString(source, good.replace("String typed", "Strung typed"));
            run.awaitOutput("Echo.java:18: cannot find symbol");
            Files.writeString(source, good.replace("String typed = \"\"", "String typed = \"\".substring(1)"));
            run.awaitOutput("at Echo.run(Echo.java:18)");
            Files.writeString(
                    source,
                    good.replace(
                            "String typed",
                            "System.out.println(\"spinning\"); while (noise.length > 0) {} String typed"));
            run.awaitOutput("spinning");
            Files.move(
                    Files.writeString(folder.resolve("saved.tmp"), good), source, StandardCopyOption.REPLACE_EXISTING);
            desk.awaitPicture(headless(""), 2);
            Files.writeString(source.resolveSibling("words.txt"), "second");
            desk.awaitPicture(headless(""), 2);
            assertEquals(window, desk.focus("echo - Nibblit"));
            Files.writeString(source, "broken");
            run.awaitOutput("Echo.java:1:");
            desk.close("echo - Nibblit");
            run.finish(1);
        }
    }

    @Test
    void aRomThatHangsAtOnceCanBeClosed() throws Exception {
        Files.writeString(
                source, Files.readString(source).replace("String typed", "while (noise.length > 0) {} String typed"));
        try (Program run = nibblit("run echo")) {
            desk.focus("echo - Nibblit");
            desk.close("echo - Nibblit");
            run.finish(0);
        }
    }

    @Test
    void theBareCommandIsAMenuThatLeadsToARomAndBack() throws Exception {
        try (Program menu = nibblit("")) {
            desk.focus("menu - Nibblit");
            Program.await(() -> "bounce", () -> {
                desk.xdotool("key Return sleep 0.3");
                return Program.tool("wmctrl", "-l").contains("bounce - Nibblit");
            });
            desk.xdotool("key F12 m");
            desk.focus("menu - Nibblit");
            desk.close("menu - Nibblit");
            assertEquals("", menu.finish(0));
        }
    }

    @Test
    void aPackedRomOpensItsWindow() throws Exception {
        Program.run(0, folder, Program.JAVA, "-jar", Program.JAR.toString(), "pack", "echo", "-o", "echo.jar");
        try (Program packed = Program.start(folder, Program.JAVA, "--limit-modules=java.desktop", "-jar", "echo.jar")) {
            desk.focus("echo - Nibblit");
            desk.awaitPicture(headless(""), Math.min(4, (int)
                    (0.88 * Toolkit.getDefaultToolkit().getScreenSize().width / 320)));
            desk.close("echo - Nibblit");
            packed.finish(0);
        }
    }
}
