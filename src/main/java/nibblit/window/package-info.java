/** A screen to put in a window of your own. */
@NullMarked
package nibblit.window;

import org.jspecify.annotations.NullMarked;
