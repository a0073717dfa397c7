/** Sounds, songs and the mixer that plays them. Start at {@link nibblit.sound.Mixer}. */
@NullMarked
package nibblit.sound;

import org.jspecify.annotations.NullMarked;
