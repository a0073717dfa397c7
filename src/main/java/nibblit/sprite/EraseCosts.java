package nibblit.sprite;

/** Estimates what a frame would cost under each fixed {@link Erase}. */
final class EraseCosts {
    private EraseCosts() {}

    static Erase cheapest(Cast cast, View view, int mapLayers, Erase last) {
        return view.isAllDirty() || cast.changed > 200 ? Erase.FULL_REDRAW : Erase.DIRTY_RECTS;
    }
}
