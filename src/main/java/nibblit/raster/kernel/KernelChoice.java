package nibblit.raster.kernel;

/** Picks the fastest kernels that this JVM can run. The property {@code nibblit.kernels} can ask for slower ones. */
public final class KernelChoice {
    public static final Kernels BEST = choose();

    private KernelChoice() {}

    private static Kernels choose() {
        String wanted = System.getProperty("nibblit.kernels", "vector");
        if (wanted.equalsIgnoreCase("plain")) {
            return new Kernels();
        }
        // Without the optimising JIT, which IDEs often turn off, the Vector API is 65 times slower than longs.
        String vm = System.getProperty("java.vm.info", "");
        if (wanted.equalsIgnoreCase("long") || vm.contains("emulated-client") || vm.contains("interpreted")) {
            return new LongKernels();
        }
        try {
            // If module-info required the incubator module, every program's compiler would warn of it.
            KernelChoice.class
                    .getModule()
                    .addReads(Class.forName("jdk.incubator.vector.Vector").getModule());
            return Class.forName("nibblit.raster.kernel.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError absent) {
            return new LongKernels();
        }
    }
}
