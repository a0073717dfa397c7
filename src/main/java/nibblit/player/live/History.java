package nibblit.player.live;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import nibblit.file.colour.Bitmap;
import nibblit.file.store.AtomicFile;
import nibblit.file.store.GifWriter;
import nibblit.file.store.RecordingMark;
import nibblit.machine.Frame;
import nibblit.raster.Mode;
import nibblit.raster.Palette;

/** The last ten seconds of a run. It reuses its buffers, and keeps fewer frames a second when they are large. */
final class History {
    private static final double SECONDS = 10;
    private static final long MAX_BYTES =
            Math.min(96 << 20, Runtime.getRuntime().maxMemory() / 4);

    /** A GIF cannot show more. */
    private static final int MAX_SHOTS_A_SECOND = 60;

    private static final class Shot {
        final Mode mode;
        final byte[] pixels;
        final Palette[] palettes;
        double seconds;

        /** Whether a GIF is being made of it, so that it must not be reused. */
        boolean lent;

        Shot(Mode mode) {
            this.mode = mode;
            pixels = new byte[mode.width() * mode.height()];
            palettes = new Palette[mode.height()];
        }

        Bitmap picture() {
            return Bitmap.of(mode.width(), mode.height(), pixels, y -> palettes[y]);
        }
    }

    private final Deque<Shot> shots = new ArrayDeque<>();
    private double seconds;
    private boolean stale;

    synchronized void add(Frame frame) {
        Shot spare = null;
        while (shots.size() > 1 && seconds - shots.getFirst().seconds >= SECONDS) {
            spare = shots.removeFirst();
            seconds -= spare.seconds;
        }
        stale |= frame.changed();
        double shortest = Math.max(0.99 / MAX_SHOTS_A_SECOND, SECONDS * frame.width() * frame.height() / MAX_BYTES);
        if (shots.isEmpty() || (stale && shots.getLast().seconds >= shortest)) {
            Shot shot =
                    spare == null || spare.lent || !spare.mode.equals(frame.mode()) ? new Shot(frame.mode()) : spare;
            frame.getPixels(shot.pixels);
            for (int y = 0; y < shot.palettes.length; y++) {
                shot.palettes[y] = frame.palette(y);
            }
            shot.seconds = 0;
            shots.add(shot);
            stale = false;
        }
        shots.getLast().seconds += 1.0 / frame.rate();
        seconds += 1.0 / frame.rate();
    }

    /** Writes a GIF that replaces no file, while the run goes on, and returns its name. */
    Path writeGif(Path wanted) {
        List<Shot> lent;
        double[] durations;
        synchronized (this) {
            lent = List.copyOf(shots);
            lent.forEach(shot -> shot.lent = true);
            durations = lent.stream().mapToDouble(shot -> shot.seconds).toArray();
            if (seconds > SECONDS) {
                durations[0] = Math.max(0, durations[0] - (seconds - SECONDS));
            }
        }
        try (GifWriter gif = RecordingMark.putOn(new GifWriter(AtomicFile.fresh(wanted), 1))) {
            for (int i = 0; i < durations.length; i++) {
                gif.add(lent.get(i).picture(), durations[i]);
            }
            return gif.finish();
        }
    }
}
