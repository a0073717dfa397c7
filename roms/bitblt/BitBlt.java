import nibblit.gdi.DeviceContext;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Rop;

/** The Visual Basic way: mask and sprite go into an off-screen buffer, and one BitBlt shows it. */
public class BitBlt implements Rom {
    private static final int KEY = 13;

    @Override
    public void run(Machine machine) {
        DeviceContext screen = new DeviceContext(machine.screen(Mode.SCREEN_7));
        DeviceContext buffer = screen.createCompatible(320, 200);
        DeviceContext hills = new DeviceContext(machine.image("hills.png"));
        DeviceContext sprite = new DeviceContext(machine.image("balloon.png"));
        int width = sprite.surface().width();
        int height = sprite.surface().height();

        // Colour to monochrome: the source's background colour becomes 1, and every other 0.
        DeviceContext mask = DeviceContext.monochrome(width, height);
        sprite.setBkColor(KEY);
        mask.bitBlt(0, 0, width, height, sprite, 0, 0, Rop.SRCCOPY);
        // And back: 1 becomes the key again, so XOR turns the sprite's background black.
        sprite.bitBlt(0, 0, width, height, mask, 0, 0, Rop.SRCINVERT);

        while (machine.running()) {
            buffer.bitBlt(0, 0, 320, 200, hills, 0, 0, Rop.SRCCOPY);
            for (int size = 1; size <= 3; size++) { // in thirds, far ones first
                int x = (int) (machine.frame() * size / 3 + 130L * size) % (320 + width) - width;
                int y = (int) (88 - 14 * size + 8 * size * Math.sin(machine.seconds() + 2 * size));
                int wide = width * size / 3;
                int high = height * size / 3;
                buffer.stretchBlt(x, y, wide, high, mask, 0, 0, width, height, Rop.SRCAND);
                buffer.stretchBlt(x, y, wide, high, sprite, 0, 0, width, height, Rop.SRCPAINT);
            }
            screen.bitBlt(0, 0, 320, 200, buffer, 0, 0, Rop.SRCCOPY);
            machine.present();
        }
    }
}
