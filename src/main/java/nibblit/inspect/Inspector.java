package nibblit.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import nibblit.raster.trace.ThreadWitness;
import nibblit.raster.trace.Witness;
import nibblit.sprite.Actor;
import org.jspecify.annotations.Nullable;

/**
 * Follows one run of a ROM, and takes apart the frames that its host asks for. Until then it only keeps a list of the
 * ROM's surfaces, actors and maps, and drawing is at full speed.
 */
public final class Inspector extends Witness {
    /** How closely a frame is followed. */
    public enum Care {
        /** Not at all. */
        NONE(false, true),
        /** For what drew each pixel last. Where there are very many operations, some go without their line. */
        MARKS(false, true),
        /** The same with every line. */
        ALL_MARKS(false, false),
        /** Step by step. Where very many single pixels are set, some go without their line. */
        STEPS(true, true),
        /** The same with every line. */
        ALL_STEPS(true, false);

        final boolean listsSteps;
        final boolean hurried;

        Care(boolean listsSteps, boolean hurried) {
            this.listsSteps = listsSteps;
            this.hurried = hurried;
        }
    }

    private final String name;
    private final RomFiles files;
    private final Map<Object, Thing> things = new WeakHashMap<>();

    /** A ROM that makes surfaces or actors by the thousand in every frame must not be slowed for it. */
    private final Allowance surfaces = new Allowance(4096, 8);

    private final Allowance actors = new Allowance(4096, 8);
    private long serials;
    private long frame = 1;
    private @Nullable Machine machine;
    private @Nullable Names names;
    private @Nullable Watch watch;
    private @Nullable Shown before;
    private long watchedFrom;
    private long lastDrawn;
    private boolean foundStranger;
    private int carefulFrames;

    /** A frame, and the number of its page among a recording's surfaces. */
    record Shown(Frame frame, int layer) {}

    /** {@code files} give the text of source lines. */
    public Inspector(String name, RomFiles files) {
        this.name = name;
        this.files = files;
    }

    /** Runs a ROM on this thread, and follows its first frame as given. */
    public void run(Machine host, Rom rom, Care care) {
        machine = host;
        beginFrame(1, care, null);
        enlistScreen(host.screen());
        ThreadWitness.during(this, () -> host.run(rom));
    }

    Mode screenMode() {
        return Objects.requireNonNull(machine).mode();
    }

    private Surface visiblePage() {
        return Objects.requireNonNull(machine).visiblePage();
    }

    /** A machine has a screen before any ROM runs. */
    private synchronized void enlistScreen(Surface screen) {
        Thing thing = enlist(screen);
        thing.givenName = "screen";
        if (watch != null) {
            watch.meet(screen, thing, Origin.UNKNOWN, true);
        }
    }

    @Override
    public synchronized void made(Object made) {
        if (watch != null && !watch.isBusy()) {
            watch.meetNew(made, enlist(made));
        } else if (watch == null && (made instanceof Surface ? surfaces : actors).take()) {
            enlist(made).trace = new Throwable();
        }
    }

    private Thing enlist(Object made) {
        Thing.Kind kind = made instanceof Surface
                ? Thing.Kind.SURFACE
                : made instanceof Actor ? Thing.Kind.ACTOR : Thing.Kind.MAP;
        Thing thing = new Thing(kind, frame, serials++);
        things.put(made, thing);
        return thing;
    }

    @Override
    public synchronized void named(Object made, String givenName) {
        Thing thing = things.get(made);
        if (thing != null) {
            thing.givenName = givenName;
        }
    }

    @Override
    public boolean isWatching() {
        return watch != null;
    }

    @Override
    public void turnsTo(@Nullable Object subject) {
        if (watch != null) {
            synchronized (this) {
                watch.turnTo(subject);
            }
        }
    }

    /** One that was made before the run, or on another thread, is watched from now on. */
    Thing thingOf(Object made) {
        Thing thing = things.get(made);
        if (thing == null) {
            thing = enlist(made);
            foundStranger |= made instanceof Surface;
            Objects.requireNonNull(watch).meetOld(made, thing);
        }
        return thing;
    }

    /** Ends the frame that the machine is showing now. Returns null unless its steps were listed. */
    public synchronized @Nullable Capture endFrame(Frame shown) {
        if (watch == null) {
            return null;
        }
        boolean unseen = !things.containsKey(visiblePage());
        Layer page = layerOf(visiblePage());
        lastDrawn = watch.drew() ? frame : lastDrawn;
        Recording recording = watch.recording();
        if (recording == null) {
            return null;
        }
        recording.endRuns();
        Shown now = new Shown(shown.copy(), recording.numberOf(page));
        // Only the frame before tells whose pixels are being put back.
        boolean knowsLast = watchedFrom < frame || frame == 1;
        boolean whole = (knowsLast && !foundStranger && !watch.missedSomething()) || carefulFrames > 1;
        return new Capture(
                name,
                recording,
                Objects.requireNonNull(names),
                before,
                now,
                new Capture.Sight(watchedFrom, lastDrawn, unseen, whole));
    }

    private Layer layerOf(Surface page) {
        return Objects.requireNonNull(thingOf(page).layer);
    }

    /** Returns the last frame that was seen to draw anything, or 0. */
    public synchronized long lastDrawn() {
        return lastDrawn;
    }

    /** Starts on the frame after the one that the machine is showing now. */
    public void beginFrameAfter(Frame shown, Care care) {
        beginFrame(shown.number() + 1, care, shown);
    }

    private synchronized void beginFrame(long number, Care care, @Nullable Frame shown) {
        frame = number;
        surfaces.beginFrame();
        actors.beginFrame();
        before = null;
        carefulFrames = care.hurried ? 0 : carefulFrames + 1;
        if (care == Care.NONE) {
            stopWatching();
            return;
        }
        Watch present = watch;
        if (present == null) {
            present = startWatching(care);
        }
        present.beginFrame(number, care);
        Recording recording = present.recording();
        if (recording != null && shown != null) {
            before = new Shown(shown.copy(), recording.numberOf(layerOf(visiblePage())));
        }
        foundStranger = false;
    }

    private Watch startWatching(Care care) {
        names = names == null ? new Names() : names;
        Watch started = new Watch(this, files, names);
        started.beginFrame(frame, care);
        List<Map.Entry<Object, Thing>> known = new ArrayList<>();
        things.forEach((made, thing) -> known.add(Map.entry(made, thing)));
        known.sort(Comparator.comparingLong(entry -> entry.getValue().serial));
        known.forEach(entry -> started.meetOld(entry.getKey(), entry.getValue()));
        watch = started;
        watchedFrom = frame;
        lastDrawn = 0;
        return started;
    }

    private void stopWatching() {
        if (watch != null) {
            watch = null;
            things.forEach((made, thing) -> {
                if (made instanceof Surface surface && thing.layer != null) {
                    surface.unwatch(thing.layer);
                    thing.layer = null;
                }
            });
        }
    }
}
