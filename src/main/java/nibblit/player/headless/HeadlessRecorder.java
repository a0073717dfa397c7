package nibblit.player.headless;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.GifWriter;
import nibblit.file.store.RecordingMark;
import nibblit.file.store.WavWriter;
import nibblit.inspect.Capture;
import nibblit.inspect.Inspector;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.player.cartridge.LoadedCartridge;
import nibblit.player.input.InputScript;
import nibblit.player.input.ReplayFiles;
import org.jspecify.annotations.Nullable;

/**
 * Runs a ROM without a display, with its saves in memory. Users get it inside a {@code Recorder}, which documents the
 * calls that the two have in common.
 */
public final class HeadlessRecorder {
    private final LoadedCartridge cartridge;
    private InputScript input = new InputScript();
    private @Nullable Long seed;
    private int scale = 1;
    private LongConsumer progress = frame -> {};
    private boolean keepingSaves;
    private boolean seemingLive;
    private final Set<String> saved = new ConcurrentSkipListSet<>();

    public HeadlessRecorder(LoadedCartridge cartridge) {
        this.cartridge = cartridge;
    }

    public HeadlessRecorder input(InputScript script) {
        input = script;
        return this;
    }

    public HeadlessRecorder seed(long newSeed) {
        seed = newSeed;
        return this;
    }

    public HeadlessRecorder scale(int newScale) {
        scale = newScale;
        return this;
    }

    /** Has {@code listener} told the number of each finished frame. */
    public HeadlessRecorder progress(LongConsumer listener) {
        progress = listener;
        return this;
    }

    public HeadlessRecorder keepSaves() {
        keepingSaves = true;
        return this;
    }

    /** Tells the ROM that it is in a window, to repeat a run that was. */
    public HeadlessRecorder seemingLive() {
        seemingLive = true;
        return this;
    }

    public List<String> savedNames() {
        return List.copyOf(saved);
    }

    public Frame run(long frames, Consumer<Frame> viewer) {
        return new Run(frames, viewer, Speaker.SILENT).toEnd();
    }

    public Frame write(long frames, Path... files) {
        Map<String, Path> byKind = new HashMap<>();
        for (Path file : files) {
            String kind = FileContent.extensionOf(file.toString());
            if (!Set.of("gif", "png", "wav").contains(kind) || byKind.put(kind, file) != null) {
                throw new FileException(
                        file.toString(), "a recording is written to one .gif, one .png and one .wav at most");
            }
        }
        Path gifFile = byKind.get("gif");
        Path wavFile = byKind.get("wav");
        Path pngFile = byKind.get("png");
        try (GifWriter gif = gifFile == null ? null : RecordingMark.putOn(new GifWriter(gifFile, scale));
                WavWriter wav = wavFile == null ? null : new WavWriter(wavFile, Speaker.SAMPLE_RATE)) {
            Frame last = new Run(
                            frames,
                            gif == null ? frame -> {} : frame -> add(gif, frame),
                            wav == null ? Speaker.SILENT : wav::add)
                    .toEnd();
            if (pngFile != null) {
                AtomicFile.write(
                        pngFile, out -> RecordingMark.writePng(Snapshot.of(last).scaled(scale), out));
            }
            if (gif != null) {
                gif.finish();
            }
            if (wav != null) {
                wav.finish();
            }
            return last;
        }
    }

    /** Writes a GIF that replaces no file, and returns the name that it got. */
    public Path writeFreshGif(long frames, Path wanted) {
        try (GifWriter gif = RecordingMark.putOn(new GifWriter(AtomicFile.fresh(wanted), scale))) {
            run(frames, frame -> add(gif, frame));
            return gif.finish();
        }
    }

    private static void add(GifWriter gif, Frame frame) {
        if (frame.changed()) {
            gif.add(Snapshot.of(frame), 1.0 / frame.rate());
        } else {
            gif.extend(1.0 / frame.rate());
        }
    }

    /**
     * Runs up to a frame and takes it apart.
     *
     * @throws IllegalArgumentException if the ROM ends before that frame, or the frame is too large
     */
    public Capture inspect(long frameNumber) {
        return inspect(frameNumber, frame -> {});
    }

    public Capture inspect(long frameNumber, Consumer<Frame> viewer) {
        Run run = new Run(frameNumber, viewer, Speaker.SILENT);
        // The frame before shows which off-screen surfaces are worth watching.
        run.inspectFrom = Math.max(1, frameNumber - 1);
        long reached = run.toEnd().number();
        if (reached < frameNumber) {
            throw new IllegalArgumentException(
                    cartridge.name() + " never reaches frame " + frameNumber + ": it ends after frame " + reached);
        }
        return Objects.requireNonNull(run.inspection).capture();
    }

    private final class Run implements Display {
        private final long frames;
        private final Consumer<Frame> viewer;
        private final Machine machine;
        private long inspectFrom;
        private @Nullable Inspector inspector;
        private Inspector.@Nullable Result inspection;
        private @Nullable Frame last;

        Run(long frames, Consumer<Frame> viewer, Speaker speaker) {
            if (frames < 1) {
                throw new IllegalArgumentException("Frames count from 1, so there is no frame " + frames);
            }
            this.frames = frames;
            this.viewer = viewer;
            machine = new Machine(
                    this,
                    speaker,
                    new ReplayFiles(cartridge.files(), input, keepingSaves, saved::add),
                    seed != null ? seed : input.seed().orElse(InputScript.DEFAULT_SEED));
        }

        Frame toEnd() {
            machine.run(cartridge.rom());
            if (last == null) {
                throw new IllegalStateException(cartridge.name() + " was switched off before its first frame");
            }
            return last;
        }

        @Override
        public void poll(long frameNumber, Consumer<InputEvent> events) {
            if (frameNumber == inspectFrom) {
                inspector = new Inspector(machine, cartridge.name(), cartridge.files());
            }
            input.replay(frameNumber, events);
        }

        @Override
        public void show(Frame frame) {
            last = frame;
            if (inspector != null) {
                inspection = inspector.endFrame(frame);
            }
            viewer.accept(frame);
            progress.accept(frame.number());
        }

        @Override
        public boolean isOpen() {
            return last == null || last.number() < frames;
        }

        @Override
        public boolean isLive() {
            return seemingLive;
        }

        @Override
        public boolean awaitsEnd() {
            return keepingSaves;
        }
    }
}
