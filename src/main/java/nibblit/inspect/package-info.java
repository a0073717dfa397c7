/** Records the operations of a frame, and explains any pixel of it. */
@NullMarked
package nibblit.inspect;

import org.jspecify.annotations.NullMarked;
