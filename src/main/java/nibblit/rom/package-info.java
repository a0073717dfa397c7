/** Finds, compiles, caches, loads and watches a ROM's source. It is not part of the library's jar. */
@NullMarked
package nibblit.rom;

import org.jspecify.annotations.NullMarked;
