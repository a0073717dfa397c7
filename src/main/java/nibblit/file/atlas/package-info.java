/** Works out what an Aseprite or TexturePacker export means. */
@NullMarked
package nibblit.file.atlas;

import org.jspecify.annotations.NullMarked;
