package nibblit.file.codec;

import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;

/** Undoes GIF's compression. Every string that a code stands for is in the output already, so it is copied from there. */
final class LzwDecoder {
    private static final int MAX_CODES = 4096;
    private static final int NO_MORE = -1;

    private final FileContent file;
    private final byte[] data;
    private final int[] starts = new int[MAX_CODES];
    private final int[] lengths = new int[MAX_CODES];

    private int position;
    private int pieceEnd;
    private int end;
    private int bits;
    private int bitCount;

    LzwDecoder(FileContent file) {
        this.file = file;
        data = file.bytes();
    }

    /** Returns a frame's indices in the order in which they are stored. */
    byte[] decode(GifBlocks.Image image) {
        Bitmap.checkSize(file.name(), image.area().width(), image.area().height());
        int symbolBits = data[image.dataStart()] & 255;
        if (symbolBits < 1 || symbolBits > 8) {
            throw file.problem("the GIF is damaged: a frame says that its pixels have " + symbolBits + " bits");
        }
        position = image.dataStart() + 1;
        pieceEnd = position;
        end = image.end();
        bits = 0;
        bitCount = 0;
        byte[] indices = new byte[image.area().width() * image.area().height()];
        if (!fill(indices, symbolBits)) {
            throw file.problem("the GIF is cut off or damaged: a frame's pixels stop short at byte " + end);
        }
        return indices;
    }

    private boolean fill(byte[] indices, int symbolBits) {
        int clear = 1 << symbolBits;
        int nextCode = clear + 2;
        int codeBits = symbolBits + 1;
        for (int at = 0, length = 0; at < indices.length; at += length) {
            int code = read(codeBits);
            if (code == NO_MORE || code == clear + 1) {
                return false;
            } else if (code == clear) {
                nextCode = clear + 2;
                codeBits = symbolBits + 1;
                length = 0;
                continue;
            }
            if (length > 0 && nextCode < MAX_CODES) {
                // The new string is the last one, and the first index of this one.
                starts[nextCode] = at - length;
                lengths[nextCode++] = length + 1;
                if (nextCode == 1 << codeBits && nextCode < MAX_CODES) {
                    codeBits++;
                }
            }
            if (code < clear || code >= nextCode) {
                // A code that means nothing yet spoils the picture, but does not end it.
                indices[at] = (byte) (code < clear ? code : 0);
                length = 1;
            } else {
                length = Math.min(lengths[code], indices.length - at);
                System.arraycopy(indices, starts[code], indices, at, length - 1);
                // The newest string ends with the first index that was just copied.
                indices[at + length - 1] = indices[starts[code] + length - 1];
            }
        }
        return true;
    }

    /** One byte of zeros follows the data, for files that leave out their last few bits. */
    private int read(int codeBits) {
        for (; bitCount < codeBits; bitCount += 8, position++) {
            if (position > end) {
                return NO_MORE;
            } else if (position == pieceEnd && position < end) {
                pieceEnd += 1 + (data[position++] & 255);
            }
            bits |= (position < end ? data[position] & 255 : 0) << bitCount;
        }
        int code = bits & ((1 << codeBits) - 1);
        bits >>>= codeBits;
        bitCount -= codeBits;
        return code;
    }
}
