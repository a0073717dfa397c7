package nibblit.file.atlas;

/** Why a file cannot tell which frames a tag means, and the export setting that would. */
enum Doubt {
    BACKWARDS("it ends before it starts, or starts before frame 0, as Ignore Empty can make it do in Aseprite 1.2;"
            + " export without Ignore Empty"),
    GRID("Split Grid has cut each of its frames into cells; export without Split Grid"),
    OWNER("it fits more than one of the sheet's sprites, or none, and the file does not say whose it is; export with"
            + " the default frame names and --tagname-format '{title}-{tag}'"),
    SAME_NAMES("the frames' names do not say which sprite, layer and tag each is from; export with the"
            + " default frame names, or put {title}, {layer} and {tag} in --filename-format"),
    FIRST_NUMBER("no frame has the number 0, and the file does not say whether the numbers start later or empty frames"
            + " were left out; export without Ignore Empty, and with {frame} in the frames' names"),
    WHICH_FRAMES("the file has fewer frames than its tags need, and does not say which were left out; export all the"
            + " frames (no --frame-range or Selected frames) without Ignore Empty, or use Split Tags"),
    NOT_EXPORTED("the file does not have those frames; export all the frames (no --tag, --frame-range or Selected"
            + " frames) without Ignore Empty"),
    LAYERS("its layers cannot be joined, because two that differ share a name or one has an unknown blend mode; give"
            + " each layer its own name, or export without Split Layers");

    final String causeAndFix;

    Doubt(String causeAndFix) {
        this.causeAndFix = causeAndFix;
    }
}
