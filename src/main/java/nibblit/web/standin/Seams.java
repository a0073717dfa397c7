package nibblit.web.standin;

import nibblit.file.codec.DecodedPicture;
import nibblit.file.codec.PictureFormat;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.kernel.KernelChoice;
import nibblit.raster.kernel.Kernels;
import nibblit.raster.trace.ThreadWitness;
import nibblit.raster.trace.Witness;
import nibblit.resource.Resources;
import nibblit.web.Packed;

/** The four places where the core reaches for the desktop. */
public final class Seams {
    private Seams() {}

    /** In WebAssembly the plain loops are the fastest. */
    @StandsIn(KernelChoice.class)
    public static Kernels choose() {
        return new Kernels();
    }

    /** A page has no inspector. */
    @StandsIn(ThreadWitness.class)
    public static Witness present() {
        return Witness.NOBODY;
    }

    @StandsIn(Resources.class)
    public static byte[] builtIn(Class<?> beside, String name) {
        return Packed.read(Packed.keyOfResource(name)).orElseThrow();
    }

    @StandsIn(PictureFormat.class)
    public static Bitmap readWithImageIo(FileContent file) {
        return DecodedPicture.read(
                file,
                Packed.read(Packed.keyOfPicture(file.bytes()))
                        .orElseThrow(() -> file.problem("a page reads a PNG, BMP or JPEG only if it was packed as a"
                                + " file. Keep it beside the source, or make it a GIF")));
    }
}
