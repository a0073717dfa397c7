package nibblit;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes/nibblit");

    /** A package may use only those after it. */
    private static final List<String> TOP_DOWN = Stream.of(
                    "cli pack.page pack.wasm pack pack.launch rom",
                    "web.standin web",
                    "player player.live player.recording player.headless player.input player.cartridge",
                    "inspect window window.screen window.device disk host",
                    "qbasic machine machine.host",
                    "sound sound.format sound.tracker sound.beeper sound.mix",
                    "file file.store file.atlas file.palette file.tilemap",
                    "file.codec file.imageio file.colour file.content file.pc",
                    "gdi sprite raster raster.trace raster.clip raster.colour raster.kernel text resource")
            .flatMap(line -> Stream.of(line.split(" ")))
            .map(name -> "nibblit." + name)
            .toList();

    /** Values that users name in {@code file}, and that the packages below it make or take. */
    private static final Set<String> FILE_VALUES = Set.of(
            "nibblit.file.FileException", "nibblit.file.Dither", "nibblit.file.Slice", "nibblit.file.Slice$Pivot");

    @Test
    void everyPackageHasItsPlace() {
        assertEquals(
                Set.copyOf(TOP_DOWN),
                PRODUCT.stream().map(JavaClass::getPackageName).collect(Collectors.toSet()));
    }

    @Test
    void dependenciesPointDown() {
        assertEquals(
                // The manual's RomFiles.resources is the one way up.
                List.of("RomFiles uses ResourceFiles"),
                PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(ArchitectureTest::pointsUp)
                        .map(use -> use.getOriginClass().getSimpleName() + " uses "
                                + use.getTargetClass().getSimpleName())
                        .distinct()
                        .toList());
    }

    private static boolean pointsUp(Dependency use) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        String from = use.getOriginClass().getPackageName();
        return TOP_DOWN.contains(target.getPackageName())
                && TOP_DOWN.indexOf(target.getPackageName()) < TOP_DOWN.indexOf(from)
                && !(from.startsWith("nibblit.file.") && FILE_VALUES.contains(target.getName()));
    }

    @Test
    void theOnlyWayToTheKernelsIsFromBesideAPlainLoop() {
        classes()
                .that()
                .haveSimpleName("FastPaths")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.(Blitter|MaskedImage|TableBlits|Spans|Stretch|Rotator|TileGrid)")
                .check(PRODUCT);
        assertEquals(
                Set.of("FastPaths"),
                PRODUCT.get("nibblit.raster.kernel.Kernels").getMethodCallsToSelf().stream()
                        .filter(call -> !call.getName().equals("name"))
                        .map(call -> call.getOriginOwner())
                        .filter(caller -> !caller.getPackageName().equals("nibblit.raster.kernel"))
                        .map(JavaClass::getSimpleName)
                        .collect(Collectors.toSet()));
    }

    @Test
    void librariesStayWhereTheyAreNeeded() {
        noClasses()
                .that()
                .resideOutsideOfPackages("nibblit.cli", "nibblit.pack..", "nibblit.rom")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.objectweb..", "javax.tools..", "org.commonmark..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "nibblit.file.atlas", "nibblit.inspect", "nibblit.pack.page", "nibblit.pack.wasm")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.grack..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages("nibblit.pack.wasm", "nibblit.web..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(PRODUCT);
        noClasses()
                .that()
                .haveNameNotMatching("nibblit\\.sound\\.format\\.(Ogg|Vorbis).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.jcraft..")
                .check(PRODUCT);
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.SdlPads.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(PRODUCT);
    }

    @Test
    void thereIsNoGlobalState() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
