package nibblit.machine;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import nibblit.file.Atlas;
import nibblit.file.Dither;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.codec.PictureFrames;
import nibblit.file.palette.PaletteFile;
import nibblit.file.palette.PaletteSources;
import nibblit.file.tilemap.TileMapFile;
import nibblit.machine.host.PowerOff;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.raster.trace.ThreadWitness;
import nibblit.sound.Mixer;
import nibblit.sound.Song;
import nibblit.sound.Sound;
import nibblit.sound.beeper.Synthesiser;
import nibblit.sound.mix.Desk;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * The computer that a ROM runs on. Time is the count of frames, randomness is seeded and input is sampled once a frame,
 * so a run can be repeated exactly. A machine belongs to the ROM's thread and shares nothing with any other.
 *
 * <p>It loads the files beside the ROM's source in its present colours, so set the mode and the palette first. A file
 * that is missing or damaged throws a {@link FileException}.
 */
public final class Machine {
    /** Frames a second, unless the ROM sets another rate. */
    public static final int DEFAULT_FRAME_RATE = 60;

    /** The seed of a run that names none. */
    public static final long DEFAULT_SEED = 1;

    /** For how long a ROM may present after the quit, to get back to its main loop and to say goodbye. */
    private static final int SECONDS_TO_END = 60;

    private final Display display;
    private final Assets assets;
    private final Speaker speaker;
    private final Synthesiser synthesiser = new Synthesiser();
    private final Beeper beeper = new Beeper(synthesiser);
    private final Desk desk = new Desk(this::frameRate, synthesiser);
    private final Random random;
    private final Input input = new Input();
    private final Consumer<InputEvent> inputEvents = input::accept;

    private Mode mode = Mode.SCREEN_7;
    private Surface screen = new Surface(mode.width(), mode.height(), mode.depth());
    private Surface visiblePage = screen;
    private Frame front = new Frame(mode);
    private Palette palette = mode.palette();
    private Palette[] rowPalettes = rowsOf(palette, mode);
    private @Nullable Mixer mixer;

    private long framesShown;
    private int frameRate = DEFAULT_FRAME_RATE;
    private long framesAtLastRate;
    private double secondsAtLastRate;
    private int framesAfterQuit;
    private boolean hasOwnEnd;
    private boolean quitting;
    private @Nullable String title;
    private @Nullable Boolean fullscreen;
    private boolean pointerShown = true;
    private @Nullable LocalDateTime startTime;
    private long frameStartNanos;
    private long frameCostNanos;

    /** Makes a machine in {@link Mode#SCREEN_7}. ROMs are given one; hosts and tests make their own. */
    public Machine(Display display, Speaker speaker, RomFiles files, long seed) {
        assets = new Assets(files);
        this.display = display;
        this.speaker = speaker;
        random = new Random(seed);
    }

    /** Runs a ROM on this thread until it returns or is unwound, and shows its last picture. */
    public void run(Rom rom) {
        try {
            beginFrame();
            rom.run(this);
            if (display.isOpen() && (framesShown == 0 || !front.shows(visiblePage, rowPalettes))) {
                present(visiblePage);
            }
        } catch (PowerOff unwound) {
            // It went on after a quit, which is one of the two ways for a ROM to end.
        }
        if (quitting) {
            display.quit();
        }
    }

    /**
     * Sets the mode and returns the back buffer, which keeps its pixels between frames. A new mode brings a new, black
     * buffer and the mode's own palette; the present mode changes nothing.
     */
    public Surface screen(Mode newMode) {
        if (!newMode.equals(mode)) {
            mode = newMode;
            screen = named(newPage(), "screen");
            visiblePage = screen;
            front = new Frame(mode);
            palette = mode.palette();
            rowPalettes = rowsOf(palette, mode);
        }
        return screen;
    }

    /** Returns the back buffer. */
    public Surface screen() {
        return screen;
    }

