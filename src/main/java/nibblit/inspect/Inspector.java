package nibblit.inspect;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.RomFiles;
import nibblit.raster.DrawEvent;
import nibblit.raster.Mode;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.Watcher;
import org.jspecify.annotations.Nullable;

/**
 * Watches a machine's pages and notes every operation on them. A surface that is seen as the source of a put is watched
 * from then on, so an off-screen buffer of the ROM's own shows from the second frame. It runs on the ROM's thread.
 */
public final class Inspector implements AutoCloseable {
    /** The most steps that a frame may have. */
    public static final int MAX_STEPS = 100_000;

    /** The most pixels that a frame's steps may hold between them. */
    public static final long MAX_PIXELS = 100_000_000;

    private static final int MAX_SOURCES = 32;
    private static final int SMALLEST_SOURCE_WATCHED = 64 * 64;

    /** Pixels and rows set one after another past this number become one step. */
    private static final int PIXELS_LISTED = 8;

    private final Machine machine;
    private final String name;
    private final Origins origins;
    private final List<Layer> layers = new ArrayList<>();
    private final IdentityHashMap<Surface, Integer> numbers = new IdentityHashMap<>();
    private final Watcher watcher = new Watcher() {
        @Override
        public void written(DrawEvent event) {
            note(event, event.target());
        }

        @Override
        public void read(DrawEvent event) {
            Surface source = event.kind() == DrawEvent.Kind.SAVE ? event.target() : event.source();
            if (source != null
                    && (event.kind() == DrawEvent.Kind.SAVE
                            || (event.kind() == DrawEvent.Kind.PUT && !numbers.containsKey(event.target())))) {
                note(event, source);
            }
        }
    };

    private Steps describer = new Steps();
    private List<Step> steps = new ArrayList<>();
    private long pixelsHeld;
    private int sources;
    private int frames;
    private boolean foundSource;
    private boolean busy;
    private int pixelsInARow;
    private @Nullable PixelRun run;

    /** What became of a frame. */
    public static final class Result {
        private final @Nullable Capture capture;
        private final boolean settled;

        private Result(@Nullable Capture capture, boolean settled) {
            this.capture = capture;
            this.settled = settled;
        }

        /** Tells whether the frame was seen whole. If not, it used a new off-screen surface, and the next will be. */
        public boolean isSettled() {
            return settled;
        }

        /** Returns the frame, or throws an {@link IllegalArgumentException} if it was past the limits. */
        public Capture capture() {
            if (capture == null) {
                throw new IllegalArgumentException("The frame is too large to inspect: the limits are " + MAX_STEPS
                        + " operations and " + MAX_PIXELS / 1_000_000
                        + " million pixels. Draw fewer sprites, or choose another frame.");
            }
            return capture;
        }
    }

    private static final class PixelRun {
        final int layer;
        final Origin origin;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;
        long pixels;

        PixelRun(int layer, Origin origin) {
            this.layer = layer;
            this.origin = origin;
        }

        void add(DrawEvent event) {
            left = Math.min(left, event.x());
            top = Math.min(top, event.y());
            right = Math.max(right, event.x() + event.width());
            bottom = Math.max(bottom, event.y() + event.height());
            pixels += (long) event.width() * event.height();
        }
    }

    /** Starts watching. {@code files} give the text of source lines. */
    public Inspector(Machine machine, String name, RomFiles files) {
        this.machine = machine;
        this.name = name;
        origins = new Origins(files);
        machine.observePages(this::watch);
    }

    private int watch(Surface surface) {
        if (!numbers.containsKey(surface)) {
            layers.add(new Layer(surface));
            numbers.put(surface, layers.size() - 1);
            surface.watch(watcher);
        }
        return Objects.requireNonNull(numbers.get(surface));
    }

    private boolean isFull() {
        return steps.size() > MAX_STEPS || pixelsHeld > MAX_PIXELS;
    }

