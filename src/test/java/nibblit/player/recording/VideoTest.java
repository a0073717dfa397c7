package nibblit.player.recording;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.Ear;
import nibblit.Expect;
import nibblit.Program;
import nibblit.cli.Commands;
import nibblit.machine.Speaker;
import nibblit.raster.Mode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has ffmpeg decode what was recorded. */
class VideoTest {
    /** Each frame is filled with the colour of its number, and from the 31st on a tone sounds. */
    private static final String COUNTING = """
            m.screen(nibblit.raster.Mode.of(40, 30, 4));
            for (int frame = 1; m.running(); frame++) {
                if (frame == 31) m.beeper().sound(440, 9);
                m.screen().clear(frame % 16);
                m.present();
            }""";

    /** How far H.264's colours may lie from the palette's, of 255. */
    private static final int COLOUR_SLACK = 4;

    @TempDir
    Path folder;

    private Commands commands;

    @BeforeEach
    void needFfmpeg() throws InterruptedException {
        Program.need("Ffmpeg", "ffmpeg -version");
        commands = new Commands(folder);
    }

    private String probe(String entries) throws Exception {
        String command = "ffprobe -v error -count_frames -of csv=p=0 -show_entries stream=" + entries + " a.mp4";
        return String.join(
                " ", Program.run(0, folder, command.split(" ")).lines().toList());
    }

    private byte[] decoded(String options) throws Exception {
        Program.run(0, folder, ("ffmpeg -v error -y -i a.mp4 " + options + " raw").split(" "));
        return Files.readAllBytes(folder.resolve("raw"));
    }

    /** Returns the palette's index of each pixel of this rectangle, in each frame, or -1 for a blur. */
    private List<Integer> colours(int x, int y, int width) throws Exception {
        byte[] rgb = decoded("-f rawvideo -vf scale=flags=neighbor+accurate_rnd+full_chroma_int,format=rgb24,crop="
                + width + ":1:" + x + ":" + y);
        return IntStream.range(0, rgb.length / 3)
                .mapToObj(pixel -> IntStream.range(0, 16)
                        .filter(index -> isNear(Mode.SCREEN_7.palette().rgb(index), rgb, 3 * pixel))
                        .findFirst()
                        .orElse(-1))
                .toList();
    }

    private static boolean isNear(int wanted, byte[] rgb, int at) {
        return IntStream.range(0, 3)
                .allMatch(
                        part -> Math.abs(((wanted >> (16 - 8 * part)) & 255) - (rgb[at + part] & 255)) <= COLOUR_SLACK);
    }

    private int[] leftSamples() throws Exception {
        ShortBuffer pairs = ByteBuffer.wrap(decoded("-f s16le"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, pairs.limit() / 2)
                .map(at -> pairs.get(2 * at))
                .toArray();
    }

    @Test
    void hasEveryFrameAndItsSoundInStep() throws Exception {
        commands.rom(COUNTING);
        commands.run(0, "record @ -o @a.mp4 --from-frame 11 --frames 50");
        Expect.contains(
                probe("codec_name,width,height,pix_fmt,r_frame_rate,nb_read_frames"),
                "h264,1280,960,yuv420p,60/1,50",
                "aac");
        assertEquals(IntStream.range(11, 61).mapToObj(frame -> frame % 16).toList(), colours(600, 400, 1));
        int[] sound = leftSamples();
        int start = IntStream.range(0, sound.length)
                .filter(at -> Math.abs(sound[at]) > Ear.peak(sound) / 4)
                .findFirst()
                .orElseThrow();
        assertEquals(20 / 60.0, (double) start / Speaker.SAMPLE_RATE, 0.003);
        assertEquals(440, Ear.hertz(Arrays.copyOfRange(sound, start, start + 15_000)), 1);
    }

    @Test
    void edgesStayCrisp() throws Exception {
        commands.rom("m.screen().clear(1); m.screen().fill(160, 0, 160, 200, 14);");
        commands.run(0, "record @ -o @a.mp4");
        assertEquals(List.of(1, 1, 14, 14), colours(638, 400, 4));
    }

    @Test
    void aChangeOfModeOrRateLosesNoFrameAndNoTime() throws Exception {
        commands.rom("""
                m.screen(nibblit.raster.Mode.of(21, 15, 4)).clear(1);
                m.setFrameRate(20);
                m.present();
                m.screen(nibblit.raster.Mode.of(45, 33, 4));
                m.setFrameRate(60);
                for (int colour = 2; colour <= 4; colour++) { m.screen().clear(colour); m.present(); }""");
        Expect.contains(commands.run(0, "record @ -o @a.mp4 --scale 5"), "ended after frame 4");
        assertTrue(probe("width,height").startsWith("226,166"));
        assertEquals(List.of(1, 1, 1, 2, 3, 4), colours(100, 80, 1));
    }

    @Test
    void aFailureLeavesTheOldVideoAndNothingElse() throws Exception {
        commands.write("a.mp4", "old");
        commands.rom("m.present(); throw new IllegalStateException(\"broken\");");
        Expect.contains(commands.run(1, "record @ -o @a.mp4"), "broken");
        Expect.contains(commands.run(1, "record @ -o @a.mp4 --scale 26"), "320x200 cannot be scaled by 26");
        assertEquals("old", commands.read("a.mp4"));
        assertEquals(2, folder.toFile().list().length);
    }
}
