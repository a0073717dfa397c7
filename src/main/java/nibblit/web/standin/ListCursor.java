package nibblit.web.standin;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.function.IntSupplier;

/** Walks a list by index. TeaVM's own ends too soon once something has been added through it. */
final class ListCursor<T> implements ListIterator<T> {
    private final List<T> list;
    private final IntSupplier changes;
    private int knownChanges;
    private int next;
    private int last = -1;

    ListCursor(List<T> list, int next, IntSupplier changes) {
        this.list = list;
        this.changes = changes;
        knownChanges = changes.getAsInt();
        this.next = next;
    }

    @Override
    public boolean hasNext() {
        return next != list.size();
    }

    @Override
    public boolean hasPrevious() {
        return next > 0;
    }

    @Override
    public T next() {
        return step(next, 1);
    }

    @Override
    public T previous() {
        return step(next - 1, -1);
    }

    private T step(int over, int direction) {
        if (changes.getAsInt() != knownChanges) {
            throw new ConcurrentModificationException();
        } else if (over < 0 || over >= list.size()) {
            throw new NoSuchElementException();
        }
        next += direction;
        last = over;
        return list.get(over);
    }

    @Override
    public int nextIndex() {
        return next;
    }

    @Override
    public int previousIndex() {
        return next - 1;
    }

    @Override
    public void remove() {
        if (last < 0) {
            throw new IllegalStateException();
        }
        list.remove(last);
        next = last;
        noteChange();
    }

    @Override
    public void set(T element) {
        list.set(last, element);
    }

    @Override
    public void add(T element) {
        list.add(next++, element);
        noteChange();
    }

    private void noteChange() {
        last = -1;
        knownChanges = changes.getAsInt();
    }
}
