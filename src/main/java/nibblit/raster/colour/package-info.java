/** How far apart two colours look, and which of a palette's is nearest. */
@NullMarked
package nibblit.raster.colour;

import org.jspecify.annotations.NullMarked;
