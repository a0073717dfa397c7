package nibblit.web.standin;

import java.nio.charset.Charset;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Everyday methods that TeaVM's library has, but with another result. */
public final class Slips {
    private Slips() {}

    @StandsIn(Enum.class)
    @SuppressWarnings("EnumOrdinal") // This is what the order of an enum means.
    public static int compareTo(Enum<?> one, Enum<?> other) {
        return one.ordinal() - other.ordinal();
    }

    @StandsIn(Optional.class)
    public static String toString(Optional<?> optional) {
        return optional.isPresent() ? "Optional[" + optional.get() + "]" : "Optional.empty";
    }

    @StandsIn(AbstractList.class)
    public static ListIterator<Object> listIterator(AbstractList<Object> list) {
        return list.listIterator(0);
    }

    @StandsIn(AbstractList.class)
    public static ListIterator<Object> listIterator(AbstractList<Object> list, int first) {
        return new ListCursor<>(list, first);
    }

    @StandsIn(TreeSet.class)
    @SuppressWarnings("NonApiType") // A stand-in takes the very class.
    public static NavigableSet<Object> subSet(
            TreeSet<Object> set, Object from, boolean withFrom, Object to, boolean withTo) {
        return set.tailSet(from, withFrom).headSet(to, withTo);
    }

    @StandsIn(Collections.class)
    public static void rotate(List<?> list, int distance) {
        if (!list.isEmpty()) {
            rotateUnlessEmpty(list, distance);
        }
    }

    @Replaced("rotate")
    private static native void rotateUnlessEmpty(List<?> list, int distance);

    @StandsIn(String.class)
    public static String toUpperCase(String text) {
        return upperLetterByLetter(text.replace("\u00df", "SS"));
    }

    @Replaced("toUpperCase")
    private static native String upperLetterByLetter(String text);

    @StandsIn(Charset.class)
    public static Charset forName(String name) {
        return Set.of("IBM437", "IBM-437", "CP437", "437").contains(name.toUpperCase(Locale.ROOT))
                ? new DosCharset()
                : standardCharset(name);
    }

    @Replaced("forName")
    private static native Charset standardCharset(String name);
}
