package nibblit.qbasic;

import java.util.Arrays;
import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.raster.Surface;

/** SCREEN, pages and colours. Each further group of statements extends the one before, down to {@link QBasic}. */
abstract class ScreenStatements {
    /** Stands for an argument that the listing leaves out, as in {@code CIRCLE (x, y), r, c, , , aspect}. */
    public static final int OMIT = Numbers.OMITTED;

    final Machine machine;
    final Video video;
    final Viewport viewport;
    final TextScreen text;
    final Keyboard keyboard;
    final Clock clock;
    final DrawLanguage turtle;

    ScreenStatements(Machine machine) {
        this.machine = machine;
        video = new Video(machine);
        viewport = video.viewport;
        keyboard = new Keyboard(machine);
        clock = new Clock(machine, keyboard);
        text = new TextScreen(video, clock);
        turtle = new DrawLanguage(video, clock);
    }

    /** {@code SCREEN mode}: 0, 1, 2, 7, 8, 9, 11, 12 or 13. A new mode starts blank, with all its defaults. */
    public void screen(int mode) {
        screen(mode, OMIT, 0, 0);
    }

    /** {@code SCREEN mode, , page}: draws on that page, and shows it. */
    public void screen(int mode, int colourSwitch, int page) {
        screen(mode, colourSwitch, page, OMIT);
    }

    /** {@code SCREEN mode, , activePage, visualPage}. A new visual page is shown for a frame. */
    public void screen(int mode, int colourSwitch, int activePage, int visualPage) {
        boolean newMode = mode != OMIT && mode != video.screen.number();
        ScreenMode screen = newMode ? ScreenMode.of(mode) : video.screen;
        int active = activePage != OMIT ? page(activePage, screen) : newMode ? 0 : video.activeNumber;
        int visual = visualPage != OMIT
                ? page(visualPage, screen)
                : activePage != OMIT || newMode ? active : video.visualNumber;
        boolean flip = !newMode && visual != video.visualNumber;
        if (newMode) {
            setMode(screen);
        }
        video.setPages(active, visual);
        if (flip) {
            clock.sync(Clock.Sync.FLIP);
        } else {
            clock.spend(Work.STATEMENT);
        }
    }

    private static int page(int number, ScreenMode screen) {
        if (number < 0 || number >= screen.pages()) {
            throw BasicError.illegal(
                    "SCREEN " + screen.number() + " has pages 0 to " + (screen.pages() - 1) + ", not " + number);
        }
        return number;
    }

    final void setMode(ScreenMode screen) {
        video.setMode(screen);
        text.reset();
        turtle.reset();
    }

    /** {@code PCOPY from, to}. A copy to the visual page is shown for a frame. */
    public void pcopy(int from, int to) {
        Surface source = video.page(page(from, video.screen));
        video.page(page(to, video.screen)).put(source, 0, 0);
        text.copyPage(from, to);
        if (to == video.visualNumber) {
            clock.sync(Clock.Sync.FLIP);
        } else {
            clock.spend(Work.SCREEN);
        }
    }

    /** Returns the active page, to draw on with the rest of Nibblit. */
    public Surface surface() {
        return video.whole();
    }

    /** {@code CLS}: clears the graphics viewport if VIEW set one, and otherwise the text viewport. */
    public void cls() {
        if (viewport.confined) {
            cls(1);
        } else {
            cls(2);
            viewport.centre();
        }
    }

    /** {@code CLS 0} clears all the page, {@code CLS 1} the graphics viewport and {@code CLS 2} the text viewport. */
    public void cls(int what) {
        clock.beforeClearing();
        if (Numbers.within("CLS's argument", what, 0, 2) == 2) {
            text.clearViewport();
        } else if (what == 1 && viewport.confined) {
            video.canvas().clear(0);
        } else if (what == 0 || video.screen.number() != 0) {
            text.clearAll();
        }
        if (what < 2) {
            viewport.centre();
        }
        clock.spend(Work.SCREEN);
    }

