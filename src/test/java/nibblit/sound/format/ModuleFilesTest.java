package nibblit.sound.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.file.FileException;
import nibblit.sound.Song;
import nibblit.sound.Tune;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleFilesTest {
    private static final double AMIGA_C4_HERTZ = 3_546_895.0 / 428 / 16;

    @ParameterizedTest
    @CsvSource({
        "M.K., 4",
        "M!K!, 4",
        "FLT4, 4",
        "'', 4",
        "2CHN, 2",
        "6CHN, 6",
        "CD81, 8",
        "OKTA, 8",
        "TDZ3, 3",
        "16CH, 16",
        "32CN, 32"
    })
    void readsEachKindOfMod(String tag, int channels) {
        Tune tune = new Tune("", "|".repeat(channels - 1) + "C-4 i1");
        tune.channels = channels;
        tune.orders = new int[] {1, 0, 1};
        Song song = Song.read("mod.tune", tune.mod(tag));
        assertEquals(List.of("A test", channels, 3), List.of(song.title(), song.channels(), song.orders()));
        assertEquals("C-4 01 .. ...", song.cell(2, 0, channels - 1));
        assertEquals(AMIGA_C4_HERTZ, Ear.hertz(Tune.ticks(tune.mod(tag), 9).left()), 0.1);
    }

    @Test
    void starTrekkersPatternsComeInHalves() {
        Tune tune = new Tune("", "", "C-4 i1", "/|D-4 i1");
        tune.orders = new int[] {2};
        Song song = Song.read("a.mod", tune.mod("FLT8"));
        assertEquals(List.of("C-4 01 .. ...", "D-4 01 .. ..."), List.of(song.cell(0, 0, 0), song.cell(0, 1, 5)));
    }

    @Test
    void rubbishInUnusedOrdersDoesNotMoveTheSamples() {
        byte[] mod = new Tune("C-4 i1").mod("M.K.");
        int[] clean = Tune.ticks(mod, 3).left();
        mod[952 + 9] = 77;
        assertArrayEquals(clean, Tune.ticks(mod, 3).left());
    }

    @Test
    void aNoiseTrackerSongsLongRowIsNoTempo() {
        Tune tune = new Tune("F20/F06", "");
        tune.orders = Arrays.copyOf(new int[] {0}, 30);
        Arrays.fill(tune.orders, 1, 30, 1);
        assertEquals(30 * 7.68 + 0.52, Song.read("a.mod", tune.mod("M.K.")).seconds(), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"801, 802, 3", "880, 800, 0", "8FF, 880, 1", "840, 880, 1"})
    void aModsPansAreCuesOrGoTo128OrTo255(String first, String second, double leftOverRight) {
        int row = first.equals("880") || first.equals("840") ? 0 : 1;
        Ear.Heard heard = Tune.ticks(new Tune("C-4 i1 " + first + "/" + second).mod("M.K."), 12)
                .part(row * 5292 + 2000, row * 5292 + 5000);
        assertEquals(leftOverRight, (double) Ear.peak(heard.left()) / Ear.peak(heard.right()), 0.07);
    }

    @Test
    void anXmsSamplesMayHaveEightBitsOrGoToAndFro() {
        Tune tune = new Tune("C-4 i1");
        tune.first().type = 1;
        assertEquals(Tune.C4_HERTZ, Ear.hertz(Tune.ticks(tune.xm(), 5).left()), 0.1);
        // From the trough to the crest, so that only the way back makes a whole wave of it.
        tune.first().type = 0x12;
        tune.first().loopStart = 12;
        tune.first().loopLength = 9;
        int[] heard = Tune.ticks(tune.xm(), 5).part(500, 4000).left();
        assertEquals(8363 / 18.0, Ear.hertz(heard), 0.1);
        assertTrue(Ear.steepest(heard) < 700);
    }

    /** Plays an XM whose last sample is these bytes, and should be a square wave with 16 samples in a cycle. */
    private static void assertSquareWave(int type, int packing, int statedLength, byte[] data) {
        byte[] whole = new Tune("C-4 i2").xm();
        int header = whole.length - 8192 - 40;
        ByteBuffer xm =
                Wav.buffer(header + 40 + data.length).put(whole, 0, header + 40).put(data);
        xm.putInt(header, statedLength).put(header + 14, (byte) type).put(header + 17, (byte) packing);
        byte[] bytes = new byte[xm.capacity()];
        xm.get(0, bytes);
        assertEquals(Tune.C4_HERTZ, Ear.hertz(Tune.ticks(bytes, 2).left()), 1);
    }

    @Test
    void modPlugsSamplesMayBeStereoOrAdpcm() {
        // The left side, which comes first, is silent.
        byte[] stereo = new byte[1024];
        for (int at = 512; at < 1024; at += 8) {
            stereo[at] = (byte) (at == 512 ? 50 : at % 16 == 0 ? 100 : -100);
        }
        assertSquareWave(0x20, 0, 1024, stereo);

        byte[] adpcm = Arrays.copyOf(new byte[] {0, 50, 100, -100}, 16 + 256);
        for (int at = 0; at < 256; at += 4) {
            adpcm[16 + at] = (byte) (at == 0 ? 1 : at % 8 == 0 ? 2 : 3);
        }
        assertSquareWave(0, 0xad, 512, adpcm);
    }

    @Test
    void aShortLastSamplePlaysButAnEarlierCutIsNamed() {
        Tune tune = new Tune("C-4 i2|C-4 i1 C00");
        for (byte[] whole : List.of(tune.xm(), tune.mod("M.K."))) {
            int lastSample = whole.length - (whole[0] == 'E' ? 8192 : 4096);
            assertArrayEquals(
                    Tune.ticks(whole, 3).left(),
                    Tune.ticks(Arrays.copyOf(whole, whole.length - 2001), 3).left());
            for (int length = 1; length < lastSample; length += 7) {
                byte[] cut = Arrays.copyOf(whole, length);
                String name = whole[0] == 'E' ? "a.xm" : "a.mod";
                Expect.refusal(FileException.class, () -> Song.read(name, cut), name + ": the file is cut off");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "64, 0, 0 orders",
        "64, 999, 999 orders",
        "68, 0, 0 channels",
        "68, 60000, 60000 channels",
        "70, 300, 300 patterns",
        "72, 9999, 9999 instruments",
        "341, 5000, 5000 rows",
        "58, 258, beta"
    })
    void anXmsSizesAreChecked(int at, int value, String cause) {
        byte[] xm = ByteBuffer.wrap(new Tune("").xm())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(at, (short) value)
                .array();
        Expect.refusal(FileException.class, () -> Song.read("a.xm", xm), "a.xm: ", cause);
    }

    @Test
    void aSampleThatClaimsGigabytesGetsWhatTheFileHas() {
        byte[] xm = new Tune("C-4 i2").xm();
        Arrays.fill(xm, xm.length - 8192 - 40, xm.length - 8192 - 36, (byte) -1);
        assertNotEquals(0, Ear.peak(Tune.ticks(xm, 1).left()));
    }

    @ParameterizedTest
    @CsvSource({
        "a.xm, 44, SCRM, S3M",
        "a.mod, 0, IMPM, (IT)",
        "a.ogg, 0, ID3, MP3",
        "a.wav, 0, \u00ff\u00fb, MP3",
        "a, 0, MThd, MIDI",
        "a, 0, fLaC, FLAC",
        "A.MP3, 0, x, MP3",
        "a.imf, 0, x, Adlib",
        "a.mod, 0, PP20, unpack it",
        "a.mod, 0, x, 'not a WAV, Ogg Vorbis, MOD or XM'"
    })
    void otherKindsAreRefusedByName(String name, int at, String signature, String kind) {
        byte[] bytes = new byte[5000];
        new Random(1).nextBytes(bytes);
        System.arraycopy(signature.getBytes(ISO_8859_1), 0, bytes, at, signature.length());
        Expect.refusal(FileException.class, () -> Song.read(name, bytes), name + ": ", kind);
    }
}
