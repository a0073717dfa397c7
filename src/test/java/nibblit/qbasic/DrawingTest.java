package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static nibblit.qbasic.QBasic.OMIT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import nibblit.Expect;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class DrawingTest {
    @Test
    void anArcReachesItsExactEnd() {
        Surface screen = run("", 9, qb -> qb.circle(100, 100, 10, 1, 15 * Math.PI / 8, Math.PI / 4))
                .get(0)
                .toSurface();
        assertEquals(1, screen.pixel(109, 103));
    }

    @Test
    void aNegativeAspectFlattens() {
        Surface flat = run("", 9, qb -> qb.circle(99, 99, 50, 4, OMIT, OMIT, 0.43))
                .get(0)
                .toSurface();
        Expect.samePixels(
                flat,
                run("", 9, qb -> qb.circle(99, 99, 50, 4, OMIT, OMIT, -1.57))
                        .get(0)
                        .toSurface());
    }
}
