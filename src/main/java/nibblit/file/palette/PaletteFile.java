package nibblit.file.palette;

import static nibblit.text.TextLines.SPACES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nibblit.file.codec.PictureFormat;
import nibblit.file.colour.Channels;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;

/** Reads palettes: GIMP, JASC, RIFF, raw VGA, Adobe's ACT, Paint.NET's and Lospec's lists of hex colours. */
public final class PaletteFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final int FULL_TABLE_BYTES = 3 * 256;
    private static final Pattern DECIMAL = Pattern.compile(
            "(?s)(\\d{1,9})[" + SPACES + ",;]+(\\d{1,9})[" + SPACES + ",;]+(\\d{1,9})(?:[" + SPACES + ",;].*)?");

    private final List<Integer> colours = new ArrayList<>();
    private final HexColours hex = new HexColours();
    private Dialect dialect = Dialect.HEX;
    private int headerLines;
    private int promised = -1;

    private enum Dialect {
        HEX,
        GIMP,
        JASC
    }

    private PaletteFile() {}

    /** Reads a palette file or, if the file is a picture, at most so many of its colours. */
    public static Palette orPicture(FileContent file, int maxColours) {
        return PictureFormat.recognises(file) ? PictureFormat.read(file).palette(maxColours) : read(file);
    }

    /** Reads a palette file. Alpha is dropped. */
    public static Palette read(FileContent file) {
        file.requireNotEmpty();
        if (file.bytes().length > MAX_BYTES) {
            throw file.problem("it has " + file.bytes().length + " bytes; a palette file has at most 1 MB");
        }
        int[] colours = file.guarded(
                () -> file.has(0, "RIFF") ? riff(file) : isBinary(file) ? raw(file) : new PaletteFile().text(file));
        if (colours.length < 1 || colours.length > 256) {
            throw file.problem("it has " + colours.length + " colours; a palette holds 1 to 256");
        }
        return Palette.of(colours);
    }

    private static boolean isBinary(FileContent file) {
        String start = new String(file.bytes(), StandardCharsets.ISO_8859_1);
        return !Set.of("gpl", "hex", "txt").contains(file.extension())
                && !start.replace("\0", "").toUpperCase(Locale.ROOT).contains("JASC-PAL")
                && start.chars().anyMatch(value -> value < '\t' || (value > '\r' && value < ' '));
    }

    private static int[] riff(FileContent file) {
        if (!file.has(8, "PAL data")) {
            throw file.bytes().length < 16 ? file.cutOff() : file.problem("the RIFF file holds no palette");
        }
        ByteBuffer in = file.buffer(ByteOrder.LITTLE_ENDIAN).position(16);
        in.getInt();
        in.getChar();
        return Channels.RGBA.read(in, in.getChar());
    }

    private static int[] raw(FileContent file) {
        int size = file.bytes().length;
        ByteBuffer in = file.buffer(ByteOrder.BIG_ENDIAN);
        if (size == FULL_TABLE_BYTES + 4) {
            int count = in.getChar(FULL_TABLE_BYTES);
            return Channels.RGB.read(in, count < 1 || count > 256 ? 256 : count);
        } else if (size != FULL_TABLE_BYTES && size != 3 * 16) {
            throw file.problem("it is no palette, or is cut off: a raw one has 48, 768 or 772 bytes, not " + size);
        }
        int[] colours = Channels.RGB.read(in, size / 3);
        if (!file.extension().equals("act") && Arrays.stream(colours).allMatch(rgb -> (rgb & 0xc0c0c0) == 0)) {
            Arrays.setAll(
                    colours, index -> Palette.vgaColour(colours[index] >> 16, colours[index] >> 8, colours[index]));
        }
        return colours;
    }

    private int[] text(FileContent file) {
        withoutAccents(file).forEachLine(this::line);
        if (dialect == Dialect.HEX) {
            return hex.toRgb(file);
        } else if (dialect == Dialect.JASC && promised != colours.size()) {
            throw file.problem("it is cut off or miscounted: the header promises " + Math.max(0, promised)
                    + " colours, and " + colours.size() + " follow");
        }
        return colours.stream().mapToInt(Integer::intValue).toArray();
    }

    /**
     * Colours are ASCII, and the names and comments after a line's first character are never read. So their other bytes
     * are blanked, and it does not matter how an old editor stored "café".
     */
    private static FileContent withoutAccents(FileContent file) {
        byte[] bytes = file.bytes().clone();
        boolean begun = false;
        for (int at = 0; at < bytes.length; at++) {
            begun = bytes[at] != '\n' && bytes[at] != '\r' && (begun || bytes[at] > ' ');
            bytes[at] = begun && bytes[at] < 0 ? (byte) ' ' : bytes[at];
        }
        return new FileContent(file.name(), bytes);
    }

    private void line(String line) {
        if (dialect == Dialect.HEX && hex.isEmpty() && line.matches("(?i)GIMP[" + SPACES + "]+Palette|JASC-PAL")) {
            dialect = line.equalsIgnoreCase("JASC-PAL") ? Dialect.JASC : Dialect.GIMP;
        } else if (dialect == Dialect.JASC && ++headerLines <= 2) {
            promised = line.matches("\\d{1,9}") ? Integer.parseInt(line) : -1;
        } else if (dialect == Dialect.JASC || dialect == Dialect.GIMP) {
            if (!line.matches("(?is)(#|(name|columns|channels)[" + SPACES + "]*:).*")) {
                colours.add(decimal(line));
            }
        } else {
            hex.addLine(line);
        }
    }

    private static int decimal(String line) {
        Matcher levels = DECIMAL.matcher(line);
        if (!levels.matches()) {
            throw new IllegalArgumentException("expected red, green and blue, such as 255 136 0");
        }
        int rgb = 0;
        for (int channel = 1; channel <= 3; channel++) {
            int level = Integer.parseInt(levels.group(channel));
            if (level > 255) {
                throw new IllegalArgumentException("a level is 0 to 255, not " + level);
            }
            rgb = rgb << 8 | level;
        }
        return rgb;
    }
}
