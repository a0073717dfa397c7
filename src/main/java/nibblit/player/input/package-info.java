/** Input files: all that a run must keep to be replayed. */
@NullMarked
package nibblit.player.input;

import org.jspecify.annotations.NullMarked;
