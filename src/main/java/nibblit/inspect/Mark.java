package nibblit.inspect;

import org.jspecify.annotations.Nullable;

/**
 * When pixels were drawn, and by what.
 *
 * @param title such as {@code Put AND}, or empty for what was there before the watching began
 * @param subject the actor or map that was drawn or erased, if any
 * @param source the surface that the pixels came from, if any
 */
record Mark(
        long frame,
        String title,
        Origin origin,
        @Nullable Thing subject,
        @Nullable Thing source) {
    Mark titled(String newTitle) {
        return new Mark(frame, newTitle, origin, subject, source);
    }
}
