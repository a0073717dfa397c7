package nibblit.inspect;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import nibblit.machine.RomFiles;
import nibblit.raster.DrawEvent;
import nibblit.raster.MaskedImage;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.raster.trace.Footprint;
import nibblit.raster.trace.Witness;
import org.jspecify.annotations.Nullable;

/** Works out, for every operation on a ROM's surfaces, what it was, who asked for it and whether it is a step. */
final class Watch {
    /** A surface with more pixels than the largest screen is named, but what is drawn on it is not followed. */
    private static final long LARGEST_FOLLOWED = 4096 * 4096;

    private final Inspector inspector;
    private final Origins origins;
    private final Names names;

    /** One for each kind of operation, so that a swarm of sprites leaves enough for the text. */
    private final Map<DrawEvent.Kind, Allowance> forDrawing = new EnumMap<>(DrawEvent.Kind.class);

    private final Allowance forMaking = newAllowance();

    private Inspector.Care care = Inspector.Care.MARKS;
    private long frame;
    private @Nullable Recording recording;
    private boolean drew;
    private boolean missedSomething;

    /** Set while the inspector itself makes and draws on surfaces. */
    private boolean busy;

    /** While a sprite manager draws: the line that asked it to, and whose turn it is, or null while it erases. */
    private @Nullable Origin managersLine;

    private @Nullable Thing subject;
    private @Nullable Mark lastMark;

    Watch(Inspector inspector, RomFiles files, Names names) {
        this.inspector = inspector;
        this.names = names;
        origins = new Origins(files);
        for (DrawEvent.Kind kind : DrawEvent.Kind.values()) {
            forDrawing.put(kind, newAllowance());
        }
    }

    private static Allowance newAllowance() {
        return new Allowance(100_000, 100);
    }

    void beginFrame(long number, Inspector.Care newCare) {
        frame = number;
        care = newCare;
        recording = care.listsSteps ? new Recording() : null;
        drew = false;
        missedSomething = false;
        forDrawing.values().forEach(Allowance::beginFrame);
        forMaking.beginFrame();
    }

    boolean isBusy() {
        return busy;
    }

    /** Takes in a thing that is being made now. */
    void meetNew(Object made, Thing thing) {
        Origin line = lineNow(forMaking, false);
        meet(made, thing, line.returns() && thing.kind != Thing.Kind.SURFACE ? origins.ofCaller() : line, true);
    }

    /** Takes in a thing that was made before the watching began, or out of sight. */
    void meetOld(Object made, Thing thing) {
        Throwable trace = thing.trace;
        thing.trace = null;
        meet(made, thing, trace == null ? thing.origin : origins.of(trace, thing.kind != Thing.Kind.SURFACE), false);
    }

    void meet(Object made, Thing thing, Origin origin, boolean isNew) {
        if (thing.sibling == 0) {
            names.enrol(thing, origin);
        }
        if (made instanceof Surface surface
                && !origin.equals(Origin.HOST)
                && (long) surface.width() * surface.height() <= LARGEST_FOLLOWED) {
            thing.layer = new Layer(
                    this,
                    thing,
                    surface,
                    new Mark(frame, isNew ? "Made" : "", isNew ? origin : Origin.UNKNOWN, null, null));
            surface.watch(thing.layer);
        }
    }

    void turnTo(@Nullable Object next) {
        if (next == Witness.ERASING) {
            managersLine = origins.now();
        } else if (next == null) {
            managersLine = null;
        }
        subject = next == null || next == Witness.ERASING ? null : inspector.thingOf(next);
    }

    private Origin lineOf(DrawEvent.Kind kind) {
        return lineNow(Objects.requireNonNull(forDrawing.get(kind)), kind == DrawEvent.Kind.PIXEL);
    }

    private Origin lineNow(Allowance allowance, boolean forOnePixel) {
        boolean rationed = care.hurried && (forOnePixel || !care.listsSteps);
        if ((recording != null && recording.isFull()) || (rationed && !allowance.take())) {
            missedSomething = true;
            return Origin.UNKNOWN;
        }
        return origins.now();
    }

