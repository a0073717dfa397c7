package nibblit;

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
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import nibblit.file.Picture;

/** Chromium, through a chromedriver of its own. */
public final class Chromium implements Browser {
    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Program driver;
    private String address;

    public Chromium(Path folder, String... more) throws Exception {
        Program.need("Browser", "chromedriver --version");
        driver = Program.start(folder, Map.of("TMPDIR", folder.toString()), "chromedriver", "--port=0");
        driver.awaitOutput("successfully on port");
        address = "http://127.0.0.1:" + driver.output().replaceFirst("(?s).*successfully on port (\\d+).*", "$1")
                + "/session";
        List<String> options = new ArrayList<>(List.of(
                "--headless",
                "--mute-audio",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--window-size=1400,1000"));
        options.addAll(List.of(more));
        if (System.getProperty("user.name").equals("root")) {
            options.add("--no-sandbox");
        }
        Object wanted = Map.of("alwaysMatch", Map.of("goog:chromeOptions", Map.of("args", options)));
        address += "/" + ((JsonObject) post("", Map.of("capabilities", wanted))).getString("sessionId");
    }

    public Object post(String path, Object body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(JsonWriter.string(body)))
                .build();
        HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
        assertEquals(200, response.statusCode(), response::body);
        return JsonParser.object().from(response.body()).get("value");
    }

    /** Sends a command of the DevTools protocol. */
    public JsonObject devTools(String command, Map<String, ?> parameters) throws Exception {
        return (JsonObject) post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    @Override
    public void preload(String script) throws Exception {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    @Override
    public void open(String page) throws Exception {
        post("/url", Map.of("url", page));
    }

    @Override
    public String evaluate(String expression) throws Exception {
        return String.valueOf(post("/execute/sync", Map.of("script", "return " + expression, "args", List.of())));
    }

    @Override
    public void act(String device, List<Map<String, Object>> actions) throws Exception {
        post("/actions", Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    @Override
    public void resize(int width, int height) throws Exception {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public Picture screenshot() throws Exception {
        String png = devTools("Page.captureScreenshot", Map.of()).getString("data");
        return Picture.read("the screenshot", Base64.getDecoder().decode(png));
    }

    @Override
    public void close() throws IOException {
        driver.close();
    }
}