    private void note(DrawEvent event, Surface surface) {
        // Copying from a watched surface is itself announced.
        if (busy || isFull()) {
            return;
        }
        busy = true;
        try {
            int number = watch(surface);
            boolean pixels = event.kind() == DrawEvent.Kind.PIXEL || event.kind() == DrawEvent.Kind.ROWS;
            pixelsInARow = pixels ? pixelsInARow + 1 : 0;
            if (run != null && (!pixels || run.layer != number)) {
                endRun(run);
            }
            if (event.kind() == DrawEvent.Kind.SAVE || surface != event.target()) {
                noteRead(event, number);
            } else {
                noteWrite(event, number);
            }
        } finally {
            busy = false;
        }
    }

    private void noteRead(DrawEvent event, int number) {
        boolean save = event.kind() == DrawEvent.Kind.SAVE;
        Rect area = new Rect(
                save ? event.x() : event.sourceX(), save ? event.y() : event.sourceY(), event.width(), event.height());
        byte[] pixels = Layer.pixels(layers.get(number).surface, area);
        add(Steps.plain(number, save ? "Save" : "Get", origins.now(), area, Steps.READ, pixels));
    }

    private void noteWrite(DrawEvent event, int number) {
        Layer layer = layers.get(number);
        if (pixelsInARow > PIXELS_LISTED) {
            run = run == null ? new PixelRun(number, origins.now()) : run;
            run.add(event);
        } else {
            describer.of(event, number, layer, origins.now()).forEach(this::add);
        }
        layer.catchUp(event.x(), event.y(), event.width(), event.height());
        Surface source = event.source();
        if (source != null && !numbers.containsKey(source) && sources < MAX_SOURCES && isBuffer(source)) {
            sources++;
            foundSource = true;
            watch(source);
        }
    }

    private boolean isBuffer(Surface source) {
        long area = (long) source.width() * source.height();
        Mode mode = machine.mode();
        return area >= Math.min(SMALLEST_SOURCE_WATCHED, mode.width() * mode.height())
                && area <= 8L * mode.width() * mode.height();
    }

    private void endRun(PixelRun ended) {
        Rect area = new Rect(ended.left, ended.top, ended.right - ended.left, ended.bottom - ended.top);
        byte[] result = Layer.pixels(layers.get(ended.layer).shadow, area);
        add(Steps.plain(ended.layer, "Set " + ended.pixels + " more pixels", ended.origin, area, Steps.SET, result));
        run = null;
    }

    private void add(Step step) {
        steps.add(step);
        pixelsHeld += step.result().length;
    }

    /** Ends the frame that the machine is showing now, and starts on the next. */
    public Result endFrame(Frame frame) {
        busy = true;
        if (run != null) {
            endRun(run);
        }
        if (frame.changed() && numbers.containsKey(machine.visiblePage()) && !isFull() && !steps.isEmpty()) {
            // The machine's own copy to the front buffer.
            steps.remove(steps.size() - 1);
        }
        boolean unseen = !numbers.containsKey(machine.visiblePage());
        int shown = watch(machine.visiblePage());
        List<Surface> starts = layers.stream().map(layer -> layer.start).toList();
        Capture capture = isFull() ? null : new Capture(name, frame.copy(), starts, shown, steps, unseen);
        Result result = new Result(capture, !(foundSource || unseen) || ++frames > 1);
        for (Layer layer : layers) {
            layer.start = layer.surface.copy();
            layer.shadow.put(layer.start, 0, 0);
        }
        steps = new ArrayList<>();
        describer = new Steps();
        pixelsHeld = 0;
        pixelsInARow = 0;
        foundSource = false;
        busy = false;
        return result;
    }

    /** Stops watching, so that drawing is at full speed again. */
    @Override
    public void close() {
        machine.observePages(null);
        layers.forEach(layer -> layer.surface.unwatch(watcher));
    }
}
