package nibblit.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nibblit.Expect;
import nibblit.Program;
import nibblit.cli.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalIT {
    /** A line of a ROM, what it is said to use, and a word of the advice. */
    private static final List<List<String>> LINES = List.of(
            List.of(
                    "java.util.stream.Stream.of(1).map(Character::getName).forEach(m::setTitle);",
                    "Character.getName",
                    "simpler calls"),
            List.of("new java.io.File(\"a\").exists();", "java.io.File", "machine.bytes"),
            List.of("new Thread(m::frame).start();", "java.lang.Thread", "one thread"),
            List.of("m.setTitle(\"\" + new java.awt.Color(1).getRed());", "java.awt.Color", "0xRRGGBB"),
            List.of("m.setTitle(new Scanner(\"a\").next());", "java.util.Scanner", "String.split"),
            List.of("m.setTitle(new java.text.DecimalFormat(\"#\").format(1));", "DecimalFormat", "String.format"),
            List.of(
                    "nibblit.file.Picture.read(java.nio.file.Path.of(\"a\"));",
                    "java.nio.file.Path.of",
                    "machine.bytes"),
            List.of("new nibblit.player.Recorder(null).run(1, null);", "nibblit.player.Recorder", "main method"),
            List.of("m.setTitle(\"%tT\".formatted(1L));", "%t in a format", "DateTimeFormatter"),
            List.of("m.setTitle(\"\" + new java.awt.event.KeyAdapter() {});", "KeyAdapter", "Surface"),
            List.of(
                    "class T implements java.awt.event.ActionListener { public void actionPerformed(java.awt.event.ActionEvent e) {} } m.setTitle(\"\" + new T());",
                    "ActionListener",
                    "Surface"),
            List.of("m.random().nextGaussian(0, 1);", "Random.nextGaussian", "nextGaussian()"));

    @TempDir
    Path folder;

    @Test
    void eachLineThatABrowserCannotRunIsNamedWithWhatToUse() throws Exception {
        new Commands(folder.resolve("demo"))
                .rom(
                        "m.save(\"a.txt\", new byte[1]); if (m.frame() == 1) return;\n"
                                + String.join(
                                        "\n",
                                        LINES.stream().map(line -> line.get(0)).toList()),
                        "public static void main(String[] args) { nibblit.player.Nibblit.run(new Demo()); }");
        Files.writeString(folder.resolve("demo.html"), "old");
        List<String> said = Program.run(1, folder, Program.nibblit("pack demo -o demo.html"))
                .lines()
                .dropWhile(line -> !line.startsWith("Nothing was written"))
                .skip(1)
                .toList();
        assertEquals(LINES.size(), said.size(), said::toString);
        for (int at = 0; at < LINES.size(); at++) {
            Expect.contains(
                    said.get(at),
                    Path.of("demo/Demo.java") + ":" + (5 + at) + ": ",
                    LINES.get(at).get(1),
                    LINES.get(at).get(2));
        }
        assertEquals("old", Files.readString(folder.resolve("demo.html")));
        assertFalse(Files.exists(folder.resolve("demo/nibblit-id.txt")));
    }
}
