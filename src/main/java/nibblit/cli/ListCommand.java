package nibblit.cli;

import java.util.List;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.RomSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Lists the built-in ROMs.")
final class ListCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        List<RomSource> roms = BuiltInRoms.all();
        int width = roms.stream().mapToInt(rom -> rom.name().length()).max().orElse(1);
        for (RomSource rom : roms) {
            spec.commandLine().getOut().printf("%-" + width + "s  %s%n", rom.name(), rom.description());
        }
    }
}
