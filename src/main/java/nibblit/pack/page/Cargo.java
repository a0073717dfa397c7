package nibblit.pack.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import nibblit.rom.Failure;

/**
 * What a page carries, as gzipped Base64, so that none of it can become markup. Unzipped, it is the parts, a JSON index
 * with the start and end of each, and the length of that index.
 */
final class Cargo {
    /** A page is one string to a browser, and Chromium's strings end at 512 MB. */
    private static final int MAX_BYTES = 256 << 20;

    private final ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    private final OutputStream out = new GZIPOutputStream(zipped);
    private final Map<String, List<Integer>> parts = new LinkedHashMap<>();
    private int length;

    Cargo() throws IOException {}

    void add(String key, byte[] bytes) throws IOException {
        if (parts.containsKey(key)) {
            return;
        } else if (bytes.length > MAX_BYTES - length) {
            throw new Failure("A page holds at most " + (MAX_BYTES >> 20) + " MB, and a true-colour picture takes four"
                    + " bytes a pixel there. Make the largest files smaller, or pack a jar.");
        }
        parts.put(key, List.of(length, length + bytes.length));
        length += bytes.length;
        out.write(bytes);
    }

    String finish(Map<String, Object> facts) throws IOException {
        Map<String, Object> whole = new LinkedHashMap<>(facts);
        whole.put("parts", parts);
        byte[] index = JsonWriter.string(whole).getBytes(UTF_8);
        out.write(index);
        out.write(ByteBuffer.allocate(Integer.BYTES).putInt(index.length).array());
        out.close();
        return Base64.getEncoder().encodeToString(zipped.toByteArray());
    }
}
