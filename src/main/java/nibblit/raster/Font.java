package nibblit.raster;

import nibblit.raster.clip.Area;
import nibblit.raster.kernel.Lanes;
import nibblit.resource.Resources;
import nibblit.text.Cp437;
import nibblit.text.TextLines;

/**
 * The PC's three screen fonts. Text is Unicode, shown through {@link Cp437}; {@code \n} starts a new line. The glyphs
 * are Joseph Gil's public-domain fntcol16 fonts, by way of SeaBIOS.
 */
@SuppressWarnings("ImmutableEnumChecker") // The glyph table is private and never written.
public enum Font {
    /** CGA's font. */
    CP437_8X8(8),
    /** EGA's font. */
    CP437_8X14(14),
    /** VGA's font. */
    CP437_8X16(16);

    private static final int WIDTH = 8;
    private static final int NO_PAPER = -1;

    private final int height;

    /** For each row of each glyph, eight lanes that are all ones where there is ink. */
    private final long[] ink;

    Font(int height) {
        this.height = height;
        ink = new long[256 * height];
        byte[] rows = Resources.builtIn(Font.class, "cp437-8x" + height + ".bin");
        for (int row = 0; row < ink.length; row++) {
            for (int x = 0; x < WIDTH; x++) {
                ink[row] |= (rows[row] >> (7 - x) & 1) * (255L << (8 * x));
            }
        }
    }

    /** Returns the width of every character. */
    public int width() {
        return WIDTH;
    }

    /** Returns the width of the longest line of {@code text}. */
    public int width(CharSequence text) {
        int longest = 0;
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = TextLines.end(text, start);
            longest = Math.max(longest, Character.codePointCount(text, start, end));
        }
        return longest * WIDTH;
    }

    /** Returns the height of a line. */
    public int height() {
        return height;
    }

    /** Draws text over what is there, with its top left corner at (x, y). */
    public void draw(Surface target, CharSequence text, int x, int y, int colour) {
        drawLines(target, text, x, y, false, colour, NO_PAPER);
    }

    /** Draws text with the rest of each character's cell filled in. */
    public void draw(Surface target, CharSequence text, int x, int y, int colour, int backgroundColour) {
        drawLines(target, text, x, y, false, colour, backgroundColour & 255);
    }

    /** Draws text with the middle of each line at {@code centreX}, and its top at {@code y}. */
    public void drawCentred(Surface target, CharSequence text, int centreX, int y, int colour) {
        drawLines(target, text, centreX, y, true, colour, NO_PAPER);
    }

    /** Draws text over a shadow that lies one pixel right and down. */
    public void drawShadowed(Surface target, CharSequence text, int x, int y, int colour, int shadowColour) {
        drawLines(target, text, x + 1L, y + 1L, false, shadowColour, NO_PAPER);
        draw(target, text, x, y, colour);
    }

    /** Draws text with a line of one pixel all round it, so that it can be read on any picture. */
    public void drawOutlined(Surface target, CharSequence text, int x, int y, int colour, int outlineColour) {
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            if (neighbour != 4) {
                drawLines(target, text, x - 1L + neighbour % 3, y - 1L + neighbour / 3, false, outlineColour, NO_PAPER);
            }
        }
        draw(target, text, x, y, colour);
    }

    void drawLines(Surface target, CharSequence text, long x, long y, boolean centred, int colour, int paper) {
        for (int start = 0, end; start < text.length(); start = end + 1, y += height) {
            end = TextLines.end(text, start);
            long length = (long) WIDTH * Character.codePointCount(text, start, end);
            long left = centred ? x - length / 2 : x;
            long area = Area.clip(target.clip, left, y, length, height);
            if (area != Area.NONE) {
                Footprints.text(target, this, text, start, end, left, y, paper);
                for (int i = start; i < end && left < Area.right(area); left += WIDTH) {
                    int codePoint = Character.codePointAt(text, i);
                    i += Character.charCount(codePoint);
                    if (left + WIDTH > Area.left(area)) {
                        drawGlyph(target, area, Cp437.code(codePoint), (int) left, (int) y, colour, paper);
                    }
                }
                target.watchers.tell(DrawEvent.Kind.TEXT, area, Rop.PATCOPY, Brush.solid(colour), text);
            }
        }
    }

    /** Draws the part of a glyph that lies in the line's clipped area. */
    private void drawGlyph(Surface target, long area, int code, int x, int y, int colour, int paper) {
        int left = Math.max(x, Area.left(area));
        int hiddenBits = 8 * (left - x);
        long cell = Lanes.first(Math.min(x + WIDTH, Area.right(area)) - left);
        long inkLanes = Lanes.repeat(colour & target.allOnes);
        long paperLanes = Lanes.repeat(paper & target.allOnes);
        long papered = paper == NO_PAPER ? 0 : -1;
        int at = target.offset(left, Area.top(area));
        int firstRow = code * height + (Area.top(area) - y);
        for (int row = firstRow, end = firstRow + Area.height(area); row < end; row++, at += target.stride) {
            long inked = ink[row] >>> hiddenBits;
            Lanes.merge(target.pixels, at, (inkLanes & inked) | (paperLanes & ~inked), (inked | papered) & cell);
        }
    }
}
