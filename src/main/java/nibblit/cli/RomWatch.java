package nibblit.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import nibblit.machine.RomFiles;

/**
 * Notices when a ROM's source, or any file that it has asked for, is saved. It polls, which sees a save by rename as
 * well as any other, and takes no notice of the screenshots that land beside the source.
 */
final class RomWatch implements RomFiles {
    private static final int MAX_WATCHED = 2000;
    /** New source files are looked for less often than known ones are checked, as it takes a walk of the folder. */
    private static final int POLLS_PER_WALK = 4;

    final RomSource source;
    private final RomFiles files;
    private final Map<String, String> stamps = new ConcurrentHashMap<>();
    private boolean changed;
    private int polls;

    RomWatch(RomSource source) {
        this.source = source;
        files = RomFiles.folder(source.folder());
        sourceNames().forEach(name -> stamps.put(name, stamp(name)));
    }

    @Override
    public byte[] read(String name) throws IOException {
        if (stamps.size() < MAX_WATCHED) {
            stamps.computeIfAbsent(name.replace('\\', '/'), this::stamp);
        }
        return files.read(name);
    }

    /** What the ROM saves itself is no reason to reload it. */
    @Override
    public synchronized void write(String name, byte[] bytes) throws IOException {
        files.write(name, bytes);
        stamps.computeIfPresent(name.replace('\\', '/'), (known, old) -> stamp(known));
    }

    /** Turns true one quiet poll after a change, so that a file is not read half written. */
    synchronized boolean wasSaved() {
        if (++polls % POLLS_PER_WALK == 0) {
            sourceNames().forEach(name -> stamps.putIfAbsent(name, ""));
        }
        boolean quiet = true;
        for (Map.Entry<String, String> file : stamps.entrySet()) {
            String now = stamp(file.getKey());
            quiet &= now.equals(file.setValue(now));
        }
        changed |= !quiet;
        return changed && quiet;
    }

    private List<String> sourceNames() {
        try {
            return source.sourceNames();
        } catch (Failure | UncheckedIOException reportedOnLoading) {
            return List.of();
        }
    }

    private String stamp(String name) {
        try {
            BasicFileAttributes file = Files.readAttributes(source.folder().resolve(name), BasicFileAttributes.class);
            return file.size() + " " + file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + file.fileKey();
        } catch (IOException | InvalidPathException absent) {
            return "absent";
        }
    }
}
