package example.game;

import nibblit.file.FileException;
import nibblit.machine.Frame;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.player.Cartridge;
import nibblit.player.Nibblit;
import nibblit.player.Recorder;

public class Game implements Rom {
    public static void main(String[] args) {
        Frame frame = new Recorder(Cartridge.of(new Game())).run(1, each -> {});
        System.out.println("kernels: " + Nibblit.kernels());
        System.out.println("pixels: " + frame.pixel(0, 0) + " " + frame.pixel(10, 0));
    }

    @Override
    public void run(Machine machine) {
        machine.screen().put(machine.image("hero.png"), 0, 0);
        machine.atlas("hero.json").sprite("foot").draw(machine.screen(), 10, 0);
        try {
            machine.image("villain.png");
        } catch (FileException missing) {
            System.out.println(missing.getMessage());
        }
    }
}
