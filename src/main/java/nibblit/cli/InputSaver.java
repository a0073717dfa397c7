package nibblit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import nibblit.file.store.AtomicFile;
import nibblit.player.input.InputScript;

/** Writes the file of {@code run --save-input}, but never over a file of another kind, and never nothing over something. */
final class InputSaver {
    private final Path file;

    /** Throws if the file will not do, which is better learnt now than after the game. */
    InputSaver(Path file) {
        this.file = file;
        OutputGuard.checkAgainstSources(file);
        if (hasContent() && InputScript.heldBy(file).isEmpty()) {
            throw OutputGuard.refusal(file, "is not an input file");
        }
        AtomicFile.replacing(file).close();
    }

    private boolean hasContent() {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    /** Returns what the user must be told, if the file was left alone. */
    Optional<String> save(InputScript input) {
        AtomicFile.Content text = out -> out.write(input.toText().getBytes(UTF_8));
        if (input.frames().isEmpty()) {
            return Optional.of("The ROM showed no frame, so " + file + " was not written.");
        } else if (!input.pressesAnything()
                && hasContent()
                && InputScript.heldBy(file).map(InputScript::pressesAnything).orElse(true)) {
            return Optional.of("Nothing was pressed, so " + file + " is as it was, and this run is in "
                    + AtomicFile.writeFresh(file, text));
        }
        AtomicFile.write(file, text);
        return Optional.empty();
    }
}
