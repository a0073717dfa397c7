package nibblit.qbasic;

/** What LINE makes of its two points. */
public enum Box {
    /** A line: the option left out. */
    NONE,
    /** The outline of a box. */
    B,
    /** A filled box. */
    BF
}
