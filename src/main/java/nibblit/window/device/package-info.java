/** The clock and the sound device, which make a run take real time. */
@NullMarked
package nibblit.window.device;

import org.jspecify.annotations.NullMarked;
