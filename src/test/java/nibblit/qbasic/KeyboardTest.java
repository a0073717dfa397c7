package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    @Test
    void keysComeAsQBasicGaveThem() {
        StringBuilder keys = new StringBuilder();
        run("2 press a\n3 press up\n4 press enter\n5 press f1\n10-36 hold x\n50 press escape", 0, qb -> {
            for (String key = ""; !key.equals(QBasic.chr(27)); key = qb.inkey()) {
                keys.append(key);
            }
        });
        assertEquals("a\0H\r\0;xxx", keys.toString());

        Set<Integer> codes = new LinkedHashSet<>();
        run("2 down left\n2 up left", 0, qb -> IntStream.range(0, 100).forEach(any -> codes.add(qb.inp(0x60))));
        assertEquals(List.of(0, 75, 203), List.copyOf(codes));
    }
}
