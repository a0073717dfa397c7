/** The desktop's decoder of PNG, BMP and JPEG. A page gets its pictures decoded already. */
@NullMarked
package nibblit.file.imageio;

import org.jspecify.annotations.NullMarked;
