/** The commands and the menu: options in, messages out. It is not part of the library's jar. */
@NullMarked
package nibblit.cli;

import org.jspecify.annotations.NullMarked;
