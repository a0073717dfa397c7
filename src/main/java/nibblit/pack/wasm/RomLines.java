package nibblit.pack.wasm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.debug.sourcemap.SourceMapBuilder;
import org.teavm.model.MethodReference;

/**
 * Notes where the ROM's own lines come to lie as the program is written, so that a page can say where it stopped. A
 * method that was inlined has no frame of its own, so one address can stand for several lines.
 */
final class RomLines extends SourceMapBuilder {
    /** Addresses in rising order, each with the lines of a stack trace that hold from there on. */
    final List<List<Object>> table = new ArrayList<>();

    private final Predicate<String> isRoms;
    private final Deque<Call> calls = new ArrayDeque<>();
    private int address;
    private boolean justAdvanced;

    /** @param line as a stack trace has it, or empty if it is not the ROM's */
    private record Call(MethodReference method, String line) {}

    RomLines(Predicate<String> isRoms) {
        this.isRoms = isRoms;
    }

    @Override
    public void advance(int to) {
        String trace = calls.stream().map(Call::line).collect(Collectors.joining());
        if (table.isEmpty() || !table.get(table.size() - 1).get(1).equals(trace)) {
            table.add(List.of(address, trace));
        }
        address = to;
        justAdvanced = true;
    }

    @Override
    public void start(MethodReference method) {
        // An inlined method comes after the line that calls it, and a function after none. Not all of them are ended.
        if (justAdvanced) {
            calls.clear();
        }
        calls.push(new Call(method, ""));
    }

    @Override
    public void end() {
        calls.poll();
    }

    @Override
    public void location(@Nullable String file, int line) {
        justAdvanced = false;
        MethodReference method = calls.pop().method;
        calls.push(new Call(
                method,
                file != null && isRoms.test(method.getClassName())
                        ? "\n    at " + method.getClassName() + "." + method.getName() + "("
                                + file.replaceFirst(".*/", "") + ":" + line + ")"
                        : ""));
    }

    @Override
    public void emptyLocation() {
        location(null, 0);
    }
}
