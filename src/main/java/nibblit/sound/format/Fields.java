package nibblit.sound.format;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import nibblit.file.content.FileContent;

/** Numbers at places in a file. Each is unsigned unless its name says so, and one past the end means a cut-off file. */
record Fields(FileContent file, ByteOrder order) {
    int length() {
        return file.bytes().length;
    }

    void require(long end) {
        if (end > length()) {
            throw file.cutOff();
        }
    }

    int signed8(long at) {
        require(at + 1);
        return file.bytes()[(int) at];
    }

    int u8(long at) {
        return signed8(at) & 0xff;
    }

    int u16(long at) {
        return (int) number(at, 2);
    }

    long u32(long at) {
        return number(at, 4);
    }

    long number(long at, int size) {
        require(at + size);
        byte[] bytes = file.bytes();
        boolean highFirst = order.equals(ByteOrder.BIG_ENDIAN);
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = (value << 8) | (bytes[(int) at + (highFirst ? i : size - 1 - i)] & 0xff);
        }
        return value;
    }

    /** Returns Latin-1 text as it stands. */
    String letters(long at, int size) {
        require(at + size);
        return new String(file.bytes(), (int) at, size, StandardCharsets.ISO_8859_1);
    }

    /** Returns a module's title, without its padding. */
    String title(long at, int size) {
        return letters(at, size)
                .replaceFirst("(?s)\\x00.*", "")
                .replaceAll("\\p{Cntrl}", " ")
                .strip();
    }
}
