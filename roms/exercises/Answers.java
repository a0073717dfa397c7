import nibblit.raster.Rect;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Your answers. Change them and save: the window marks them at once. */
final class Answers {
    private Answers() {}

    /** 1. What is 0110 AND 0011? Write it as 0b and four bits. */
    static int and() {
        return 0b0000;
    }

    /** 2. Type the mask of the tree on the screen: f on the background, and a dot on the figure. */
    static Surface mask() {
        return Surface.parse("""
                fffff
                fffff
                fffff
                fffff
                fffff
                """);
    }

    /** 3. Draw the figure at (x, y) with no box round it. It takes two puts. */
    static void draw(Surface screen, Surface image, Surface mask, int x, int y) {
        screen.put(image, x, y, Rop.COPY);
    }

    /** 4. Two sprites overlap. A was drawn first, at (0, 0), and then B, at (2, 0). Erase them both. */
    static void erase(Surface screen, Surface savedUnderA, Surface savedUnderB) {
        screen.put(savedUnderA, 0, 0, Rop.COPY);
        screen.put(savedUnderB, 2, 0, Rop.COPY);
    }

    /** 5. Where is a cell, in a sheet with this many columns of 32x32 cells? */
    static Rect cell(int index, int columns) {
        return new Rect(index * 32, 0, 32, 32);
    }
}
