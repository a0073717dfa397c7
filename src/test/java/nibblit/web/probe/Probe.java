package nibblit.web.probe;

import java.util.function.Supplier;
import nibblit.machine.Machine;
import nibblit.machine.Rom;

/** Prints what Java's language and library make of many inputs, to be compared between a JVM and a browser. */
public final class Probe implements Rom {
    @Override
    public void run(Machine machine) {
        NumberProbes.run(machine.random());
        TextProbes.run();
        CollectionProbes.run();
        new Shaker().run();
        Pipelines.run();
        CornerProbes.run();
        BasicProbes.run(machine);
        new LanguageProbes(machine).run();
        System.out.println("done");
    }

    static void say(String name, Supplier<Object> result) {
        String text;
        try {
            text = String.valueOf(result.get());
        } catch (IllegalArgumentException refused) {
            text = refused instanceof NumberFormatException ? "no number" : "refused";
        } catch (IndexOutOfBoundsException outside) {
            text = "outside";
        } catch (RuntimeException thrown) {
            text = thrown.getClass().getName();
        }
        StringBuilder line = new StringBuilder(name + " = ");
        text.chars().forEach(next -> line.append(next < ' ' || next > '~' ? "<" + next + ">" : (char) next));
        System.out.println(line);
    }
}
