package nibblit.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Ear;

/**
 * Writes small modules for tests. A pattern is rows parted by "/", and a row is cells parted by "|". A cell has any of
 * a note ("C#4" or "off"), an instrument ("i2"), a volume column ("v40", as the file has it) and an effect ("A0F").
 */
public final class Tune {
    /** What instrument 1, a sine with 16 samples in a cycle, gives for C-4 in an XM. */
    public static final double C4_HERTZ = 8363 / 16.0;

    public static final int TICK_SAMPLES = 882;

    private static final int[] PERIODS = {1712, 1616, 1524, 1440, 1356, 1280, 1208, 1140, 1076, 1016, 960, 906};

    /** An instrument of one sample. Envelopes are pairs of a tick and a value. */
    public static final class Patch {
        public short[] samples = Ear.sine(256, 16, 32_000);
        public int loopStart;
        public int loopLength = 256;
        public int type = 0x11;
        public int volume = 64;
        public int finetune;
        public int transpose;
        public int pan = 128;
        public int[] volumeEnvelope = {};
        public int[] panEnvelope = {};
        public int sustainPoint = -1;
        public int[] loopPoints = {};
        public int fadeOut;
        public int[] vibrato = new int[4];
    }

    public final List<Patch> patches = new ArrayList<>(List.of(new Patch(), new Patch()));
    public int channels = 4;
    public boolean linear = true;
    public int restart;
    public int[] orders;

    private final List<String> patterns;

    public Tune(String... patterns) {
        this.patterns = List.of(patterns);
        orders = IntStream.range(0, patterns.length).toArray();
        // The second plays once, and dies away evenly.
        Patch pluck = patches.get(1);
        pluck.samples = Ear.sine(4096, 16, 32_000);
        for (int at = 0; at < 4096; at++) {
            pluck.samples[at] = (short) (pluck.samples[at] * (4096 - at) / 4096);
        }
        pluck.loopLength = 0;
        pluck.type = 0x10;
    }

    public Patch first() {
        return patches.get(0);
    }

    /** Returns each row's cells, as a note, an instrument, a volume, a command and a parameter. */
    private List<int[][]> rows(String pattern) {
        return Stream.of(pattern.split("/", -1))
                .map(row -> Arrays.copyOf(row.split("\\|", -1), channels))
                .map(cells -> Stream.of(cells).map(Tune::cell).toArray(int[][]::new))
                .toList();
    }

    private static int[] cell(String text) {
        int[] cell = new int[5];
        for (String word : text == null ? new String[0] : text.strip().split(" +", -1)) {
            if (word.equals("off")) {
                cell[0] = 97;
            } else if (word.matches(".[-#]\\d")) {
                cell[0] =
                        1 + "C-C#D-D#E-F-F#G-G#A-A#B-".indexOf(word.substring(0, 2)) / 2 + 12 * (word.charAt(2) - '0');
            } else if (word.matches("[iv].+")) {
                cell[word.startsWith("i") ? 1 : 2] = Integer.parseInt(word.substring(1), 16);
            } else if (!word.isEmpty()) {
                cell[3] = Character.digit(word.charAt(0), 36);
                cell[4] = Integer.parseInt(word.substring(1), 16);
            }
        }
        return cell;
    }

    private static byte[] text(String text, int length) {
        return Arrays.copyOf(text.getBytes(ISO_8859_1), length);
    }

    private byte[] orderList(int length) {
        byte[] list = new byte[length];
        IntStream.range(0, orders.length).forEach(at -> list[at] = (byte) orders[at]);
        return list;
    }

