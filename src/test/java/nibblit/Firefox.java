package nibblit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Debian's Firefox, which speaks WebDriver BiDi with no driver between. */
public final class Firefox implements Browser {
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private final Program firefox;
    private final WebSocket socket;
    private final String tab;

    public Firefox(Path folder) throws Exception {
        Program.need("Browser", "firefox-esr --version");
        String profile = Files.createTempDirectory(folder, "firefox").toString();
        firefox = Program.start(
                folder,
                Map.of("HOME", profile),
                "firefox-esr",
                "--headless",
                "--no-remote",
                "--profile",
                profile,
                "--remote-debugging-port=0");
        firefox.awaitOutput("BiDi listening on");
        socket = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(
                        URI.create(firefox.output().replaceFirst("(?s).*BiDi listening on (\\S+).*", "$1/session")),
                        new Answers())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        tab = send("browsingContext.create", Map.of("type", "tab")).getString("context");
    }

    private JsonObject send(String method, Map<String, ?> parameters) throws Exception {
        socket.sendText(JsonWriter.string(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        String answer = Objects.requireNonNull(answers.poll(2, TimeUnit.MINUTES), "Firefox does not answer");
        JsonObject parsed = JsonParser.object().from(answer);
        assertEquals("success", parsed.getString("type"), answer);
        return parsed.getObject("result");
    }

    @Override
    public void preload(String script) throws Exception {
        send("script.addPreloadScript", Map.of("functionDeclaration", "() => {" + script + "}"));
    }

    @Override
    public void open(String address) throws Exception {
        send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
    }

    @Override
    public String evaluate(String expression) throws Exception {
        JsonObject outcome = send(
                "script.evaluate",
                Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", true));
        assertEquals("success", outcome.getString("type"), outcome::toString);
        return String.valueOf(outcome.getObject("result").get("value"));
    }

    @Override
    public void resize(int width, int height) throws Exception {
        send(
                "browsingContext.setViewport",
                Map.of("context", tab, "viewport", Map.of("width", width, "height", height)));
    }

    @Override
    public void act(String device, List<Map<String, Object>> actions) throws Exception {
        send(
                "input.performActions",
                Map.of("context", tab, "actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    @Override
    public void close() throws IOException {
        socket.abort();
        firefox.close();
    }

    private final class Answers implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                answers.add(text.toString());
                text.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
