/** A picture in its own colours, and how those become a palette's. */
@NullMarked
package nibblit.file.colour;

import org.jspecify.annotations.NullMarked;
