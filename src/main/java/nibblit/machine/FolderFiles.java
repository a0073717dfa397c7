package nibblit.machine;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nibblit.file.FileException;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.WholeFile;

/** A ROM's files in a folder. */
record FolderFiles(Path folder) implements RomFiles {
    @Override
    public byte[] read(String name) throws IOException {
        Path file = folder.toAbsolutePath().normalize();
        String missing = "no such file in "
                + (file.getFileSystem().equals(FileSystems.getDefault()) ? file : file.getFileSystem());
        for (String part : RomFiles.plainName(name).split("/", -1)) {
            List<String> alike = namesLike(part, file);
            if (!alike.contains(part)) {
                String hint = alike.isEmpty() ? "" : "; there is " + alike.get(0) + ", and letter case counts";
                throw new NoSuchFileException(name, null, missing + hint);
            }
            file = file.resolve(part);
        }
        return WholeFile.readBytes(file);
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(RomFiles.plainName(name));
        Path parent = file.toAbsolutePath().resolveSibling("");
        try {
            Files.createDirectories(parent);
        } catch (IOException failure) {
            throw new FileException("Cannot make the folder " + parent, failure);
        }
        AtomicFile.write(file, out -> out.write(bytes));
    }

    private static List<String> namesLike(String name, Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name::equalsIgnoreCase)
                    .toList();
        }
    }
}
