package nibblit.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.util.ShapeUtils;

/** How the chart draws each strategy, from back to front. Lines that coincide differ in width or dashes. */
enum LineStyle {
    /** It lies on another line by design, so it is a broad band behind them. */
    AUTO(0xffe08a, 11, new Rectangle2D.Double()),
    GET_PUT(0x8a8a8a, 1.6f, ShapeUtils.createDiamond(3.5f), 2, 3),
    FULL_REDRAW(0x0060a8, 2, ShapeUtils.createUpTriangle(3.5f)),
    SAVE_RESTORE(0xd54a00, 2, new Rectangle2D.Double(-3.5, -3.5, 7, 7)),
    DIRTY_RECTS(0x00875f, 2, new Ellipse2D.Double(-2.5, -2.5, 5, 5), 5, 5);

    private final int rgb;
    private final float width;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes these.
    final Shape marker;

    @SuppressWarnings("ImmutableEnumChecker")
    private final float[] dashes;

    LineStyle(int rgb, float width, Shape marker, float... dashes) {
        this.rgb = rgb;
        this.width = width;
        this.marker = marker;
        this.dashes = dashes;
    }

    Color colour() {
        return new Color(rgb);
    }

    BasicStroke stroke() {
        return new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes.length == 0 ? null : dashes, 0);
    }

    static List<LineStyle> in(Slice slice) {
        return Stream.of(values())
                .filter(style -> !slice.line(style.name(), Slice.Cost.TIME).isEmpty())
                .toList();
    }

    static LegendItemCollection legend(Slice slice) {
        LegendItemCollection items = new LegendItemCollection();
        for (LineStyle style : in(slice)) {
            String label = style == GET_PUT ? "GET and PUT by hand" : style.name();
            Color colour = style.colour();
            items.add(new LegendItem(
                    label,
                    null,
                    null,
                    null,
                    true,
                    style.marker,
                    true,
                    colour,
                    false,
                    colour,
                    style.stroke(),
                    true,
                    new Line2D.Double(-17, 0, 17, 0),
                    style.stroke(),
                    colour));
        }
        return items;
    }
}
