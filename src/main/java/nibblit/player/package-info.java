/** Runs a ROM in a window, with the host keys, or headless to a recording. */
@NullMarked
package nibblit.player;

import org.jspecify.annotations.NullMarked;
