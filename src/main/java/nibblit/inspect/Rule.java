package nibblit.inspect;

import nibblit.raster.Rop;
import org.jspecify.annotations.Nullable;

/**
 * How a step makes each pixel.
 *
 * @param formula with {@code {D}}, {@code {S}} and {@code {P}} for the destination, the source and the brush
 * @param rop the truth table, or null if colours are looked up in a table or only read
 * @param note what else a reader must know, or nothing
 */
record Rule(String formula, @Nullable Rop rop, String note) {
    static final Rule READ = new Rule("read {D}", null, "");
    static final Rule SET = new Rule("SET {P}", Rop.PATCOPY, "");
    static final Rule BLEND = new Rule("BLEND {S} OVER {D}", null, "");
    static final Rule LOOK_UP_SOURCE = new Rule("LOOK UP {S}", null, "");
    static final Rule LOOK_UP_DESTINATION = new Rule("LOOK UP {D}", null, "");

    static Rule of(Rop rop) {
        return new Rule(formula(rop), rop, "");
    }

    Rule noting(String more) {
        return new Rule(formula, rop, (note + " " + more).strip());
    }

    /** Tells whether nothing is left of the pixel that was there. */
    boolean replaces() {
        return !formula.contains("{D}");
    }

    private static String formula(Rop rop) {
        return switch (rop.code()) {
            case 0xcc -> "COPY {S}";
            case 0x88, 0xee, 0x66 -> "{D} " + rop + " {S}";
            case 0x33 -> "NOT {S}";
            case 0x44 -> "(NOT {D}) AND {S}";
            case 0x11 -> "NOT ({D} OR {S})";
            case 0xc0 -> "{P} AND {S}";
            case 0xbb -> "{D} OR (NOT {S})";
            case 0xf0 -> "FILL {P}";
            case 0xfb -> "{D} OR {P} OR (NOT {S})";
            case 0x5a -> "{D} XOR {P}";
            case 0x55 -> "NOT {D}";
            default ->
                rop
                        + (rop.usesBrush() ? " P={P}" : "")
                        + (rop.usesSource() ? " S={S}" : "")
                        + (rop.usesDestination() ? " D={D}" : "");
        };
    }
}
