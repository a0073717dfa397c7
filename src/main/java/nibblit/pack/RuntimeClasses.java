package nibblit.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nibblit.file.Atlas;
import nibblit.file.tilemap.TileMapFile;
import nibblit.pack.launch.Unpacker;
import nibblit.player.Recorder;
import nibblit.rom.OwnJar;
import nibblit.sound.Mixer;
import nibblit.sound.Song;
import nibblit.sound.Sound;
import nibblit.sprite.TileMap;

/** What a packed ROM needs of Nibblit's own jar: the classes that it can reach, their data and their licences. */
final class RuntimeClasses {
    /** A class file spells out each class that it uses, with slashes or, for reflection, with dots. */
    private static final Pattern CLASS_NAME = Pattern.compile("(?:nibblit|com/grack|com/jcraft)[/.][\\w/.$]+");

    private static final Pattern DATA =
            Pattern.compile("(?:nibblit/(?!cli/|pack/|rom/)|META-INF/nibblit/).*[^/](?<!\\.class)");

    private static final Map<String, String> LICENCES =
            Map.of("com/grack/", "META-INF/licences/nanojson.txt", "com/jcraft/", "META-INF/licences/jorbis.txt");

    /** Machine speaks of these, which lead to much else, but only a ROM that speaks of one too can reach it. */
    private static final List<String> OPTIONAL = Stream.of(
                    Atlas.class, Mixer.class, Song.class, Sound.class, TileMap.class)
            .map(type -> entryOf(type.getName()))
            .toList();

    private static final String OGG_READER = "nibblit/sound/format/OggReader.class";

    /** The player keeps its input, but only a Recorder reads or writes that as text. */
    private static final String INPUT_FILES = "nibblit/player/input/InputText.class";

    private RuntimeClasses() {}

    /** Returns the entries by name. */
    static Map<String, byte[]> neededBy(Collection<byte[]> romClasses, boolean withOgg, GamepadLibrary gamepads)
            throws IOException {
        Map<String, byte[]> needed = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>();
        wanted.add(entryOf(Unpacker.class.getName()));
        romClasses.forEach(classFile -> addUsed(classFile, wanted));
        Set<String> unreached = new HashSet<>(OPTIONAL);
        unreached.removeAll(wanted);
        if (unreached.contains(entryOf(TileMap.class.getName()))) {
            unreached.add(entryOf(TileMapFile.class.getName()));
        }
        if (!wanted.contains(entryOf(Recorder.class.getName()))) {
            unreached.add(INPUT_FILES);
        }
        if (gamepads == GamepadLibrary.NONE) {
            unreached.add(GamepadLibrary.USER);
        }
        if (!withOgg) {
            unreached.add(OGG_READER);
        }
        try (ZipFile nibblit = new ZipFile(OwnJar.path().toFile())) {
            Collections.list(nibblit.entries()).stream()
                    .map(ZipEntry::getName)
                    .filter(DATA.asMatchPredicate().or(gamepads.entries()))
                    .forEach(wanted::add);
            while (!wanted.isEmpty()) {
                String name = wanted.remove();
                ZipEntry entry = nibblit.getEntry(name);
                if (entry != null && !needed.containsKey(name) && !unreached.contains(name)) {
                    byte[] content = nibblit.getInputStream(entry).readAllBytes();
                    needed.put(name, name.matches("nibblit/.*\\.class") ? ClassSlimmer.slim(content) : content);
                    addUsed(content, wanted);
                    LICENCES.entrySet().stream()
                            .filter(library -> name.startsWith(library.getKey()))
                            .forEach(library -> wanted.add(library.getValue()));
                }
            }
        }
        return needed;
    }

    private static void addUsed(byte[] classFile, Deque<String> wanted) {
        for (Matcher name = CLASS_NAME.matcher(new String(classFile, ISO_8859_1)); name.find(); ) {
            wanted.add(entryOf(name.group()));
        }
    }

    static String entryOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}