    /** Makes a black off-screen buffer of the screen's size and depth, which {@link #present(Surface)} can show. */
    public Surface newPage() {
        return new Surface(mode.width(), mode.height(), mode.depth());
    }

    /** Returns the screen's mode. */
    public Mode mode() {
        return mode;
    }

    /** Returns the screen's palette. */
    public Palette palette() {
        return palette;
    }

    /** Sets the palette of every row. An index past its end shows black. */
    public void setPalette(Palette newPalette) {
        palette = newPalette;
        Arrays.fill(rowPalettes, newPalette.resized(mode.colours()));
    }

    /** Gives one row its own palette until the next {@link #setPalette}. A row off the screen is ignored. */
    public void setRowPalette(int y, Palette rowPalette) {
        if (y >= 0 && y < rowPalettes.length) {
            rowPalettes[y] = rowPalette.resized(mode.colours());
        }
    }

    private static Palette[] rowsOf(Palette palette, Mode mode) {
        Palette[] rows = new Palette[mode.height()];
        Arrays.fill(rows, palette);
        return rows;
    }

    /** Turns false when the user or the ROM quits. The ROM then has a few seconds to save and return. */
    public boolean running() {
        hasOwnEnd = display.awaitsEnd();
        return display.isOpen() && !quitting;
    }

    /** Does what closing the window does: {@link #running} turns false, and the window goes once the ROM has ended. */
    public void quit() {
        quitting = true;
    }

    /** Sets the title of the window or the page. */
    public void setTitle(String newTitle) {
        if (!newTitle.equals(title)) {
            title = newTitle;
            display.setTitle(newTitle);
        }
    }

    /** Makes a picture the icon. Magenta is transparent, unless the file has transparent pixels. */
    public void setIcon(String name) {
        setIcon(picture(name).keyed());
    }

    /** Sets the icon of the window, the page and the app. A small picture is enlarged crisply. */
    public void setIcon(Picture icon) {
        display.setIcon(icon);
    }

    /** Asks for fullscreen, or for a window again. The user can overrule it, and a page waits for a key or a click. */
    public void setFullscreen(boolean wanted) {
        if (fullscreen == null || fullscreen != wanted) {
            fullscreen = wanted;
            display.setFullscreen(wanted);
        }
    }

    /** Hides the desktop's pointer over the picture, for a ROM that draws its own, or shows it again. */
    public void showPointer(boolean shown) {
        if (shown != pointerShown) {
            pointerShown = shown;
            display.showPointer(shown);
        }
    }

    /** Shows the back buffer, waits for the next tick and samples the input. */
    public void present() {
        present(screen);
    }

    /** Shows a page in place of the back buffer. A ROM that keeps presenting after a quit is unwound. */
    public void present(Surface page) {
        setVisiblePage(page);
        // A recording needs a picture even of a ROM that quits at once.
        if (!display.isOpen() || (quitting && framesShown > 0)) {
            passUnseenFrame();
            return;
        }
        front.take(page, rowPalettes, ++framesShown, frameRate);
        frameCostNanos = System.nanoTime() - frameStartNanos;
        mixFrame();
        speaker.play(desk.samples(), desk.count());
        display.show(front);
        beginFrame();
    }

    /**
     * The quit may have come in mid-frame, so any ROM gets one more. One that asks {@link #running} has an end of its
     * own to reach, and gets enough to finish a fade or a tune on the way.
     */
    private void passUnseenFrame() {
        if (framesAfterQuit++ > (hasOwnEnd ? SECONDS_TO_END * frameRate : 0)) {
            if (hasOwnEnd) {
                display.endNotReached();
            }
            throw new PowerOff();
        }
        framesShown++;
        mixFrame();
        input.beginFrame();
    }

    private void mixFrame() {
        desk.mixFrame();
        synthesiser.endFrame();
    }

    /** Returns the page that was presented last, or named since. */
    public Surface visiblePage() {
        return visiblePage;
    }

