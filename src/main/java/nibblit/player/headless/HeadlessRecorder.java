package nibblit.player.headless;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import nibblit.file.Picture;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.GifWriter;
import nibblit.file.store.RecordingMark;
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
    private OptionalInt scale = OptionalInt.empty();
    private long firstFrame = 1;
    private LongConsumer progress = frame -> {};
    private boolean keepingSaves;
    private boolean seemingLive;
    private volatile @Nullable String title;
    private volatile @Nullable Picture icon;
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
        scale = OptionalInt.of(newScale);
        return this;
    }

    public OptionalInt scale() {
        return scale;
    }

    /** Has the frames before this one run unseen and unheard. */
    public HeadlessRecorder from(long frameNumber) {
        firstFrame = frameNumber;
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

    public Optional<String> firstTitle() {
        return Optional.ofNullable(title);
    }

    public Optional<Picture> firstIcon() {
        return Optional.ofNullable(icon);
    }

    public Frame run(long frames, Consumer<Frame> viewer) {
        return run(frames, viewer, Speaker.SILENT);
    }

    public Frame run(long frames, Consumer<Frame> viewer, Speaker speaker) {
        return new Run(frames, viewer, speaker).toEnd();
    }

    /** Writes a GIF that replaces no file, and returns the name that it got. */
    public Path writeFreshGif(long frames, Path wanted) {
        try (GifWriter gif = RecordingMark.putOn(new GifWriter(AtomicFile.fresh(wanted), scale.orElse(1)))) {
            run(frames, frame -> Snapshot.addTo(gif, frame));
            return gif.finish();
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
        run.inspector = new Inspector(cartridge.name(), cartridge.files());
        try {
            requireReached(frameNumber, run.toEnd());
        } catch (RuntimeException | Error failure) {
            // What goes wrong in the frames that are only looked at is no concern of this one.
            if (!run.lookingAhead) {
                throw failure;
            }
        }
        return Objects.requireNonNull(run.capture).checked();
    }

    private void requireReached(long frameNumber, Frame last) {
        if (last.number() < frameNumber) {
            throw new IllegalArgumentException(cartridge.name() + " never reaches frame " + frameNumber
                    + ": it ends after frame " + last.number());
        }
    }

    private final class Run implements Display {
        private final long frames;
        private final Consumer<Frame> viewer;
        private final Machine machine;
        private @Nullable Inspector inspector;
        private @Nullable Capture capture;
        private boolean lookingAhead;
        private @Nullable Frame last;
        private long drawing;

        Run(long frames, Consumer<Frame> viewer, Speaker speaker) {
            if (frames < 1) {
                throw new IllegalArgumentException("Frames count from 1, so there is no frame " + frames);
            }
            this.frames = frames;
            this.viewer = viewer;
            machine = new Machine(
                    this,
                    (samples, count) -> {
                        if (drawing >= firstFrame) {
                            speaker.play(samples, count);
                        }
                    },
                    new ReplayFiles(cartridge.files(), input, keepingSaves, saved::add),
                    seed != null ? seed : input.seed().orElse(Machine.DEFAULT_SEED));
        }

        Frame toEnd() {
            if (inspector == null) {
                machine.run(cartridge.rom());
            } else {
                inspector.run(machine, cartridge.rom(), careFor(1));
            }
            if (last == null) {
                throw new IllegalStateException(cartridge.name() + " was switched off before its first frame");
            }
            requireReached(firstFrame, last);
            return last;
        }

        @Override
        public void poll(long frameNumber, Consumer<InputEvent> events) {
            drawing = frameNumber;
            input.replay(frameNumber, events);
        }

        @Override
        public void show(Frame frame) {
            last = frame;
            if (inspector != null) {
                inspect(inspector, frame);
            }
            if (frame.number() > frames) {
                return;
            }
            if (frame.number() >= firstFrame) {
                viewer.accept(frame);
            }
            progress.accept(frame.number());
        }

        /** Every frame is watched, so that a pixel can be traced to one long past. */
        private void inspect(Inspector watching, Frame frame) {
            Capture taken = watching.endFrame(frame);
            if (capture == null) {
                capture = taken;
            } else {
                capture.laterFrame(watching.lastDrawn() == frame.number());
            }
            boolean wanted = capture == null || capture.wantsLaterFrames();
            lookingAhead |= capture != null && wanted;
            watching.beginFrameAfter(frame, wanted ? careFor(frame.number() + 1) : Inspector.Care.NONE);
        }

        private Inspector.Care careFor(long frameNumber) {
            if (frameNumber == frames) {
                return Inspector.Care.ALL_STEPS;
            }
            return frameNumber == frames - 1 ? Inspector.Care.ALL_MARKS : Inspector.Care.MARKS;
        }

        @Override
        public boolean isOpen() {
            return last == null || last.number() < frames || (capture != null && capture.wantsLaterFrames());
        }

        @Override
        public boolean isLive() {
            return seemingLive;
        }

        @Override
        public LocalDateTime startTime(long secondsAgo) {
            return input.startTime().orElseGet(() -> Display.super.startTime(secondsAgo));
        }

        @Override
        public boolean awaitsEnd() {
            return keepingSaves;
        }

        @Override
        public void setTitle(String newTitle) {
            title = Objects.requireNonNullElse(title, newTitle);
        }

        @Override
        public void setIcon(Picture newIcon) {
            icon = Objects.requireNonNullElse(icon, newIcon);
        }
    }
}
