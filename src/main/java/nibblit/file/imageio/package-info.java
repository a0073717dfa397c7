/** The desktop's decoder of PNG, BMP and JPEG. Another host replaces {@link ImageIoDecoder}. */
@NullMarked
package nibblit.file.imageio;

import org.jspecify.annotations.NullMarked;
