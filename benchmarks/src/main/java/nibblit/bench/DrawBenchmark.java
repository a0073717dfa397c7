package nibblit.bench;

import java.util.concurrent.TimeUnit;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One masked draw and one opaque put. Each fork sees a single size, so the JIT specialises more than it can in a real
 * program; {@code benchmarks/run peers} mixes them.
 */
@State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Workload.SPOTS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class DrawBenchmark {
    @Param({"8", "16", "21", "32", "64"})
    public int size;

    private final Surface screen = new Surface(Workload.WIDTH, Workload.HEIGHT);
    private Workload workload;

    @Setup
    public void setUp() {
        workload = new Workload(size);
    }

    @Benchmark
    public void sprite() {
        workload.drawAll(screen);
    }

    @Benchmark
    public void copy() {
        workload.putAll(screen, Rop.COPY);
    }
}
