/** Windows' BitBlt and its relatives, on any surface. */
@NullMarked
package nibblit.gdi;

import org.jspecify.annotations.NullMarked;
