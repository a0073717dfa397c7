/** Reads WAV, Ogg Vorbis, MOD and XM files. */
@NullMarked
package nibblit.sound.format;

import org.jspecify.annotations.NullMarked;
