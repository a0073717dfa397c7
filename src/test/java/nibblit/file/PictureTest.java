package nibblit.file;

import static org.junit.jupiter.api.Assertions.assertEquals;

import nibblit.TestFiles;
import nibblit.raster.Palette;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void aJpegInInksFromATurnedCameraLooksRight() {
        Picture photo = Picture.read(TestFiles.resource("file/turned-cmyk.jpg"));
        assertEquals("8x16", photo.width() + "x" + photo.height());
        assertEquals("6\n1\n", photo.toSurface(Palette.EGA).get(0, 7, 1, 2).toText());
    }
}
