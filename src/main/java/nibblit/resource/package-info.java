/** Reads the files that lie beside a class. It is Nibblit's own plumbing, and no part of the API. */
@NullMarked
package nibblit.resource;

import org.jspecify.annotations.NullMarked;
