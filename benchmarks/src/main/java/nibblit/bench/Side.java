package nibblit.bench;

/** Whose code a row times. */
enum Side {
    NIBBLIT,
    JAVA2D,
    NATIVE
}
