/** Surfaces of colour indices, and everything that draws on them. Every pixel loop is here; nothing here needs AWT. */
@NullMarked
package nibblit.raster;

import org.jspecify.annotations.NullMarked;
