package nibblit.web.standin;

import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.AbstractList;
import java.util.AbstractSequentialList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import nibblit.web.Traces;
import org.jspecify.annotations.Nullable;

/** Everyday methods that TeaVM's library has, but with another result. */
public final class Slips {
    private static final @Nullable Long[] SMALL_LONGS = new Long[256];

    private Slips() {}

    @StandsIn(Enum.class)
    @SuppressWarnings("EnumOrdinal") // This is what the order of an enum means.
    public static int compareTo(Enum<?> one, Enum<?> other) {
        return one.ordinal() - other.ordinal();
    }

    @StandsIn(AbstractList.class)
    public static ListIterator<Object> listIterator(AbstractList<Object> list) {
        return list.listIterator(0);
    }

    @StandsIn(AbstractList.class)
    public static ListIterator<Object> listIterator(AbstractList<Object> list, int first) {
        return new ListCursor<>(list, first, () -> modCount(list));
    }

    /** TeaVM's own notices the removal of the last but one element, which a JVM's lets pass. */
    @StandsIn(AbstractList.class)
    public static Iterator<Object> iterator(AbstractList<Object> list) {
        return list.listIterator(0);
    }

    @Reaches
    private static native int modCount(AbstractList<?> list);

    @StandsIn(AbstractSequentialList.class)
    public static Iterator<Object> iterator(AbstractSequentialList<Object> list) {
        ListIterator<Object> links = list.listIterator(0);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return links.nextIndex() < list.size();
            }

            @Override
            public Object next() {
                return links.next();
            }

            @Override
            public void remove() {
                links.remove();
            }
        };
    }

    @StandsIn(Map.class)
    public static Map<?, ?> copyOf(Map<?, ?> map) {
        return map.isEmpty() ? Map.of() : copyUnlessEmpty(map);
    }

    @Replaced("copyOf")
    private static native Map<?, ?> copyUnlessEmpty(Map<?, ?> map);

    public static int withoutSign(int hash) {
        return hash & Integer.MAX_VALUE;
    }

    /** Small numbers are the same objects each time, and programs that compare them with == count on it. */
    @StandsIn(Long.class)
    public static Long valueOf(long value) {
        if (value != (byte) value) {
            return newLong(value);
        }
        int slot = (int) value & 255;
        Long known = SMALL_LONGS[slot];
        if (known == null) {
            known = newLong(value);
            SMALL_LONGS[slot] = known;
        }
        return known;
    }

    @Replaced("valueOf")
    private static native Long newLong(long value);

    @StandsIn(Throwable.class)
    public static void printStackTrace(Throwable thrown, PrintStream out) {
        out.println(thrown + Traces.of(thrown));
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

    @StandsIn(Charset.class)
    public static Charset forName(String name) {
        return Set.of("IBM437", "IBM-437", "CP437", "437").contains(name.toUpperCase(Locale.ROOT))
                ? new DosCharset()
                : standardCharset(name);
    }

    @Replaced("forName")
    private static native Charset standardCharset(String name);
}
