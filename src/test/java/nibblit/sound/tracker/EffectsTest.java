package nibblit.sound.tracker;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.Ear;
import nibblit.Program;
import nibblit.sound.Song;
import nibblit.sound.Tune;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every effect's pitch, volume and pan to openmpt123's, tick by tick, and a few to figures of their own. */
class EffectsTest {
    private static final int TICKS = 30;

    /** Each follows a row with a plain C-4. */
    private static final String IN_EVERY_DIALECT = """
            047/037/000/0C0       108/100/204/200       G-4 308/300/300/C-4 320   G-4 304/502/500/520
            448/400/40F/4A0       486/602/600/620       E41/46F/400/400           E42/48C/400/C-4 400
            C20/748/700/7A0       C20/E72/763/700       C20/A30/A00/A04           C20/EA8/EA0/EB9
            E1F/E10/E2F/E20       C-4 i2 904/C-4 i2 900/C-4 i2 920/D-4 i2         C-4 i2 E92/E-4 i2 E93//
            EC3/C40/EC0/C10       E-4 i1 ED3/C-5 i2 ED1//                         C-4 E54/C-4 E5C//
            C20/EE1 A10//         C10/i1//E-5           8FF/800/880/E84           C-5 i2//C-3/""";

    private static final String IN_XM = """
            v30/v74/v62/v98       v30/v88//             vA8/vB8/vB0/              vC0/vE8/vD4/vD0
            G-4 vF1/vF0//         G20/H20/H00/H04       P40/P00/P0F/              X1F/X10/X2F/X20
            K03///                off//C-4 i1/          T21/T00/T00/C-4 i1        C-4 i2 R43/C-4 i2 R72//
            G-4 320/C-4/301/      E-4 i1 v20 ED2///""";

    private static final String WITH_ENVELOPES = """
            ///                   /off//                K02///                    L09/L00//
            G-4 308/G-4 i1 300//  off/C-4 i1//          E93///                    off/ED2//""";

    static Stream<Arguments> cases() {
        return Stream.of(
                        cases(IN_EVERY_DIALECT, "M.K.", "6CHN", "linear", "amiga"),
                        cases(IN_XM, "linear", "amiga"),
                        cases(WITH_ENVELOPES, "sustained", "looped"),
                        cases("///", "sine", "square", "ramp"))
                .flatMap(each -> each);
    }

    private static Stream<Arguments> cases(String table, String... kinds) {
        return Stream.of(table.split("\\s{2,}|\n"))
                .flatMap(rows -> Stream.of(kinds).map(kind -> Arguments.of(kind, rows)));
    }

