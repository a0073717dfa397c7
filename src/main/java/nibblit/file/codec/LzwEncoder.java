package nibblit.file.codec;

import java.io.IOException;
import java.io.OutputStream;

/** GIF's compression. It keeps its tables between frames, and looks a string up with one array read. */
final class LzwEncoder {
    private static final int MAX_CODES = 4096;

    private final OutputStream out;

    /** For a code and a next symbol, the code of the longer string, or 0. */
    private short[] longer = {};

    /** Where in {@link #longer} each code is, so that clearing touches only what was used. */
    private final int[] places = new int[MAX_CODES];

    private final byte[] block = new byte[256];
    private int blockSize;
    private int bits;
    private int bitCount;
    private int symbolBits;
    private int codeBits;
    private int nextCode;

    /** The code of the symbols that are not yet written, or -1. */
    private int prefix;

    LzwEncoder(OutputStream out) {
        this.out = out;
    }

    void begin(int depth) throws IOException {
        symbolBits = Math.max(2, depth);
        if (longer.length < MAX_CODES << symbolBits) {
            longer = new short[MAX_CODES << symbolBits];
        }
        out.write(symbolBits);
        codeBits = symbolBits + 1;
        prefix = -1;
        clear();
    }

    void write(byte[] symbols, int count) throws IOException {
        int at = 0;
        int code = prefix < 0 ? symbols[at++] & 255 : prefix;
        int shift = symbolBits;
        for (; at < count; at++) {
            int symbol = symbols[at] & 255;
            int place = code << shift | symbol;
            int known = longer[place];
            if (known != 0) {
                code = known;
            } else {
                emit(code);
                learn(place);
                code = symbol;
            }
        }
        prefix = code;
    }

    private void learn(int place) throws IOException {
        if (nextCode == MAX_CODES) {
            clear();
            return;
        }
        if (nextCode == 1 << codeBits) {
            codeBits++;
        }
        places[nextCode] = place;
        longer[place] = (short) nextCode++;
    }

    void end() throws IOException {
        emit(prefix);
        // The decoder learns a string from that last code too, and may widen before it reads the end code.
        if (nextCode == 1 << codeBits && nextCode < MAX_CODES) {
            codeBits++;
        }
        emit((1 << symbolBits) + 1);
        codeBits = -bitCount & 7;
        emit(0);
        if (blockSize > 0) {
            flushBlock();
        }
        out.write(0);
    }

    private void clear() throws IOException {
        emit(1 << symbolBits);
        for (int code = 0; code < nextCode; code++) {
            longer[places[code]] = 0;
        }
        nextCode = (1 << symbolBits) + 2;
        codeBits = symbolBits + 1;
    }

    private void emit(int code) throws IOException {
        bits |= code << bitCount;
        for (bitCount += codeBits; bitCount >= 8; bitCount -= 8, bits >>>= 8) {
            block[++blockSize] = (byte) bits;
            if (blockSize == 255) {
                flushBlock();
            }
        }
    }

    private void flushBlock() throws IOException {
        block[0] = (byte) blockSize;
        out.write(block, 0, blockSize + 1);
        blockSize = 0;
    }
}
