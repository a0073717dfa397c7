/** The formats of tile maps. */
@NullMarked
package nibblit.file.tilemap;

import org.jspecify.annotations.NullMarked;
