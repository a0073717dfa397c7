package nibblit.bench;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A fresh headless Chromium, worked through chromedriver. */
final class Chromium implements AutoCloseable {
    private final Process driver = new ProcessBuilder("chromedriver", "--port=0")
            .redirectError(Redirect.DISCARD)
            .start();
    private String address;

    Chromium() throws Exception {
        String started = driver.inputReader()
                .lines()
                .filter(line -> line.contains("successfully on port"))
                .findFirst()
                .orElseThrow();
        address = "http://127.0.0.1:" + started.replaceAll("\\D", "") + "/session";
        List<String> options = new ArrayList<>(List.of(
                "--headless", "--mute-audio", "--autoplay-policy=no-user-gesture-required", "--window-size=1280,900"));
        options.addAll(List.of("--disable-dev-shm-usage", "--disable-background-networking"));
        if (System.getProperty("user.name").equals("root")) {
            options.add("--no-sandbox");
        }
        Object wanted = Map.of("alwaysMatch", Map.of("goog:chromeOptions", Map.of("args", options)));
        address += "/" + ((JsonObject) post("", Map.of("capabilities", wanted))).getString("sessionId");
    }

    static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(":"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "chromedriver")));
    }

    private HttpURLConnection request(String method, String path) throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) URI.create(address + path).toURL().openConnection(Proxy.NO_PROXY);
        request.setRequestMethod(method);
        request.setDoOutput(true);
        return request;
    }

    Object post(String path, Object body) throws Exception {
        HttpURLConnection request = request("POST", path);
        request.getOutputStream().write(JsonWriter.string(body).getBytes(StandardCharsets.UTF_8));
        return JsonParser.object().from(request.getInputStream()).get("value");
    }

    void devTools(String command, Map<String, ?> parameters) throws Exception {
        post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    Object evaluate(String expression) throws Exception {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
    }

    @Override
    public void close() throws IOException {
        request("DELETE", "").getResponseCode();
        driver.destroy();
    }
}
