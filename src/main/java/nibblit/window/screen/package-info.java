/** Frames onto an AWT canvas and its window, and the keyboard and mouse back. */
@NullMarked
package nibblit.window.screen;

import org.jspecify.annotations.NullMarked;
