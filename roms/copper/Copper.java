import java.util.Arrays;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.sprite.SheetFont;

/** Copper bars and a sine scroller. The screen holds three colours, and each row gives them new values. */
public class Copper implements Rom {
    private static final String TEXT =
            "          Nibblit ♥ a palette for every scanline ... greetings to all who blit ...";
    private static final int[] BARS = {0xff3050, 0xff9020, 0xffe030, 0x30e060, 0x30b0ff, 0xb060ff};
    private static final int BAR_HEIGHT = 17;

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        SheetFont font = SheetFont.of(Font.CP437_8X16, 1).scaled(3);
        Surface banner = new Surface(font.width(TEXT), 2 * font.height());
        font.draw(banner, TEXT, 0, 0);
        font.recoloured(colour -> 2).draw(banner, TEXT, 0, font.height());
        Palette night = Palette.gradient(200, 0x000010, 0x201050, 0x000010);
        Palette chrome = Palette.gradient(200, 0x60c0ff, 0xffffff, 0xffd060, 0xffffff, 0x60c0ff);
        int[] backdrop = new int[200];

        while (machine.running()) {
            double time = machine.seconds() * Math.PI / 2;
            Arrays.setAll(backdrop, night::rgb);
            for (int bar = 0; bar < BARS.length; bar++) {
                int top = (int) (92 + 84 * Math.sin(time - bar * 0.3));
                for (int row = 0; row < BAR_HEIGHT; row++) {
                    backdrop[top + row] = Palette.mix(0, BARS[bar], Math.sin(Math.PI * (row + 1) / (BAR_HEIGHT + 1)));
                }
            }
            for (int y = 0; y < 200; y++) {
                // Colour 0 is the backdrop, 1 the letters and 2 their shadow; 3 is a letter over a shadow.
                machine.setRowPalette(
                        y, Palette.of(backdrop[y], chrome.rgb(y), Palette.mix(backdrop[y], 0, 0.7), chrome.rgb(y)));
            }

            screen.clear(0);
            for (int x = 0; x < 320; x++) {
                int column = (int) ((x + 2 * machine.frame()) % banner.width());
                int y = (int) (76 + 40 * Math.sin(x / 60.0 + 2 * time));
                screen.put(banner, column, 0, 1, font.height(), x, y, Rop.OR);
                screen.put(banner, column, font.height(), 1, font.height(), x + 3, y + 3, Rop.OR);
            }

            machine.present();
        }
    }
}
