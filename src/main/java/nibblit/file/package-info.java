/** Picture, palette, atlas, tile map, GET array, BSAVE and GIF formats. */
@NullMarked
package nibblit.file;

import org.jspecify.annotations.NullMarked;
