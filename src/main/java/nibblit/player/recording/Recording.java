package nibblit.player.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import nibblit.file.FileException;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.GifWriter;
import nibblit.file.store.RecordingMark;
import nibblit.file.store.WavWriter;
import nibblit.machine.Frame;
import nibblit.machine.Speaker;
import nibblit.player.headless.HeadlessRecorder;
import nibblit.player.headless.Snapshot;

/** Writes one run to several files, each by its name's ending. If the ROM fails, none of them is touched. */
public final class Recording {
    private final HeadlessRecorder recorder;
    private IntConsumer encoding = percent -> {};

    public Recording(HeadlessRecorder recorder) {
        this.recorder = recorder;
    }

    /** Has {@code listener} told how far a video's encoding is, which follows the run. */
    public Recording whileEncoding(IntConsumer listener) {
        encoding = listener;
        return this;
    }

    /** Runs up to frame {@code lastFrame} or until the ROM returns, and returns the last frame. */
    public Frame write(long lastFrame, Path... files) {
        List<Output> outputs = new ArrayList<>();
        try {
            Set<String> kinds = new HashSet<>();
            for (Path file : files) {
                String kind = NumberedPictures.isPattern(file) ? "numbered" : FileContent.extensionOf(file.toString());
                if (!kinds.add(kind)) {
                    throw wrongKind(file);
                }
                outputs.add(open(kind, file));
            }
            Frame last = recorder.run(
                    lastFrame,
                    frame -> outputs.forEach(output -> output.show(frame)),
                    (samples, count) -> outputs.forEach(output -> output.play(samples, count)));
            // A video is the likeliest to fail now.
            outputs.sort(Comparator.comparing(output -> !(output instanceof Video)));
            outputs.forEach(output -> output.finish(last));
            return last;
        } finally {
            outputs.forEach(Output::close);
        }
    }

    private Output open(String kind, Path file) {
        int scale = recorder.scale().orElse(1);
        return switch (kind) {
            case "gif" -> new Gif(RecordingMark.putOn(new GifWriter(file, scale)));
            case "wav" -> new Wav(new WavWriter(file, Speaker.SAMPLE_RATE));
            case "mp4" -> new Video(file, recorder.scale(), encoding);
            case "numbered" -> new NumberedPictures(file, scale);
            case "png" ->
                last -> AtomicFile.write(
                        file, out -> RecordingMark.writePng(Snapshot.of(last).scaled(scale), out));
            default -> throw wrongKind(file);
        };
    }

    @SuppressWarnings("OrphanedFormatString")
    private static FileException wrongKind(Path file) {
        return new FileException(
                file.toString(),
                "a recording goes to a .gif, an .mp4, a .wav, a .png or frames such as frame%04d.png, and to one of each at most");
    }

    private record Gif(GifWriter writer) implements Output {
        @Override
        public void show(Frame frame) {
            Snapshot.addTo(writer, frame);
        }

        @Override
        public void finish(Frame last) {
            writer.finish();
        }

        @Override
        public void close() {
            writer.close();
        }
    }

    private record Wav(WavWriter writer) implements Output {
        @Override
        public void play(short[] samples, int count) {
            writer.add(samples, count);
        }

        @Override
        public void finish(Frame last) {
            writer.finish();
        }

        @Override
        public void close() {
            writer.close();
        }
    }
}
