package nibblit.player.recording;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import nibblit.file.FileException;
import nibblit.file.codec.DecodedPicture;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.ScratchFolder;
import nibblit.file.store.WavWriter;
import nibblit.host.Letterbox;
import nibblit.machine.Frame;
import nibblit.machine.Speaker;
import nibblit.player.headless.Snapshot;
import nibblit.raster.Mode;
import nibblit.raster.Rect;

/**
 * An MP4 of a run. A video has one size and one rate, which must suit the ROM's largest mode and its highest rate, so
 * the frames wait in a file until the run is over.
 */
final class Video implements Output {
    private static final String FRAMES = "frames";
    private static final int USUAL_SIDE = 1280;

    /** H.264's highest level ends here. */
    private static final int MAX_SIDE = 8192;

    private final Path target;
    private final OptionalInt scale;
    private final IntConsumer percent;
    private final ScratchFolder scratch;
    private final WavWriter sound;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final DataOutputStream waiting;
    private long frames;
    private int width;
    private int height;
    private int rate;

    Video(Path target, OptionalInt scale, IntConsumer percent) {
        Ffmpeg.requireFor(target);
        AtomicFile.replacing(target).close();
        this.target = target;
        this.scale = scale;
        this.percent = percent;
        scratch = ScratchFolder.temporary();
        sound = new WavWriter(scratch.resolve(Ffmpeg.SOUND), Speaker.SAMPLE_RATE);
        try {
            waiting = new DataOutputStream(
                    new DeflaterOutputStream(Files.newOutputStream(scratch.resolve(FRAMES)), deflater, 1 << 16));
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    @Override
    public void play(short[] samples, int count) {
        sound.add(samples, count);
    }

    @Override
    public void show(Frame frame) {
        width = Math.max(width, frame.width());
        height = Math.max(height, (int) Letterbox.naturalHeight(frame.mode(), false));
        rate = Math.max(rate, frame.rate());
        if (scale() < 1 || (long) scale() * Math.max(width, height) > MAX_SIDE) {
            throw new FileException(
                    target.toString(),
                    width + "x" + height + " cannot be scaled by " + scale() + ": a video's side is 1 to " + MAX_SIDE);
        }
        byte[] picture = frames++ == 0 || frame.changed() ? DecodedPicture.of(Snapshot.of(frame)) : new byte[0];
        try {
            waiting.writeInt(frame.rate());
            waiting.writeInt(picture.length);
            waiting.write(picture);
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    /** A video has one colour for each square of four pixels, so only an even scale keeps the edges clean. */
    private int scale() {
        int side = Math.max(width, height);
        return scale.orElse(side > USUAL_SIDE ? 1 : 2 * ((USUAL_SIDE - 1) / (2 * side) + 1));
    }

    @Override
    public void finish(Frame last) {
        sound.finish();
        try {
            waiting.close();
            Path encoded = Ffmpeg.encode(scratch, width, height, scale(), rate, this::writeFrames);
            AtomicFile.write(target, out -> Files.copy(encoded, out));
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    private void writeFrames(OutputStream out) throws IOException {
        try (DataInputStream in = new DataInputStream(
                new InflaterInputStream(new BufferedInputStream(Files.newInputStream(scratch.resolve(FRAMES)))))) {
            byte[] rgb = {};
            double owed = 0;
            for (long frame = 0; frame < frames; frame++) {
                owed += (double) rate / in.readInt();
                byte[] picture = in.readNBytes(in.readInt());
                if (picture.length > 0) {
                    rgb = placed(DecodedPicture.read(new FileContent(FRAMES, picture), picture));
                }
                for (; owed >= 0.5; owed--) {
                    out.write(rgb);
                }
                percent.accept((int) (100 * frame / frames));
            }
        }
    }

    /** Returns the picture as a window of the video's size would show it. */
    private byte[] placed(Bitmap picture) {
        Rect place = Letterbox.place(Mode.of(picture.width(), picture.height(), 8), false, width, height);
        byte[] rgb = new byte[3 * width * height];
        int across = place.width() / picture.width();
        int down = place.height() / picture.height();
        for (int y = 0; y < place.height(); y++) {
            int row = y / down * picture.width();
            for (int x = 0, at = 3 * ((place.y() + y) * width + place.x()); x < place.width(); x++) {
                int argb = picture.argbAt(row + x / across);
                rgb[at++] = (byte) (argb >> 16);
                rgb[at++] = (byte) (argb >> 8);
                rgb[at++] = (byte) argb;
            }
        }
        return rgb;
    }

    private FileException failed(IOException failure) {
        return new FileException("Cannot write " + target, failure);
    }

    @Override
    public void close() {
        try (scratch;
                sound;
                waiting) {
            // Closing is all that is left to do.
        } catch (IOException unwritten) {
            // The failure that led here is the one to report.
        }
        deflater.end();
    }
}
