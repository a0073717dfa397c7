package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.Program;
import nibblit.file.store.AtomicFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the inspector's page in headless Chromium, through a chromedriver of its own. */
class BrowserIT {
    private static final String LEFT_ARROW = "\ue012";
    private static final String RIGHT_ARROW = "\ue014";
    private static final String HOME = "\ue011";

    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    @TempDir
    Path folder;

    private Program driver;
    private String address;

    @BeforeEach
    void openBrowser() throws Exception {
        Program.need("Browser", "chromedriver --version");
        driver = Program.start(folder, "chromedriver", "--port=0");
        driver.awaitOutput("successfully on port");
        address = "http://127.0.0.1:" + driver.output().replaceFirst("(?s).*successfully on port (\\d+).*", "$1")
                + "/session";
        Object options = Map.of(
                "args",
                List.of(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--window-size=1400,1000"));
        address += "/"
                + ((JsonObject) post(
                                "",
                                Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options)))))
                        .getString("sessionId");
    }

    @AfterEach
    void closeBrowser() throws IOException {
        if (driver != null) {
            driver.close();
        }
    }

    private Object post(String path, Object body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(JsonWriter.string(body)))
                .build();
        HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
        assertEquals(200, response.statusCode(), response::body);
        return JsonParser.object().from(response.body()).get("value");
    }

    private String evaluate(String expression) throws Exception {
        return String.valueOf(post("/execute/sync", Map.of("script", "return " + expression, "args", List.of())));
    }

    private void open(Capture capture) throws Exception {
        AtomicFile.write(folder.resolve("page.html"), capture::writePage);
        post("/url", Map.of("url", folder.resolve("page.html").toUri().toString()));
        Program.await(
                () -> "the page", () -> !evaluate("document.body.dataset.ready").equals("null"));
    }

    private void act(String device, List<Map<String, Object>> actions) throws Exception {
        post("/actions", Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    private void press(String keys) throws Exception {
        act(
                "key",
                keys.chars()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp")
                                .map(type -> Map.<String, Object>of("type", type, "value", key)))
                        .toList());
    }

    private void clickPixel(int x, int y) throws Exception {
        String box = "$('screen').getBoundingClientRect()";
        int left = Integer.parseInt(
                evaluate("Math.round(" + box + ".left + " + (x + 0.5) + " * " + box + ".width / $('screen').width)"));
        int top = Integer.parseInt(
                evaluate("Math.round(" + box + ".top + " + (y + 0.5) + " * " + box + ".height / $('screen').height)"));
        act(
                "pointer",
                List.of(
                        Map.of("type", "pointerMove", "x", left, "y", top),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    private String shownRgb(int x, int y) throws Exception {
        return evaluate("$('screen').getContext('2d').getImageData(" + x + "," + y + ",1,1).data.slice(0, 3).join()");
    }

    @Test
    void stepsThroughTheTwoPassesAndExplainsAPixel() throws Exception {
        open(Headless.recorder("", InspectorTest::diamondOnGreen).inspect(2));
        Expect.contains(evaluate("$('rows').innerText"), "</script><img src=x");
        assertEquals("0", evaluate("document.images.length"));
        press(HOME + RIGHT_ARROW.repeat(5));
        assertEquals("0,0,170", shownRgb(5, 5));
        press(LEFT_ARROW);
        Expect.contains(
                evaluate("$('operation').innerText + $('place').innerText + $('zooms').innerText"),
                "AND mask",
                "InspectorTest.java:",
                "Truth table");
        assertEquals("0,0,0", shownRgb(5, 5));
        clickPixel(4, 4);
        Expect.contains(
                evaluate("$('history').innerText"), "0010 AND 1111 = 0010", "0010 XOR 0000 = 0010", "2 AND 15 = 2");
        evaluate("($('plane').value = 1, $('plane').onchange())");
        assertEquals(List.of("255,255,255", "0,0,0"), List.of(shownRgb(4, 4), shownRgb(5, 5)));
    }

    @Test
    void theLastOfFourThousandStepsIsTheFrame() throws Exception {
        Capture capture = InspectorTest.crowd(1000);
        open(capture);
        assertEquals(
                HexFormat.of().formatHex(capture.frame.toSurface().getPixels()),
                evaluate(
                        "(at => Array.from({length: 64000}, (_, i) => at(i % 320, i / 320 | 0).toString(16).padStart(2, '0')).join(''))(surfaceAfter(capture.shown, steps.length))"));
    }
}
