package nibblit;

import java.util.Arrays;
import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import nibblit.sound.Mixer;

/** A machine whose sound is kept, and ways to measure that. */
public final class Ear {
    public final Machine machine = new Machine(frame -> {}, this::hear, name -> new byte[0], 1);
    public final Mixer mixer = machine.mixer();

    private short[] heard = new short[1 << 12];
    private int size;

    /** Samples, from -32768 to 32767. */
    @SuppressWarnings("ArrayRecordComponent") // Tests compare the sides.
    public record Heard(int[] left, int[] right) {
        public Heard part(int from, int to) {
            return new Heard(Arrays.copyOfRange(left, from, to), Arrays.copyOfRange(right, from, to));
        }
    }

    public Ear() {
        machine.screen(Mode.of(8, 8, 4));
    }

    private void hear(short[] samples, int count) {
        if (size + 2 * count > heard.length) {
            heard = Arrays.copyOf(heard, 2 * (size + 2 * count));
        }
        System.arraycopy(samples, 0, heard, size, 2 * count);
        size += 2 * count;
    }

    /** Presents so many frames, and returns their sound. */
    public Heard listen(int frames) {
        size = 0;
        for (int frame = 0; frame < frames; frame++) {
            machine.present();
        }
        return new Heard(side(0), side(1));
    }

    private int[] side(int side) {
        return IntStream.range(0, size / 2).map(at -> heard[2 * at + side]).toArray();
    }

    /** Measures the pitch from the first rising edge to the last. */
    public static double hertz(int[] samples) {
        double[] edges = IntStream.range(1, samples.length)
                .filter(at -> samples[at - 1] < 0 && samples[at] >= 0)
                .mapToDouble(at -> at - (double) samples[at] / (samples[at] - samples[at - 1]))
                .toArray();
        return edges.length < 2 ? 0 : (edges.length - 1.0) * Speaker.SAMPLE_RATE / (edges[edges.length - 1] - edges[0]);
    }

    /** Returns the height of the sine wave of this pitch that is in the samples. */
    public static double strength(int[] samples, double hertz) {
        double step = 2 * Math.PI * hertz / Speaker.SAMPLE_RATE;
        double sines = 0;
        double cosines = 0;
        for (int at = 0; at < samples.length; at++) {
            sines += samples[at] * Math.sin(at * step);
            cosines += samples[at] * Math.cos(at * step);
        }
        return 2 * Math.hypot(sines, cosines) / samples.length;
    }

    public static int peak(int[] samples) {
        return peak(samples, 0, samples.length);
    }

    public static int peak(int[] samples, int from, int to) {
        return IntStream.range(from, to).map(at -> Math.abs(samples[at])).max().orElseThrow();
    }

    /** Returns the largest step from one sample to the next. A click is one that the sound itself does not have. */
    public static int steepest(int[]... parts) {
        int[] samples = Arrays.stream(parts).flatMapToInt(Arrays::stream).toArray();
        return IntStream.range(1, samples.length)
                .map(at -> Math.abs(samples[at] - samples[at - 1]))
                .max()
                .orElseThrow();
    }

    /** Returns a sine wave with {@code period} samples in a cycle. */
    public static short[] sine(int length, double period, int height) {
        short[] samples = new short[length];
        for (int at = 0; at < length; at++) {
            samples[at] = (short) Math.round(height * StrictMath.sin(2 * Math.PI * at / period));
        }
        return samples;
    }
}
