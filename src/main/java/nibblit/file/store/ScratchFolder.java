package nibblit.file.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import nibblit.file.FileException;

/** A folder for work in progress. Closing it, or Ctrl-C, removes it and ends the program that was started in it. */
public final class ScratchFolder implements AutoCloseable {
    private final Path folder;
    private final Thread onCtrlC = new Thread(this::remove, "nibblit-clean-up");
    private volatile Runnable endProgram = () -> {};

    private ScratchFolder(Path parent, String failure) {
        try {
            folder = Files.createTempDirectory(parent, ".nibblit-");
        } catch (IOException cause) {
            throw Files.isDirectory(parent)
                    ? new FileException(failure, cause)
                    : new FileException(failure, "there is no folder " + parent);
        }
        Runtime.getRuntime().addShutdownHook(onCtrlC);
    }

    public static ScratchFolder temporary() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        return new ScratchFolder(parent, "Cannot work in " + parent);
    }

    /** Makes one on the same disk as {@code target}, so that what is finished there can be renamed to that. */
    public static ScratchFolder beside(Path target) {
        return new ScratchFolder(target.toAbsolutePath().resolveSibling(""), "Cannot write " + target);
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** Starts a program with this as its working directory. */
    public Process start(ProcessBuilder program) throws IOException {
        Process process = program.directory(folder.toFile()).start();
        endProgram = () -> process.destroyForcibly().onExit().join();
        return process;
    }

    private void remove() {
        endProgram.run();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException leftBehind) {
            // Nothing of the user's is in it.
        }
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        } catch (IllegalStateException shuttingDown) {
            // The hook runs, and finds the folder gone.
        }
    }
}
