package nibblit.sprite;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nibblit.raster.Font;
import nibblit.raster.Surface;
import org.jspecify.annotations.Nullable;

/** An immutable font whose characters are sprites of one size. {@code \n} starts a new line. */
public final class SheetFont {
    private final int width;
    private final int height;
    private final IntFunction<Optional<Sprite>> maker;
    /** Made on first use, since a scaled font would otherwise cost all its glyphs. A race only makes one twice. */
    private final @Nullable Glyph[] latin = new Glyph[256];

    private final Map<Integer, Optional<Sprite>> others = Collections.synchronizedMap(new HashMap<>());

    /** A final field, so that another thread sees the whole of it or nothing. */
    private record Glyph(Optional<Sprite> sprite) {}

    private SheetFont(int width, int height, IntFunction<Optional<Sprite>> maker) {
        this.width = width;
        this.height = height;
        this.maker = maker;
    }

    /**
     * Makes a font in which cell {@code i} of the sheet is character {@code i} of {@code characters}. A letter that is
     * missing is looked for in the other case, and any other missing character is a space.
     */
    public static SheetFont of(SpriteSheet sheet, String characters) {
        sheet.checkCell(characters.codePointCount(0, characters.length()) - 1);
        return new SheetFont(sheet.cellWidth(), sheet.cellHeight(), character -> IntStream.of(
                        character, Character.toUpperCase(character), Character.toLowerCase(character))
                .map(characters::indexOf)
                .filter(at -> at >= 0)
                .mapToObj(at -> sheet.sprite(characters.codePointCount(0, at)))
                .findFirst());
    }

    /** Makes a font of sprites from a built-in one, so that it can be {@linkplain #scaled enlarged}. */
    public static SheetFont of(Font font, int colour) {
        int key = (colour & 255) == 0 ? 1 : 0;
        return new SheetFont(font.width(), font.height(), character -> {
            Surface cell = new Surface(font.width(), font.height(), 8);
            font.draw(cell, String.valueOf(Character.toChars(character)), 0, 0, colour, key);
            return Optional.of(Sprite.keyed(cell, key));
        });
    }

    /** Returns the font with every pixel a square of this side. */
    public SheetFont scaled(int scale) {
        if (scale < 1 || scale > Surface.MAX_SIDE / Math.max(width, height)) {
            throw new IllegalArgumentException("A font of " + width + "x" + height + " cannot be scaled by " + scale);
        }
        return new SheetFont(
                width * scale, height * scale, character -> glyph(character).map(glyph -> glyph.scaled(scale)));
    }

    /** Returns the font with every colour mapped. */
    public SheetFont recoloured(IntUnaryOperator newColour) {
        return new SheetFont(width, height, character -> glyph(character).map(glyph -> glyph.recoloured(newColour)));
    }

    /** Returns the width of every character. */
    public int width() {
        return width;
    }

    /** Returns the width of the longest line of {@code text}. */
    public int width(CharSequence text) {
        return Font.CP437_8X8.width(text) / Font.CP437_8X8.width() * width;
    }

    /** Returns the height of a line. */
    public int height() {
        return height;
    }

    /** Returns a character's sprite, if the font has one. */
    public Optional<Sprite> glyph(int codePoint) {
        if (codePoint >= latin.length) {
            return others.computeIfAbsent(codePoint, maker::apply);
        }
        Glyph glyph = latin[codePoint];
        if (glyph == null) {
            glyph = new Glyph(maker.apply(codePoint));
            latin[codePoint] = glyph;
        }
        return glyph.sprite;
    }

    /** Draws text with its top left corner at (x, y). */
    public void draw(Surface surface, CharSequence text, int x, int y) {
        long left = x;
        long top = y;
        for (int at = 0; at < text.length() && top < surface.height(); left += width) {
            int character = Character.codePointAt(text, at);
            at += Character.charCount(character);
            if (character == '\n') {
                left = (long) x - width;
                top += height;
            } else if (left > -width
                    && left < surface.width()
                    && glyph(character).isPresent()) {
                glyph(character).orElseThrow().draw(surface, (int) left, (int) top);
            }
        }
    }
}
