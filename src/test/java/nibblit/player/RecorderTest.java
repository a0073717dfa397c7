package nibblit.player;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import nibblit.file.Picture;
import nibblit.machine.Frame;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    @Test
    void replaysInputFromTextUnderTheSeedThatWasSet() {
        Recorder recorder = new Recorder(Cartridge.of(machine -> {
            machine.screen().setPixel(0, 0, machine.random().nextInt(16));
            while (!machine.input().pressed(Key.Q)) {
                machine.present();
            }
            machine.screen().setPixel(1, 0, 9);
            machine.save("score", new byte[1]);
        }));
        Frame last = recorder.input("seed 3\n5 press q").seed(4096).run(99, frame -> {});
        assertEquals(5, last.number());
        assertEquals(new Random(4096).nextInt(16), last.pixel(0, 0));
        assertEquals(List.of("score"), recorder.savedNames());
    }

    @Test
    void writesAtItsScale(@TempDir Path folder) {
        new Recorder(Cartridge.of(Machine::present).withName("once")).scale(2).write(1, folder.resolve("a.png"));
        assertEquals(640, Picture.read(folder.resolve("a.png")).width());
    }
}
