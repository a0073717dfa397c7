package nibblit.sound.format;

import com.jcraft.jogg.Buffer;
import nibblit.file.content.FileContent;

/**
 * Walks a Vorbis setup header for the sizes in it. The library takes memory for whatever they say, and a few bytes can
 * say gigabytes. The limits are some ten times what encoders write.
 */
final class VorbisSetup {
    private static final int MAX_DIMENSIONS = 16;
    private static final int MAX_ENTRIES = 1 << 16;
    private static final int MAX_VALUES_IN_ALL = 1 << 22;
    private static final int MAX_RESIDUE_END = 1 << 16;
    private static final int MAX_CLASS_WORDS = 1 << 12;

    private final FileContent file;
    private final Buffer bits = new Buffer();
    private final int[] dimensions = new int[256];
    private int values;

    VorbisSetup(FileContent file, byte[] header) {
        this.file = file;
        int signature = "\5vorbis".length();
        bits.readinit(header, signature, header.length - signature);
    }

    void checkSizes() {
        for (int book = 0, books = read(8) + 1; book < books; book++) {
            checkCodebook(book);
        }
        bits.adv(16 * (read(6) + 1));
        for (int floors = read(6) + 1; floors > 0; floors--) {
            skipFloor();
        }
        for (int residues = read(6) + 1; residues > 0; residues--) {
            checkResidue();
        }
    }

    private void checkCodebook(int book) {
        bits.adv(24);
        int size = read(16);
        int entries = read(24);
        require(size > 0 && size <= MAX_DIMENSIONS && entries <= MAX_ENTRIES);
        dimensions[book] = size;
        values += size * entries;
        require(values <= MAX_VALUES_IN_ALL);
        skipCodeLengths(entries);
        int lookup = read(4);
        if (lookup > 0) {
            bits.adv(64);
            int valueBits = read(4) + 1;
            int root = 0;
            while (power(root + 1, size) <= entries) {
                root++;
            }
            bits.adv(1 + valueBits * (lookup == 1 ? root : size * entries));
        }
    }

    private void skipCodeLengths(int entries) {
        boolean ordered = read(1) == 1;
        boolean sparse = read(ordered ? 5 : 1) == 1 && !ordered;
        for (int done = 0; done < entries; ) {
            if (ordered) {
                done += read(Integer.SIZE - Integer.numberOfLeadingZeros(entries - done));
            } else {
                bits.adv(!sparse || read(1) == 1 ? 5 : 0);
                done++;
            }
        }
    }

    private void skipFloor() {
        if (read(16) == 0) {
            bits.adv(54);
            bits.adv(8 * (read(4) + 1));
            return;
        }
        int[] uses = new int[16];
        int classes = 0;
        for (int partitions = read(5); partitions > 0; partitions--) {
            int kind = read(4);
            uses[kind]++;
            classes = Math.max(classes, kind + 1);
        }
        int points = 0;
        for (int kind = 0; kind < classes; kind++) {
            points += uses[kind] * (read(3) + 1);
            int subclassBits = read(2);
            bits.adv((subclassBits > 0 ? 8 : 0) + (8 << subclassBits));
        }
        bits.adv(2);
        bits.adv(points * read(4));
    }

    private void checkResidue() {
        bits.adv(16 + 24);
        require(read(24) <= MAX_RESIDUE_END);
        bits.adv(24);
        int classes = read(6) + 1;
        require(power(classes, dimensions[read(8)]) <= MAX_CLASS_WORDS);
        int books = 0;
        for (int kind = 0; kind < classes; kind++) {
            books += Integer.bitCount(read(3));
            books += read(1) == 1 ? Integer.bitCount(read(5)) : 0;
        }
        bits.adv(8 * books);
    }

    private static double power(int base, int exponent) {
        double power = 1;
        for (int i = 0; i < exponent; i++) {
            power *= base;
        }
        return power;
    }

    private int read(int count) {
        int value = bits.read(count);
        if (value < 0) {
            throw file.problem("its Vorbis headers are damaged");
        }
        return value;
    }

    private void require(boolean sane) {
        if (!sane) {
            throw file.problem("its Vorbis headers are damaged: they ask for tables larger than any encoder makes");
        }
    }
}
