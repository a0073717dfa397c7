package nibblit.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import nibblit.file.store.AtomicFile;
import nibblit.pack.launch.PackedRom;
import nibblit.pack.launch.Unpacker;
import nibblit.pack.launch.VectorModule;
import nibblit.rom.Failure;
import nibblit.rom.OwnJar;
import nibblit.rom.RomLoader;

/** Writes the jar that {@link PackedRom} runs from. */
public record PackedJar(Edition edition, GamepadLibrary gamepads) implements AtomicFile.Content {
    public static void requireOther(Path output) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, OwnJar.path())) {
                throw new Failure(output + " is Nibblit itself. Choose another name.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        JarOutputStream jar = new JarOutputStream(out, manifest());
        RomLoader rom = edition.rom();
        for (String file : edition.release().files) {
            add(
                    jar,
                    PackedRom.FILES + edition.name() + "/" + file,
                    edition.read(file).bytes());
        }
        ByteArrayOutputStream ownClasses = new ByteArrayOutputStream();
        JarOutputStream inner = new JarOutputStream(ownClasses);
        inner.setLevel(Deflater.NO_COMPRESSION);
        for (Map.Entry<String, byte[]> entry : RuntimeClasses.neededBy(
                        rom.compiled.classes().values(), edition.needsOgg(), gamepads)
                .entrySet()) {
            add(isForUnpacker(entry.getKey()) ? inner : jar, entry.getKey(), entry.getValue());
        }
        inner.close();
        add(jar, Unpacker.CLASSES, ownClasses.toByteArray());
        for (Map.Entry<String, byte[]> type : rom.compiled.classes().entrySet()) {
            add(jar, PackedRom.classEntry(type.getKey()), type.getValue());
        }
        jar.finish();
    }

    private static boolean isForUnpacker(String entry) {
        return entry.matches("nibblit/.*\\.class") && !entry.equals(RuntimeClasses.entryOf(Unpacker.class.getName()));
    }

    private Manifest manifest() {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Unpacker.class.getName());
        attributes.putValue("Add-Exports", VectorModule.EXPORT);
        attributes.putValue(PackedRom.NAME, edition.name());
        attributes.putValue(PackedRom.CLASS, edition.rom().mainClass().getName());
        attributes.putValue(PackedRom.GAME_ID, edition.gameId());
        attributes.putValue(
                PackedRom.JAVA, String.valueOf(edition.rom().compiled.java()));
        if (gamepads != GamepadLibrary.NONE) {
            // Without these two, JDK 24 and later warn when LWJGL loads.
            attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
            attributes.put(Attributes.Name.MULTI_RELEASE, "true");
        }
        return manifest;
    }

    private static void add(JarOutputStream jar, String name, byte[] content) throws IOException {
        jar.putNextEntry(new ZipEntry(name));
        jar.write(content);
    }
}
