package nibblit.raster;

import nibblit.raster.clip.Area;

/**
 * Fills {@link Spans} from a texture: {@link #begin}, then a walk for each row, then {@link #end}. Texels that need nothing more
 * go straight to the surface. Others are gathered in its workspace, and are clipped, keyed and shaded from there.
 */
final class Texturer {
    final TexelWalk walk = new TexelWalk();

    /** Where texels go. */
    byte[] rows;

    private final Surface target;
    private final Spans spans;
    private boolean gathers;
    private int origin;
    private int step;

    Texturer(Surface target, Spans spans) {
        this.target = target;
        this.spans = spans;
        rows = target.pixels;
    }

    void drawSpan(
            int x,
            int y,
            int length,
            Surface texture,
            int key,
            ColourMap shade,
            double u,
            double v,
            double du,
            double dv) {
        long area = Area.clipIfNeeded(target.clip, x, y, length, 1);
        if (area != Area.NONE && Double.isFinite(u + v + du + dv)) {
            // The walk starts on the surface, and not at the clip, so that clipping cannot change the rounding.
            int first = Math.max(0, x);
            double off = (double) first - x;
            long perColumn = TexelWalk.place(du / texture.width(), dv / texture.height());
            long place = TexelWalk.place((u + off * du) / texture.width(), (v + off * dv) / texture.height());
            begin(area, area, texture, key, shade);
            spans.side[y] = Area.left(area);
            spans.otherSide[y] = Area.right(area);
            int row = rowStart(y);
            walk.evenly(
                    rows,
                    row + Area.left(area),
                    row + Area.right(area),
                    place + (Area.left(area) - first) * perColumn,
                    perColumn);
            end(area, texture, key, shade);
        }
    }

    /** All texels that are fetched will be in {@code fetched}, and those in {@code visible} are to be drawn. */
    @SuppressWarnings("ReferenceEquality") // An equal map only takes the longer way.
    void begin(long fetched, long visible, Surface texture, int key, ColourMap shade) {
        gathers = key >= 0
                || shade != ColourMap.UNCHANGED
                || texture.allOnes > target.allOnes
                || texture == target
                || fetched != visible;
        rows = gathers ? target.workspace().rows(fetched) : target.pixels;
        step = gathers ? Area.width(fetched) : target.stride;
        origin = gathers ? -(Area.top(fetched) * step + Area.left(fetched)) : 0;
        walk.use(texture);
    }

    /** Returns where a row's column 0 would be in {@link #rows}. */
    int rowStart(int y) {
        return origin + y * step;
    }

    void end(long visible, Surface texture, int key, ColourMap shade) {
        walk.release();
        for (int y = Area.top(visible); gathers && y < Area.bottom(visible); y++) {
            long row = Area.clip(visible, spans.side[y], y, (long) spans.otherSide[y] - spans.side[y], 1);
            TableBlits.tint(
                    target,
                    row,
                    rows,
                    rowStart(y) + Area.left(row),
                    step,
                    texture.allOnes,
                    key < 0 || key > texture.allOnes ? TableBlits.NO_KEY : key,
                    shade.table);
        }
        Footprints.texels(target, this, spans, key, shade);
        target.watchers.tell(DrawEvent.Kind.TEXTURE, visible, Rop.COPY, Brush.WHITE, texture);
    }
}
