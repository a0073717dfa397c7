package nibblit.bench;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rows that one command times and reports. */
interface Table {
    /** Makes a command's table. No numbers stand for the usual sizes, seed or length. */
    static Table named(String command, List<Integer> numbers) {
        return switch (command) {
            case "peers" -> new Peers(sizes(numbers, 8, 16, 21, 32, 64));
            case "wide" -> new Wide(sizes(numbers, 16, 48, 160));
            case "features" -> new Features(sizes(numbers, 16, 200));
            case "auto" -> new AutoCheck(numbers.isEmpty() ? List.of(1) : numbers);
            case "roms" -> new RomTimes(numbers.isEmpty() ? 3000 : numbers.get(0));
            case "sound" -> new SoundRows(SoundRows.modules());
            default -> throw new IllegalArgumentException("There is no table named " + command);
        };
    }

    private static List<Integer> sizes(List<Integer> given, Integer... usual) {
        if (given.stream().anyMatch(size -> size < 4 || size > 256)) {
            throw new IllegalArgumentException("Sizes must be from 4 to 256, not " + given);
        }
        return given.isEmpty() ? List.of(usual) : given.stream().distinct().toList();
    }

    /** Returns the same rows in the same order in every JVM. */
    Stream<Row> rows();

    /** Returns one side's rows that have a regular expression somewhere in their names. */
    default List<Row> picked(Side side, String pattern) {
        return rows().filter(row -> row.side() == side
                        && Pattern.compile(pattern).matcher(row.name()).find())
                .toList();
    }

    /** Returns how many JVMs time Nibblit's rows, unless the user says. */
    int forks();

    /** Returns the native programs that do the same rows, if there are any. */
    default Optional<Rivals> nativePeers() {
        return Optional.empty();
    }

    /** Returns how far a rival's picture may be from Nibblit's, or nothing if the two are not compared. */
    default Optional<Difference> tolerance(String name) {
        return Optional.empty();
    }

    void report(Results results);
}
