package nibblit.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One pass of a {@link Table}'s row, in a JVM that has run the {@linkplain WarmUp#mix mix}. The mix takes seconds, so a fork serves all
 * the picked rows: each iteration takes the next, round and round, and {@link RowTimer} sorts the results out. Rows that
 * are compared thus share their compiled code and any slow spell of the machine.
 *
 * <p>JMH's own summary, and a profiler's, average over the rows, so they mean something only when one row is picked. A
 * row's pictures stay in the processor's cache, as a large game's would not.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class RowBenchmark {
    @Param("peers")
    public String table;

    @Param("[]")
    public String numbers;

    @Param("NIBBLIT")
    public String side;

    @Param("sprite-16")
    public String rows;

    /** The longest that the mix may take. With 0, the JIT sees only the picked rows, and only JMH warms them up. */
    @Param("12")
    public double mixSeconds;

    private List<Job> jobs;
    private int turn;
    private Job job;

    /** What JMH reports with each iteration's time. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counters {
        private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        public long operationsInPass;
        public long allocatedBytes;
        public long compilingMillis;

        private long allocatedBefore;
        private long compilingBefore;

        @Setup(Level.Iteration)
        public void start() {
            compilingBefore = WarmUp.compilingMillis();
            allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
        }

        @TearDown(Level.Iteration)
        public void stop() {
            allocatedBytes = THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore;
            compilingMillis = WarmUp.compilingMillis() - compilingBefore;
        }
    }

    @Setup(Level.Trial)
    public void warmUp() {
        List<Integer> given = Pattern.compile("\\d+")
                .matcher(numbers)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        jobs = Table.named(table, given).picked(Side.valueOf(side), rows).stream()
                .map(row -> row.job().get())
                .toList();
        WarmUp warmUp = new WarmUp(mixSeconds);
        if (Side.valueOf(side) == Side.NIBBLIT) {
            warmUp.mix();
        }
        jobs.forEach(warmUp::settle);
    }

    @Setup(Level.Iteration)
    public void nextRow() {
        job = jobs.get(turn++ % jobs.size());
    }

    @Benchmark
    public void pass(Counters counters) {
        job.pass().run();
        counters.operationsInPass = job.operations();
    }
}
