package nibblit.inspect;

import nibblit.raster.DrawEvent;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import org.jspecify.annotations.Nullable;

/** Tells erasing and saving from drawing, also where a ROM does them by hand. It only sorts the bytes that are counted. */
final class Purposes {
    private Purposes() {}

    static Step.Purpose of(Layer layer, DrawEvent event, Mark mark, Mode screen) {
        if (event.kind() == DrawEvent.Kind.SAVE || mark.title().equals(Titles.GET)) {
            return Step.Purpose.SAVE;
        }
        boolean erases = event.kind() == DrawEvent.Kind.RESTORE
                || mark.title().equals(Titles.ERASE)
                || mark.title().equals(Titles.PUT_BACK)
                || (isAsLargeAs(screen, layer)
                        && (clears(layer, event, mark) || copiesBackground(event, mark, screen)));
        return erases ? Step.Purpose.ERASE : Step.Purpose.DRAW;
    }

    /** A frame's first operation covers everything, with a colour or with a picture that the frame has not drawn on. */
    private static boolean clears(Layer layer, DrawEvent event, Mark mark) {
        boolean plain = event.kind() == DrawEvent.Kind.FILL ? Layer.replacesAll(event) : copiesOldPixels(event, mark);
        return plain && fills(layer, event) && layer.writtenIn != mark.frame();
    }

    /** Part of a background goes to the same place on the screen. */
    private static boolean copiesBackground(DrawEvent event, Mark mark, Mode screen) {
        return copiesOldPixels(event, mark)
                && isAsLargeAs(screen, layerOf(mark.source()))
                && event.sourceX() == event.x()
                && event.sourceY() == event.y();
    }

    private static boolean copiesOldPixels(DrawEvent event, Mark mark) {
        Layer source = layerOf(mark.source());
        return isCopy(event) && source != null && source.writtenIn != mark.frame();
    }

    /** A small surface is filled with a piece of the screen. */
    static boolean isGetByHand(Layer layer, DrawEvent event, @Nullable Thing source, Mode screen) {
        return isCopy(event)
                && fills(layer, event)
                && layer.pixels.length < screen.width() * screen.height()
                && isAsLargeAs(screen, layerOf(source));
    }

    /** What a GET took goes back to where it was. */
    static boolean isPutBack(Layer layer, DrawEvent event, @Nullable Thing source) {
        Layer copy = layerOf(source);
        return isCopy(event) && copy != null && copy.erasures.wasGot(layer.thing, Steps.areaOf(event));
    }

    private static boolean isCopy(DrawEvent event) {
        return event.kind() == DrawEvent.Kind.PUT && event.rop() == Rop.COPY;
    }

    private static boolean fills(Layer layer, DrawEvent event) {
        return event.width() == layer.width && event.height() == layer.height;
    }

    private static boolean isAsLargeAs(Mode screen, @Nullable Layer layer) {
        return layer != null && layer.width == screen.width() && layer.height == screen.height();
    }

    private static @Nullable Layer layerOf(@Nullable Thing thing) {
        return thing == null ? null : thing.layer;
    }
}
