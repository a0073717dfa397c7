package nibblit.pack.wasm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.debug.ExternalDebugFile;
import org.teavm.backend.wasm.debug.info.InstructionLocation;
import org.teavm.backend.wasm.debug.info.LineInfoSequence;
import org.teavm.backend.wasm.debug.info.Location;
import org.teavm.backend.wasm.debug.info.MethodInfo;
import org.teavm.backend.wasm.debug.parser.LinesDeobfuscationParser;

/** Finds the ROM's own lines in the compiled program, so that a page can say where it stopped. */
final class RomLines {
    private RomLines() {}

    /** Returns addresses in rising order, each with the lines of a stack trace that hold from there on. */
    static List<List<Object>> of(byte[] debugFile, Predicate<String> isRoms) {
        LinesDeobfuscationParser parser = new LinesDeobfuscationParser();
        ExternalDebugFile.read(
                debugFile,
                section -> parser.canHandleSection(section)
                        ? (bytes, from, to) -> parser.applySection(section, Arrays.copyOfRange(bytes, from, to))
                        : null);
        List<List<Object>> table = new ArrayList<>();
        for (LineInfoSequence function : parser.getLineInfo().sequences()) {
            for (InstructionLocation at : function.unpack().locations()) {
                add(table, at.address(), trace(at.location(), function.method(), isRoms));
            }
            add(table, function.endAddress(), "");
        }
        return table;
    }

    private static void add(List<List<Object>> table, int address, String trace) {
        if (table.isEmpty() || !table.get(table.size() - 1).get(1).equals(trace)) {
            table.add(List.of(address, trace));
        }
    }

    /** A method that was inlined has no frame of its own, so one address can stand for several lines. */
    private static String trace(@Nullable Location place, MethodInfo function, Predicate<String> isRoms) {
        if (place == null) {
            return "";
        }
        MethodInfo method =
                place.inlining() == null ? function : place.inlining().method();
        String own = place.file() != null && isRoms.test(method.cls().fullName())
                ? "\n    at " + method.fullName() + "(" + place.file().name() + ":" + place.line() + ")"
                : "";
        return place.inlining() == null ? own : own + trace(place.inlining().location(), function, isRoms);
    }
}
