package nibblit.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nibblit.machine.RomFiles;

/**
 * A ROM's files in a jar. They are read through {@link ZipFile} and not through the folder's own file system, which an
 * interrupt in mid-read closes for good.
 */
record JarFiles(Path folder) implements RomFiles {
    @Override
    public byte[] read(String name) throws IOException {
        // A jar's file system goes by the jar's path.
        Path jar = Path.of(folder.getFileSystem().toString());
        String top = (folder.toAbsolutePath().normalize() + "/").replaceFirst("^/+", "");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(top + LetterCase.find(name, jar, below -> namesIn(zip, top + below)));
            if (entry == null || entry.isDirectory()) {
                throw new IOException("it is a folder, not a file");
            }
            return zip.getInputStream(entry).readAllBytes();
        }
    }

    private static List<String> namesIn(ZipFile zip, String folder) {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(entry -> entry.startsWith(folder))
                .map(entry -> entry.substring(folder.length()).split("/", -1)[0])
                .toList();
    }
}