    /** Names the page that is shown if the ROM returns before its next {@code present}. */
    public void setVisiblePage(Surface page) {
        if (page.width() != mode.width() || page.height() != mode.height() || page.depth() > mode.depth()) {
            throw new IllegalArgumentException("Cannot show " + page + " on a screen that is " + screen);
        }
        visiblePage = page;
    }

    private void beginFrame() {
        input.beginFrame();
        display.poll(frame(), inputEvents);
        input.repeatWhatIsHeld(frameRate);
        frameStartNanos = System.nanoTime();
    }

    /** Returns the number of the frame being drawn, from 1. */
    public long frame() {
        return framesShown + 1;
    }

    /** Returns the time that the frames shown so far stand for. */
    public double seconds() {
        return secondsAtLastRate + (double) (framesShown - framesAtLastRate) / frameRate;
    }

    /** Returns the local date and time. They go by the frames from when the run began, and so repeat in a replay. */
    public LocalDateTime now() {
        if (startTime == null) {
            startTime = display.startTime((long) seconds());
        }
        return startTime.plusNanos((long) (seconds() * 1e9));
    }

    /** Returns the frames a second. */
    public int frameRate() {
        return frameRate;
    }

    /** Sets the frames a second, 1 to 1000. */
    public void setFrameRate(int framesPerSecond) {
        if (framesPerSecond < 1 || framesPerSecond > 1000) {
            throw new IllegalArgumentException("The frame rate is 1 to 1000 a second, not " + framesPerSecond);
        }
        secondsAtLastRate = seconds();
        framesAtLastRate = framesShown;
        frameRate = framesPerSecond;
    }

    /** Tells whether the ROM runs in a window, and not in a recording. */
    public boolean isLive() {
        return display.isLive();
    }

    /** Returns the real time that the ROM took to draw its last frame. It differs from run to run. */
    public long frameCostNanos() {
        return frameCostNanos;
    }

    /** Returns the keyboard and mouse as this frame sees them. */
    public Input input() {
        return input;
    }

    /** Returns the machine's seeded random numbers. */
    public Random random() {
        return random;
    }

    /** Returns the PC speaker. */
    public Beeper beeper() {
        return beeper;
    }

    /** Returns the mixer, which plays sounds and songs. */
    public Mixer mixer() {
        // Not made until asked for, so that a packed ROM that never asks can do without its classes.
        if (mixer == null) {
            mixer = new Mixer(desk);
        }
        return mixer;
    }

    /** Tells whether there is such a file, as for a high score that may never have been saved. */
    public boolean has(String name) {
        return assets.has(name);
    }

    /** Returns a file's bytes. */
    public byte[] bytes(String name) {
        return assets.bytes(name);
    }

    /** Saves a file, such as a high score, where the methods here will find it. It replaces any of that name. */
    public void save(String name, byte[] bytes) {
        assets.save(name, bytes);
    }

    /** Returns a UTF-8 file's text, with every line ending in {@code \n}. */
    public String text(String name) {
        return assets.file(name).text();
    }

    /** Returns a picture in its own colours, to key, reduce or dither step by step. */
    public Picture picture(String name) {
        return Picture.read(name, bytes(name));
    }

    /** Returns a picture in the nearest colours of the palette. Transparent pixels become colour 0. */
    public Surface image(String name) {
        return image(name, Dither.NONE);
    }

    /** Returns a picture in which the colours that the palette lacks are dithered. */
    public Surface image(String name, Dither dither) {
        return named(picture(name).toSurface(screenColours(), dither), name);
    }

    /** Returns all ones where a black-and-white file is white, or where any other is transparent or magenta. */
    public Surface mask(String name) {
        return named(picture(name).toMask(mode.depth()), name);
    }

    /** The name is for the inspector. */
    private static Surface named(Surface surface, String name) {
        ThreadWitness.present().named(surface, name);
        return surface;
    }

