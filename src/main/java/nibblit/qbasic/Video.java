package nibblit.qbasic;

import java.util.HashMap;
import java.util.Map;
import nibblit.machine.Machine;
import nibblit.raster.Surface;
import nibblit.raster.trace.ThreadWitness;

/** The mode and its pages: which one is drawn on, and which one shows. */
final class Video {
    final Machine machine;
    final Viewport viewport = new Viewport();
    ScreenMode screen = ScreenMode.of(0);
    int activeNumber;
    int visualNumber;
    private final Map<Integer, Surface> pages = new HashMap<>();
    private Surface active;

    Video(Machine machine) {
        this.machine = machine;
        setMode(screen);
    }

    void setMode(ScreenMode newScreen) {
        screen = newScreen;
        active = machine.screen(screen.mode());
        whole().clear(0);
        machine.setVisiblePage(active);
        pages.clear();
        pages.put(0, active);
        activeNumber = 0;
        visualNumber = 0;
        viewport.reset(screen.mode());
    }

    void setPages(int newActive, int newVisual) {
        activeNumber = newActive;
        visualNumber = newVisual;
        active = page(newActive);
        machine.setVisiblePage(page(newVisual));
    }

    /** Returns a page with no clip. */
    Surface page(int number) {
        Surface page = pages.get(number);
        if (page == null) {
            page = machine.newPage();
            ThreadWitness.present().named(page, "page " + number);
            ThreadWitness.present().named(machine.screen(), "page 0");
            pages.put(number, page);
        }
        page.resetClip();
        return page;
    }

    /** Returns the active page, for what VIEW does not confine. */
    Surface whole() {
        active.resetClip();
        return active;
    }

    /** Returns the active page, clipped to the viewport. */
    Surface canvas() {
        requireGraphics();
        active.setClip(viewport.bounds);
        return active;
    }

    void requireGraphics() {
        if (screen.isText()) {
            throw BasicError.illegal("SCREEN 0 is for text; call screen(7), or another graphics mode, first");
        }
    }
}
