package nibblit.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import nibblit.file.content.FileContent;
import nibblit.machine.Frame;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.input.InputScript;
import nibblit.player.recording.Recording;

/**
 * Runs a ROM without a display, as fast as it goes. The same seed and input give the same frames every time, so the ROM
 * reads its saves but writes them only to memory.
 */
public final class Recorder {
    private final HeadlessRecorder headless;

    /** Makes a recorder with no input. */
    public Recorder(Cartridge cartridge) {
        headless = new HeadlessRecorder(cartridge.loaded);
    }

    /** Sets the input to replay, as the text of an input file: lines such as {@code 10-40 hold right}. */
    public Recorder input(String script) {
        headless.input(InputScript.read(new FileContent("the input", script.getBytes(UTF_8))));
        return this;
    }

    /** Sets the seed, in place of the input's own or of 1. */
    public Recorder seed(long newSeed) {
        headless.seed(newSeed);
        return this;
    }

    /** Makes every pixel of a written picture a square of this side. */
    public Recorder scale(int newScale) {
        headless.scale(newScale);
        return this;
    }

    /** Lets the ROM save for real, as one must that is a tool. */
    public Recorder keepSaves() {
        headless.keepSaves();
        return this;
    }

    /** Returns the names that the ROM has saved under, whether the saves were kept or not. */
    public List<String> savedNames() {
        return headless.savedNames();
    }

    /** Runs for {@code frames} frames or until the ROM returns, and returns the last frame. */
    public Frame run(long frames, Consumer<Frame> viewer) {
        return headless.run(frames, viewer);
    }

    /**
     * Runs once and writes each file by its extension: a {@code .gif} of the run, a {@code .png} of its last frame, a
     * {@code .wav} of its sound or, through ffmpeg, an {@code .mp4} of both. A name such as {@code frame%04d.png} stands
     * for a picture of each frame. Returns the last frame. If the ROM fails, no file is touched.
     */
    public Frame write(long frames, Path... files) {
        return new Recording(headless).write(frames, files);
    }
}
