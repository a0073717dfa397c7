package nibblit.web.standin;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * TeaVM's queues lose their order when something is taken from the middle, and its heap breaks ties the other way, so
 * that a search would find another path.
 */
public final class Queues {
    private Queues() {}

    /** Closes the gap from the head's side, and says so by returning false. */
    @StandsIn(ArrayDeque.class)
    public static boolean removeAt(ArrayDeque<?> deque, int gap) {
        @Nullable Object[] ring = array(deque);
        int at = gap;
        while (at != head(deque)) {
            int before = (at + ring.length - 1) % ring.length;
            ring[at] = ring[before];
            at = before;
        }
        ring[at] = null;
        head(deque, (at + 1) % ring.length);
        return false;
    }

    @StandsIn(PriorityQueue.class)
    public static void removeAt(PriorityQueue<Object> queue, int gap) {
        @Nullable Object[] heap = data(queue);
        int end = queue.size() - 1;
        Object last = heap[end];
        heap[end] = null;
        size(queue, end);
        if (gap < end) {
            heap[gap] = last;
            sink(queue, gap);
            for (int at = gap;
                    at > 0 && comparator(queue).compare(heap[at], heap[(at - 1) / 2]) < 0;
                    at = (at - 1) / 2) {
                swap(heap, at, (at - 1) / 2);
            }
        }
    }

    @StandsIn(PriorityQueue.class)
    public static boolean removeIf(PriorityQueue<Object> queue, Predicate<Object> unwanted) {
        List<Object> kept = new ArrayList<>(queue);
        if (!kept.removeIf(unwanted)) {
            return false;
        }
        queue.clear();
        fillFromCollection(queue, kept);
        return true;
    }

    @StandsIn(PriorityQueue.class)
    public static void fillFromCollection(PriorityQueue<Object> queue, Collection<Object> elements) {
        System.arraycopy(elements.toArray(), 0, data(queue), 0, elements.size());
        size(queue, elements.size());
        for (int at = elements.size() / 2 - 1; at >= 0; at--) {
            sink(queue, at);
        }
    }

    private static void sink(PriorityQueue<Object> queue, int from) {
        @Nullable Object[] heap = data(queue);
        Comparator<@Nullable Object> order = comparator(queue);
        for (int at = from, child; (child = 2 * at + 1) < queue.size(); at = child) {
            child += child + 1 < queue.size() && order.compare(heap[child], heap[child + 1]) > 0 ? 1 : 0;
            if (order.compare(heap[at], heap[child]) <= 0) {
                return;
            }
            swap(heap, at, child);
        }
    }

    private static void swap(@Nullable Object[] heap, int one, int other) {
        Object held = heap[one];
        heap[one] = heap[other];
        heap[other] = held;
    }

    @Reaches
    private static native @Nullable Object[] array(ArrayDeque<?> deque);

    @Reaches
    private static native int head(ArrayDeque<?> deque);

    @Reaches
    private static native void head(ArrayDeque<?> deque, int head);

    @Reaches
    private static native @Nullable Object[] data(PriorityQueue<?> queue);

    @Reaches
    private static native void size(PriorityQueue<?> queue, int size);

    @Reaches
    private static native Comparator<@Nullable Object> comparator(PriorityQueue<?> queue);
}
