package nibblit.bench;

import java.util.stream.Stream;
import nibblit.raster.BlendTable;
import nibblit.raster.Brush;
import nibblit.raster.ColourMap;
import nibblit.raster.Corner;
import nibblit.raster.Font;
import nibblit.raster.Palette;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Textures;

/** The {@link Features} that draw shapes, textures and text. */
final class ShapeRows {
    private ShapeRows() {}

    static Stream<Row> at(int size) {
        Calls calls = new Calls(size);
        addBoxes(calls, size);
        addShapes(calls, size);
        addTextures(calls, size);
        addText(calls, "Nibblit 42".repeat(size).substring(0, size / 8));
        return calls.rows();
    }

    private static void addBoxes(Calls calls, int size) {
        calls.add(
                "fill",
                (screen, load) -> (x, y, frame) -> screen.fill(x, y, size, size, frame),
                (java, load) -> (x, y, frame) -> java.graphics.fillRect(x, y, size, size));
        calls.add("tinting fill", (screen, load) -> {
            Brush negative = Brush.tint(ColourMap.of(colour -> 15 - colour));
            return (x, y, frame) -> screen.fill(x, y, size, size, negative);
        });
        calls.add("blended fill", (screen, load) -> {
            Brush glass = Brush.solid(9).blended(BlendTable.mix(Palette.EGA, 0.5));
            return (x, y, frame) -> screen.fill(x, y, size, size, glass);
        });
        calls.add(
                "box",
                (screen, load) -> (x, y, frame) -> Shapes.box(screen, x, y, x + size, y + size, 14),
                (java, load) -> (x, y, frame) -> java.graphics.drawRect(x, y, size, size));
        calls.add("Surface.box", (screen, load) -> (x, y, frame) -> screen.box(x, y, size, size, 14));
    }

    private static void addShapes(Calls calls, int size) {
        int radius = size / 2;
        int[] sizes = Calls.sizesAbout(size);
        calls.add(
                "line",
                (screen, load) -> (x, y, frame) -> Shapes.line(screen, x, y, x + size, y + frame * size / 16, 14),
                (java, load) -> (x, y, frame) -> java.graphics.drawLine(x, y, x + size, y + frame * size / 16));
        calls.add(
                "circle",
                (screen, load) -> (x, y, frame) -> Shapes.circle(screen, x + radius, y + radius, radius, 14),
                (java, load) -> (x, y, frame) -> java.graphics.drawOval(x, y, size, size));
        calls.add(
                "filled circle",
                (screen, load) -> (x, y, frame) -> Shapes.fillCircle(screen, x + radius, y + radius, radius, 14),
                (java, load) -> (x, y, frame) -> java.graphics.fillOval(x, y, size, size));
        calls.add(
                "filled circle, size changing",
                (screen, load) -> (x, y, frame) -> Shapes.fillCircle(screen, x + radius, y + radius, sizes[x] / 2, 14),
                (java, load) -> (x, y, frame) -> java.graphics.fillOval(
                        x + radius - sizes[x] / 2, y + radius - sizes[x] / 2, sizes[x], sizes[x]));
        calls.add(
                "filled triangle",
                (screen, load) -> (x, y, frame) ->
                        Shapes.fillTriangle(screen, x, y, x + size, y + frame, x + radius, y + size, 14),
                (java, load) -> (x, y, frame) -> java.graphics.fillPolygon(
                        new int[] {x, x + size, x + radius}, new int[] {y, y + frame, y + size}, 3));
    }

    private static void addTextures(Calls calls, int size) {
        Surface texture = new Generator().blob(64);
        for (int depthStep : new int[] {0, 1}) {
            calls.add(
                    depthStep == 0 ? "textured triangle" : "triangle in perspective",
                    (screen, load) -> (x, y, frame) -> Textures.triangle(
                            screen,
                            texture,
                            new Corner(x, y, 1, 0, 0),
                            new Corner(x + size, y + frame, 1 + depthStep, 64, 0),
                            new Corner(x + size / 2.0, y + size, 1 + 2 * depthStep, 32, 64)));
        }
        calls.add(
                "textured span",
                (screen, load) -> (x, y, frame) -> Textures.span(screen, x, y, size, texture, x, y, 0.8, frame / 16.0));
    }

    private static void addText(Calls calls, String text) {
        calls.add(
                "text",
                (screen, load) -> (x, y, frame) -> Font.CP437_8X16.draw(screen, text, x, y, 14),
                (java, load) -> {
                    java.graphics.setFont(Java2d.MONOSPACED);
                    return (x, y, frame) -> java.graphics.drawString(text, x, y + 12);
                });
        calls.add(
                "outlined text",
                (screen, load) -> (x, y, frame) -> Font.CP437_8X16.drawOutlined(screen, text, x, y, 14, 1));
    }
}
