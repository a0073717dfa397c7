package nibblit.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One frame of a {@link Scene}, each strategy in a fork of its own. The scene stays in the processor's cache from frame
 * to frame, and the JIT sees nothing else, so a game will see somewhat higher times. {@code benchmarks/run auto} has
 * the ways share a JVM with other drawing.
 */
@State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class EraseBenchmark {
    @Param({Scene.GET_PUT, "SAVE_RESTORE", "FULL_REDRAW", "DIRTY_RECTS", "AUTO"})
    public String strategy;

    @Param({"1", "10", "30", "100", "1000", "10000"})
    public int count;

    @Param("16")
    public int size;

    @Param("320x200")
    public String screen;

    @Param("100")
    public int moving;

    @Param("false")
    public boolean scrolling;

    @Param("false")
    public boolean statusBar;

    private Scene scene;

    @Setup
    public void setUp() {
        scene = new Scene(strategy, new Scene.Shape(count, List.of(size), screen, moving, scrolling, statusBar, false));
    }

    @Benchmark
    public void draw() {
        scene.frame();
    }

    /** Adds the copy to the front buffer and the frame's sound, but no window. */
    @Benchmark
    public void drawAndPresent() {
        scene.frame();
        scene.machine.present();
    }
}
