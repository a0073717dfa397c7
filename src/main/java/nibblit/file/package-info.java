/** Pictures, atlases and BSAVE files: what a program reads and writes. */
@NullMarked
package nibblit.file;

import org.jspecify.annotations.NullMarked;
