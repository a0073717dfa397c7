package nibblit.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import nibblit.Desk;
import nibblit.Expect;
import nibblit.Program;
import nibblit.TestFiles;
import nibblit.cli.Commands;
import nibblit.pack.launch.Unpacker;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a friend gets. */
class PackIT {
    @TempDir
    Path folder;

    private Commands demo;

    @BeforeEach
    void makeFolder() {
        demo = new Commands(folder.resolve("demo"));
    }

    private String nibblit(int status, String line) throws IOException, InterruptedException {
        return Program.run(status, folder, Program.nibblit(line));
    }

    private static List<String> entries(Path jar, String prefix) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            List<String> names = new ArrayList<>();
            for (ZipEntry entry : Collections.list(file.entries())) {
                if (entry.getName().equals(Unpacker.CLASSES)) {
                    ZipInputStream inner = new ZipInputStream(file.getInputStream(entry));
                    for (ZipEntry own; (own = inner.getNextEntry()) != null; ) {
                        names.add(own.getName());
                    }
                } else {
                    names.add(entry.getName());
                }
            }
            return names.stream()
                    .filter(name -> name.startsWith(prefix) && !name.endsWith("/"))
                    .map(name -> name.substring(prefix.length()))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m.present(); m.text(new StringBuilder("txt.a").reverse().toString()); | Add it with --with a.txt
            m.has(new StringBuilder("txt.a").reverse().toString());               | Add it with --with a.txt
            m.save("a.txt", m.bytes("a.txt"));                                    | a.txt is taken for a save
            m.text("made.txt");                                                   | Move it beside the source
            m.text("A.txt");                                                      | letter case counts
            new nibblit.qbasic.QBasic(m).bload("gone.bsv");                       | gone.bsv: no such file
            """)
    void aReleaseThatCannotFindItsFilesIsNotWritten(String body, String message) throws Exception {
        demo.rom(body);
        demo.write("a.txt", "art");
        demo.write("nibblit-saves/made.txt", "saved");
        Files.writeString(folder.resolve("a.jar"), "old");
        Expect.contains(nibblit(1, "pack demo -o a.jar"), "Nothing was written", message);
        assertEquals("old", Files.readString(folder.resolve("a.jar")));
        assertFalse(Files.exists(demo.folder().resolve(GameId.FILE)));
    }

    @Test
    void theTrialPlaysTheDemoAndFindsADisguisedSave() throws Exception {
        demo.rom("""
                String odd = new StringBuilder("txt.tseb").reverse().toString();
                if (m.has("best.txt")) m.text("best.txt");
                m.save(odd, new byte[1]);
                while (!m.input().pressed(Key.A)) m.present();
                m.text(odd.replace("best", "late"));
                while (true) {}""");
        demo.write("best.txt", "99");
        demo.write("late.txt", "art");
        demo.write("demo.txt", "700 press a\n800 end");
        Expect.contains(nibblit(1, "pack demo -o a.jar"), "--with late.txt");
        demo.write("demo.txt", "");
        Expect.contains(
                nibblit(0, "pack demo -o a.jar --with demo/late.txt demo/demo.txt"), "saves under that name: best.txt");
        assertEquals(List.of("demo.txt", "late.txt"), entries(folder.resolve("a.jar"), "rom-files/demo/"));
    }

    private String play(Desk desk, String jar, String workingDirectory) throws Exception {
        Path directory = Files.createDirectories(folder.resolve(workingDirectory));
        String home = folder.resolve("home").toString();
        try (Program game = Program.start(
                directory,
                Map.of("HOME", home, "APPDATA", home, "XDG_DATA_HOME", home),
                Program.JAVA,
                "-jar",
                folder.resolve(jar).toString())) {
            desk.focus("counter - Nibblit");
            desk.close("counter - Nibblit");
            return game.finish(0).strip();
        }
    }

    @Test
    void savesFollowTheGameAndNotTheWorkingDirectoryOrTheName() throws Exception {
        Desk desk = new Desk();
        Commands files = new Commands(folder);
        String source = Files.readString(TestFiles.resource("cli/version-1/counter/Counter.java"));
        files.write("ann/counter/Counter.java", source);
        files.write("ann/counter/count.txt", "99");
        files.write("bob/counter/Counter.java", source);
        files.write(
                "old/counter-saves/count.txt",
                Files.readString(TestFiles.resource("cli/version-1/counter-saves/count.txt")));
        nibblit(0, "pack ann/counter -o ann-1.jar");
        nibblit(0, "pack bob/counter -o bob.jar");
        Files.move(folder.resolve("ann"), folder.resolve("moved"));
        files.write("moved/counter/Counter.java", source.replace("8, 8", "9, 9"));
        nibblit(0, "pack moved/counter -o ann-2.jar");

        assertEquals("count 7", play(desk, "ann-1.jar", "old"));
        assertEquals("count 8", play(desk, "ann-1.jar", "old"));
        assertEquals("count 9", play(desk, "ann-2.jar", "elsewhere"));
        assertEquals("count 0", play(desk, "bob.jar", "elsewhere"));
        assertEquals("7", files.read("old/counter-saves/count.txt"));
        assertEquals(0, folder.resolve("elsewhere").toFile().list().length);
    }

    @Test
    void aPackedRomWithoutADisplayKeepsNoSave() throws Exception {
        demo.write("Counter.java", Files.readString(TestFiles.resource("cli/version-1/counter/Counter.java")));
        nibblit(0, "pack demo -o a.jar");
        for (int run = 0; run < 2; run++) {
            Expect.contains(Program.run(0, folder, Program.JAVA, "-jar", "a.jar"), "count 0", "dropped: count.txt");
        }
    }

    @Test
    void jarsWorkUnderAFolderWhoseNameEndsInAnExclamationMark() throws Exception {
        Path games = Files.createDirectory(folder.resolve("Games!"));
        Files.copy(Program.JAR, games.resolve("n.jar"));
        for (String line : List.of(
                "list",
                "new mine",
                "inspect mine",
                "pack getput -o g.jar",
                "pack mine -o g.html",
                "record getput -o a.gif")) {
            Program.run(
                    0,
                    games,
                    Stream.concat(Stream.of(Program.JAVA, "-jar", "n.jar"), Stream.of(line.split(" ")))
                            .toArray(String[]::new));
        }
        Program.run(0, games, Program.JAVA, "-jar", "g.jar");
        assertEquals(-1, Files.mismatch(games.resolve("a.gif"), games.resolve("getput.gif")));
    }

    private void packJukeboxWithAnOgg() throws Exception {
        nibblit(0, "new ogg --from jukebox");
        Files.copy(
                TestFiles.resource("sound/long.ogg"),
                folder.resolve("ogg/tune.xm"),
                StandardCopyOption.REPLACE_EXISTING);
        nibblit(0, "pack ogg -o ogg.jar");
    }

    @Test
    void onlyAJarWithAnOggHasItsDecoder() throws Exception {
        packJukeboxWithAnOgg();
        nibblit(0, "pack jukebox -o xm.jar");
        assertTrue(entries(folder.resolve("ogg.jar"), "com/jcraft/").contains("jorbis/Block.class"));
        assertEquals(List.of(), List.copyOf(entries(folder.resolve("xm.jar"), "com/jcraft/")));
        for (String jar : List.of("ogg.jar", "xm.jar")) {
            Expect.contains(Program.run(0, folder, Program.JAVA, "-jar", jar), ".gif");
        }
    }

    @Test
    void eachJarHasTheLicenceOfEachLibraryInIt() throws Exception {
        Map<String, List<String>> libraries = Map.ofEntries(
                Map.entry("com/grack/", List.of("nanojson")),
                Map.entry("com/jcraft/", List.of("jorbis")),
                Map.entry("org/lwjgl/", List.of("lwjgl", "sdl")),
                Map.entry("META-INF/versions/", List.of("lwjgl")),
                Map.entry("picocli/", List.of("picocli")),
                Map.entry("org/objectweb/", List.of("asm")),
                Map.entry("org/jspecify/", List.of("jspecify")),
                Map.entry("org/commonmark/", List.of("commonmark")),
                // Joda-Time and HPPC have TeaVM's licence, and are named in its file.
                Map.entry("nibblit/pack/compiler/teavm-", List.of("teavm", "threeten", "unicode", "rhino")),
                Map.entry("nibblit/pack/compiler/joda-time-", List.of("teavm")),
                Map.entry("nibblit/pack/compiler/jzlib-", List.of("jzlib")));
        nibblit(0, "pack walk -o walk.jar");
        nibblit(0, "pack walk --gamepad -o pads.jar");
        packJukeboxWithAnOgg();
        for (Path jar : List.of(
                Program.JAR, folder.resolve("pads.jar"), folder.resolve("walk.jar"), folder.resolve("ogg.jar"))) {
            Set<String> needed = entries(jar, "").stream()
                    .filter(name -> name.matches("(?!nibblit/|rom-classes/).*\\.class|.*\\.jar"))
                    .flatMap(name -> libraries.keySet().stream()
                            .filter(name::startsWith)
                            .findFirst()
                            .map(libraries::get)
                            .orElse(List.of(name))
                            .stream())
                    .map(library -> library + ".txt")
                    .collect(Collectors.toSet());
            assertEquals(needed, Set.copyOf(entries(jar, "META-INF/licences/")));
            assertTrue(entries(jar, "META-INF/nibblit/").contains("LICENSE"));
        }
    }
}
