package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nibblit.file.colour.Bitmap;
import nibblit.raster.Rect;

/**
 * One entry in an atlas's list of frames.
 *
 * @param area where the figure lies in the picture; a rotated one has its sides exchanged there
 * @param canvas the untrimmed size, and where the figure's top left corner lies in it
 * @param gridCell whether Split Grid cut it out of a frame, from anywhere but the corner
 */
record ListedFrame(String name, Rect area, boolean rotated, Rect canvas, int millis, boolean gridCell) {
    private static final int DEFAULT_MILLIS = 100;

    /** Reads a picture's frames. One without a name is called by its place, counted from {@code firstPlace}. */
    static List<ListedFrame> readAll(Json page, int firstPlace, Exporter exporter) {
        List<ListedFrame> frames = new ArrayList<>();
        Map<String, Rect> trims = new HashMap<>();
        for (Json entry : page.objects("frames")) {
            String name = entry.text("filename", String.valueOf(firstPlace + frames.size()));
            Json json = entry.called("frame", name);
            Rect area = json.rect("frame");
            Rect canvas = new Rect(0, 0, area.width(), area.height());
            boolean gridCell = false;
            if (json.hasObject("sourceSize") && json.hasObject("spriteSourceSize")) {
                Rect trim = trim(json.object("spriteSourceSize"), area);
                int width = json.object("sourceSize").number("w");
                int height = json.object("sourceSize").number("h");
                boolean exact = exporter.mayBeAseprite()
                        && json.object("spriteSourceSize").has("w");
                if (exact) {
                    trim = ofLinkedCel(trim, trims, area + " " + width + " " + height);
                    area = withoutPadding(area, trim);
                    gridCell = isCell(trim, width, height) && endsWith(frames, name);
                }
                boolean whole = trim.x() == 0 && trim.y() == 0 && width <= area.width() && height <= area.height();
                canvas = gridCell || (whole && !(exact && sameSize(trim, area)))
                        ? new Rect(0, 0, area.width(), area.height())
                        : new Rect(trim.x(), trim.y(), width, height);
            }
            json.checkSize(area.width(), area.height());
            json.checkSize(canvas.width(), canvas.height());
            int millis = Math.max(1, json.number("duration", DEFAULT_MILLIS));
            frames.add(
                    new ListedFrame(name, area, Objects.equals(json.get("rotated"), true), canvas, millis, gridCell));
        }
        return frames;
    }

    private static Rect trim(Json trim, Rect area) {
        return new Rect(
                trim.number("x"), trim.number("y"), trim.number("w", area.width()), trim.number("h", area.height()));
    }

    /** Aseprite 1.2 gives a merged linked cel the area of the first, but the trim of the whole sprite. */
    private static Rect ofLinkedCel(Rect trim, Map<String, Rect> trims, String source) {
        Rect first = trims.computeIfAbsent(source, any -> trim);
        return sameSize(first, trim) ? trim : first;
    }

    /** Inner Padding is counted in the area but not in the trim. */
    private static Rect withoutPadding(Rect area, Rect trim) {
        int excess = area.width() - trim.width();
        boolean padded = excess > 0 && excess % 2 == 0 && excess == area.height() - trim.height() && trim.width() > 0;
        return padded ? new Rect(area.x() + excess / 2, area.y() + excess / 2, trim.width(), trim.height()) : area;
    }

    /** Split Grid states a cell's size as the source's, and its place in the whole frame as the trim. */
    private static boolean isCell(Rect trim, int width, int height) {
        return trim.width() == width && trim.height() == height && (trim.x() > 0 || trim.y() > 0);
    }

    private static boolean endsWith(List<ListedFrame> frames, String name) {
        return !frames.isEmpty() && frames.get(frames.size() - 1).name.equals(name);
    }

    private static boolean sameSize(Rect one, Rect other) {
        return one.width() == other.width() && one.height() == other.height();
    }

    boolean isSizeOf(ListedFrame other) {
        return sameSize(canvas, other.canvas);
    }

    boolean isTrimmed() {
        return canvas.x() != 0 || canvas.y() != 0 || !sameSize(canvas, area);
    }

    /** Returns the colour at (x, y) of the untrimmed frame, as {@code 0xAARRGGBB}. */
    int argb(Bitmap picture, int x, int y) {
        int across = x - canvas.x();
        int down = y - canvas.y();
        if (across < 0 || down < 0 || across >= area.width() || down >= area.height()) {
            return 0;
        }
        return rotated
                ? picture.argb(area.x() + area.height() - 1 - down, area.y() + across)
                : picture.argb(area.x() + across, area.y() + down);
    }
}
