package nibblit.machine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.disk.FolderFiles;
import nibblit.file.FileException;
import nibblit.raster.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
    @Test
    void theFrontFrameChangesOnlyAtPresent() {
        List<Frame> frames = Headless.frames("", machine -> {
            machine.screen().setPixel(0, 0, 1);
            machine.present();
            machine.present();
            machine.setRowPalette(0, Palette.of(0, 0x123456));
            machine.present();
            machine.screen().setPixel(0, 1, 1);
        });
        assertEquals(
                List.of(true, false, true, true),
                frames.stream().map(Frame::changed).toList());
        assertEquals(
                List.of(0x0000aa, 0x0000aa, 0x123456, 0x123456),
                frames.stream().map(frame -> frame.rgb(0, 0)).toList());
        assertEquals(
                List.of(0, 0x0000aa),
                List.of(frames.get(2).rgb(0, 1), frames.get(3).rgb(0, 1)));
    }

    @Test
    void aRomThatIgnoresTheQuitIsUnwound() {
        Frame last = Headless.recorder("", machine -> {
                    while (true) {
                        machine.present();
                    }
                })
                .run(5, frame -> {});
        assertEquals(5, last.number());
    }

    @Test
    void aRomThatQuitsIsShownNoMoreWhetherItAsksOrNot() {
        for (boolean asks : List.of(true, false)) {
            for (long quitAt : List.of(1L, 4L)) {
                Frame last = Headless.recorder("", machine -> {
                            while (!asks || machine.running()) {
                                if (machine.frame() == quitAt) {
                                    machine.quit();
                                }
                                machine.present();
                            }
                        })
                        .run(9, frame -> {});
                assertEquals(Math.max(1, quitAt - 1), last.number());
            }
        }
    }

    @Test
    void aRomWithAnEndOfItsOwnGetsThereThroughAFadeAndATune() {
        List<String> reached = new ArrayList<>();
        Frame last = Headless.recorder("3 press a", machine -> {
                    while (machine.running()) {
                        IntStream.range(0, 60).forEach(frame -> machine.present());
                    }
                    reached.add("pressed " + machine.input().pressed(Key.A));
                    for (long end = machine.frame() + 300; machine.frame() < end; ) {
                        machine.present();
                    }
                    machine.beeper().sound(440, 1);
                    while (machine.beeper().isPlaying()) {
                        machine.present();
                    }
                    reached.add("the end");
                    while (true) {
                        machine.present();
                    }
                })
                .keepSaves()
                .run(3, frame -> {});
        assertEquals(List.of("pressed false", "the end"), reached);
        assertEquals(3, last.number());
    }

    @Test
    void timeIsTheFrameCount() {
        Headless.frames("", machine -> {
            IntStream.range(0, 30).forEach(frame -> machine.present());
            machine.setFrameRate(10);
            machine.present();
            assertEquals(0.6, machine.seconds(), 1e-9);
            assertEquals(32, machine.frame());
            assertEquals(new Random(1).nextLong(), machine.random().nextLong());
        });
    }

    @Test
    void noTapIsLostAndButtonsHaveSeveralKeys() {
        List<String> seen = new ArrayList<>();
        Headless.frames("2 down a\n2 up a\n4-6 hold left\n5 press a\n8 mouse 3 4\n8 type \"Hé\"", machine -> {
            Input input = machine.input();
            for (int frame = 1; frame < 8; frame++, machine.present()) {
                seen.add((input.pressed(Button.LEFT) ? "P" : "")
                        + (input.held(Button.LEFT) ? "H" : "")
                        + (input.released(Button.LEFT) ? "R" : ""));
            }
            assertEquals("3,4 Hé", input.mouseX() + "," + input.mouseY() + " " + input.typed());
        });
        assertEquals(List.of("", "PHR", "", "PH", "PH", "H", "R"), seen);
    }

    @Test
    void filesStayInsideTheRomsFolder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("outside.txt"), "private");
        Machine machine = Headless.machine(FolderFiles.of(Files.createDirectory(folder.resolve("rom"))));
        machine.save("Score.txt", "\ufeff7\r\n".getBytes(UTF_8));
        assertEquals("7\n", machine.text("Score.txt"));
        Expect.refusal(FileException.class, () -> machine.text("score.txt"), "there is Score.txt");
        Expect.refusal(FileException.class, () -> machine.text("../outside.txt"), "inside its own folder");
        Expect.refusal(FileException.class, () -> machine.save("../outside.txt", new byte[0]), "inside its own folder");
        assertEquals("private", Files.readString(folder.resolve("outside.txt")));
    }
}
