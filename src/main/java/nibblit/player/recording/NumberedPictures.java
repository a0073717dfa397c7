package nibblit.player.recording;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.RecordingMark;
import nibblit.file.store.ScratchFolder;
import nibblit.machine.Frame;
import nibblit.player.headless.Snapshot;

/** A PNG of each frame, under the frame's own number. They gather in a hidden folder until the run is over. */
public final class NumberedPictures implements Output {
    private static final Pattern NUMBER = Pattern.compile("%(\\d{0,2})d");

    private final Path pattern;
    private final int scale;
    private final ScratchFolder waiting;
    private long first;

    NumberedPictures(Path pattern, int scale) {
        if (!FileContent.extensionOf(pattern.toString()).equals("png")) {
            throw new FileException(pattern.toString(), "numbered frames are PNGs, so the name must end in .png");
        }
        this.pattern = pattern;
        this.scale = scale;
        waiting = ScratchFolder.beside(pattern);
    }

    /** Tells whether a file's own name has a place for a number, such as {@code %d} or {@code %04d}. */
    public static boolean isPattern(Path file) {
        return NUMBER.matcher(String.valueOf(file.getFileName())).find();
    }

    public static Path fileFor(Path pattern, long frameNumber) {
        Matcher place = NUMBER.matcher(String.valueOf(pattern.getFileName()));
        return pattern.resolveSibling(place.replaceFirst(found -> {
            int digits = Math.max(1, Integer.parseInt("0" + found.group(1)));
            return String.format(Locale.ROOT, "%0" + digits + "d", frameNumber);
        }));
    }

    /** Returns the files that these frames would replace. */
    public static List<Path> existing(Path pattern, long firstFrame, long lastFrame) {
        String[] ends = NUMBER.split(String.valueOf(pattern.getFileName()), 2);
        Pattern numbered = Pattern.compile(
                Pattern.quote(ends[0]) + "(\\d{1,18})" + Pattern.quote(ends[1]), Pattern.CASE_INSENSITIVE);
        Path folder = pattern.toAbsolutePath().resolveSibling("");
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.map(file -> numbered.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(name -> Long.parseLong(name.group(1)))
                    .filter(number -> number >= firstFrame && number <= lastFrame)
                    .sorted()
                    .map(number -> fileFor(pattern, number))
                    .toList();
        } catch (IOException failure) {
            throw new FileException("Cannot write " + pattern, failure);
        }
    }

    @Override
    public void show(Frame frame) {
        first = first == 0 ? frame.number() : first;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(waitingFile(frame.number())))) {
            RecordingMark.writePng(Snapshot.of(frame).scaled(scale), out);
        } catch (IOException failure) {
            throw new FileException("Cannot write " + fileFor(pattern, frame.number()), failure);
        }
    }

    private Path waitingFile(long frameNumber) {
        return waiting.resolve(frameNumber + ".png");
    }

    @Override
    public void finish(Frame last) {
        for (long number = first; number <= last.number(); number++) {
            Path picture = waitingFile(number);
            AtomicFile.write(fileFor(pattern, number), out -> {
                Files.copy(picture, out);
                Files.delete(picture);
            });
        }
    }

    @Override
    public void close() {
        waiting.close();
    }
}
