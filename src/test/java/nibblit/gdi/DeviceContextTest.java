package nibblit.gdi;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import nibblit.raster.Rop;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;

class DeviceContextTest {
    private final Surface surface = Surface.parse("123");
    private final DeviceContext context = new DeviceContext(surface);

    @Test
    void anOperationThatUsesNoSourceNeedsNone() {
        context.bitBlt(1, 0, 1, 1, null, 0, 0, Rop.DSTINVERT);
        assertEquals("1d3\n", surface.toText());
    }

    @Test
    void aMissingSourceIsNamedAndNothingIsDrawn() {
        assertEquals(
                "There is no source, and XOR needs one",
                assertThrows(IllegalArgumentException.class, () -> context.bitBlt(0, 0, 3, 1, null, 0, 0, Rop.XOR))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> context.patBlt(0, 0, 3, 1, Rop.COPY));
        assertEquals("123\n", surface.toText());
    }
}
