package nibblit.web.probe;

import static nibblit.web.probe.Probe.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Does hundreds of random things to each kind of collection, and says what each one returns and leaves. */
@SuppressWarnings("JdkObsolete") // ROMs use LinkedList too.
final class Shaker {
    private static final int STEPS = 400;

    private final Random random = new Random(11);

    void run() {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>())) {
            shake(list, String::valueOf, n -> any(list, n), n -> inList(list, n));
        }
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new LinkedList<>())) {
            shake(deque, String::valueOf, n -> any(deque, n), n -> inDeque(deque, n));
        }
        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.comparing(n -> n / 5));
        shake(
                heap,
                String::valueOf,
                heap::offer,
                heap::offer,
                heap::offer,
                heap::remove,
                n -> heap.poll(),
                n -> heap.removeIf(x -> x % 9 == n));
        TreeSet<Integer> tree = new TreeSet<>();
        shake(tree, String::valueOf, n -> any(tree, n), n -> any(tree, n), n -> inTree(tree, n));
        Collection<Integer> linked = new LinkedHashSet<>();
        shake(linked, String::valueOf, n -> any(linked, n));
        Collection<Integer> hashed = new HashSet<>();
        shake(
                hashed,
                set -> new TreeSet<>(set).toString(),
                hashed::add,
                hashed::remove,
                n -> hashed.removeIf(x -> x % 9 == n));
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(
                new TreeMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>(4, 0.75f, true))) {
            shake(map, String::valueOf, n -> inMap(map, n));
        }
        Map<Integer, Integer> hashMap = new HashMap<>();
        shake(hashMap, map -> new TreeMap<>(map).toString(), n -> inMap(hashMap, n));
        BitSet bits = new BitSet();
        shake(bits, String::valueOf, n -> inBits(bits, 3 * n));
    }

    @SafeVarargs
    private <T> void shake(T subject, Function<T, String> content, IntFunction<Object>... moves) {
        for (int step = 0; step < STEPS; step++) {
            IntFunction<Object> move = moves[random.nextInt(moves.length)];
            int number = random.nextInt(40);
            say(
                    step + " " + subject.getClass().getSimpleName(),
                    () -> move.apply(number) + " " + content.apply(subject));
        }
    }

    private Object any(Collection<Integer> all, Integer n) {
        return switch (random.nextInt(12)) {
            case 0 -> all.remove(n);
            case 1 -> all.removeIf(x -> x % 11 == n);
            case 2 -> all.removeAll(List.of(n, n + 1));
            case 3 -> all.addAll(List.of(n, 1, n + 2));
            case 4 -> dropSome(all.iterator(), n);
            case 5 ->
                all.contains(n) + " " + List.of(all.toArray())
                        + all.stream().limit(3).toList();
            default -> all.add(n);
        };
    }

    private static List<Integer> dropSome(Iterator<Integer> each, int n) {
        List<Integer> seen = new ArrayList<>();
        while (each.hasNext()) {
            seen.add(each.next());
            if (seen.size() % 13 == n) {
                each.remove();
            }
        }
        return seen;
    }

    private Object inList(List<Integer> list, int n) {
        int at = n % (list.size() + 1);
        switch (random.nextInt(9)) {
            case 0 -> list.add(at, n);
            case 1 -> list.addAll(at, List.of(n, -n));
            case 2 -> list.subList(at, Math.min(list.size(), at + 2)).clear();
            case 3 -> Collections.shuffle(list, random);
            case 4 -> list.subList(at / 2, at).sort(null);
            case 5 -> {
                ListIterator<Integer> each = list.listIterator(at);
                each.add(n);
                each.previous();
                each.set(n + 1);
                return each.next() + " " + each.hasNext();
            }
            case 6 -> Collections.rotate(list, n - 20);
            case 7 -> list.add(at / 2, list.isEmpty() ? n : list.remove(list.size() - 1));
            default -> list.replaceAll(x -> (x + 1) % 40);
        }
        return list.indexOf(n) + " " + list.lastIndexOf(n);
    }

    private Object inDeque(Deque<Integer> deque, int n) {
        return switch (random.nextInt(6)) {
            case 0 -> deque.offerFirst(n);
            case 1 -> deque.pollFirst();
            case 2 -> deque.pollLast();
            case 3 -> deque.removeLastOccurrence(n);
            case 4 -> dropSome(deque.descendingIterator(), n);
            default -> deque.peekFirst() + " " + deque.peekLast();
        };
    }

    private Object inTree(NavigableSet<Integer> tree, int n) {
        NavigableSet<Integer> view = List.of(
                        tree,
                        tree.descendingSet(),
                        tree.headSet(30, true),
                        tree.tailSet(9, false).descendingSet())
                .get(random.nextInt(4));
        return switch (random.nextInt(5)) {
            case 0 -> tree.pollFirst() + " " + tree.pollLast();
            case 1 -> tree.subSet(n, true, n + 9, true) + " " + tree.headSet(n).size();
            case 2 -> dropSome(view.descendingIterator(), n);
            case 3 -> tree.descendingSet().tailSet(n);
            default ->
                Stream.of(view.floor(n), view.ceiling(n), view.lower(n), view.higher(n))
                        .map(String::valueOf)
                        .toList();
        };
    }

    private Object inMap(Map<Integer, Integer> map, int n) {
        return switch (random.nextInt(11)) {
            case 0 -> map.remove(n);
            case 1 -> map.getOrDefault(n, -1);
            case 2 -> map.merge(n, 1, (old, one) -> old % 3 == 0 ? null : old + one);
            case 3 -> map.computeIfAbsent(n, key -> 2 * key);
            case 4 -> map.compute(n, (key, old) -> old == null ? key : null);
            case 5 -> map.putIfAbsent(n, 5);
            case 6 -> map.values().removeIf(value -> value == n);
            case 7 -> map.entrySet().removeIf(entry -> entry.getKey() % 17 == n);
            case 8 -> map.equals(new HashMap<>(map)) + " " + map.hashCode() + map.containsValue(n);
            default -> map.put(n, n / 2);
        };
    }

    private Object inBits(BitSet bits, int n) {
        switch (random.nextInt(6)) {
            case 0 -> bits.set(n, n + n / 3);
            case 1 -> bits.clear(n, n + n / 2);
            case 2 -> bits.flip(n / 2, n);
            case 3 -> bits.xor(bits.get(n / 3, n));
            case 4 -> bits.clear(n);
            default -> bits.set(n);
        }
        return List.of(
                bits.nextSetBit(n), bits.nextClearBit(n), bits.previousClearBit(n), bits.length(), bits.cardinality());
    }
}
