package nibblit.player;

import nibblit.raster.MaskedImage;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Runs the common kernels until the JIT has seen enough of them. Vector code is very slow before that. */
final class WarmUp {
    private WarmUp() {}

    static void run() {
        Surface target = new Surface(96, 64);
        for (int size : new int[] {16, 32, 12, 48, 64}) {
            Surface source = new Surface(size, 16);
            MaskedImage image = MaskedImage.keyed(source, 1);
            for (int i = 0; i < 1500; i++) {
                image.draw(target, 0, 0);
                target.put(source, 0, 0, Rop.COPY);
                target.put(source, 0, 0, Rop.XOR);
            }
        }
    }
}
