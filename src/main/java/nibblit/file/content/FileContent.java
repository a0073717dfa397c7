package nibblit.file.content;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nibblit.file.FileException;
import nibblit.text.TextLines;

/** The bytes of a file, with the name that messages call it by. Every loader starts from one. */
public final class FileContent {
    /** The largest file that is read, which leaves room for the largest picture uncompressed. */
    public static final int MAX_BYTES = 512 << 20;

    private final String name;
    private final byte[] bytes;

    /** Wraps bytes from anywhere, without copying them. */
    public FileContent(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the bytes themselves, not a copy. */
    public byte[] bytes() {
        return bytes;
    }

    /**
     * Returns the content as text, without a byte-order mark and with every line ending in {@code \n}. Bytes that are not
     * UTF-8 throw a {@link FileException}.
     */
    public String text() {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            String text = StandardCharsets.UTF_8.newDecoder().decode(in).toString();
            return text.substring(text.startsWith("\ufeff") ? 1 : 0).replaceAll("\r\n?", "\n");
        } catch (CharacterCodingException wrong) {
            throw notUtf8(in.position());
        }
    }

    private FileException notUtf8(int offset) {
        if (has(0, "\u00ff\u00fe") || has(0, "\u00fe\u00ff")) {
            return problem("the text is UTF-16; save it as UTF-8");
        }
        long line = TextLines.of(new String(bytes, 0, offset + 1, StandardCharsets.ISO_8859_1))
                .count();
        return problem("line %d: the byte %02X is not UTF-8; save the file as UTF-8".formatted(line, bytes[offset]));
    }

    /**
     * Hands over each line that is not blank, without the space at its ends. An {@link IllegalArgumentException} from
     * {@code reader} becomes a {@link FileException} with the line's number.
     */
    public void forEachLine(Consumer<String> reader) {
        forEachRawLine(line -> {
            if (!line.isBlank()) {
                reader.accept(line.strip());
            }
        });
    }

    /** As {@link #forEachLine}, but with blank lines and the space at a line's ends. */
    public void forEachRawLine(Consumer<String> reader) {
        Iterator<String> lines = TextLines.of(text().replace('\u00a0', ' ')).iterator();
        for (int number = 1; lines.hasNext(); number++) {
            try {
                reader.accept(lines.next());
            } catch (IllegalArgumentException wrong) {
                throw new FileException(name, "line " + number + ": " + wrong.getMessage(), wrong);
            }
        }
    }

    /** Returns what follows the last dot of the name, in lower case, or nothing. */
    public String extension() {
        return extensionOf(name);
    }

    /** Returns what follows the last dot of a file's name, in lower case, or nothing. */
    public static String extensionOf(String name) {
        return name.replaceFirst("(?s)^.*?(?:\\.([^./\\\\]*))?$", "$1").toLowerCase(Locale.ROOT);
    }

    /** Tells whether the bytes at {@code offset} are these Latin-1 characters. */
    public boolean has(int offset, String signature) {
        return offset <= bytes.length - signature.length()
                && new String(bytes, offset, signature.length(), StandardCharsets.ISO_8859_1).equals(signature);
    }

    public ByteBuffer buffer(ByteOrder order) {
        return ByteBuffer.wrap(bytes).order(order);
    }

    public void requireNotEmpty() {
        if (bytes.length == 0) {
            throw problem("the file is empty");
        }
    }

    public FileException problem(String problem) {
        return new FileException(name, problem);
    }

    public FileException cutOff() {
        return problem("the file is cut off after " + bytes.length + " bytes");
    }

    /** Runs a reader of this file, and puts its running out of bytes or of memory into words. */
    public <T> T guarded(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BufferUnderflowException end) {
            throw cutOff();
        } catch (OutOfMemoryError full) {
            throw new FileException(name, "there is not enough memory for it; give Java more with -Xmx", full);
        }
    }
}
