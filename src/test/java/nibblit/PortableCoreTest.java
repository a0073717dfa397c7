package nibblit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps out of the core whatever a browser lacks. */
class PortableCoreTest {
    private static final Pattern CORE =
            Pattern.compile("nibblit\\.(qbasic|machine|file|sound|gdi|sprite|raster|text)\\..*");

    /** Code in the core's packages that only a JVM runs. The rest reaches it through a seam, or with a Path in hand. */
    private static final Pattern JVM_ONLY = Pattern.compile("nibblit\\.(file\\.store|file\\.imageio|disk|resource)\\..*"
            + "|nibblit\\.raster\\.kernel\\.(KernelChoice|Long|Vector).*|nibblit\\.raster\\.trace\\.ThreadWitness.*");

    /** What another host must replace, but for the last, which no machine calls. */
    private static final List<String> SEAMS = List.of(
            "nibblit.raster.kernel.KernelChoice.BEST",
            "nibblit.raster.trace.ThreadWitness.present(",
            "nibblit.file.imageio.ImageIoDecoder.",
            "nibblit.resource.Resources.builtIn(",
            "nibblit.disk.ResourceFiles.of(");

    private static final Pattern MISSING = Pattern.compile(String.join(
            "|",
            "(java\\.awt|javax|jdk|java\\.net|java\\.lang\\.(invoke|reflect|ref\\.Cleaner))\\..*",
            "java\\.util\\.concurrent\\..*",
            "java\\.nio\\.file\\.(?!\\w+Exception\\.).*",
            "java\\.nio\\.channels\\..*",
            "java\\.io\\.(File|FileInputStream|FileOutputStream|FileReader|FileWriter|RandomAccessFile)\\..*",
            "java\\.lang\\.(Thread|ThreadLocal|Runtime|Process\\w*|ClassLoader|Module|StackWalker)\\..*",
            "java\\.lang\\.Class\\.(?!getName|getSimpleName|desiredAssertionStatus).*",
            "java\\.lang\\.System\\.(getenv|getProperty|exit)\\(.*",
            "java\\.util\\.HexFormat\\..*",
            "java\\.text\\.Normalizer\\..*",
            "java\\.nio\\.charset\\.Charset\\.forName\\(.*",
            "java\\.lang\\.String\\.lines\\(\\)",
            "java\\.lang\\.Character\\.toString\\(int\\)",
            "java\\.nio\\.ByteBuffer\\.slice\\(int, int\\)",
            "java\\.io\\.\\w+\\.writeBytes\\(\\[B\\)",
            "java\\.util\\.regex\\.Pattern\\.splitAsStream\\(.*",
            "java\\.util\\.regex\\.Matcher\\.replace(All|First)\\(java\\.util\\.function\\.Function\\)"));

    /** Escapes that a browser's regular expressions refuse or misread, as Java source spells them. */
    private static final Pattern MISSING_ESCAPES = Pattern.compile("\\\\\\\\([hR]|p\\{Z)");

    private static final List<JavaClass> PORTABLE = new ClassFileImporter()
            .importPath("target/classes").stream()
                    .filter(type -> CORE.matcher(type.getName()).matches()
                            && !JVM_ONLY.matcher(type.getName()).matches())
                    .toList();

    @Test
    void callsNothingThatABrowserLacks() {
        assertFalse(PORTABLE.isEmpty());
        assertEquals(
                "",
                String.join(
                        "\n",
                        PORTABLE.stream()
                                .flatMap(type -> type.getCodeUnits().stream())
                                .flatMap(PortableCoreTest::faults)
                                .sorted()
                                .toList()));
    }

    @Test
    void hasNoRegularExpressionThatABrowserRefuses() throws IOException {
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            assertEquals(
                    List.of(),
                    sources.filter(source -> PORTABLE.stream()
                                    .anyMatch(type ->
                                            source.endsWith(type.getName().replace('.', '/') + ".java")))
                            .filter(source ->
                                    MISSING_ESCAPES.matcher(read(source)).find())
                            .toList());
        }
    }

    private static String read(Path source) {
        try {
            return Files.readString(source);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"lines", "thread", "handles", "slice", "function", "disk", "reflection", "reference"})
    void theCheckFindsEachKindOfFault(String method) {
        JavaCodeUnit unit =
                new ClassFileImporter().importClass(Unportable.class).getMethod(method);
        assertEquals(1, faults(unit).count());
    }

    private static Stream<String> faults(JavaCodeUnit unit) {
        if (takesPath(unit)) {
            return Stream.of();
        }
        return unit.getAccessesFromSelf().stream()
                .filter(access -> isMissing(access) || callsFaceForPath(access))
                .map(JavaAccess::getDescription);
    }

    private static boolean isMissing(JavaAccess<?> access) {
        String target = access.getTarget().getFullName();
        return MISSING.matcher(target).matches()
                || (JVM_ONLY.matcher(target).matches() && SEAMS.stream().noneMatch(target::startsWith));
    }

    private static boolean callsFaceForPath(JavaAccess<?> access) {
        return access.getTarget().getFullName().matches("nibblit\\..*\\(.*java\\.nio\\.file\\.Path.*");
    }

    private static boolean takesPath(JavaCodeUnit unit) {
        return unit.getRawParameterTypes().stream().anyMatch(type -> type.isEquivalentTo(Path.class));
    }

    static final class Unportable {
        private Unportable() {}

        static Object lines() {
            return "a".lines();
        }

        static Object thread() {
            return Thread.currentThread();
        }

        static Object handles() {
            return MethodHandles.lookup();
        }

        static Object slice() {
            return ByteBuffer.allocate(2).slice(0, 1);
        }

        static Object function() {
            Matcher matcher = Pattern.compile("a").matcher("a");
            return matcher.replaceAll(found -> "b");
        }

        static Object disk() {
            return Path.of("a");
        }

        static Object reflection() {
            return StandardCharsets.class.getFields();
        }

        static Object reference() {
            return Stream.of("a").flatMap(String::lines);
        }
    }
}
