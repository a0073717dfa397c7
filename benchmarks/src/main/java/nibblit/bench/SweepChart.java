package nibblit.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** A log-log chart for each slice of a sweep. */
final class SweepChart {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 440;
    private static final int[] COLOURS = {0x000000, 0x009e73, 0x0072b2, 0x999999, 0xd55e00};

    private SweepChart() {}

    static void write(Map<String, List<Sweep.Timing>> slices, Path file) throws IOException {
        int columns = Math.min(2, slices.size());
        BufferedImage image =
                new BufferedImage(columns * WIDTH, (slices.size() + 1) / 2 * HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        int place = 0;
        for (Map.Entry<String, List<Sweep.Timing>> slice : slices.entrySet()) {
            chart(slice.getKey(), slice.getValue())
                    .draw(graphics, new Rectangle(place % 2 * WIDTH, place / 2 * HEIGHT, WIDTH, HEIGHT));
            place++;
        }
        ImageIO.write(image, "png", file.toFile());
    }

    private static JFreeChart chart(String title, List<Sweep.Timing> slice) {
        Map<String, YIntervalSeries> lines = new TreeMap<>();
        for (Sweep.Timing timing : slice) {
            double error = Double.isNaN(timing.error()) ? 0 : timing.error();
            if (!timing.presented()) {
                lines.computeIfAbsent(timing.strategy(), YIntervalSeries::new)
                        .add(
                                timing.shape().count(),
                                timing.micros(),
                                Math.max(timing.micros() / 10, timing.micros() - error),
                                timing.micros() + error);
            }
        }
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDefaultLinesVisible(true);
        renderer.setDrawXError(false);
        for (YIntervalSeries line : lines.values()) {
            renderer.setSeriesPaint(data.getSeriesCount(), new Color(COLOURS[data.getSeriesCount() % COLOURS.length]));
            renderer.setSeriesStroke(data.getSeriesCount(), new BasicStroke(1.6f));
            data.addSeries(line);
        }
        JFreeChart chart = new JFreeChart(
                title,
                new Font(Font.SANS_SERIF, Font.BOLD, 14),
                new XYPlot(data, axis("sprites"), axis("microseconds a frame"), renderer),
                true);
        chart.setBackgroundPaint(Color.WHITE);
        return chart;
    }

    private static LogAxis axis(String label) {
        LogAxis axis = new LogAxis(label);
        axis.setTickUnit(new NumberTickUnit(1));
        axis.setNumberFormatOverride(new DecimalFormat("#,##0.##"));
        return axis;
    }
}
