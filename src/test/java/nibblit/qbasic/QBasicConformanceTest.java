package nibblit.qbasic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nibblit.TestFiles;
import nibblit.raster.Surface;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs cases that PC-BASIC drew, or that were recorded from Microsoft's BASICs. The format is in docs/porting.md. */
class QBasicConformanceTest {
    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : TestFiles.caseFiles("qbasic/cases", "screen ")) {
            Pattern.compile("(?ms)^case (\\S+)\\s(.*?)^end\\s*$")
                    .matcher(Files.readString(file))
                    .results()
                    .forEach(found -> tests.add(DynamicTest.dynamicTest(
                            found.group(1),
                            () -> check(
                                    found.group(1),
                                    found.group(2)
                                            .lines()
                                            .map(String::strip)
                                            .filter(line -> !line.isEmpty())
                                            .toList()))));
        }
        return tests;
    }

    private static void check(String name, List<String> lines) {
        CaseRunner runner = new CaseRunner();
        List<String> actual = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            if (!lines.get(at).startsWith("=")) {
                actual.add(lines.get(at));
                String next = at + 1 < lines.size() ? lines.get(at + 1) : "";
                runner.run(lines.get(at)).ifPresent(result -> actual.add(isCloseEnough(next, result) ? next : result));
            }
        }
        actual.addAll(summary(runner.page(), lines.stream().anyMatch(line -> line.startsWith("= row"))));
        assertEquals(
                lines.stream()
                        .filter(line -> !line.matches("= (basis|doubt) .*"))
                        .collect(Collectors.joining("\n")),
                String.join("\n", actual),
                name);
    }

    private static boolean isCloseEnough(String expected, String actual) {
        if (!expected.startsWith("= value ") || !actual.startsWith("= value ")) {
            return false;
        }
        double value = Double.parseDouble(expected.substring(8));
        return Math.abs(value - Double.parseDouble(actual.substring(8))) <= 0.0001 * Math.max(1, Math.abs(value));
    }

    private static List<String> summary(Surface page, boolean withRows) {
        byte[] pixels = page.getPixels();
        int[] set =
                IntStream.range(0, pixels.length).filter(at -> pixels[at] != 0).toArray();
        List<String> lines = new ArrayList<>(List.of("= crc " + TestFiles.crc(pixels), "= count " + set.length));
        if (set.length > 0) {
            IntSummaryStatistics xs =
                    IntStream.of(set).map(at -> at % page.width()).summaryStatistics();
            int top = set[0] / page.width();
            int bottom = set[set.length - 1] / page.width();
            lines.add("= box " + xs.getMin() + " " + top + " " + xs.getMax() + " " + bottom);
            if (withRows) {
                Surface box = new Surface(xs.getMax() - xs.getMin() + 1, bottom - top + 1);
                box.put(page, -xs.getMin(), -top);
                box.toText().lines().forEach(row -> lines.add("= row " + row));
            }
        }
        return lines;
    }
}
