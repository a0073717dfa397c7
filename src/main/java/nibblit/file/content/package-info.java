/** A file's bytes under its name, which every reader starts from. */
@NullMarked
package nibblit.file.content;

import org.jspecify.annotations.NullMarked;
