package nibblit.raster.kernel;

/**
 * Extend this to have each of a class's methods compiled by itself. Nothing is thrown: HotSpot does not inline the
 * methods of a {@code Throwable} into code that is itself being inlined, and no public annotation says the same. So call
 * them through a small method.
 *
 * <p>On JDK 17, vector code that is inlined about a dozen calls deep runs out of inlining levels, and every vector
 * becomes an object. {@code DeepCallsIT} shows it. A JVM flag would not reach library users, and calls through a method
 * handle cost a small sprite 5%.
 */
@SuppressWarnings("serial")
public abstract class NeverInlined extends Throwable {}
