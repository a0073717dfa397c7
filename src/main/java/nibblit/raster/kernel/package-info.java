/** The tuned inner loops, on bare arrays. Each gives the pixels of a plain loop in {@code nibblit.raster}, sooner. */
@NullMarked
package nibblit.raster.kernel;

import org.jspecify.annotations.NullMarked;
