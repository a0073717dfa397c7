/** Plays ProTracker and FastTracker modules, a tick at a time. */
@NullMarked
package nibblit.sound.tracker;

import org.jspecify.annotations.NullMarked;
