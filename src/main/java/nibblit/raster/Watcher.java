package nibblit.raster;

/** Is told what happens to the surfaces that it {@linkplain Surface#watch watches}. It must not draw on them. */
@FunctionalInterface
public interface Watcher {
    /** Called after pixels of a watched surface were written. */
    void written(DrawEvent event);

    /** Called after a watched surface was the source of a blit, or had pixels saved from it. */
    default void read(DrawEvent event) {}

    /**
     * Called on the earliest watchers of a surface that has very many and is getting another. One that can do without
     * watching, and may have been abandoned, should {@linkplain Surface#unwatch leave}.
     */
    default void crowded() {}
}
