package nibblit.sound.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.file.FileException;
import nibblit.sound.Sound;
import nibblit.sound.Voice;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WavReaderTest {
    private final Ear ear = new Ear();

    private Ear.Heard hear(byte[] wav, int samples) {
        ear.mixer.play(Sound.read("a.wav", wav));
        return ear.listen(1).part(0, samples);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, c000, 16384, -32768",
        "1, 16, 3412ffff, 4660, -1",
        "1, 24, 563412000080, 4660, -32768",
        "1, 32, 78563412000000c0, 4660, -16384",
        "3, 32, 0000003f000000c0, 16384, -32768",
        "3, 32, 0000c07f0000803f, 0, 32767",
        "3, 64, 000000000000d03f000000000000e0bf, 8192, -16384",
        "6, 8, aa55, 32256, -8",
        "7, 8, 807e, 32124, -8"
    })
    void readsEachEncodingPlainOrExtensible(int encoding, int bits, String data, int left, int right) {
        byte[] extensible = Wav.formatChunk(40, 0xfffe, 2, 44_100, bits)
                .putShort(24, (short) encoding)
                .array();
        for (Wav wav : List.of(new Wav().format(encoding, 2, 44_100, bits), new Wav().chunk("fmt ", extensible))) {
            Ear.Heard heard =
                    hear(wav.chunk("data", HexFormat.of().parseHex(data)).bytes(), 2);
            assertArrayEquals(new int[] {left, 0}, heard.left());
            assertArrayEquals(new int[] {right, 0}, heard.right());
        }
    }

    @Test
    void surroundSoundIsMixedDown() {
        Ear.Heard heard = hear(
                new Wav()
                        .format(1, 6, 44_100, 16)
                        .samples(2400, 0, 240, 9999, 24, -2400)
                        .bytes(),
                1);
        assertEquals(List.of(1000 + 70 + 7, 70 - 700), List.of(heard.left()[0], heard.right()[0]));
    }

    private static Wav mono() {
        return new Wav().format(1, 1, 44_100, 16);
    }

    private static byte[] withSizes(int file, int data) {
        return ByteBuffer.wrap(mono().samples(1, -2, 3).bytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(4, file)
                .putInt(40, data)
                .array();
    }

    static Stream<Named<byte[]>> oddFiles() {
        byte[] plain = mono().samples(1, -2, 3).bytes();
        return Stream.of(
                Named.of(
                        "stray chunks",
                        new Wav()
                                .chunk("JUNK", new byte[28])
                                .format(1, 1, 44_100, 16)
                                .chunk("LIST", new byte[5])
                                .samples(1, -2, 3)
                                .chunk("id3 ", new byte[9])
                                .bytes()),
                Named.of(
                        "no padding",
                        mono().unpadded("bext", new byte[5]).samples(1, -2, 3).bytes()),
                Named.of(
                        "data first",
                        new Wav().samples(1, -2, 3).format(1, 1, 44_100, 16).bytes()),
                Named.of("rubbish after", Arrays.copyOf(plain, plain.length + 13)),
                Named.of(
                        "a cut-off tag after",
                        Arrays.copyOf(
                                mono().samples(1, -2, 3)
                                        .chunk("LIST", new byte[40])
                                        .bytes(),
                                70)),
                Named.of(
                        "a tag before",
                        Wav.buffer(13 + plain.length)
                                .put(HexFormat.of().parseHex("49443304000000000003000000"))
                                .put(plain)
                                .array()),
                Named.of("ffmpeg's pipe", withSizes(-1, -1)),
                Named.of("sox's pipe", withSizes(0x7ffff024, 0x7ffff000)),
                Named.of("never closed", withSizes(0, 0)),
                Named.of(
                        "big-endian",
                        HexFormat.of()
                                .parseHex(
                                        "524946580000002a57415645666d742000000010000100010000ac44000158880002001064617461000000060001fffe0003")));
    }

    @ParameterizedTest
    @MethodSource("oddFiles")
    void readsFilesAsToolsSaveThem(byte[] wav) {
        assertEquals(3, Sound.read("a.wav", wav).seconds() * 44_100, 1e-9);
        assertArrayEquals(new int[] {1, -2, 3, 0}, hear(wav, 4).left());
    }

    @Test
    void loopPointsCountOnlyWhileTheVoiceLoops() {
        assertArrayEquals(
                new int[] {100, 200, 300, 400, 500, 600}, hear(Wav.looping(), 6).left());
        Voice voice = ear.mixer.play(Sound.read("a.wav", Wav.looping())).setLooping(true);
        assertArrayEquals(
                new int[] {100, 200, 300, 400, 500, 300, 400},
                ear.listen(1).part(0, 7).left());
        voice.setLooping(false);
        assertArrayEquals(
                new int[] {400, 500, 600, 700, 800, 900, 0},
                ear.listen(1).part(0, 7).left());
    }

    @Test
    void aVoiceThatIsPastItsLoopComesRoundFromTheEnd() {
        ear.mixer.play(Sound.read("a.wav", Wav.looping())).seek(7 / 44_100.0).setLooping(true);
        assertArrayEquals(
                new int[] {300, 400, 500, 300}, ear.listen(1).part(200, 204).left());
    }

    @Test
    void everyCutIsNamed() {
        byte[] whole = mono().samples(1, 2, 3, 4).bytes();
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            Expect.refusal(
                    FileException.class, () -> Sound.read("a.wav", cut), "a.wav: the file is cut off after " + length);
        }
        Expect.refusal(FileException.class, () -> Sound.read("a.wav", withSizes(42, 0x7fffffff)), "cut off");
    }

    @ParameterizedTest
    @CsvSource({
        "17, 1, 8000, 4, ADPCM",
        "85, 1, 8000, 0, MP3",
        "1, 9, 8000, 16, 9 channels",
        "1, 0, 8000, 16, 0 channels",
        "1, 1, 0, 16, 0 samples a second",
        "3, 1, 8000, 16, 16 bits",
        "1, 1, 8000, 0, 0 bits"
    })
    void whatCannotBePlayedIsNamed(int encoding, int channels, int rate, int bits, String cause) {
        byte[] wav = new Wav().format(encoding, channels, rate, bits).samples(1).bytes();
        Expect.refusal(FileException.class, () -> Sound.read("a.wav", wav), "a.wav: ", cause);
    }
}
