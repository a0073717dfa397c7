package nibblit.bench;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/**
 * What the command line asks of a table: numbers and names, and then JMH's options.
 *
 * @param pattern is found in the names of the rows to time
 */
record Request(String command, List<Integer> numbers, String pattern, CommandLineOptions jmh) {
    static Request parse(String command, List<String> args) throws CommandLineOptionException {
        List<String> own = args.stream().takeWhile(arg -> !arg.startsWith("-")).toList();
        CommandLineOptions jmh =
                new CommandLineOptions(args.subList(own.size(), args.size()).toArray(String[]::new));
        if (!jmh.getIncludes().isEmpty()) {
            throw new CommandLineOptionException("Put " + jmh.getIncludes() + " before JMH's options.");
        }
        Pattern number = Pattern.compile("\\d+");
        return new Request(
                command,
                own.stream()
                        .filter(number.asMatchPredicate())
                        .map(Integer::valueOf)
                        .toList(),
                own.stream().filter(number.asMatchPredicate().negate()).collect(Collectors.joining("|")),
                jmh);
    }

    Table table() {
        return Table.named(command, numbers);
    }
}
