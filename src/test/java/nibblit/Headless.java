package nibblit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.disk.ResourceFiles;
import nibblit.file.Picture;
import nibblit.file.colour.Bitmap;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.machine.Speaker;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;

/** Runs ROMs that tests write inline. */
public final class Headless {
    private Headless() {}

    public static Machine machine(RomFiles files) {
        return new Machine(frame -> {}, Speaker.SILENT, files, 1);
    }

    public static HeadlessRecorder recorder(String input, Rom rom) {
        return new HeadlessRecorder(LoadedCartridge.of(rom, ResourceFiles.of(rom.getClass())))
                .input(InputScript.read(TestFiles.text("input.txt", input)));
    }

    /** Runs a ROM that must end by itself. */
    public static List<Frame> frames(String input, Rom rom) {
        List<Frame> frames = new ArrayList<>();
        boolean[] ended = {false};
        recorder(input, machine -> {
                    rom.run(machine);
                    ended[0] = true;
                })
                .run(2000, frame -> frames.add(frame.copy()));
        assertTrue(ended[0], "the ROM did not end");
        return frames;
    }

    public static int[] rgb(Picture picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(at -> picture.argb(at % picture.width(), at / picture.width()))
                .toArray();
    }

    public static int[] rgb(Bitmap picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(picture::argbAt)
                .toArray();
    }
}
