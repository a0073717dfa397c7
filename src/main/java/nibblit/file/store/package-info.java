/** Files on a disk: read whole, and written whole or not at all. A browser never comes here. */
@NullMarked
package nibblit.file.store;

import org.jspecify.annotations.NullMarked;
