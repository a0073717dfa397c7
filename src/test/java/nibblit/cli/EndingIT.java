package nibblit.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nibblit.Desk;
import nibblit.Expect;
import nibblit.Program;
import nibblit.TestFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a ROM in a window ends, and what is left of it. */
class EndingIT {
    private static final String TITLE = "demo - Nibblit";
    private static final String SAVE = "m.save(\"a.txt\", \"kept\".getBytes());";
    private static final String NAP =
            "void nap(int ms) { try { Thread.sleep(ms); } catch (InterruptedException e) { throw new IllegalStateException(e); } }";

    @TempDir
    Path folder;

    private Desk desk;
    private Commands demo;

    @BeforeEach
    void needDisplay() throws Exception {
        desk = new Desk();
        demo = new Commands(folder.resolve("demo"));
    }

    private Program run(String options) throws IOException {
        return Program.start(folder, Program.nibblit("run demo " + options));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            close     | m.setFrameRate(1); while (m.running()) m.present();
            slow      | m.setFrameRate(1); while (m.running()) m.present();
            close     | while (m.running()) { m.present(); nap(800); } nap(500);
            close     | while (m.running()) for (int i = 0; i < 1200; i++) m.present();
            terminate | m.setFrameRate(4); while (m.running()) m.present();
            reload    | m.setFrameRate(4); while (m.running()) m.present(); nap(500);
            """)
    void aRomThatIsEndingGetsToSave(String how, String loop) throws Exception {
        demo.rom(loop + SAVE, NAP);
        try (Program run = run("")) {
            desk.focus(TITLE);
            switch (how) {
                case "terminate" -> run.terminate();
                case "reload" -> {
                    demo.rom("System.out.println(\"found \" + m.text(\"a.txt\"));");
                    run.awaitOutput("found kept");
                    desk.close(TITLE);
                }
                case "slow" -> desk.xdotool("key F12 l sleep 1.2 key F12 q");
                default -> desk.close(TITLE);
            }
            assertFalse(run.finish(how.equals("terminate") ? 143 : 0).contains("switched off"));
        }
        assertEquals("kept", demo.read("nibblit-saves/a.txt"));
    }

    @Test
    void aLastSaveThatFailsIsAnError() throws Exception {
        demo.rom("while (m.running()) m.present();" + SAVE);
        demo.write("nibblit-saves/a.txt/in the way", "");
        try (Program run = run("")) {
            desk.focus(TITLE);
            desk.close(TITLE);
            Expect.contains(run.finish(1), "a.txt: it is a folder");
        }
    }

    @ParameterizedTest
    @CsvSource({"{}, did not end when it was asked to", "m.present();, nothing after that loop was saved"})
    void aRomThatNeverGetsToItsSaveIsEndedWithAMessage(String body, String message) throws Exception {
        demo.rom("while (m.running()) m.present(); while (m.frame() > 0) " + body + SAVE);
        try (Program run = run("")) {
            desk.focus(TITLE);
            desk.close(TITLE);
            Expect.contains(run.finish(0), message);
        }
    }

    @ParameterizedTest
    @CsvSource({"nibblit-saves/count.txt", "count.txt", "unused.txt"})
    void savedInputReplaysFromTheSavesThatTheRunBeganWith(String save) throws Exception {
        demo.write("Counter.java", Files.readString(TestFiles.resource("cli/version-1/counter/Counter.java")));
        Path before = demo.write(save, "41");
        String played;
        try (Program run = run("--save-input keys.txt")) {
            desk.focus(TITLE);
            desk.close(TITLE);
            played = run.finish(0).strip();
        }
        assertEquals(save.equals("unused.txt") ? "count 0" : "count 41", played);
        Files.delete(before);
        Expect.contains(Program.run(0, folder, Program.nibblit("record demo --input keys.txt -o a.png")), played);
    }

    @Test
    void savedInputOfARomThatDoesNotCompileReplacesNothing() throws Exception {
        demo.rom("broken");
        demo.write("demo.txt", "5 press a");
        try (Program run = run("--save-input demo/demo.txt")) {
            desk.focus(TITLE);
            desk.xdotool("key F12 i");
            desk.close(TITLE);
            Expect.contains(run.finish(1), "demo.txt was not written");
        }
        assertEquals("5 press a", demo.read("demo.txt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ++runs + (m.has("a.txt") ? 4 : 0) + (m.isLive() ? 8 : 0)     | demo-2.html
            System.setProperty("seen", "yes") == null ? 1 : 2            | does not draw the same
            """)
    void anEndedRomIsInspectedAsItWasOrNotAtAll(String colour, String outcome) throws Exception {
        demo.rom(
                "m.present(); m.screen().clear(" + colour
                        + "); m.save(\"a.txt\", (\"\" + System.nanoTime()).getBytes());"
                        + "m.present(); System.out.println(\"ended\");",
                "static int runs;");
        try (Program run = run("")) {
            desk.focus(TITLE);
            run.awaitOutput("ended");
            String saved = demo.read("nibblit-saves/a.txt");
            desk.xdotool("key F12 i");
            run.awaitOutput(outcome);
            desk.close(TITLE);
            run.finish(0);
            assertEquals(saved, demo.read("nibblit-saves/a.txt"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SerialGC | while (true) all = new Object[] {all};
            G1GC     | while (true) all = new Object[] {all};
            SerialGC | while (true) try { all = new Object[] {all, new int[99]}; } catch (OutOfMemoryError e) {}
            """)
    void aRomThatFillsTheHeapCanBeMendedAndClosed(String collector, String body) throws Exception {
        demo.rom("m.present();" + body, "static Object all;");
        try (Program run = Program.start(
                folder,
                Program.JAVA,
                "-Xmx64m",
                "-XX:+Use" + collector,
                "-jar",
                Program.JAR.toString(),
                "run",
                "demo")) {
            run.awaitOutput("Out of memory");
            demo.rom("System.out.println(\"mended \" + new byte[16 << 20].length);");
            run.awaitOutput("mended");
            desk.focus(TITLE);
            desk.close(TITLE);
            run.finish(0);
        }
    }
}
