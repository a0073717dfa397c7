package nibblit.bench;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleInsets;

/** The picture of a slice: time on the left and bytes on the right, under one title and over one legend. */
final class SweepChart {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 740;
    private static final int HEAD = 60;
    private static final int FOOT = 34;
    private static final double SCALE = 1.5;

    private SweepChart() {}

    static void write(Slice slice, Path file) throws IOException {
        BufferedImage image =
                new BufferedImage((int) (WIDTH * SCALE), (int) (HEIGHT * SCALE), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(SCALE, SCALE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        centre(graphics, slice.title(), CostChart.TEXT.deriveFont(Font.BOLD, 18), 26);
        centre(
                graphics,
                "Above the ringed number of sprites, a full redraw costs less.",
                CostChart.TEXT.deriveFont(13f),
                46);
        for (Slice.Cost cost : Slice.Cost.values()) {
            JFreeChart chart = new CostChart(slice, cost).chart();
            chart.draw(
                    graphics,
                    new Rectangle(cost == Slice.Cost.TIME ? 0 : WIDTH / 2, HEAD, WIDTH / 2, HEIGHT - HEAD - FOOT));
        }
        LegendTitle legend = new LegendTitle(() -> LineStyle.legend(slice));
        legend.setItemFont(CostChart.TEXT);
        legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 16));
        double legendWidth = legend.arrange(graphics).width;
        legend.draw(
                graphics,
                new Rectangle((int) (WIDTH - legendWidth) / 2, HEIGHT - FOOT + 2, (int) legendWidth + 1, FOOT - 10));
        ImageIO.write(image, "png", file.toFile());
    }

    private static void centre(Graphics2D graphics, String text, Font font, int baseline) {
        graphics.setColor(Color.BLACK);
        graphics.setFont(font);
        graphics.drawString(text, (WIDTH - graphics.getFontMetrics().stringWidth(text)) / 2, baseline);
    }
}
