/** Characters, lines and BASIC's command strings, with only the library that a browser has. */
@NullMarked
package nibblit.text;

import org.jspecify.annotations.NullMarked;