    public byte[] xm() {
        ByteBuffer out = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
        out.put(text("Extended Module: A test              \u001aFastTracker v2.00   \4\1", 60))
                .putInt(276);
        IntStream.of(orders.length, restart, channels, patterns.size(), patches.size(), linear ? 1 : 0, 6, 125)
                .forEach(word -> out.putShort((short) word));
        out.put(orderList(256));
        for (String pattern : patterns) {
            List<int[][]> rows = rows(pattern);
            out.putInt(9).put((byte) 0).putShort((short) rows.size()).putShort((short) (5 * rows.size() * channels));
            rows.stream().flatMap(Stream::of).flatMapToInt(IntStream::of).forEach(field -> out.put((byte) field));
        }
        patches.forEach(patch -> putInstrument(patch, out));
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void putInstrument(Patch patch, ByteBuffer out) {
        out.putInt(263).put(new byte[23]).putShort((short) 1).putInt(40).put(new byte[96]);
        for (int[] envelope : List.of(patch.volumeEnvelope, patch.panEnvelope)) {
            IntStream.of(Arrays.copyOf(envelope, 24)).forEach(word -> out.putShort((short) word));
        }
        int[] loop = Arrays.copyOf(patch.loopPoints, 2);
        int flags = (patch.volumeEnvelope.length > 0 ? 1 : 0)
                + (patch.sustainPoint >= 0 ? 2 : 0)
                + 2 * patch.loopPoints.length;
        IntStream.concat(
                        IntStream.of(
                                patch.volumeEnvelope.length / 2,
                                patch.panEnvelope.length / 2,
                                Math.max(0, patch.sustainPoint),
                                loop[0],
                                loop[1],
                                0,
                                0,
                                0,
                                flags,
                                patch.panEnvelope.length > 0 ? 1 : 0),
                        IntStream.of(patch.vibrato))
                .forEach(field -> out.put((byte) field));
        out.putShort((short) patch.fadeOut).put(new byte[22]);
        int width = patch.type >= 0x10 ? 2 : 1;
        out.putInt(width * patch.samples.length).putInt(width * patch.loopStart).putInt(width * patch.loopLength);
        IntStream.of(patch.volume, patch.finetune, patch.type, patch.pan, patch.transpose)
                .forEach(field -> out.put((byte) field));
        out.put(new byte[23]);
        int before = 0;
        for (short sample : patch.samples) {
            if (width == 2) {
                out.putShort((short) (sample - before));
            } else {
                out.put((byte) ((sample >> 8) - (before >> 8)));
            }
            before = sample;
        }
    }

    /** A pattern has 64 rows, whatever its text has. No tag means Soundtracker's 15 samples. */
    public byte[] mod(String tag) {
        ByteBuffer out = ByteBuffer.allocate(1 << 20).put(text("A test", 20));
        for (int sample = 0; sample < (tag.isEmpty() ? 15 : 31); sample++) {
            if (sample < patches.size()) {
                Patch patch = patches.get(sample);
                out.put(new byte[22]).putShort((short) (patch.samples.length / 2));
                out.put((byte) ((patch.finetune >> 4) & 15)).put((byte) patch.volume);
                out.putShort((short) (patch.loopStart / 2)).putShort((short) Math.max(1, patch.loopLength / 2));
            } else {
                out.put(new byte[29]).put((byte) 1);
            }
        }
        out.put((byte) orders.length).put((byte) restart).put(orderList(128)).put(tag.getBytes(ISO_8859_1));
        for (String pattern : patterns) {
            int end = out.position() + 64 * 4 * channels;
            rows(pattern).stream().flatMap(Stream::of).forEach(cell -> {
                int period =
                        cell[0] == 0 ? 0 : Math.round(4f * PERIODS[(cell[0] - 1) % 12] / (1 << ((cell[0] - 1) / 12)));
                out.putShort((short) ((cell[1] & 16) << 8 | period))
                        .put((byte) (cell[1] << 4 | cell[3]))
                        .put((byte) cell[4]);
            });
            out.position(end);
        }
        for (Patch patch : patches) {
            for (short sample : patch.samples) {
                out.put((byte) (sample >> 8));
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    public Song song() {
        return Song.read("test.xm", xm());
    }

    /** Returns the first ticks of a module, at the usual tempo. */
    public static Ear.Heard ticks(byte[] module, int ticks) {
        Ear ear = new Ear();
        ear.machine.setFrameRate(50);
        ear.mixer.play(Song.read("test", module));
        return ear.listen(ticks);
    }
}
