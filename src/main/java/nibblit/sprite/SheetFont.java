package nibblit.sprite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.raster.ColourMap;
import nibblit.raster.Font;
import nibblit.raster.Surface;
import nibblit.text.TextLines;
import org.jspecify.annotations.Nullable;

/** An immutable font whose characters are sprites of one size. {@code \n} starts a new line. */
public final class SheetFont {
    private static final int PAGE = 1024;

    private final int width;
    private final int height;
    private final IntFunction<Optional<Sprite>> maker;
    /** From back to front. */
    private final List<Backing> backings;

    private final boolean centred;

    /** Made on first use, since a scaled font would otherwise cost all its glyphs. A race only makes one twice. */
    private final @Nullable Glyph[] @Nullable [] pages = new Glyph[Character.MAX_CODE_POINT / PAGE + 1][];

    /** A final field, so that another thread sees the whole of it or nothing. */
    private record Glyph(Optional<Sprite> sprite) {}

    /** An outline or shadow: a font whose glyphs reach {@code margin} pixels past each side of a character's cell. */
    private record Backing(SheetFont font, int margin) {}

    private SheetFont(int width, int height, IntFunction<Optional<Sprite>> maker) {
        this(width, height, maker, List.of(), false);
    }

    private SheetFont(
            int width, int height, IntFunction<Optional<Sprite>> maker, List<Backing> backings, boolean centred) {
        this.width = width;
        this.height = height;
        this.maker = maker;
        this.backings = backings;
        this.centred = centred;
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
        if (scale < 1 || scale > Surface.MAX_SIDE / (Math.max(width, height) + 2 * margin())) {
            throw new IllegalArgumentException("A font of " + width + "x" + height + " cannot be scaled by " + scale);
        }
        List<Backing> larger = backings.stream()
                .map(backing -> new Backing(backing.font.scaled(scale), backing.margin * scale))
                .toList();
        return new SheetFont(
                width * scale,
                height * scale,
                character -> glyph(character).map(glyph -> glyph.scaled(scale)),
                larger,
                centred);
    }

    /** Returns the font with every colour mapped, those of an outline or shadow too. */
    public SheetFont recoloured(IntUnaryOperator newColour) {
        List<Backing> mapped = backings.stream()
                .map(backing -> new Backing(backing.font.recoloured(newColour), backing.margin))
                .toList();
        return new SheetFont(
                width,
                height,
                character -> glyph(character).map(glyph -> glyph.recoloured(newColour)),
                mapped,
                centred);
    }

    /** Returns the font that draws the middle of each line at the x that it is given. */
    public SheetFont centred() {
        return new SheetFont(width, height, this::glyph, backings, true);
    }

    /** Returns the font with a line of one pixel round all that it draws. The spacing stays as it is. */
    public SheetFont outlined(int colour) {
        return backedBy(colour, -1);
    }

    /** Returns the font with a shadow one pixel right and down from all that it draws. */
    public SheetFont shadowed(int colour) {
        return backedBy(colour, 1);
    }

    /** Returns how far the outlines and shadows reach past a character's cell. */
    private int margin() {
        return backings.isEmpty() ? 0 : backings.get(0).margin;
    }

    /** Adds a backing made of this font's silhouette at every offset, across and down, from {@code least} to 1. */
    private SheetFont backedBy(int colour, int least) {
        int margin = margin() + 1;
        ColourMap silhouette = ColourMap.of(any -> colour);
        int key = (colour & 255) == 0 ? 1 : 0;
        List<Backing> layers = new ArrayList<>(backings);
        layers.add(new Backing(this, 0));
        SheetFont font = new SheetFont(width + 2 * margin, height + 2 * margin, character -> glyph(character)
                .map(face -> {
                    Surface cell = new Surface(width + 2 * margin, height + 2 * margin, 8);
                    cell.clear(key);
                    for (Backing layer : layers) {
                        Sprite part = layer.font.glyph(character).orElseThrow();
                        for (int dy = least; dy <= 1; dy++) {
                            for (int dx = least; dx <= 1; dx++) {
                                part.drawTinted(
                                        cell, margin - layer.margin + dx, margin - layer.margin + dy, silhouette);
                            }
                        }
                    }
                    return Sprite.keyed(cell, key);
                }));
        List<Backing> more = Stream.concat(Stream.of(new Backing(font, margin)), backings.stream())
                .toList();
        return new SheetFont(width, height, this::glyph, more, centred);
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
        if (!Character.isValidCodePoint(codePoint)) {
            return Optional.empty();
        }
        @Nullable Glyph[] page = pages[codePoint / PAGE];
        if (page == null) {
            page = new Glyph[PAGE];
            pages[codePoint / PAGE] = page;
        }
        Glyph glyph = page[codePoint % PAGE];
        if (glyph == null) {
            glyph = new Glyph(maker.apply(codePoint));
            page[codePoint % PAGE] = glyph;
        }
        return glyph.sprite;
    }

    /** Draws text with its top left corner at (x, y), unless the font is {@link #centred}. */
    public void draw(Surface surface, CharSequence text, int x, int y) {
        // Each backing is drawn whole, so that none covers a neighbouring character.
        for (int i = 0; i < backings.size(); i++) {
            Backing backing = backings.get(i);
            drawGlyphs(backing.font, surface, text, (long) x - backing.margin, (long) y - backing.margin);
        }
        drawGlyphs(this, surface, text, x, y);
    }

    private void drawGlyphs(SheetFont glyphs, Surface surface, CharSequence text, long x, long top) {
        for (int start = 0, end; start < text.length() && top < surface.height(); start = end + 1, top += height) {
            end = TextLines.end(text, start);
            long left = centred ? x - (long) width * Character.codePointCount(text, start, end) / 2 : x;
            for (int at = start; at < end && top > -glyphs.height; left += width) {
                int character = Character.codePointAt(text, at);
                at += Character.charCount(character);
                if (left > -glyphs.width
                        && left < surface.width()
                        && glyphs.glyph(character).isPresent()) {
                    glyphs.glyph(character).orElseThrow().draw(surface, (int) left, (int) top);
                }
            }
        }
    }
}
