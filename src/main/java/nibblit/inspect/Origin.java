package nibblit.inspect;

/**
 * The line of a ROM that something came from.
 *
 * @param place such as {@code Walk.java:12}
 * @param text the line itself, if the source is at hand
 * @param owner the simple name of the class that the line is in
 * @param call what the line called, such as {@code Surface.put}
 */
record Origin(String place, String text, String owner, String call) {
    static final Origin UNKNOWN = new Origin("", "", "", "");

    /** For the host's own work, such as keeping the front buffer. */
    static final Origin HOST = new Origin("", "", "", "host");

    /** Tells whether the line hands what it makes to another, which is the one to name it. */
    boolean returns() {
        return text.startsWith("return ");
    }

    /** Tells whether the call takes a copy of pixels for later. */
    boolean isGet() {
        return switch (call) {
            case "Surface.get", "Surface.copy", "QBasic.get", "SpriteManager.<init>" -> true;
            default -> false;
        };
    }

    /** Tells whether it is one of GDI's blits, which convert and merge pixels on surfaces of their own. */
    boolean isBlt() {
        return call.startsWith("DeviceContext.") && call.endsWith("Blt");
    }
}
