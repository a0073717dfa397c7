package nibblit.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYDrawableAnnotation;
import org.jfree.chart.annotations.XYPointerAnnotation;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/**
 * One cost against the number of sprites. Below it is the same over a full redraw's cost, which parts lines that lie
 * close. The places where a way stops beating a full redraw are ringed and numbered.
 */
record CostChart(Slice slice, Slice.Cost cost) {
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    private static final Font BOLD = TEXT.deriveFont(Font.BOLD, 13);
    private static final Color GRID = new Color(0xe6e6e6);

    /** The hand-written loop may leave the lower panel, so that the others have room. */
    private static final double MOST_TIMES = 3.1;

    JFreeChart chart() {
        boolean time = cost == Slice.Cost.TIME;
        NavigableMap<Integer, Double> full = slice.line(Slice.FULL_REDRAW, cost);
        CombinedDomainXYPlot both = new CombinedDomainXYPlot(logAxis("sprites"));
        both.setGap(14);
        XYPlot plain = plot(logAxis(time ? "microseconds" : "kilobytes"), count -> time ? 1 : 1000);
        both.add(plain, 5);
        if (!full.isEmpty()) {
            NumberAxis times = styled(new NumberAxis("times a full redraw"));
            times.setNumberFormatOverride(new DecimalFormat("0.##x"));
            XYPlot relative = plot(times, count -> Slice.at(full, count));
            times.setRange(0, Math.min(MOST_TIMES, times.getUpperBound()));
            times.setTickUnit(new NumberTickUnit(0.5));
            both.add(relative, 5);
            markCrossovers(plain, relative, count -> Slice.at(full, count) / (time ? 1 : 1000));
        }
        JFreeChart chart = new JFreeChart(
                time ? "Time of a frame" : "Bytes moved in a frame: erased, saved and drawn",
                BOLD.deriveFont(14f),
                both,
                false);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(0, 4, 0, 12));
        return chart;
    }

    /** Markers are measured, and the curves between them are {@link Slice#at}. */
    private XYPlot plot(ValueAxis axis, DoubleUnaryOperator unit) {
        XYSeriesCollection data = new XYSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
        renderer.setDrawSeriesLineAsPath(true);
        for (LineStyle style : LineStyle.in(slice)) {
            NavigableMap<Integer, Double> line = slice.line(style.name(), cost);
            XYSeries curve = new XYSeries(style);
            XYSeries markers = new XYSeries(style + " markers");
            line.forEach((count, value) -> markers.add((double) count, value / unit.applyAsDouble(count)));
            Stream.concat(
                            Stream.iterate(
                                    (double) line.firstKey(), count -> count < line.lastKey(), count -> count * 1.05),
                            line.keySet().stream().map(Integer::doubleValue))
                    .forEach(count -> curve.add((double) count, Slice.at(line, count) / unit.applyAsDouble(count)));
            for (XYSeries series : List.of(curve, markers)) {
                int number = data.getSeriesCount();
                renderer.setSeriesPaint(number, style.colour());
                renderer.setSeriesStroke(number, style.stroke());
                renderer.setSeriesShape(number, style.marker);
                renderer.setSeriesLinesVisible(number, number % 2 == 0);
                renderer.setSeriesShapesVisible(number, number % 2 == 1);
                data.addSeries(series);
            }
        }
        renderer.setDrawOutlines(false);
        XYPlot plot = new XYPlot(data, null, axis, renderer);
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(GRID);
        plot.setRangeGridlinePaint(GRID);
        plot.setDomainGridlineStroke(new BasicStroke(0.8f));
        plot.setRangeGridlineStroke(new BasicStroke(0.8f));
        return plot;
    }

    private void markCrossovers(XYPlot plain, XYPlot relative, DoubleUnaryOperator height) {
        List<LineStyle> crossing = Stream.of(LineStyle.SAVE_RESTORE, LineStyle.DIRTY_RECTS)
                .filter(style -> slice.crossover(style.name(), cost).isPresent())
                .sorted(Comparator.comparingDouble(this::crossover))
                .toList();
        NavigableMap<Integer, Double> full = slice.line(Slice.FULL_REDRAW, cost);
        double middle = Math.sqrt((double) full.firstKey() * full.lastKey());
        boolean left = crossing.stream().allMatch(style -> crossover(style) > middle);
        for (int at = 0; at < crossing.size(); at++) {
            LineStyle style = crossing.get(at);
            double count = crossover(style);
            ring(plain, style, count, height.applyAsDouble(count));
            ring(relative, style, count, 1);
            // The corners above left and below right are empty, and the labels step away from each other.
            XYPointerAnnotation words = label(
                    style,
                    "%s up to %,.0f".formatted(style, count),
                    count,
                    height.applyAsDouble(count),
                    left ? -90 : 90,
                    left ? 58 + 22 * at : 68 - 26 * at);
            words.setTextAnchor(left ? TextAnchor.BOTTOM_RIGHT : TextAnchor.TOP_LEFT);
            plain.addAnnotation(words);
            XYPointerAnnotation number = label(style, "%,.0f".formatted(count), count, 1, at == 0 ? 80 : 35, 34);
            number.setTextAnchor(TextAnchor.TOP_LEFT);
            relative.addAnnotation(number);
        }
    }

    private static void ring(XYPlot plot, LineStyle style, double x, double y) {
        plot.addAnnotation(new XYDrawableAnnotation(x, y, 11, 11, (graphics, area) -> {
            graphics.setColor(style.colour());
            graphics.setStroke(new BasicStroke(1.8f));
            graphics.draw(new Ellipse2D.Double(area.getX(), area.getY(), area.getWidth(), area.getHeight()));
        }));
    }

    private static XYPointerAnnotation label(
            LineStyle style, String text, double x, double y, int degrees, int distance) {
        XYPointerAnnotation label = new XYPointerAnnotation(text, x, y, Math.toRadians(degrees));
        label.setFont(TEXT.deriveFont(Font.BOLD));
        label.setPaint(style.colour());
        label.setArrowPaint(style.colour());
        label.setArrowWidth(0);
        label.setArrowLength(0.01);
        label.setTipRadius(6);
        label.setBaseRadius(distance);
        return label;
    }

    private double crossover(LineStyle style) {
        return slice.crossover(style.name(), cost).orElseThrow();
    }

    private static LogAxis logAxis(String label) {
        LogAxis axis = styled(new LogAxis(label));
        axis.setTickUnit(new NumberTickUnit(1));
        axis.setNumberFormatOverride(new DecimalFormat("#,##0.##"));
        axis.setLowerMargin(0.03);
        axis.setUpperMargin(0.03);
        return axis;
    }

    private static <T extends ValueAxis> T styled(T axis) {
        axis.setLabelFont(TEXT);
        axis.setTickLabelFont(TEXT.deriveFont(11f));
        return axis;
    }
}
