package nibblit.file.atlas;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The program that wrote an atlas, as far as that decides what its numbers mean. */
record Exporter(String app, String version) {
    private static final Pattern RELEASE = Pattern.compile("1\\.(?:2\\.(\\d{1,3})|3-beta(\\d{1,3}))");

    static Exporter of(Json meta) {
        return new Exporter(meta.text("app", "").toLowerCase(Locale.ROOT), meta.text("version", ""));
    }

    boolean mayBeAseprite() {
        return app.isEmpty() || isAseprite();
    }

    boolean isAseprite() {
        return app.contains("aseprite") || app.contains("libresprite");
    }

    /** From late 2019 to early 2022, Ignore Empty moved the tags up to close the gaps that it left. */
    boolean closesGaps() {
        Matcher release = RELEASE.matcher(version);
        if (!release.lookingAt()) {
            return false;
        }
        if (release.group(1) == null) {
            return Integer.parseInt(release.group(2)) <= 15;
        }
        int patch = Integer.parseInt(release.group(1));
        return patch >= 16 && patch <= 34;
    }

    /** Builds from source have had these versions both in and after those years. */
    boolean mayCloseGaps() {
        return version.startsWith("1.x-dev") || version.startsWith("1.3-dev");
    }
}
