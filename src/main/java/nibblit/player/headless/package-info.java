/** Runs a ROM without a display, to files or for the inspector. */
@NullMarked
package nibblit.player.headless;

import org.jspecify.annotations.NullMarked;
