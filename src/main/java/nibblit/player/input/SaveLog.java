package nibblit.player.input;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashSet;
import java.util.Set;
import nibblit.disk.SavedFiles;
import nibblit.machine.RomFiles;
import nibblit.machine.host.RomFileName;

/** Notes in a run's input each save as the run first found it, so that a replay starts from the same ones. */
public final class SaveLog implements RomFiles {
    private final RomFiles files;
    private final InputScript log;
    private final Set<String> met = new HashSet<>();
    private final Set<String> readAsOriginals = new HashSet<>();

    public SaveLog(RomFiles files, InputScript log) {
        this.files = files;
        this.log = log;
        log.startWithoutSaves();
    }

    @Override
    public synchronized byte[] read(String name) throws IOException {
        String plain = RomFileName.plain(name);
        boolean first = met.add(plain);
        if (first && files instanceof SavedFiles parts) {
            try {
                byte[] bytes = parts.saves().read(name);
                log.startWithSave(plain, bytes.clone());
                return bytes;
            } catch (NoSuchFileException neverSaved) {
                // It may be among the originals.
            }
        }
        byte[] bytes = files.read(name);
        if (first) {
            readAsOriginals.add(plain);
        }
        return bytes;
    }

    @Override
    public synchronized void write(String name, byte[] bytes) throws IOException {
        String plain = RomFileName.plain(name);
        met.add(plain);
        if (readAsOriginals.remove(plain)) {
            // It lay among the art, but has turned out to be a save.
            try {
                log.startWithSave(plain, files.read(name));
            } catch (NoSuchFileException removedSince) {
                // That is no reason to lose the new one.
            }
        }
        files.write(name, bytes);
    }
}
