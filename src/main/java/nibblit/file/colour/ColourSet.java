package nibblit.file.colour;

import java.util.Arrays;

/** Numbers distinct colours in the order in which they are met, up to a capacity, without boxing. */
final class ColourSet {
    private final int[] colours;

    /** Open addressing. A slot holds a colour's number plus one, or 0. */
    private final int[] slots;

    private final int shift;
    private int size;

    ColourSet(int capacity) {
        colours = new int[capacity];
        slots = new int[Integer.highestOneBit(capacity) * 8];
        shift = Integer.numberOfLeadingZeros(slots.length - 1);
    }

    /** Returns the colour's number, or -1 if it is new and the set is full. */
    int add(int colour) {
        int slot = (colour * 0x9e3779b1) >>> shift;
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (colours[slots[slot] - 1] == colour) {
                return slots[slot] - 1;
            }
        }
        if (size == colours.length) {
            return -1;
        }
        colours[size] = colour;
        slots[slot] = ++size;
        return size - 1;
    }

    int[] toArray() {
        return Arrays.copyOf(colours, size);
    }
}
