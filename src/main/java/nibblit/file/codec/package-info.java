/** The picture formats: from bytes to bitmaps, and back. */
@NullMarked
package nibblit.file.codec;

import org.jspecify.annotations.NullMarked;
