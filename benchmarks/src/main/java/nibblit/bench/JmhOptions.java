package nibblit.bench;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** What every run of JMH starts from. */
final class JmhOptions {
    private JmhOptions() {}

    /** Forks get this JVM's arguments, which choose the kernels, even if the user gives others too. */
    static ChainedOptionsBuilder from(Options given) {
        return new OptionsBuilder()
                .parent(given)
                .shouldFailOnError(true)
                .syncIterations(false)
                .jvmArgs(Stream.concat(
                                ManagementFactory.getRuntimeMXBean().getInputArguments().stream(),
                                given.getJvmArgs().orElse(List.of()).stream())
                        .toArray(String[]::new));
    }
}
