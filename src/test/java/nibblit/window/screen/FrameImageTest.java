package nibblit.window.screen;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameImageTest {
    @ParameterizedTest
    @CsvSource({"1, 4", "7, 4", "8, 4", "67, 4", "64, 1", "21, 2", "67, 8"})
    void everyPixelHasTheColourOfItsRowsPalette(int width, int depth) {
        List<Frame> frames = new ArrayList<>();
        Machine machine = new Machine(frame -> frames.add(frame.copy()), Speaker.SILENT, name -> new byte[0], 1);
        machine.screen(Mode.of(width, 9, depth));
        machine.present();
        machine.screen().put(new Dice(1).noise(width, 9, depth), 0, 0);
        machine.setRowPalette(4, Palette.generate(1 << depth, index -> 0xffffff - index * 0x010101));
        machine.present();
        FrameImage image = new FrameImage(frames.get(0));
        Frame frame = frames.get(1);
        image.take(frame);
        assertArrayEquals(
                IntStream.range(0, width * 9)
                        .map(at -> frame.rgb(at % width, at / width))
                        .toArray(),
                image.rgb());
    }
}
