package nibblit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import nibblit.file.content.FileContent;
import nibblit.file.store.WholeFile;

/** Where tests find their data. */
public final class TestFiles {
    private TestFiles() {}

    public static Path resource(String name) {
        return Path.of("src/test/resources/nibblit", name);
    }

    /** Returns the {@code *.txt} files with such a line, from the folder of {@code -Dcases} or else from our own. */
    public static List<Path> caseFiles(String ownFolder, String linePrefix) throws IOException {
        String other = System.getProperty("cases");
        try (Stream<Path> files = Files.list(other == null ? resource(ownFolder) : Path.of(other))) {
            List<Path> found = files.filter(file -> file.toString().endsWith(".txt"))
                    .filter(file -> WholeFile.read(file).text().contains("\n" + linePrefix))
                    .sorted()
                    .toList();
            assumeTrue(other == null || !found.isEmpty(), other + " has no cases of this kind");
            assertFalse(found.isEmpty());
            return found;
        }
    }

    /** Returns the rows of a folder's MANIFEST.tsv, by column name. */
    public static List<Map<String, String>> manifest(Path folder) {
        List<String[]> rows = WholeFile.read(folder.resolve("MANIFEST.tsv"))
                .text()
                .lines()
                .map(line -> line.split("\t", -1))
                .toList();
        return rows.stream()
                .skip(1)
                .map(row -> IntStream.range(0, row.length)
                        .boxed()
                        .collect(Collectors.toMap(at -> rows.get(0)[at], at -> row[at])))
                .toList();
    }

    public static String crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return "%08x".formatted(crc.getValue());
    }

    public static FileContent text(String name, String text) {
        return new FileContent(name, text.getBytes(UTF_8));
    }
}
