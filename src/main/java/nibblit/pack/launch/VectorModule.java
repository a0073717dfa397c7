package nibblit.pack.launch;

/**
 * Loads the Vector API into a running JVM. {@code --add-modules} warns at every start and a manifest cannot ask for a
 * module, so the executable jars export the JDK's own module loader to themselves and call it.
 */
public final class VectorModule {
    /** The value of {@code Add-Exports} that a jar's manifest needs. */
    public static final String EXPORT = "java.base/jdk.internal.module";

    private VectorModule() {}

    /** Has effect only before the first blit. */
    public static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException unavailable) {
            // The long kernels draw the same pixels.
        }
    }
}
