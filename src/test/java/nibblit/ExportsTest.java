package nibblit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a user's IDE completes is what the manual describes. */
class ExportsTest {
    private static final Path CLASSES = Path.of("target/classes");
    private static final Pattern CODE = Pattern.compile("(?s)```java.*?```|`[^`\n]+`");

    @Test
    void theManualNamesEveryExportedType() throws IOException {
        Set<String> packages = ModuleFinder.of(CLASSES).find("nibblit").orElseThrow().descriptor().exports().stream()
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        List<String> exported = new ClassFileImporter()
                .importPath(CLASSES).stream()
                        .filter(type -> packages.contains(type.getPackageName())
                                && type.isTopLevelClass()
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::getSimpleName)
                        .toList();
        assertTrue(exported.contains("Surface"));
        Set<String> named = wordsInTheManualsCode();
        assertEquals(
                List.of(),
                exported.stream().filter(name -> !named.contains(name)).toList());
    }

    private static Set<String> wordsInTheManualsCode() throws IOException {
        StringBuilder manual = new StringBuilder();
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            for (Path page : pages.toList()) {
                if (page.toString().endsWith(".md") && !page.endsWith("architecture.md")) {
                    manual.append(Files.readString(page));
                }
            }
        }
        return CODE.matcher(manual)
                .results()
                .map(MatchResult::group)
                .flatMap(Pattern.compile("\\W+")::splitAsStream)
                .collect(Collectors.toSet());
    }
}
