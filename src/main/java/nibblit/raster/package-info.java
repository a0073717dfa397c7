/** Surfaces of colour indices, and everything that draws on them. To see how, read the source of {@code Blitter}. */
@NullMarked
package nibblit.raster;

import org.jspecify.annotations.NullMarked;
