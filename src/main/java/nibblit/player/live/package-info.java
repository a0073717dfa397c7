/** Runs a ROM in a window, with the host keys. */
@NullMarked
package nibblit.player.live;

import org.jspecify.annotations.NullMarked;
