package nibblit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import nibblit.file.Bsave;
import nibblit.file.FileException;
import nibblit.file.atlas.AtlasReader;
import nibblit.file.codec.PictureFrames;
import nibblit.file.content.FileContent;
import nibblit.file.palette.PaletteFile;
import nibblit.file.store.WholeFile;
import nibblit.file.tilemap.TileMapFile;
import nibblit.player.input.InputScript;
import nibblit.qbasic.BasicError;
import nibblit.qbasic.QBasic;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sound.Song;
import nibblit.sound.SongVoice;
import nibblit.sound.Tune;
import nibblit.sound.format.Oggs;
import nibblit.sound.format.Wav;
import nibblit.sprite.SpriteSheet;

/** Every parser written here, behind one entry point for Jazzer. The first byte of an input chooses among them. */
public final class Parsers {
    private static final SpriteSheet SHEET = SpriteSheet.keyed(new Surface(4, 2), 1, 2, 1);
    private static final int[] SCREENS = {1, 2, 7, 13};
    private static final int SOUND = 11;

    private Parsers() {}

    /** Returns a sound input for each parser, and a picture of each kind. */
    static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        List<String> texts = List.of(
                "\u00fd\0\u00a0\0\0\6\0\10\0\1\0\1\2",
                "\10\0\2\0\1\2\3\4\5\6\7\10",
                "BM10,10 C4 S8 TA45 R9 NU3 M+2,-3 A1 P2,4",
                "MB T120 O3 L8 C#4. >D- P8 N40",
                "GIMP Palette\n1 2 3 Name\n",
                "0,-1\n1,-2147483647\n",
                "a.#\n#aa\n",
                "seed 4\n2-9 hold left\n5 type \"a\\n\"\n6 mouse 1 2\n9 end",
                "{\"frames\":{\"a\":{\"frame\":{\"x\":0,\"y\":0,\"w\":2,\"h\":2},\"rotated\":true,\"duration\":5,\"sourceSize\":{\"w\":4,\"h\":4},"
                        + "\"spriteSourceSize\":{\"x\":1,\"y\":1}}},\"animations\":{\"b\":[\"a\"]},"
                        + "\"meta\":{\"image\":\"a\",\"frameTags\":[{\"name\":\"t\",\"from\":0,\"to\":0,\"repeat\":\"2\"}]}}",
                "+**$#,###.##^^^^- \\ \\ _#");
        for (int parser = 0; parser < texts.size(); parser++) {
            seeds.add(((char) parser + texts.get(parser)).getBytes(StandardCharsets.ISO_8859_1));
        }
        for (File trap :
                new TreeSet<>(List.of(TestFiles.resource("file/traps").toFile().listFiles()))) {
            byte[] picture = WholeFile.read(trap.toPath()).bytes();
            seeds.add(ByteBuffer.allocate(1 + picture.length)
                    .put((byte) texts.size())
                    .put(picture)
                    .array());
        }
        Tune tune = new Tune("C-4 i1 437|E-4 i2 E92/A02|047/G-4 i2 E61|i1 EF9/904|D01");
        tune.patches.get(1).samples = Ear.sine(64, 16, 9999);
        tune.first().volumeEnvelope = new int[] {0, 64, 4, 10, 9, 30};
        byte[] ogg = WholeFile.read(TestFiles.resource("sound/mono-22050.ogg")).bytes();
        for (byte[] sound : List.of(tune.xm(), tune.mod("M.K."), tune.mod(""), Wav.looping(), ogg)) {
            seeds.add(ByteBuffer.allocate(1 + sound.length)
                    .put((byte) SOUND)
                    .put(sound)
                    .array());
        }
        return seeds;
    }

    public static void fuzzerInitialize() throws IOException {
        Path folder = Files.createDirectories(Path.of("target/fuzz-seeds"));
        for (byte[] seed : seeds()) {
            Files.write(folder.resolve("seed" + Arrays.hashCode(seed)), seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            if (input.length > 0) {
                parse(input[0] & 15, SCREENS[input[0] >> 4 & 3], Arrays.copyOfRange(input, 1, input.length));
            }
        } catch (FileException | BasicError documented) {
            // The only two that may get out.
        }
    }

    private static void parse(int parser, int screen, byte[] bytes) {
        FileContent file = new FileContent("input", bytes);
        String text = new String(bytes, UTF_8);
        switch (parser) {
            case 0 -> {
                Bsave.read("input", bytes).picture(Mode.screen(screen));
                basic(screen, bytes).bload("input");
            }
            case 1 -> basic(screen, bytes).put(3, 3, bytes);
            case 2 -> basic(screen, bytes).draw(text);
            case 3 -> playInBackground(text);
            case 4 -> PaletteFile.read(file);
            case 5 -> TileMapFile.readCsv(file, SHEET);
            case 6 -> TileMapFile.readText(file, SHEET, "a#bcdef");
            case 7 -> InputScript.read(file);
            case 8 ->
                AtlasReader.read(
                        file,
                        name -> WholeFile.read(TestFiles.resource("file/traps/odd-width.pcx")),
                        Palette.MONOCHROME);
            case 9 -> basic(screen, bytes).printUsing(text, -1234.5, 0f, 1e300, "text");
            case SOUND -> playEverywhere(Song.read("input", Oggs.withRightChecksums(bytes)));
            default ->
                PictureFrames.forEach(file, (frame, millis) -> frame.argb(frame.width() - 1, frame.height() - 1));
        }
    }

    private static void playEverywhere(Song song) {
        Ear ear = new Ear();
        SongVoice voice = ear.mixer.play(song);
        voice.setPitch(16);
        ear.listen(4);
        voice.seek(Math.min(60, song.seconds() * 0.9));
        ear.listen(2);
        if (song.orders() > 0) {
            song.cell(song.orders() - 1, 0, song.channels() - 1);
            voice.seek(0, song.rows(0) - 1);
            ear.listen(2);
        }
    }

    private static void playInBackground(String text) {
        try {
            Headless.machine(name -> new byte[0]).beeper().play(text);
        } catch (IllegalArgumentException refusal) {
            Expect.contains(refusal.getMessage(), "PLAY string, position");
        }
    }

    private static QBasic basic(int screen, byte[] file) {
        QBasic qb = new QBasic(Headless.machine(name -> file));
        qb.screen(screen);
        return qb;
    }
}