    private static byte[] module(String kind, String rows) {
        Tune tune = new Tune("C-4 i1/" + rows + "/");
        Tune.Patch patch = tune.first();
        tune.linear = !kind.equals("amiga");
        tune.channels = kind.equals("6CHN") ? 6 : 4;
        switch (kind) {
            case "sustained", "looped" -> {
                patch.volumeEnvelope = new int[] {0, 64, 4, 20, 8, 50, 20, 10};
                patch.panEnvelope = new int[] {0, 32, 10, 64, 20, 8};
                patch.sustainPoint = kind.equals("sustained") ? 2 : -1;
                patch.loopPoints = kind.equals("looped") ? new int[] {1, 2} : new int[0];
                patch.fadeOut = 1500;
                patch.transpose = 5;
                patch.finetune = -64;
            }
            case "sine" -> patch.vibrato = new int[] {0, 10, 15, 24};
            case "square" -> patch.vibrato = new int[] {1, 0, 15, 24};
            case "ramp" -> patch.vibrato = new int[] {2, 0, 15, 24};
            default -> {}
        }
        return kind.length() == 4 && !kind.matches("[a-z]+") ? tune.mod(kind) : tune.xm();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playsAsOpenMptDoes(String kind, String rows, @TempDir Path folder) throws Exception {
        Program.need("Decoder", "openmpt123 --version");
        byte[] module = module(kind, rows);
        Ear.Heard wanted = openMpt(module, folder);
        Ear.Heard heard = Tune.ticks(module, TICKS);
        for (int tick = 1; tick < TICKS; tick++) {
            double level = level(wanted, tick) / level(wanted, 0);
            assertEquals(
                    level,
                    level(heard, tick) / level(heard, 0),
                    0.05,
                    kind + " " + rows + ": the volume of tick " + tick);
            if (level > 0.1) {
                assertEquals(cents(wanted, tick), cents(heard, tick), 10, "the pitch of tick " + tick);
                assertEquals(share(wanted, tick), share(heard, tick), 0.12, "the pan of tick " + tick);
            }
        }
    }

    private static Ear.Heard openMpt(byte[] module, Path folder) throws IOException, InterruptedException {
        Files.write(folder.resolve("module"), module);
        Program.run(
                0,
                folder,
                "openmpt123 --batch --quiet --no-float --dither 0 --samplerate 44100 --filter 2 --end-time 1 -o out.raw module"
                        .split(" "));
        ShortBuffer samples = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out.raw")))
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
        return new Ear.Heard(
                IntStream.range(0, samples.limit() / 2)
                        .map(at -> samples.get(2 * at))
                        .toArray(),
                IntStream.range(0, samples.limit() / 2)
                        .map(at -> samples.get(2 * at + 1))
                        .toArray());
    }

    /** Players glide to a new volume for different times, so it is measured at the tick's end. */
    private static Ear.Heard endOf(Ear.Heard heard, int tick, int samples) {
        return heard.part((tick + 1) * Tune.TICK_SAMPLES - samples, (tick + 1) * Tune.TICK_SAMPLES);
    }

    private static double level(Ear.Heard heard, int tick) {
        Ear.Heard end = endOf(heard, tick, 90);
        return Math.hypot(Ear.peak(end.left()), Ear.peak(end.right()));
    }

    private static double share(Ear.Heard heard, int tick) {
        Ear.Heard end = endOf(heard, tick, 90);
        return (double) Ear.peak(end.right()) / (Ear.peak(end.left()) + Ear.peak(end.right()));
    }

    /** Counts from C-4. */
    private static double cents(Ear.Heard heard, int tick) {
        Ear.Heard end = endOf(heard, tick, 600);
        int[] louder = Ear.peak(end.left()) > Ear.peak(end.right()) ? end.left() : end.right();
        return 1200 * Math.log(Ear.hertz(louder) / Tune.C4_HERTZ) / Math.log(2);
    }

    @ParameterizedTest
    @CsvSource({
        "047, 0 700 400 0 700 400",
        "104, 0 25 50 75 100 125",
        "D-4 30C, 0 75 150 200 200 200",
        "E31/D-4 306, 0 0 100 100 100 200",
        "E28, -50 -50 -50 -50 -50 -50"
    })
    void pitchesInALinearXm(String rows, String cents) {
        Ear.Heard heard = Tune.ticks(module("linear", rows), TICKS);
        int first = 6 * rows.split("/", -1).length;
        assertArrayEquals(
                Stream.of(cents.split(" ")).mapToDouble(Double::parseDouble).toArray(),
                IntStream.range(first, first + 6)
                        .mapToDouble(tick -> cents(heard, tick))
                        .toArray(),
                1);
    }

    @Test
    void proTrackerSwapsASampleWhenItsLoopComesRound() {
        Tune tune = new Tune("C-4 i1/i2/");
        tune.patches.set(1, new Tune.Patch());
        tune.patches.get(1).samples = Ear.sine(256, 8, 32_000);
        assertEquals(1200, cents(Tune.ticks(tune.mod("M.K."), 9), 8) - cents(Tune.ticks(tune.mod("M.K."), 9), 5), 1);
        assertEquals(0, cents(Tune.ticks(tune.mod("4CHN"), 9), 8) - cents(Tune.ticks(tune.mod("4CHN"), 9), 5), 1);
    }

    @Test
    void invertingALoopChangesOnlyThatPlaying() {
        Tune tune = new Tune("C-4 i1 EFF");
        tune.first().loopLength = 16;
        tune.first().samples = Arrays.copyOf(tune.first().samples, 16);
        Song song = Song.read("a.mod", tune.mod("M.K."));
        Ear one = new Ear();
        one.mixer.play(song);
        int[] first = one.listen(10).left();
        assertNotEquals(0, Math.round(Ear.strength(first, 2 * 518) / 1000));
        Ear other = new Ear();
        other.mixer.play(song);
        assertArrayEquals(first, other.listen(10).left());
    }

    @Test
    void noNoteCutOrVolumeClicks() {
        assertTrue(Ear.steepest(Tune.ticks(module("linear", "C-4 i1 902/EC2/C40/off"), TICKS)
                        .left())
                < 900);
    }
}
