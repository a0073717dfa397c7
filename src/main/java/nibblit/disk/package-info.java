/** A ROM's files in folders and jars, and its saves. */
@NullMarked
package nibblit.disk;

import org.jspecify.annotations.NullMarked;
