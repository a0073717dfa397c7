package nibblit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ParsersTest {
    @Test
    void damagedInputLetsOutOnlyTheDocumentedExceptions() {
        Random random = new Random(1);
        for (byte[] seed : Parsers.seeds()) {
            for (int trial = 0; trial < 150; trial++) {
                byte[] input = Arrays.copyOf(seed, trial % 5 == 0 ? 1 + random.nextInt(seed.length) : seed.length);
                for (int damage = random.nextInt(4); damage > 0 && input.length > 1; damage--) {
                    input[1 + random.nextInt(input.length - 1)] =
                            random.nextBoolean() ? (byte) random.nextInt() : seed[random.nextInt(seed.length)];
                }
                assertDoesNotThrow(() -> Parsers.fuzzerTestOneInput(input), () -> HexFormat.of()
                        .formatHex(input));
            }
        }
    }
}
