/** What a window and a page have in common: placing the picture, and queues for input and sound. */
@NullMarked
package nibblit.host;

import org.jspecify.annotations.NullMarked;
