package nibblit.web.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.ZoneId;
import nibblit.file.Picture;
import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Surface;

/** Shows a chequer board, prints its input, counts its runs in a save, and does something odd on each of some keys. */
public final class Tester implements Rom {
    public static final String TITLE = "</title></script><img src=x> & \"{{SCRIPT}}\" $1 \u00e9";

    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        for (int at = 0; at < 320 * 200; at++) {
            screen.setPixel(at % 320, at / 320, (at + at / 320) % 2 == 0 ? 15 : 1);
        }
        machine.setTitle(TITLE);
        machine.setIcon(Picture.of(screen.get(0, 0, 2, 2), machine.palette()));
        int runs = machine.has("runs.txt") ? Integer.parseInt(machine.text("runs.txt")) : 0;
        System.out.println("runs " + runs);
        Input input = machine.input();
        input.bind(Button.B, Key.K);
        while (machine.running()) {
            input.events().stream()
                    .filter(event -> !(event instanceof InputEvent.MouseMoved))
                    .forEach(System.out::println);
            if (input.pressed(Key.MOUSE_LEFT) || input.wheel() != 0) {
                System.out.println("at " + input.mouseX() + " " + input.mouseY());
            }
            input.typed().chars().forEach(letter -> obey(machine, letter));
            machine.present();
        }
        machine.save("runs.txt", String.valueOf(runs + 1).getBytes(UTF_8));
        System.out.println("saved " + machine.text("runs.txt"));
    }

    private static void obey(Machine machine, int letter) {
        switch (letter) {
            case 'n' -> System.out.println("frame " + machine.frame());
            case 'r' -> machine.setFrameRate(35);
            case 'b' -> machine.beeper().beep();
            case 'f' -> machine.setFullscreen(true);
            case 'q' -> machine.quit();
            case 'e' -> System.exit(0);
            case 'p' -> new IllegalStateException("traced").printStackTrace(System.out);
            case 'z' -> System.out.println(1 / (letter - 'z')); // The line that divides.
            case 'i' -> System.out.println(TITLE.toCharArray()[letter]);
            case 't' -> System.out.println("zone " + ZoneId.systemDefault());
            case 'o' -> System.out.println(depth(1));
            case 'm' -> System.out.println(machine.text("</script>"));
            default -> {}
        }
    }

    private static int depth(int sofar) {
        return sofar == 0 ? 0 : 1 + depth(sofar + 1);
    }
}
