package nibblit.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import nibblit.file.FileException;
import nibblit.machine.Rom;
import nibblit.machine.RomFiles;
import nibblit.player.Cartridge;
import nibblit.player.Nibblit;

/** The main class of a packed ROM. */
public final class PackedRom {
    static final String NAME = "Nibblit-Name";
    static final String CLASS = "Nibblit-Rom";
    static final String FOLDER = "rom-files/";

    private PackedRom() {}

    /** Runs the ROM in a window or, where there is no display, records it to a GIF. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Desktop.wake();
        VectorModule.load();
        try (JarFile jar = new JarFile(ownJar().toFile());
                FileSystem files = FileSystems.newFileSystem(ownJar())) {
            Attributes manifest = jar.getManifest().getMainAttributes();
            String name = manifest.getValue(NAME);
            Class<?> type = Class.forName(manifest.getValue(CLASS), false, PackedRom.class.getClassLoader());
            Cartridge cartridge = new Cartridge(
                    name,
                    new RomClass(name, type.asSubclass(Rom.class)),
                    RomFiles.folder(files.getPath(FOLDER, name)),
                    () -> {});
            if (Desktop.isAvailable()) {
                Nibblit.run(cartridge);
            } else {
                Desktop.recordInstead(cartridge);
            }
        } catch (Failure | FileException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
        System.exit(0);
    }

    /** Returns the jar, or the folder of classes, that Nibblit runs from. */
    static Path ownJar() {
        return Path.of(URI.create(PackedRom.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }
}
