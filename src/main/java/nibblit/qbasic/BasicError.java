package nibblit.qbasic;

import nibblit.file.FileException;

/** One of QBasic's run-time errors. The message starts with its name, and gives the values. */
public final class BasicError extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** ERR. */
    private final int code;

    private BasicError(int code, String name, String detail) {
        super(name + ": " + detail);
        this.code = code;
    }

    private BasicError(int code, String name, FileException cause) {
        super(name + ": " + cause.getMessage(), cause);
        this.code = code;
    }

    static BasicError illegal(String detail) {
        return new BasicError(5, "Illegal function call", detail);
    }

    static BasicError overflow(String detail) {
        return new BasicError(6, "Overflow", detail);
    }

    static BasicError subscript(String detail) {
        return new BasicError(9, "Subscript out of range", detail);
    }

    static BasicError typeMismatch(String detail) {
        return new BasicError(13, "Type mismatch", detail);
    }

    static BasicError fileNotFound(FileException cause) {
        return new BasicError(53, "File not found", cause);
    }

    static BasicError badFileMode(FileException cause) {
        return new BasicError(54, "Bad file mode", cause);
    }

    static BasicError inputPastEnd(FileException cause) {
        return new BasicError(62, "Input past end of file", cause);
    }

    static BasicError fileAccess(FileException cause) {
        return new BasicError(75, "Path/File access error", cause);
    }

    /** Returns the number that ERR would: 5 for Illegal function call, 6 for Overflow, and so on. */
    public int code() {
        return code;
    }
}