    /** Returns a whole picture as a sprite. Magenta is transparent, unless the file has transparent pixels. */
    public Sprite sprite(String name) {
        return picture(name).keyed().toSprite(screenColours());
    }

    /** Returns a sprite in which the file's colour {@code 0xRRGGBB} is transparent. */
    public Sprite sprite(String name, int keyRgb) {
        return picture(name).keyed(keyRgb).toSprite(screenColours());
    }

    /** Returns a sheet of 32x32 cells. Magenta is transparent, unless the file has transparent pixels. */
    public SpriteSheet sheet(String name) {
        return picture(name).keyed().toSheet(screenColours());
    }

    /** Returns a sheet with cells of the given size. */
    public SpriteSheet sheet(String name, int cellWidth, int cellHeight) {
        return sheet(name).withCellSize(cellWidth, cellHeight);
    }

    /** Returns a sheet of 32x32 cells in which the file's colour {@code 0xRRGGBB} is transparent. */
    public SpriteSheet sheet(String name, int keyRgb) {
        return picture(name).keyed(keyRgb).toSheet(screenColours());
    }

    /** Returns a sheet with cells of the given size, in which the file's colour {@code 0xRRGGBB} is transparent. */
    public SpriteSheet sheet(String name, int cellWidth, int cellHeight, int keyRgb) {
        return sheet(name, keyRgb).withCellSize(cellWidth, cellHeight);
    }

    /** Returns the frames of an animated GIF as a loop, with their own durations. */
    public Animation animation(String name) {
        return PictureFrames.toAnimation(assets.file(name), screenColours());
    }

    /** Returns an animation in which the file's colour {@code 0xRRGGBB} is transparent. */
    public Animation animation(String name, int keyRgb) {
        return PictureFrames.toAnimation(assets.file(name), screenColours(), keyRgb);
    }

    /** Returns the sprites and animations that an Aseprite or TexturePacker JSON file names. */
    public Atlas atlas(String name) {
        return Atlas.read(name, this::bytes, screenColours());
    }

    /** Returns a sound effect from a WAV or Ogg Vorbis file. */
    public Sound sound(String name) {
        return Sound.read(name, bytes(name));
    }

    /** Returns music from a MOD, XM or Ogg Vorbis file. */
    public Song song(String name) {
        return Song.read(name, bytes(name));
    }

    /** Returns a map from Tiled's CSV export. */
    public TileMap tileMap(String name, SpriteSheet sheet) {
        return TileMapFile.readCsv(assets.file(name), sheet);
    }

    /** Returns a map from a text file in which character {@code i} of {@code legend} stands for cell {@code i}. */
    public TileMap tileMap(String name, SpriteSheet sheet, String legend) {
        return TileMapFile.readText(assets.file(name), sheet, legend);
    }

    /**
     * Returns the colours of a palette file, or those of a picture: its own palette if that fits the mode, and
     * otherwise the colours that show it best. Pass the result to {@link #setPalette} to adopt it.
     */
    public Palette palette(String name) {
        return PaletteFile.orPicture(assets.file(name), mode.colours());
    }

    /**
     * Returns one palette of the mode's size, or less, for several pictures, as {@link Picture#sharedPalette(int,
     * Picture...)} chooses it. Every frame of a GIF counts. The colours of palette files among the names come first,
     * unchanged and in order. One name alone gives what {@link #palette(String)} does.
     */
    public Palette palette(String... names) {
        return names.length == 1 ? palette(names[0]) : palette(Map.of(), names);
    }

    /**
     * Returns one palette for these files in which some colours are pinned. {@code Map.of(15, 0xffffff)} puts white at
     * index 15, even if a palette file has another colour there.
     */
    public Palette palette(Map<Integer, Integer> pins, String... names) {
        return PaletteSources.read(List.of(names), assets::file, mode.colours(), pins);
    }

    /** What each index shows on the screen, which is black past the end of a short palette. */
    private Palette screenColours() {
        return palette.resized(mode.colours());
    }
}
