/** The {@code nibblit} command: finds, compiles, reloads and packs ROMs. It is not part of the library's jar. */
@NullMarked
package nibblit.cli;

import org.jspecify.annotations.NullMarked;
