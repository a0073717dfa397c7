/** The host in a browser. It runs as WebAssembly, and reaches the page's scripts through {@link Page} alone. */
@NullMarked
package nibblit.web;

import org.jspecify.annotations.NullMarked;
