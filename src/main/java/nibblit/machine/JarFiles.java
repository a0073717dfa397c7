package nibblit.machine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A ROM's files in a jar. They are read on another thread, since an interrupt in mid-read closes the jar for good. */
record JarFiles(Path folder) implements RomFiles {
    @Override
    public byte[] read(String name) throws IOException {
        try {
            return CompletableFuture.supplyAsync(() -> readHere(name), task -> new Thread(task, "nibblit-jar").start())
                    .join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw failure;
        }
    }

    private byte[] readHere(String name) {
        try {
            return new FolderFiles(folder).read(name);
        } catch (IOException failure) {
            throw new CompletionException(failure);
        }
    }
}
