/** Sprites, sheets, animations, tile maps and the sprite manager. */
@NullMarked
package nibblit.sprite;

import org.jspecify.annotations.NullMarked;
