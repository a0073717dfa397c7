/** The one clipper, and the rectangle that it gives. */
@NullMarked
package nibblit.raster.clip;

import org.jspecify.annotations.NullMarked;