    /** {@code COLOR foreground}; in SCREEN 1, {@code COLOR background}. */
    public void color(double foreground) {
        color(foreground, OMIT);
    }

    /** {@code COLOR foreground, background}; in SCREEN 1, {@code COLOR background, palette}. */
    public void color(double foreground, double background) {
        int number = video.screen.number();
        clock.spend(number == 1 ? Work.PALETTE : Work.PIXEL);
        if (number == 2 || number == 11 || (number > 11 && background != OMIT)) {
            throw BasicError.illegal("COLOR takes no " + (number > 11 ? "background" : "colour") + " in SCREEN "
                    + number + "; use PALETTE");
        } else if (number == 1) {
            cgaColour(foreground, background);
            return;
        }
        int colours = video.screen.mode().colours();
        int ink = foreground == OMIT
                ? video.foreground
                : Numbers.within("COLOR's foreground", foreground, 0, number == 0 ? 31 : colours - 1) % colours;
        if (background != OMIT && number == 0) {
            video.background = Numbers.within("COLOR's background", background, 0, 15) % 8;
        } else if (background != OMIT) {
            palette(0, background);
        }
        video.foreground = ink;
        video.lastColour = ink;
    }

    /** {@code COLOR foreground, background, border}. No border is shown. */
    public void color(double foreground, double background, double border) {
        color(foreground, background);
    }

    private void cgaColour(double background, double palette) {
        if (palette != OMIT) {
            int odd = Numbers.within("COLOR's palette", palette, 0, 255) % 2;
            for (int attribute = 1; attribute < 4; attribute++) {
                video.dac.set(attribute, 2 * attribute + odd);
            }
        }
        if (background != OMIT) {
            video.dac.set(0, Numbers.within("COLOR's background", background, 0, 255) % 16);
        }
        video.dac.show();
    }

    /** {@code PALETTE}: brings back the mode's own colours. */
    public void palette() {
        video.dac.reset();
        clock.spend(Work.PALETTE * video.dac.size());
    }

    /**
     * {@code PALETTE attribute, colour}. The colour is 0 to 15 in SCREEN 1, 2, 7 and 8, 0 to 63 in SCREEN 0 and 9, and
     * {@code red + 256 * green + 65536 * blue}, each 0 to 63, in the others.
     */
    public void palette(double attribute, double colour) {
        Dac dac = video.dac;
        int checked = Numbers.within("PALETTE's attribute", attribute, 0, dac.size() - 1);
        if (colour != -1) {
            dac.set(checked, dac.checked(colour));
            dac.show();
        }
        clock.spend(Work.PALETTE);
    }

    /** {@code PALETTE USING colours(index)}: a colour for every attribute, or -1 to leave one alone. */
    public void paletteUsing(int[] colours, int index) {
        Dac dac = video.dac;
        if (ArrayBytes.available(colours, index) < 4L * dac.size()) {
            throw BasicError.illegal("PALETTE USING needs " + dac.size() + " colours, and the array has "
                    + (colours.length - index) + " from index " + index);
        }
        int[] checked = Arrays.stream(colours, index, index + dac.size())
                .map(colour -> colour == -1 ? -1 : dac.checked(colour))
                .toArray();
        for (int attribute = 0; attribute < checked.length; attribute++) {
            if (checked[attribute] != -1) {
                dac.set(attribute, checked[attribute]);
            }
        }
        dac.show();
        clock.spend(Work.PALETTE * dac.size());
    }

    /** {@code PALETTE USING colours(index)}, for an array of INTEGERs. */
    public void paletteUsing(short[] colours, int index) {
        paletteUsing(IntStream.range(0, colours.length).map(at -> colours[at]).toArray(), index);
    }

    /** {@code PALETTE USING colours}. */
    public void paletteUsing(int... colours) {
        paletteUsing(colours, 0);
    }
}
