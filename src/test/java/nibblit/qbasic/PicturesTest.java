package nibblit.qbasic;

import static nibblit.qbasic.Listings.run;
import static nibblit.qbasic.QBasic.PSET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import nibblit.raster.Mode;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class PicturesTest {
    @Test
    void putSeesEveryChangeToTheArray() {
        run("", 7, qb -> {
            int[] longs = {0, 0x00010004, 0x00f03050};
            qb.put(0, 0, longs, 1, PSET);
            longs[2] = 0xf0000000;
            qb.put(0, 1, longs, 1, PSET);
            byte[] bytes = new byte[15];
            qb.get(0, 0, 3, 1, bytes, 3);
            bytes[7] = 0;
            qb.put(0, 2, bytes, 3, PSET);
            assertEquals(
                    "4567\n8888\n4466\n8888\n", qb.surface().get(0, 0, 4, 4).toText());
            assertEquals(
                    "12\n", qb.toSurface(qb.toArray(Surface.parse("12")), 0).toText());
        });
    }

    @Test
    void twoPicturesThatWantOneSlotAreBothKept() {
        // The hash multiplies by the golden ratio, so indices a large Fibonacci number apart land together.
        int far = 46_368;
        short[] array = new short[far + 3];
        System.arraycopy(QBasic.data(8, 1, 5), 0, array, 0, 3);
        System.arraycopy(QBasic.data(8, 1, 6), 0, array, far, 3);
        PictureCache cache = new PictureCache();
        Surface first = cache.read(array, 0, Mode.SCREEN_13);
        Surface second = cache.read(array, far, Mode.SCREEN_13);
        assertEquals(List.of(5, 6), List.of(first.pixel(0, 0), second.pixel(0, 0)));
        assertSame(first, cache.read(array, 0, Mode.SCREEN_13));
        assertSame(second, cache.read(array, far, Mode.SCREEN_13));
    }
}
