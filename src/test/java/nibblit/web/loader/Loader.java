package nibblit.web.loader;

import java.util.Arrays;
import nibblit.file.Dither;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.machine.Speaker;
import nibblit.qbasic.QBasic;
import nibblit.raster.Surface;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/** Loads each file that files.txt lists, in each way that suits it, and prints what came of that. */
public final class Loader implements Rom {
    private int heard;

    @Override
    public void run(Machine outer) {
        Speaker ear = (samples, count) -> heard = 31 * heard + Arrays.hashCode(Arrays.copyOf(samples, 2 * count));
        for (String file : outer.text("files.txt").split("\n", 0)) {
            heard = 0;
            try {
                System.out.println(file + " = " + load(new Machine(frame -> {}, ear, outer::bytes, 1), file));
            } catch (FileException refusal) {
                System.out.println(refusal.getMessage());
            }
        }
        System.out.println("done");
    }

    private String load(Machine machine, String file) {
        Surface screen = machine.screen();
        String ending = file.substring(file.lastIndexOf('.') + 1);
        switch (ending) {
            case "wav", "ogg", "mod", "xm" -> {
                if (ending.equals("wav")) {
                    machine.mixer().play(machine.sound(file));
                } else {
                    machine.mixer().play(machine.song(file));
                }
                for (int frame = 0; frame < 120; frame++) {
                    machine.present();
                }
                return "sound " + heard;
            }
            case "json" -> {
                return machine.atlas(file).spriteNames() + " "
                        + machine.atlas(file).animationNames();
            }
            case "hex", "gpl", "pal", "act" -> {
                return machine.palette(file).toString();
            }
            case "csv", "txt" -> {
                SpriteSheet sheet = machine.sheet("tiles.png", 4, 4);
                TileMap map = ending.equals("csv") ? machine.tileMap(file, sheet) : machine.tileMap(file, sheet, ".#o");
                map.draw(screen, 0, 0);
            }
            case "bsv" -> {
                QBasic qb = new QBasic(machine);
                qb.screen(1);
                qb.bload(file);
            }
            default -> {
                Picture picture = machine.picture(file);
                int hash = 0;
                for (int at = 0; at < picture.width() * picture.height(); at++) {
                    hash = 31 * hash + picture.argb(at % picture.width(), at / picture.width());
                }
                screen.put(machine.image(file, Dither.FLOYD_STEINBERG), 0, 0);
                machine.setPalette(machine.palette(file));
                picture.toSprite(machine.palette()).draw(screen, 99, 9);
                return hash + " " + machine.palette() + Arrays.hashCode(screen.getPixels())
                        + (ending.equals("gif") ? " " + machine.animation(file).durationsMillis() : "");
            }
        }
        return "screen " + Arrays.hashCode(machine.screen().getPixels());
    }
}
