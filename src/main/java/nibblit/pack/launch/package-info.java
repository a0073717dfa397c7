/** How an executable jar starts: a packed ROM's, or Nibblit's own. */
@NullMarked
package nibblit.pack.launch;

import org.jspecify.annotations.NullMarked;
