package nibblit.web.standin;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** In TeaVM, a {@code subMap}, a {@code descendingMap} and their sets find no key near another. */
@SuppressWarnings("NonApiType") // A stand-in takes the very class.
public final class MapViews {
    private static final String VIEW = "java.util.TreeMap$MapView";

    private MapViews() {}

    /** TeaVM's own cannot reverse the natural order. */
    @StandsIn(TreeMap.class)
    public static void ensureRevertedComparator(TreeMap<Object, Object> map) {
        revertedComparator(map, Collections.reverseOrder(map.comparator()));
    }

    @Reaches
    private static native void revertedComparator(TreeMap<?, ?> map, Comparator<?> order);

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static Map.@Nullable Entry<Object, Object> ceilingEntry(NavigableMap<Object, Object> view, Object key) {
        return first(view, key, order -> order >= 0);
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static Map.@Nullable Entry<Object, Object> higherEntry(NavigableMap<Object, Object> view, Object key) {
        return first(view, key, order -> order > 0);
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static Map.@Nullable Entry<Object, Object> floorEntry(NavigableMap<Object, Object> view, Object key) {
        return ceilingEntry(view.descendingMap(), key);
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static Map.@Nullable Entry<Object, Object> lowerEntry(NavigableMap<Object, Object> view, Object key) {
        return higherEntry(view.descendingMap(), key);
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static @Nullable Object ceilingKey(NavigableMap<Object, Object> view, Object key) {
        return keyOf(ceilingEntry(view, key));
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static @Nullable Object higherKey(NavigableMap<Object, Object> view, Object key) {
        return keyOf(higherEntry(view, key));
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static @Nullable Object floorKey(NavigableMap<Object, Object> view, Object key) {
        return keyOf(floorEntry(view, key));
    }

    @StandsIn(value = NavigableMap.class, hidden = VIEW)
    public static @Nullable Object lowerKey(NavigableMap<Object, Object> view, Object key) {
        return keyOf(lowerEntry(view, key));
    }

    private static @Nullable Object keyOf(Map.@Nullable Entry<Object, Object> entry) {
        return entry == null ? null : entry.getKey();
    }

    @SuppressWarnings("unchecked") // A map with no comparator has keys that compare themselves.
    private static Map.@Nullable Entry<Object, Object> first(
            NavigableMap<Object, Object> view, Object key, IntPredicate wanted) {
        Comparator<Object> order = view.comparator();
        for (Map.Entry<Object, Object> entry : view.entrySet()) {
            Object own = entry.getKey();
            if (wanted.test(order == null ? ((Comparable<Object>) own).compareTo(key) : order.compare(own, key))) {
                return entry;
            }
        }
        return null;
    }
}
