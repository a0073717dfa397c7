/** Makes the one HTML file that plays a ROM. */
@NullMarked
package nibblit.pack.page;

import org.jspecify.annotations.NullMarked;
