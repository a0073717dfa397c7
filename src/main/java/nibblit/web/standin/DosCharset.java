package nibblit.web.standin;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import nibblit.text.Cp437;

/** IBM437, in which old programs' text files are. Unlike a screen, it takes the first 32 codes for control codes. */
final class DosCharset extends Charset {
    DosCharset() {
        super("IBM437", new String[0]);
    }

    private static char character(int code) {
        return code < 128 ? (char) code : Cp437.character(code);
    }

    @Override
    public boolean contains(Charset other) {
        return other instanceof DosCharset;
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                while (in.hasRemaining() && out.hasRemaining()) {
                    out.put(character(in.get() & 255));
                }
                return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CharsetEncoder(this, 1, 1) {
            @Override
            protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
                while (in.hasRemaining() && out.hasRemaining()) {
                    char next = in.get();
                    int code = next < 128 ? next : Cp437.code(next);
                    out.put((byte) (character(code) == next ? code : '?'));
                }
                return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
            }
        };
    }
}
