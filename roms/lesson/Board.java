import nibblit.machine.Machine;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import nibblit.sprite.SheetFont;
import nibblit.sprite.Sprite;

/** The blackboard: large type, and pictures enlarged until each pixel can show its number. */
final class Board {
    static final int BLUE = 1;
    static final int GREEN = 2;
    static final int GREY = 7;
    static final int YELLOW = 14;
    static final int WHITE = 15;
    static final int CELL = 24;
    private static final Font FONT = Font.CP437_8X16;
    private static final SheetFont LARGE = SheetFont.of(FONT, WHITE).scaled(2);
    private static final SheetFont HEADING = SheetFont.of(FONT, YELLOW).scaled(2);
    private static final SheetFont CAPTION =
            SheetFont.of(Font.CP437_8X14, WHITE).scaled(2);

    final Machine machine;
    final Surface screen;

    Board(Machine machine) {
        this.machine = machine;
        screen = machine.screen(Mode.SCREEN_12);
    }

    /** A blue diamond on black. */
    static Surface diamond() {
        return Surface.parse("..1..", ".111.", "11111", ".111.", "..1..");
    }

    static Surface mask() {
        return Sprite.keyed(diamond(), 0).mask();
    }

    static Surface grass(int width, int height) {
        Surface grass = new Surface(width, height);
        grass.clear(GREEN);
        return grass;
    }

    static String binary(int colour) {
        return Integer.toBinaryString(16 | colour).substring(1);
    }

    void begin(String title, String progress) {
        screen.clear(0);
        screen.fill(0, 0, 640, 48, BLUE);
        HEADING.draw(screen, title, 16, 8);
        screen.fill(0, 456, 640, 24, BLUE);
        FONT.draw(screen, "→ next   ← back   1-9 chapter", 16, 460, WHITE);
        FONT.draw(screen, progress, 624 - FONT.width(progress), 460, WHITE);
    }

    /** Writes up to three lines of 38 characters at the foot. */
    void say(String text) {
        screen.fill(16, 352, 608, 1, GREY);
        CAPTION.draw(screen, text, 16, 362);
    }

    /** Writes large, centred on x. */
    void write(String text, int x, int y) {
        LARGE.draw(screen, text, x - LARGE.width(text) / 2, y);
    }

    /** Writes small, centred on x. */
    void note(String text, int x, int y, int colour) {
        FONT.draw(screen, text, x - FONT.width(text) / 2, y, colour);
    }

    /** Shows a picture under its name, with the number of each pixel's colour. */
    void grid(String name, Surface picture, int left, int top) {
        zoom(name, picture, left, top, CELL);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int colour = picture.pixel(x, y);
                Shapes.box(screen, left + x * CELL, top + y * CELL, left + (x + 1) * CELL, top + (y + 1) * CELL, 8);
                note(String.valueOf(colour), left + x * CELL + CELL / 2 + 1, top + y * CELL + 5, inkOn(colour));
            }
        }
    }

    static int inkOn(int colour) {
        return colour == GREEN || colour == 3 || colour == GREY || colour > 9 ? 0 : WHITE;
    }

    void zoom(String name, Surface picture, int left, int top, int scale) {
        int width = picture.width() * scale;
        int height = picture.height() * scale;
        write(name, left + width / 2, top - 38);
        Shapes.box(screen, left - 1, top - 1, left + width, top + height, GREY);
        Transforms.stretch(screen, left, top, width, height, picture);
    }

    void highlight(int left, int top, int width, int height) {
        for (int ring = -1; ring <= 2; ring++) {
            Shapes.box(
                    screen, left - ring, top - ring, left + width + ring, top + height + ring, ring < 0 ? 0 : YELLOW);
        }
    }
}
