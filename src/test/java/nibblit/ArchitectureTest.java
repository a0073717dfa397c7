package nibblit;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "resource, ''",
        "raster, resource text raster.kernel",
        "sprite, raster",
        "gdi, raster",
        "file, sprite raster file.pc",
        "machine, file sprite raster resource",
        "qbasic, machine file file.pc sprite raster text",
        "window, machine file sprite raster",
        "inspect, machine file sprite raster resource",
        "player, inspect window qbasic machine file gdi sprite raster"
    })
    void dependenciesPointDown(String name, String allowed) {
        String[] packages = Stream.concat(
                        Stream.of((name + " " + allowed).strip().split(" ")).map(other -> "nibblit." + other),
                        Stream.of("java..", "javax..", "jdk.incubator.vector", "org.jspecify..", "com.grack.nanojson"))
                .toArray(String[]::new);
        ArchRuleDefinition.classes()
                .that()
                .resideInAPackage("nibblit." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(PRODUCT);
    }

    @Test
    void theCoreNeedsNoDesktopAndNoLibrary() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAnyPackage(
                        "nibblit.raster", "nibblit.sprite", "nibblit.gdi", "nibblit.machine", "nibblit.qbasic")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..", "com.grack..")
                .check(PRODUCT);
    }

    @Test
    void thereIsNoGlobalState() {
        ArchRuleDefinition.fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
