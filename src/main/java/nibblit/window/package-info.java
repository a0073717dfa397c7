/** The AWT canvas and window, with the keyboard, the mouse and the sound device. */
@NullMarked
package nibblit.window;

import org.jspecify.annotations.NullMarked;
