package nibblit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import nibblit.file.Atlas;
import nibblit.file.FileContent;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.raster.Palette;

/** What one of a ROM's files says that may be the name of another. */
final class Mentions {
    private static final Pattern COMMENT = Pattern.compile("#|//");
    private static final Pattern FIELD = Pattern.compile("[^,;:=|\t\"“”<>\\[\\]{}]+");
    private static final Pattern WORD = Pattern.compile("[^\\s'()]+");

    private Mentions() {}

    /** Returns names that count from the file's own folder, or from the ROM's. */
    static Set<String> in(Path path) {
        FileContent file = FileContent.read(path);
        Set<String> names = new LinkedHashSet<>();
        if (!Picture.recognises(file) && !readsAsAtlas(file, path, names)) {
            try {
                file.forEachLine(line -> {
                    if (!COMMENT.matcher(line).lookingAt()) {
                        addFields(line, names);
                    }
                });
            } catch (FileException notText) {
                // Only the ROM can read it.
            }
        }
        return names;
    }

    /** An atlas names its frames after the artist's own files, so only the pictures that it is read from count. */
    private static boolean readsAsAtlas(FileContent json, Path path, Set<String> names) {
        List<String> pictures = new ArrayList<>();
        try {
            Atlas.read(
                    json,
                    name -> {
                        FileContent picture = FileContent.read(path.resolveSibling(name));
                        pictures.add(name);
                        return picture;
                    },
                    Palette.MONOCHROME);
            names.addAll(pictures);
            return true;
        } catch (FileException other) {
            return false;
        }
    }

    private static void addFields(String line, Set<String> names) {
        FIELD.matcher(line)
                .results()
                .map(field -> field.group().strip())
                .filter(field -> field.chars().anyMatch(Character::isLetter))
                .forEach(field -> {
                    names.add(field);
                    WORD.matcher(field)
                            .results()
                            .map(word -> word.group())
                            .filter(word -> word.indexOf('.') > 0 || word.contains("/"))
                            .forEach(names::add);
                });
    }
}
