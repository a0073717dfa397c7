package nibblit.pack;

import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.store.RecordingMark;
import nibblit.player.input.InputScript;
import nibblit.raster.Mode;
import nibblit.rom.RomSource;

/** Knows what gathers in a ROM's folder, and may match a pattern such as {@code who + ".png"} by accident. */
record Clutter(RomSource source, RomNames names, Set<String> allFiles) {
    private static final Pattern LEFT_BY_PROGRAMS = Pattern.compile("(?is).*(\\.log|thumbs\\.db|desktop\\.ini)");
    private static final Pattern SIGN_OF_A_COPY = Pattern.compile(
            "(?i)(?<=^|/)copy (\\(\\d+\\) )?of |(( - | |_)\\(?copy( \\d+)?\\)?( \\(\\d+\\))?| \\(\\d+\\)|\\.(bak|old|orig)|~)(?=\\.\\w+$)");

    boolean isLogOrCopy(String file) {
        String original = SIGN_OF_A_COPY.matcher(file).replaceFirst("");
        return LEFT_BY_PROGRAMS.matcher(file).matches() || (!original.equals(file) && allFiles.contains(original));
    }

    boolean isRecording(String file) {
        Path path = source.folder().resolve(file);
        return RecordingMark.isOn(path)
                || isUnmarkedScreenshot(file, path)
                || InputScript.heldBy(path).isPresent();
    }

    /** It has the name that F12 gives, which the ROM itself never says, and it is no smaller than the usual screen. */
    private boolean isUnmarkedScreenshot(String file, Path path) {
        String stem = file.replaceFirst(".*/", "").replaceFirst("(-\\d+)?\\.(png|gif)$", "");
        if (file.endsWith(stem) || !source.isNamedLike(stem) || names.knows(stem)) {
            return false;
        }
        try {
            Picture picture = Picture.read(path);
            return picture.width() >= Mode.SCREEN_7.width() && picture.height() >= Mode.SCREEN_7.height();
        } catch (FileException noArtEither) {
            return true;
        }
    }
}
