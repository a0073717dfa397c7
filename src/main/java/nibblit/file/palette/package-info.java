/** The formats of palette files. */
@NullMarked
package nibblit.file.palette;

import org.jspecify.annotations.NullMarked;
