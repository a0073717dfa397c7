package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.machine.Machine;

/** A page puts the whole stack away at each {@code present}, so that is called from every kind of place. */
final class LanguageProbes {
    private sealed interface Shape {}

    private record Dot(int x, double y, String name, boolean lit, char sign, long age, float size) implements Shape {}

    private record Gap() implements Shape {}

    private final Machine machine;
    private final List<Object> log = new ArrayList<>();

    LanguageProbes(Machine machine) {
        this.machine = machine;
    }

    void run() {
        Shape dot = new Dot(1, 0.5, null, true, 'c', 2, 0.1f);
        say(
                "record",
                () -> List.of(
                        dot,
                        new Gap(),
                        dot.equals(new Dot(1, 0.5, null, true, 'c', 2, 0.1f)),
                        dot.getClass().getSimpleName()));
        for (double y : new double[] {0, -0.0, Double.NaN}) {
            Dot odd = new Dot(1, y, "", true, 'c', 2, Float.NaN);
            say("record of " + y, () -> odd.equals(new Dot(1, Math.abs(y), "", true, 'c', 2, Float.NaN)));
        }
        say("pattern", () -> dot instanceof Dot found && found.lit ? found.x : -1);
        int[][] grid = new int[2][3];
        Object[] things = {null, "text"};
        say("index", () -> grid[1][grid[0][0] - 1]);
        say("size", () -> new int[grid[0][0] - 1].length);
        say("cast", () -> (Integer) things[1]);
        say("null", () -> things[0].toString());
        say("unboxed null", () -> (Integer) things[0] + 1);
        say("copy", () -> {
            int[] row = {1, 2, 3, 4, 5};
            System.arraycopy(row, 0, row, 1, 4);
            return List.of(row[4], row.clone()[2]);
        });
        say("copy outside", () -> {
            System.arraycopy(grid[0], 2, grid[1], 0, 2);
            return "copied";
        });
        say("recursion", () -> descend(6, 0.5, 1L << 40));
        say("stream", () -> IntStream.range(0, 4).mapToLong(at -> at * frame()).sum());
        say("operands", () -> frame() * 1.5 + (frame() % 2 == 0 ? frame() : -frame()) + "/" + frame());
        say("unwinding", this::unwind);
        say("sleep", this::sleep);
        say("log", () -> log);
    }

    private Object sleep() {
        try {
            Thread.sleep(1);
            return frame();
        } catch (InterruptedException interrupted) {
            return "interrupted";
        }
    }

    private long frame() {
        machine.present();
        return machine.frame();
    }

    private double descend(int depth, double share, long large) {
        return depth == 0 ? frame() : share * descend(depth - 1, share / 2, large + frame()) + (double) (large % 7);
    }

    private synchronized Object unwind() {
        for (String step : List.of("on", "throw", "skip", "return")) {
            try (AutoCloseable last = () -> log.add(frame())) {
                switch (step) {
                    case "throw" -> log.add(frame() / (log.size() / 99));
                    case "skip" -> {
                        continue;
                    }
                    case "return" -> {
                        return frame();
                    }
                    default -> log.add(last != null);
                }
            } catch (Exception thrown) {
                log.add(frame() + thrown.getMessage());
            } finally {
                log.add(step + frame());
            }
        }
        return "no return";
    }
}
