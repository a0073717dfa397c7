/** Which files make a release, and the jar that holds them. It is not part of the library's jar. */
@NullMarked
package nibblit.pack;

import org.jspecify.annotations.NullMarked;
