package nibblit.sound.tracker;

/** Which tracker's habits a module was written to. They differ in small ways that songs came to rely on. */
public enum Dialect {
    /** Four channels on an Amiga, within its three octaves. */
    PROTRACKER,
    /** Any other MOD. */
    PC_MOD,
    /** An XM with the Amiga's periods, in which a slide is faster the higher the note. */
    XM_AMIGA,
    /** An XM whose slides are even. */
    XM_LINEAR;

    boolean isXm() {
        return this == XM_AMIGA || this == XM_LINEAR;
    }
}
