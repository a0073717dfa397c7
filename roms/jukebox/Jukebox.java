import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.sound.Envelope;
import nibblit.sound.Mixer;
import nibblit.sound.Song;
import nibblit.sound.SongVoice;
import nibblit.sound.Sound;
import nibblit.sound.Wave;

/** A tracker song's rows and channels as it plays. To hear your own MOD, XM or Ogg, copy this ROM and name it here. */
public class Jukebox implements Rom {
    private static final String SONG = "tune.xm";

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.of(640, 400, 4));
        machine.setPalette(Palette.PICO_8);
        Song song = machine.song(SONG);
        Sound zap = Sound.tone(Wave.SAW, 1760, 110, 0.3, new Envelope(0, 0.1, 0.5, 0.2));
        Channels channels = new Channels(song);
        String keys = "←→ skip   Enter pause   X zap" + (song.channels() > Channels.SHOWN ? "   ↑↓ more channels" : "");
        String title = "%.46s".formatted(song.title().isEmpty() ? SONG : song.title());
        Mixer mixer = machine.mixer();
        SongVoice playing = mixer.play(song);
        StringBuilder status = new StringBuilder();
        while (machine.running()) {
            Input input = machine.input();
            steer(input, song, playing);
            channels.scroll(input.pressed(Button.DOWN) ? 1 : input.pressed(Button.UP) ? -1 : 0);
            if (input.pressed(Button.B)) {
                mixer.play(zap).setPan(2 * machine.random().nextDouble() - 1);
            }

            screen.clear(0);
            screen.fill(0, 0, 640, 24, 1);
            Font.CP437_8X16.draw(screen, title, 8, 4, 10);
            describe(song, playing, status);
            Font.CP437_8X16.draw(screen, status, 632 - 8 * status.length(), 4, 7);
            drawWave(screen, mixer);
            channels.draw(screen, playing);
            screen.fill(0, 380, 640, 20, 1);
            Font.CP437_8X14.drawCentred(screen, keys, 320, 383, 6);
            machine.present();
        }
    }

    private static void steer(Input input, Song song, SongVoice playing) {
        int step = input.pressed(Button.RIGHT) ? 1 : input.pressed(Button.LEFT) ? -1 : 0;
        if (step != 0 && song.orders() > 0) {
            playing.seek(Math.floorMod(playing.order() + step, song.orders()), 0);
        } else if (step != 0) {
            playing.seek(Math.max(0, playing.seconds() + 10 * step));
        }
        if (input.pressed(Button.START) && playing.isPaused()) {
            playing.resume();
        } else if (input.pressed(Button.START)) {
            playing.pause();
        }
    }

    /** One builder serves every frame, where joining strings would make garbage. */
    private static void describe(Song song, SongVoice playing, StringBuilder text) {
        text.setLength(0);
        text.append(playing.isPaused() ? "paused   " : "");
        if (song.orders() > 0) {
            text.append("order ").append(playing.order());
        }
        appendTime(text.append("   "), (int) playing.seconds());
        appendTime(text.append('/'), (int) song.seconds());
    }

    private static void appendTime(StringBuilder text, int seconds) {
        text.append(seconds / 60).append(seconds % 60 < 10 ? ":0" : ":").append(seconds % 60);
    }

    /** An oscilloscope, with a sample in each column. */
    private static void drawWave(Surface screen, Mixer mixer) {
        int lastY = heightOf(mixer, 0);
        for (int x = 1; x < 640; x++) {
            int y = heightOf(mixer, x);
            Shapes.line(screen, x - 1, lastY, x, y, 11);
            lastY = y;
        }
    }

    private static int heightOf(Mixer mixer, int sample) {
        return 68 - Math.max(-42, Math.min(42, (mixer.left(sample) + mixer.right(sample)) / 800));
    }
}
