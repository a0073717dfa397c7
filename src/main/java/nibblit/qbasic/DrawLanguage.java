package nibblit.qbasic;

import nibblit.raster.Brush;
import nibblit.raster.Mode;
import nibblit.raster.Shapes;

/** Runs DRAW's strings, and keeps the scale and angle that one leaves for the next. */
final class DrawLanguage {
    private static final int UNSCALED = 4;
    private static final int QUOTED_CHARACTERS = 20;

    private final Video video;
    private final Clock clock;
    private int scale = UNSCALED;
    private int degrees;
    private String text = "";
    private int at;
    private int commandAt;
    private boolean blind;
    private boolean returning;

    DrawLanguage(Video video, Clock clock) {
        this.video = video;
        this.clock = clock;
    }

    void reset() {
        scale = UNSCALED;
        degrees = 0;
    }

    /** As in QBasic, the commands before a wrong one are drawn. */
    void run(String commands) {
        video.requireGraphics();
        text = commands;
        at = 0;
        blind = false;
        returning = false;
        for (peek(); at < text.length(); peek()) {
            commandAt = at;
            command(Character.toUpperCase(text.charAt(at++)));
        }
    }

    private void command(char letter) {
        switch (letter) {
            case 'U' -> stride(0, -1);
            case 'D' -> stride(0, 1);
            case 'L' -> stride(-1, 0);
            case 'R' -> stride(1, 0);
            case 'E' -> stride(1, -1);
            case 'F' -> stride(1, 1);
            case 'G' -> stride(-1, 1);
            case 'H' -> stride(-1, -1);
            case 'M' -> move();
            case 'B' -> blind = true;
            case 'N' -> returning = true;
            case 'C' -> video.use(number("the colour", Short.MIN_VALUE, Short.MAX_VALUE));
            case 'S' -> scale = number("the scale", 1, 255);
            case 'A' -> degrees = 90 * number("A's angle", 0, 3);
            case 'T' -> {
                expect('A');
                degrees = number("TA's angle", -360, 360);
            }
            case 'P' -> paint();
            case ';', ',' -> {}
            case 'X' -> throw malformed("X runs a BASIC variable; join the strings with + instead");
            default -> throw malformed("the commands are U, D, L, R, E, F, G, H, M, B, N, C, S, A, TA and P");
        }
    }

    private void stride(int dx, int dy) {
        int count = "+-=0123456789".indexOf(peek()) >= 0 ? number("a distance", Short.MIN_VALUE, Short.MAX_VALUE) : 1;
        moveBy(dx * count, dy * count);
    }

    private void move() {
        boolean relative = peek() == '+' || peek() == '-';
        int x = number("M's x", -9999, 9999);
        expect(',');
        int y = number("M's y", -9999, 9999);
        if (relative) {
            moveBy(x, y);
        } else {
            lineTo(video.viewport.originX + x, video.viewport.originY + y);
        }
    }

    /** A turn allows for the pixels' shape, so that a square stays square on the monitor. */
    private void moveBy(int unscaledX, int unscaledY) {
        int dx = unscaledX * scale / UNSCALED;
        int dy = unscaledY * scale / UNSCALED;
        Mode mode = video.screen.mode();
        double tallness = 3.0 * mode.width() / (4 * mode.height());
        long x;
        long y;
        if (degrees == 90 || degrees == 270) {
            int sense = degrees == 90 ? 1 : -1;
            x = sense * (long) (dy * tallness);
            y = -sense * (Math.round((dx - dx % tallness) / tallness) - (dx % tallness < 0 ? 1 : 0));
        } else {
            double sin = StrictMath.sin(Math.toRadians(degrees));
            double cos = StrictMath.cos(Math.toRadians(degrees));
            x = (long) Math.rint(cos * dx + sin * dy * tallness);
            y = (long) Math.rint(cos * dy - sin * dx / tallness);
        }
        lineTo(video.viewport.x + x, video.viewport.y + y);
    }

    private void lineTo(long x, long y) {
        if (x != (int) x || y != (int) y) {
            throw BasicError.overflow("DRAW has wandered to (" + x + "," + y + ")");
        }
        Viewport viewport = video.viewport;
        if (!blind) {
            Shapes.line(video.canvas(), viewport.x, viewport.y, (int) x, (int) y, video.lastColour);
        }
        if (!returning) {
            viewport.x = (int) x;
            viewport.y = (int) y;
        }
        blind = false;
        returning = false;
        clock.spend(Work.LINE);
    }

    private void paint() {
        int colour = video.colour(number("P's colour", 0, 9999));
        expect(',');
        int border = video.colour(number("P's border", 0, 9999));
        Shapes.paint(video.canvas(), video.viewport.x, video.viewport.y, Brush.solid(video.use(colour)), border);
        clock.spend(Work.SCREEN);
    }

    /** STR$ puts a space before a number, so "M+" + STR$(-3) has blanks and two signs. */
    private int number(String what, int least, int most) {
        int sign = 1;
        for (; peek() == '+' || peek() == '-'; at++) {
            sign *= peek() == '-' ? -1 : 1;
        }
        if (peek() == '=') {
            throw malformed("= reads a BASIC variable; join the number to the string with + instead");
        } else if (!atDigit()) {
            throw malformed(what + " is missing");
        }
        long value = 0;
        for (; atDigit(); at++) {
            value = Math.min(Integer.MAX_VALUE, 10 * value + peek() - '0');
        }
        if (peek() == '.') {
            throw malformed("numbers must be whole; round with cint first");
        } else if (sign * value < least || sign * value > most) {
            throw malformed(what + " is " + least + " to " + most + ", not " + sign * value);
        }
        return (int) (sign * value);
    }

    private boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    private void expect(char wanted) {
        if (peek() != wanted) {
            throw malformed("'" + wanted + "' is missing");
        }
        at++;
    }

    /** Returns the next character that is not blank, in upper case, or 0 at the end. */
    private char peek() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        return at < text.length() ? Character.toUpperCase(text.charAt(at)) : 0;
    }

    private BasicError malformed(String cause) {
        String excerpt = text.substring(commandAt, Math.min(text.length(), commandAt + QUOTED_CHARACTERS));
        return BasicError.illegal("DRAW string, position " + (commandAt + 1) + " (\""
                + excerpt.replaceAll("\\p{Cntrl}", " ") + "\"): " + cause);
    }
}