    /** Several threads may draw at once, each on a surface of its own. */
    void note(Layer layer, DrawEvent event, @Nullable Footprint footprint) {
        synchronized (inspector) {
            if (busy) {
                return;
            }
            Surface source = event.source();
            Thing from = source == null ? null : inspector.thingOf(source);
            busy = true;
            try {
                noteOwn(layer, event, footprint, from);
                layer.catchUp(event);
            } finally {
                busy = false;
            }
        }
    }

    private void noteOwn(Layer layer, DrawEvent event, @Nullable Footprint footprint, @Nullable Thing from) {
        if (layer.thing.origin.isBlt()) {
            layer.converts = from;
            return;
        }
        Origin origin = managersLine != null ? managersLine : lineOf(event.kind());
        if (isPartOfMaking(layer, origin)) {
            return;
        }
        Thing source = from != null && from.layer != null && from.layer.converts != null ? from.layer.converts : from;
        Mark mark = markOf(layer, event, Titles.of(event, footprint), origin, source);
        drew |= event.kind() != DrawEvent.Kind.SAVE;
        if (recording != null && !recording.isFull()) {
            recording.add(layer, event, footprint, mark, Purposes.of(layer, event, mark, inspector.screenMode()));
            if (managersLine != null) {
                recording.noteViewport(event.target().clip());
            }
        }
        if (event.kind() != DrawEvent.Kind.SAVE) {
            layer.mark(event, footprint, mark);
        }
    }

    /** What fills a surface as it is loaded, parsed or unpacked is no step. It is how the surface starts. */
    private boolean isPartOfMaking(Layer layer, Origin origin) {
        return layer.thing.frame == frame
                && origin.equals(layer.thing.origin)
                && !origin.equals(Origin.UNKNOWN)
                && !origin.isGet()
                && !origin.call().equals("QBasic.pcopy")
                && (recording == null || !recording.has(layer));
    }

    private Mark markOf(Layer layer, DrawEvent event, String title, Origin origin, @Nullable Thing source) {
        Thing whose = subject;
        MaskedImage figure = event.image();
        if (event.kind() == DrawEvent.Kind.RESTORE) {
            Mark save = layer.erasures.restored(Steps.areaOf(event));
            whose = save == null ? null : save.subject();
        } else if (managersLine != null && subject == null) {
            title = Titles.ERASE;
            whose = layer.erasures.wiped(Steps.areaOf(event));
        } else if ((event.kind() == DrawEvent.Kind.PUT && origin.isGet())
                || Purposes.isGetByHand(layer, event, source, inspector.screenMode())) {
            title = Titles.GET;
            if (origin.call().equals("QBasic.get")) {
                // QBasic's arrays take turns at the surfaces of a cache.
                layer.thing.givenName = names.in(origin).get(0);
            }
            layer.erasures.got(source, new Rect(event.sourceX(), event.sourceY(), event.width(), event.height()));
        } else if (Purposes.isPutBack(layer, event, source)) {
            title = Titles.PUT_BACK;
        } else if (figure != null && subject != null && subject.kind == Thing.Kind.MAP) {
            title = "Tile";
        } else if (figure != null && subject != null) {
            layer.erasures.drawn(Steps.inkOf(event, figure), subject);
        }
        Mark mark = new Mark(frame, title, origin, whose, source);
        // A run of pixels shares one.
        mark = lastMark != null && lastMark.equals(mark) ? lastMark : mark;
        lastMark = mark;
        if (event.kind() == DrawEvent.Kind.SAVE) {
            layer.erasures.saved(Steps.areaOf(event), mark);
        }
        return mark;
    }

    @Nullable
    Recording recording() {
        return recording;
    }

    boolean drew() {
        return drew;
    }

    /** Tells whether some operation of this frame has no line. */
    boolean missedSomething() {
        return missedSomething;
    }
}
