package nibblit.rom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nibblit.Expect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles the Java in the README and the manual. A page's fragments make one method, in their order. */
class DocsTest {
    private static final Pattern SAMPLE = Pattern.compile("(?ms)^```java\n(.*?)^```|\\| `([^`\n]*;)` \\|$");
    private static final String IMPORTS = Stream.of(
                    "file", "gdi", "machine", "player", "qbasic", "raster", "sound", "sprite", "window")
            .map(name -> "import nibblit." + name + ".*;")
            .collect(Collectors.joining("", "import static nibblit.qbasic.QBasic.*;", ""));

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.filter(file -> file.toString()
                            .endsWith(".md")))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void samplesCompile(Path page) throws IOException {
        Map<String, String> sources = new HashMap<>();
        StringBuilder fragments = new StringBuilder();
        SAMPLE.matcher(Files.readString(page))
                .results()
                .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
                .forEach(sample -> {
                    Matcher wholeClass = Pattern.compile("public class (\\w+)").matcher(sample);
                    if (wholeClass.find()) {
                        sources.put(wholeClass.group(1) + ".java", sample);
                    } else {
                        fragments.append(sample).append('\n');
                    }
                });
        sources.put("Fragments.java", IMPORTS + "class Fragments { void run(Machine machine) {\n" + fragments + "}}");
        assertEquals(
                sources.size(),
                new RomCompiler()
                        .compile(RomSource.ofFolder(page), sources)
                        .classes()
                        .size());
    }

    @Test
    void theLessonQuotesTheRealLoops() throws IOException {
        Matcher quote = Pattern.compile("(?ms) at a time\\*\\*, in \\[\\w+]\\(([^)]+)\\).*?^```\n(.*?)^```")
                .matcher(Files.readString(Path.of("docs/lesson.md")));
        int quotes = 0;
        for (; quote.find(); quotes++) {
            String source = Files.readString(Path.of("docs", quote.group(1)));
            Expect.contains(source.replaceAll("(?m)^ +", ""), quote.group(2));
        }
        assertEquals(3, quotes);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        Pattern.compile("(?:]\\(|src=\")([^)\"#]+)")
                .matcher(Files.readString(page))
                .results()
                .forEach(link -> assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1)));
    }
}
