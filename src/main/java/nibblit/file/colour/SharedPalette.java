package nibblit.file.colour;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nibblit.raster.Palette;

/** Gathers pinned colours and pictures, and makes one palette for them all. It keeps no picture's pixels. */
public final class SharedPalette {
    private static final int FREE = -1;

    private final Census census = new Census();

    /** The colour that is pinned at each index, or {@link #FREE}. */
    private final int[] places;

    /** Takes the colours to pin by their indices. */
    public SharedPalette(int maxColours, Map<Integer, Integer> pins) {
        if (maxColours < 1 || maxColours > 256) {
            throw new IllegalArgumentException("A palette holds 1 to 256 colours, not " + maxColours);
        }
        if (pins.size() > maxColours) {
            throw new IllegalArgumentException("Cannot pin " + pins.size() + " colours in a palette of " + maxColours
                    + "; pin fewer, or use more colours");
        }
        places = new int[maxColours];
        Arrays.fill(places, FREE);
        new TreeMap<>(pins).forEach((index, rgb) -> {
            if (index < 0 || index >= maxColours) {
                throw new IllegalArgumentException(
                        "Cannot pin a colour at index " + index + " of a palette that has 0 to " + (maxColours - 1)
                                + "; give each index and then its colour, as in Map.of(0, 0x000000)");
            }
            places[index] = rgb & 0xffffff;
        });
    }

    /** Pins a palette's colours from {@code firstIndex} on, except where one is pinned already. */
    public void pin(int firstIndex, Palette colours) {
        for (int at = 0; at < colours.size(); at++) {
            if (places[firstIndex + at] == FREE) {
                places[firstIndex + at] = colours.rgb(at);
            }
        }
    }

    /** Counts every pixel that is at least half opaque in the frames of one picture. */
    public SharedPalette add(List<Bitmap> frames) {
        census.add(frames);
        return this;
    }

    /** Fills the free places from the lowest, darkest first. One that is left over below a pin is black. */
    public Palette toPalette() {
        int[] pinned = Arrays.stream(places).filter(rgb -> rgb != FREE).toArray();
        int[] chosen = ColourReducer.best(census.samples(), pinned, places.length - pinned.length);
        int[] colours = new int[places.length];
        int size = 1;
        for (int index = 0, next = 0; index < places.length; index++) {
            if (places[index] != FREE || next < chosen.length) {
                colours[index] = places[index] != FREE ? places[index] : chosen[next++];
                size = index + 1;
            }
        }
        return Palette.of(Arrays.copyOf(colours, size));
    }
}
