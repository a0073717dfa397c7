import nibblit.machine.InputEvent;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Mode;
import nibblit.raster.Surface;

/** Shows and prints its input, on a backdrop of noise that a screenshot can be searched for. */
public class Echo implements Rom {
    @Override
    public void run(Machine machine) {
        Surface screen = machine.screen(Mode.SCREEN_7);
        byte[] noise = new byte[320 * 200];
        machine.random().nextBytes(noise);
        screen.setPixels(noise);
        screen.text(machine.text("words.txt"), 0, 0, 15);
        System.out.println("started with " + machine.text("words.txt"));
        String typed = "";
        while (machine.running()) {
            for (InputEvent event : machine.input().events()) {
                System.out.println(event);
            }
            typed += machine.input().typed();
            screen.text(typed, 0, 50, 15);
            if (machine.input().pressed(Key.MOUSE_LEFT)) {
                screen.fill(machine.input().mouseX(), machine.input().mouseY(), 5, 5, 14);
            }
            machine.present();
        }
    }
}
