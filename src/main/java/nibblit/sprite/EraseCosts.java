package nibblit.sprite;

/**
 * Estimates whether repainting what changed is cheaper than a full redraw. Save/restore is never chosen: it moves each
 * actor's pixels three times where repainting from the background moves them twice.
 */
final class EraseCosts {
    // Nanoseconds, fitted with "benchmarks/run auto". Only their ratios matter.
    private static final float WHOLE_SCREEN_PIXEL = 0.02f;
    private static final float BLIT = 8;
    private static final float BLIT_ROW = 0.6f;
    private static final float BLIT_PIXEL = 0.035f;
    private static final float MARK = 12;
    private static final float TEST = 6;
    private static final float MAP_PIXEL = 0.1f;

    private EraseCosts() {}

    static Erase cheapest(Cast cast, View view, int mapLayers) {
        if (view.isAllDirty()) {
            return Erase.FULL_REDRAW;
        }
        float screen = (float) view.viewport.width() * view.viewport.height();
        float perActor = 1f / Math.max(1, cast.visibleCount);
        float blit = BLIT + (BLIT_ROW * (float) cast.visibleRows + BLIT_PIXEL * (float) cast.visibleArea) * perActor;
        float changed = (float) cast.drawnAndChanged;
        float damaged = (float) view.damagedArea;
        float full = screen * WHOLE_SCREEN_PIXEL;
        float dirty = changed * blit + damaged * WHOLE_SCREEN_PIXEL;
        float still = (float) cast.stillCount();
        if (still > 0 || mapLayers > 0) {
            float height = (float) cast.visibleRows * perActor;
            float width = (float) cast.visibleArea / Math.max(1f, (float) cast.visibleRows);
            // A still actor is redrawn if it meets a tile of a changed one, or of another that was redrawn.
            float reach = (2 * width + (float) view.dirty.tileWidth())
                    * (2 * height + (float) view.dirty.tileHeight())
                    / screen;
            float redrawn = Math.min(1, (changed * reach + damaged / screen) * (1 + still * reach / 6));
            float maps = (float) mapLayers * screen * MAP_PIXEL;
            full += still * blit + maps;
            dirty += changed * 2 * MARK
                    + still * (TEST + redrawn * (blit + MARK))
                    + maps * Math.min(2, 2 * changed * reach + damaged / screen);
        }
        return dirty < full ? Erase.DIRTY_RECTS : Erase.FULL_REDRAW;
    }
}
