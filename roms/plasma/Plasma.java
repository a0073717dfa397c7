import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;

/** A plasma that is drawn once. Only its palette moves. */
public class Plasma implements Rom {
    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_13);
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 320; x++) {
                double waves = Math.sin(x / 41.0 + Math.sin(y / 37.0))
                        + Math.sin(y / 29.0 - x / 83.0)
                        + Math.sin(Math.hypot(x - 210, y - 70) / 23.0);
                screen.setPixel(x, y, Math.floorMod((int) (waves * 18 + 64), 64));
            }
        }
        Palette colours = Palette.gradient(65, 0x140c3c, 0xa0208c, 0xff7830, 0xfff0a0, 0x28b4c8, 0x140c3c);
        while (machine.running()) {
            machine.setPalette(colours.cycled(0, 63, machine.frame() / 2));
            machine.present();
        }
    }
}
