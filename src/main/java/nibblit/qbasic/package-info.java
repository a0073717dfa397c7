/** QBasic's statements, for porting a listing line by line. Start at {@link nibblit.qbasic.QBasic}. */
@NullMarked
package nibblit.qbasic;

import org.jspecify.annotations.NullMarked;
