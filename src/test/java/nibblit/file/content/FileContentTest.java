package nibblit.file.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.file.FileException;
import nibblit.machine.Machine;
import org.junit.jupiter.api.Test;

class FileContentTest {
    private final Map<String, byte[]> files = new HashMap<>();
    private final Machine machine = Headless.machine(
            name -> Optional.ofNullable(files.get(name)).orElseThrow(() -> new NoSuchFileException(name)));

    @Test
    void textThatIsNotUtf8IsRefusedWithItsLine() {
        files.put("story.txt", new byte[] {'a', '\r', '\n', '\r', '\n', (byte) 0xe9, 't'});
        Expect.refusal(FileException.class, () -> machine.text("story.txt"), "story.txt: line 3", "E9", "as UTF-8");
        files.put("story.txt", "\ufeffé\ufffd\r".getBytes(UTF_8));
        assertEquals("é\ufffd\n", machine.text("story.txt"));
    }
}
