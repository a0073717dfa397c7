package nibblit.inspect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one pixel in a frame, and to the pixels that it was copied from. The page's {@code history.js} finds
 * the same entries, and a test holds the two together.
 */
final class History {
    /** A screen that is copied onto itself again and again has more sources than anybody can read of. */
    private static final int MOST_FOLLOWED = 200;

    private final Capture capture;
    private final Pixel chosen;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<List<Object>> listed = new HashSet<>();

    record Pixel(int layer, int x, int y) {}

    /**
     * A step, counted from 1, and the value that it found. Step 0 is how the pixel starts.
     *
     * @param order twice the step's number, or for a start one less than that of the step that first uses it
     */
    private record Entry(int number, Pixel pixel, int before, int order) {}

    History(Capture capture, Pixel chosen) {
        this.capture = capture;
        this.chosen = chosen;
        Deque<Entry> pending = new ArrayDeque<>();
        addNew(trail(chosen, capture.steps.size() + 1, true), pending);
        for (int followed = 0; !pending.isEmpty() && followed < MOST_FOLLOWED; ) {
            Entry entry = pending.removeLast();
            Pixel source = entry.number == 0 ? null : sourceOf(step(entry), entry.pixel);
            if (source != null) {
                followed++;
                addNew(trail(source, entry.number, false), pending);
            }
        }
        entries.sort(Comparator.comparingInt(Entry::order));
    }

    private void addNew(List<Entry> trail, Deque<Entry> pending) {
        for (Entry entry : trail) {
            if (listed.add(List.of(entry.number, entry.pixel))) {
                entries.add(entry);
                pending.add(entry);
            }
        }
    }

    /** Returns a pixel's steps before step {@code end}: all of them, or only those that its value then depends on. */
    private List<Entry> trail(Pixel pixel, int end, boolean all) {
        Recording.Start start = capture.starts.get(pixel.layer);
        int value = start.pixels()[pixel.y * start.width() + pixel.x] & 255;
        int first = value;
        boolean startCounts = true;
        List<Entry> trail = new ArrayList<>();
        for (int number = 1; number < end; number++) {
            Step step = capture.steps.get(number - 1);
            if (step.layer() == pixel.layer && step.reaches(pixel.x, pixel.y)) {
                if (!all && step.rule().replaces()) {
                    trail.clear();
                    startCounts = false;
                }
                if (all || !step.rule().equals(Rule.READ)) {
                    trail.add(new Entry(number, pixel, value, 2 * number));
                }
                value = step.result()[step.offset(pixel.x, pixel.y)] & 255;
            } else if (all && step.purpose() == Step.Purpose.SAVE) {
                Pixel copy = copyOf(step, pixel);
                if (copy != null) {
                    trail.add(new Entry(number, copy, 0, 2 * number));
                }
            }
        }
        if (startCounts) {
            trail.add(0, new Entry(0, pixel, first, all ? 0 : 2 * (trail.isEmpty() ? end : trail.get(0).number) - 1));
        }
        return trail;
    }

    private static @Nullable Pixel sourceOf(Step step, Pixel pixel) {
        Operand.Link link = step.link();
        return link == null
                ? null
                : new Pixel(
                        link.layer(),
                        Operand.Link.place(link.columns(), pixel.x - step.area().x()),
                        Operand.Link.place(link.rows(), pixel.y - step.area().y()));
    }

    /** Returns where a GET put its copy of a pixel. */
    private static @Nullable Pixel copyOf(Step get, Pixel pixel) {
        Operand.Link link = get.link();
        if (link == null || link.layer() != pixel.layer) {
            return null;
        }
        Pixel copy = new Pixel(
                get.layer(),
                pixel.x - link.columns()[0] + get.area().x(),
                pixel.y - link.rows()[0] + get.area().y());
        return get.reaches(copy.x, copy.y) ? copy : null;
    }

    private Step step(Entry entry) {
        return capture.steps.get(entry.number - 1);
    }

    String toText() {
        StringBuilder text = new StringBuilder(
                "Pixel " + name(chosen) + " in " + capture.name + ", frame " + capture.frameNumber() + "\n");
        int last = 0;
        for (Entry entry : entries) {
            boolean own = entry.pixel.equals(chosen);
            if (entry.number == 0) {
                Mark mark = capture.starts.get(entry.pixel.layer).marks().at(entry.pixel.x, entry.pixel.y);
                text.append(
                        (own ? "" : name(entry.pixel) + " ") + "starts as " + both(entry.pixel, entry.before) + "\n");
                text.append(line("    " + capture.when(mark), mark));
            } else {
                Step step = step(entry);
                String where = own ? "" : " on " + name(entry.pixel);
                text.append(line(
                        "step " + entry.number + where + ": " + capture.titleWithSource(step.mark()), step.mark()));
                text.append("    " + equation(entry, true) + "    (" + equation(entry, false) + ")\n");
            }
            last = !own ? last : entry.number == 0 ? entry.before : result(entry);
        }
        return text + "ends as " + both(chosen, last) + "\n";
    }

    private String line(String head, Mark mark) {
        String subject = capture.describe(mark.subject());
        return (head + "  " + mark.origin().place()).stripTrailing() + (subject.isEmpty() ? "" : "  for " + subject)
                + "\n";
    }

    private String name(Pixel pixel) {
        return capture.nameOf(pixel.layer) + " (" + pixel.x + "," + pixel.y + ")";
    }

    private int result(Entry entry) {
        return step(entry).result()[step(entry).offset(entry.pixel.x, entry.pixel.y)] & 255;
    }

    private String equation(Entry entry, boolean binary) {
        Step step = step(entry);
        String text = step.rule().formula().replace("{D}", digits(entry.pixel, entry.before, binary));
        for (Operand operand : step.operands()) {
            int value = operand.pixels()[step.offset(entry.pixel.x, entry.pixel.y)] & 255;
            text = text.replace("{" + operand.letter() + "}", digits(entry.pixel, value, binary));
        }
        return step.rule().equals(Rule.READ) ? text : text + " = " + digits(entry.pixel, result(entry), binary);
    }

    private String both(Pixel pixel, int value) {
        return digits(pixel, value, true) + " (" + value + ")";
    }

    private String digits(Pixel pixel, int value, boolean binary) {
        String digits = Integer.toString(value, binary ? 2 : 10);
        int places = binary ? capture.starts.get(pixel.layer).depth() : 0;
        return "0".repeat(Math.max(0, places - digits.length())) + digits;
    }
}
