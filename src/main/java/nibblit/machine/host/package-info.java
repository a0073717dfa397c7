/** What the machine and its hosts share, and a ROM never sees. */
@NullMarked
package nibblit.machine.host;

import org.jspecify.annotations.NullMarked;
