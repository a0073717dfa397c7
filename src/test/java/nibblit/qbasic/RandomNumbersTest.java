package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomNumbersTest {
    @Test
    void rndIsQBasicsOwn() {
        run("", 0, qb -> {
            assertEquals(
                    List.of(" .7055475", " .533424", " .5795186", " .5795186"),
                    Stream.of(qb.rnd(), qb.rnd(), qb.rnd(), qb.rnd(0))
                            .map(QBasic::str)
                            .toList());
            assertEquals(" .224007", QBasic.str(qb.rnd(-1)));
            qb.randomize(1);
            assertEquals(" .3335753", QBasic.str(qb.rnd()));
        });
    }
}
