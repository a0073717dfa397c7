/** The PC speaker's synthesiser: tones and PLAY strings in, the samples of a square wave out. */
@NullMarked
package nibblit.sound.beeper;

import org.jspecify.annotations.NullMarked;
