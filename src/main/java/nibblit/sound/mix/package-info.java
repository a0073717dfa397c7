/** The mixer's works, in whole numbers: resampling, volume, summing and limiting. */
@NullMarked
package nibblit.sound.mix;

import org.jspecify.annotations.NullMarked;
