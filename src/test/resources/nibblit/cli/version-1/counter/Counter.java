import java.nio.charset.StandardCharsets;
import nibblit.machine.Machine;
import nibblit.machine.Rom;

/** Shows how often it has been started, and what is typed. */
public class Counter implements Rom {
    @Override
    public void run(Machine machine) {
        int count = machine.has("count.txt") ? Integer.parseInt(machine.text("count.txt")) : 0;
        machine.save("count.txt", String.valueOf(count + 1).getBytes(StandardCharsets.UTF_8));
        System.out.println("count " + count);
        String typed = "";
        while (machine.running()) {
            typed += machine.input().typed();
            machine.screen().text(count + " " + typed, 8, 8, 15);
            machine.present();
        }
    }
}
