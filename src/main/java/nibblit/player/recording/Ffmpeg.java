package nibblit.player.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import nibblit.file.FileException;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.ScratchFolder;

/** Has ffmpeg make H.264 and AAC, which every browser plays. It works in a scratch folder, and sees no user's text. */
final class Ffmpeg {
    static final String SOUND = "sound.wav";

    private static final String VIDEO = "video.mp4";
    private static final String LOG = "ffmpeg.log";

    /** The colours are converted while the picture is small, and labelled, since players guess in different ways. */
    private static final String COMMAND = "ffmpeg -loglevel error"
            + " -f rawvideo -pixel_format rgb24 -video_size %dx%d -framerate %d -i pipe:0 -i " + SOUND
            + " -vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv444p,"
            + "scale=iw*%4$d:ih*%4$d:flags=neighbor,format=yuv420p,pad=ceil(iw/2)*2:ceil(ih/2)*2,"
            + "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
            + " -c:v libx264 -preset veryfast -tune animation -crf 14 -c:a aac -b:a 192k -movflags +faststart " + VIDEO;

    private Ffmpeg() {}

    static void requireFor(Path video) {
        String encoders;
        try {
            Process ffmpeg = new ProcessBuilder("ffmpeg", "-encoders")
                    .redirectErrorStream(true)
                    .start();
            encoders = new String(ffmpeg.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException missing) {
            throw new FileException(
                    video.toString(),
                    "an MP4 is made by ffmpeg, which is not on the PATH. Install it, or record a .gif and a .wav",
                    missing);
        }
        if (!encoders.contains(" libx264 ")) {
            throw new FileException(
                    video.toString(), "this ffmpeg cannot make H.264. Install one that was built with libx264");
        }
    }

    /** Returns the video of {@code frames}, which are three bytes a pixel, and of the folder's {@link #SOUND}. */
    static Path encode(ScratchFolder folder, int width, int height, int scale, int rate, AtomicFile.Content frames)
            throws IOException {
        Process ffmpeg = folder.start(new ProcessBuilder(String.format(Locale.ROOT, COMMAND, width, height, rate, scale)
                        .split(" "))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(LOG).toFile()));
        String brokenOff = "";
        try (OutputStream pipe = ffmpeg.getOutputStream()) {
            frames.writeTo(pipe);
        } catch (IOException failure) {
            brokenOff = failure.toString();
        }
        if (ffmpeg.onExit().join().exitValue() != 0 || !brokenOff.isEmpty()) {
            String said = new String(Files.readAllBytes(folder.resolve(LOG)), UTF_8).strip();
            throw new IOException(
                    "ffmpeg stopped with status " + ffmpeg.exitValue() + ". " + (said.isEmpty() ? brokenOff : said));
        }
        return folder.resolve(VIDEO);
    }
}
