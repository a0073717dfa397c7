/** Writes a run to files: a GIF, pictures, sound and video. */
@NullMarked
package nibblit.player.recording;

import org.jspecify.annotations.NullMarked;
