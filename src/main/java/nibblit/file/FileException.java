package nibblit.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file cannot be read or written. The message is one line that names the file and the cause. */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes the message {@code file: problem}. */
    public FileException(String file, String problem) {
        this(file, problem, null);
    }

    /** Makes the message {@code file: problem}, and keeps the exception behind it. */
    public FileException(String file, String problem, @Nullable Throwable cause) {
        super((file + ": " + problem).replaceAll("\\p{Cntrl}+", " "), cause);
    }

    /** Puts a failure of the file system into plain words. */
    public FileException(String file, IOException cause) {
        this(file, describe(cause), cause);
    }

    private static String describe(IOException failure) {
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            return Objects.requireNonNullElse(reason, "no such file");
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return Objects.requireNonNullElse(reason, failure.toString());
    }
}
