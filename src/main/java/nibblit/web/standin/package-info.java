/** What takes the place, in a page, of methods that a browser lacks or that its Java library gets wrong. */
@NullMarked
package nibblit.web.standin;

import org.jspecify.annotations.NullMarked;
