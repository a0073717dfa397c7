/** What the inspector needs to hear beyond a watcher's events. No picture depends on any of it. */
@NullMarked
package nibblit.raster.trace;

import org.jspecify.annotations.NullMarked;
