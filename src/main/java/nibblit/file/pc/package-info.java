/** How a PC laid pixels out in bytes: bit planes, GET arrays and video memory. */
@NullMarked
package nibblit.file.pc;

import org.jspecify.annotations.NullMarked;
