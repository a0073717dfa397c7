package nibblit.sound.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.stream.IntStream;

/** Lets damage to an Ogg get past its checksums, and so reach the decoder. */
public final class Oggs {
    private Oggs() {}

    public static byte[] withRightChecksums(byte[] file) {
        byte[] bytes = file.clone();
        for (int at = 0; at + 27 <= bytes.length && new String(bytes, at, 4, ISO_8859_1).equals("OggS"); ) {
            int body = Math.min(bytes.length, at + 27 + (bytes[at + 26] & 0xff));
            int end = Math.min(
                    bytes.length,
                    body
                            + IntStream.range(at + 27, body)
                                    .map(i -> bytes[i] & 0xff)
                                    .sum());
            int sum = 0;
            for (int i = at; i < end; i++) {
                sum ^= i >= at + 22 && i < at + 26 ? 0 : bytes[i] << 24;
                for (int bit = 0; bit < 8; bit++) {
                    sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
                }
            }
            System.arraycopy(Wav.buffer(4).putInt(sum).array(), 0, bytes, at + 22, 4);
            at = end;
        }
        return bytes;
    }
}
