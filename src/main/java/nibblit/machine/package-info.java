/** What a ROM sees: the screen, input, time, sound and its own files. */
@NullMarked
package nibblit.machine;

import org.jspecify.annotations.NullMarked;
