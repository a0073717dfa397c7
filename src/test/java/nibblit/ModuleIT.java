package nibblit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.grack.nanojson.JsonParser;
import com.jcraft.jorbis.Info;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import nibblit.file.Picture;
import nibblit.file.PngWriter;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds and runs a module that says {@code requires nibblit} and nothing else, so its package is not open. */
class ModuleIT {
    @TempDir
    static Path project;

    private static String libraries;

    @BeforeAll
    static void build() throws Exception {
        libraries = String.join(
                File.pathSeparator,
                Path.of("target/nibblit-" + System.getProperty("nibblit.version") + ".jar")
                        .toAbsolutePath()
                        .toString(),
                jarOf(JsonParser.class),
                jarOf(Info.class),
                jarOf(Nullable.class));
        assertEquals("", compile("classes", TestFiles.resource("library/Game.java")));
        Path art = project.resolve("classes/example/game");
        PngWriter.write(Picture.of(Surface.parse("12", "34"), Palette.EGA), art.resolve("hero.png"));
        Files.writeString(art.resolve("hero.json"), """
                {"frames": {"foot": {"frame": {"x": 0, "y": 1, "w": 2, "h": 1}}}, "meta": {"image": "hero.png"}}
                """);
        String classes = project.resolve("classes").toString();
        assertEquals("", tool("jar", "-cf", project.resolve("game.jar").toString(), "-C", classes, "."));
    }

    @ParameterizedTest
    @CsvSource({"classes, java.base, long", "game.jar, jdk.incubator.vector, vector"})
    void loadsArtAndAnAtlasFromAPackageThatIsNotOpen(String game, String module, String kernels) throws Exception {
        Expect.contains(
                Program.run(
                        0,
                        project,
                        Program.JAVA,
                        "--add-modules=" + module,
                        "-p",
                        game + File.pathSeparator + libraries,
                        "-m",
                        "example.game/example.game.Game"),
                "kernels: " + kernels,
                "pixels: 1 3",
                "villain.png: no such file beside example.game.Game");
    }

    @Test
    void hidesTheRest() throws IOException {
        Path source = Files.writeString(
                project.resolve("Peek.java"),
                "package example.game; class Peek { nibblit.raster.kernel.Lanes lanes; }");
        Expect.contains(compile("refused", source), "nibblit.raster.kernel", "does not export");
    }

    /** Returns what the compiler said. */
    private static String compile(String folder, Path source) throws IOException {
        Path info = Files.writeString(project.resolve("module-info.java"), "module example.game { requires nibblit; }");
        String out = project.resolve(folder).toString();
        // Without a class path of its own, the compiler would see this JVM's.
        String nothing = Files.createDirectories(project.resolve("empty")).toString();
        return tool(
                "javac", "-Xlint:all", "-cp", nothing, "-p", libraries, "-d", out, info.toString(), source.toString());
    }

    private static String tool(String name, String... args) {
        StringWriter said = new StringWriter();
        ToolProvider.findFirst(name).orElseThrow().run(new PrintWriter(said), new PrintWriter(said), args);
        return said.toString();
    }

    private static String jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
