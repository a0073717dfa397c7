/** A ROM as every player takes it. */
@NullMarked
package nibblit.player.cartridge;

import org.jspecify.annotations.NullMarked;
