package nibblit.sprite;

import nibblit.raster.kernel.KernelChoice;

/** Estimates what each fixed {@link Erase} would add to the drawing of the actors that changed, and picks the least. */
final class EraseCosts {
    // Nanoseconds, of which only the ratios matter. The benchmarks' AutoCheck says how to fit them again.
    private static final float WHOLE_SCREEN_PIXEL = 0.022f;
    private static final float BLIT = 8;
    private static final float BLIT_ROW = 0.6f;
    private static final float BLIT_PIXEL = 0.035f;
    private static final float MARK = 9;
    private static final float TEST = 6;
    private static final float MAP_PIXEL = 0.1f;

    /** Copying from the background misses the cache on both sides. */
    private static final float REPAINT = 1.15f;
    /** Only the vector kernel for rows of 16 saves for nothing as it draws. Otherwise save/restore never wins. */
    private static final boolean VECTORS = KernelChoice.BEST.name().equals("vector");

    private EraseCosts() {}

    static Erase cheapest(ActorList actorList, View view, int mapLayers) {
        if (view.isAllDirty()) {
            return Erase.FULL_REDRAW;
        }
        float screen = (float) view.viewport.width() * view.viewport.height();
        float perActor = 1f / Math.max(1, actorList.visibleCount);
        float blit = BLIT
                + (BLIT_ROW * (float) actorList.visibleRows + BLIT_PIXEL * (float) actorList.visibleArea) * perActor;
        float changed = (float) actorList.drawnAndChanged;
        float damaged = (float) view.damage.area;
        float full = screen * WHOLE_SCREEN_PIXEL;
        float dirty = changed * blit * REPAINT + damaged * WHOLE_SCREEN_PIXEL;
        float still = (float) actorList.stillCount();
        if (still > 0 || mapLayers > 0) {
            float height = (float) actorList.visibleRows * perActor;
            float width = (float) actorList.visibleArea / Math.max(1f, (float) actorList.visibleRows);
            // A still actor is redrawn if it meets a tile of a changed one, or of another that was redrawn.
            float reach = (2 * width + (float) view.dirty.tileWidth())
                    * (2 * height + (float) view.dirty.tileHeight())
                    / screen;
            float meetings = (changed * reach + damaged / screen) * (1 + still * reach / 6);
            float redrawn = meetings / (1 + 0.9f * meetings);
            float maps = (float) mapLayers * screen * MAP_PIXEL;
            full += still * blit + maps;
            dirty += changed * 2 * MARK
                    + still * (TEST + redrawn * (blit + MARK))
                    + maps * Math.min(2, 2 * changed * reach + damaged / screen);
        }
        boolean savesInPassing =
                VECTORS && actorList.visibleArea == 16 * actorList.visibleRows && actorList.seeThrough == 0;
        if (savesInPassing
                && mapLayers == 0
                && (changed + 2 * still) * blit + damaged * WHOLE_SCREEN_PIXEL < Math.min(dirty, full)) {
            return Erase.SAVE_RESTORE;
        }
        return dirty < full ? Erase.DIRTY_RECTS : Erase.FULL_REDRAW;
    }
}
