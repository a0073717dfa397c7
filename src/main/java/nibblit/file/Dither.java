package nibblit.file;

/** How a colour that the palette lacks is shown. */
public enum Dither {
    /** As the nearest colour. */
    NONE,
    /** As an 8x8 Bayer pattern, which stays still in an animation. */
    ORDERED,
    /** By passing each pixel's error on to its neighbours, which suits photographs. */
    FLOYD_STEINBERG
}
