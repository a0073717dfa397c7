package nibblit.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nibblit.Browser;
import nibblit.Chromium;
import nibblit.Expect;
import nibblit.Program;
import nibblit.cli.Commands;
import nibblit.file.Picture;
import nibblit.web.tester.Tester;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays {@link Tester}'s page in Chromium, as a player would. */
class PageIT {
    @TempDir
    static Path folder;

    private static String source;
    private static Path page;
    private Chromium browser;

    @BeforeAll
    static void pack() throws Exception {
        source = Files.readString(Pages.rom("tester").resolve("Tester.java"));
        new Commands(folder).write("tester/Tester.java", source);
        Expect.contains(Program.run(0, folder, Program.nibblit("pack tester -o game.ZIP")), "for browsers: 0%");
        try (ZipFile zip = new ZipFile(folder.resolve("game.ZIP").toFile())) {
            assertEquals(
                    List.of("index.html"),
                    Collections.list(zip.entries()).stream()
                            .map(ZipEntry::getName)
                            .toList());
            page = Files.write(
                    folder.resolve("index.html"),
                    zip.getInputStream(zip.getEntry("index.html")).readAllBytes());
        }
    }

    private void start(String preload, String... options) throws Exception {
        browser = new Chromium(folder, options);
        browser.preload(Pages.LISTENER + preload);
    }

    private void open() throws Exception {
        browser.open(page);
        browser.await(Pages.STARTED);
    }

    @AfterEach
    void closeBrowser() throws Exception {
        if (browser != null) {
            browser.close();
        }
    }

    /** Waits for the last of these lines, and expects them all and nothing else since the last call. */
    private void expect(String... lines) throws Exception {
        String all = String.join(" ", lines);
        String heard = "said.filter(line => !line.startsWith('runs')).join(' ').replace(/\\w+=/g, '')";
        Program.await(() -> all, () -> browser.evaluate(heard).contains(lines[lines.length - 1]));
        assertEquals(all, browser.evaluate(heard));
        browser.evaluate("said.length = 0");
    }

    private String shown(String id) throws Exception {
        return browser.evaluate("(part => part.hidden ? '' : part.textContent)(document.getElementById('" + id + "'))");
    }

    @Test
    void aPageWithNoOggHasNoDecoder() throws Exception {
        assertFalse(Files.readString(page).contains("JOrbis"));
    }

    @Test
    void itStartsBareAndItsTitleStaysText() throws Exception {
        start("");
        open();
        assertEquals(Tester.TITLE, browser.evaluate("document.title"));
        assertEquals("0", browser.evaluate("document.images.length"));
        assertEquals(
                "room",
                browser.evaluate(
                        "[...document.body.children].filter(part => part.offsetWidth).map(part => part.id).join()"));
        Expect.contains(browser.evaluate("$('icon').href"), "data:image/png");
        Expect.contains(Files.readString(page), "<title>&lt;/title&gt;&lt;/script&gt;");
    }

    @Test
    void theKeyboardAndTheMouseReachTheRom() throws Exception {
        start("");
        open();
        browser.press("a\ue007" + Browser.LEFT);
        expect("Down[A] Typed[a] Up[A] Down[ENTER] Typed[ ] Up[ENTER] Down[LEFT]", "Up[LEFT]");
        browser.clickPixel(319, 7, 0);
        browser.await("said.includes('at 319 7') && said.includes('Up[key=MOUSE_LEFT]')");
        browser.evaluate("said.length = 0");
        browser.clickPixel(0, 0, 2);
        expect("Down[MOUSE_RIGHT]", "Up[MOUSE_RIGHT]");
        browser.act("wheel", List.of(Map.of("type", "scroll", "x", 700, "y", 400, "deltaX", 0, "deltaY", -120)));
        browser.await("said.includes('Wheel[notches=-1]')");
    }

    @Test
    void twinKeysCountApartAndLosingTheFocusLetsGo() throws Exception {
        start(Pages.rig());
        open();
        browser.evaluate("""
                [['down', 'ShiftLeft'], ['down', 'ShiftRight'], ['up', 'ShiftLeft']]
                    .forEach(([way, code]) => dispatchEvent(new KeyboardEvent('key' + way, {code, key: 'Shift'})))""");
        browser.evaluate("rig.refresh(17, 3)");
        expect("Scanned[42]", "Down[SHIFT]", "Scanned[54]", "Scanned[170]");
        browser.evaluate("(dispatchEvent(new Event('blur')), rig.refresh(17))");
        expect("Scanned[182]", "Up[SHIFT]");
    }

    @Test
    void eachGamepadIsAPlayer() throws Exception {
        start(Pages.rig() + """
                window.pads = [null, {index: 1, axes: [0, 0.1], buttons: [{}, {}]}];
                navigator.getGamepads = () => pads;""");
        open();
        browser.evaluate("rig.refresh(17, 3)");
        expect("Plugged[1, true]");
        browser.evaluate("(pads[1].axes = [-0.6, 0], pads[1].buttons[1].pressed = true, rig.refresh(17, 3))");
        expect("Pad[1, B, 100] Pad[1, LEFT_X, -50]");
        browser.evaluate(
                "(pads[0] = {index: 0, axes: [0, 0, 0, 1], buttons: {some() {}, 7: {value: 0.6}}}, rig.refresh(17, 3))");
        expect("Plugged[2, true] Pad[2, RIGHT_TRIGGER, 50] Pad[2, RIGHT_Y, 100]");
        browser.evaluate("(pads[1] = null, rig.refresh(17))");
        expect("Plugged[1, false]");
    }

    @Test
    void aKeyTellsItsPlace() throws Exception {
        start(Pages.rig());
        open();
        browser.evaluate("(dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyW', key: ','})), rig.refresh(17, 3))");
        expect("Placed[COMMA, W] Down[COMMA] Typed[,]");
    }

    @Test
    void aPhoneGetsButtonsBesideThePictureAndAKeyboard() throws Exception {
        start("");
        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 844, "deviceScaleFactor", 3, "mobile", true));
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        open();
        assertEquals(
                "true",
                browser.evaluate(
                        "$('screen').getBoundingClientRect().bottom <= $('cross').getBoundingClientRect().top"));
        tap("#cross :nth-child(4)");
        expect("Down[RIGHT]", "Up[RIGHT]");
        tap("[data-button=A]");
        expect("Down[SPACE] Typed[ ]", "Up[SPACE]");
        tap("#keyboard");
        browser.await("document.activeElement.id === 'typing'");
        browser.devTools("Input.insertText", Map.of("text", "7\u00e9"));
        expect("Down[DIGIT_7] Typed[7] Up[DIGIT_7]", "Typed[\u00e9]");
    }

    private void tap(String selector) throws Exception {
        String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
        Object finger = Map.of(
                "x", Double.parseDouble(browser.evaluate(box + ".left + 24")),
                "y", Double.parseDouble(browser.evaluate(box + ".top + 20")));
        browser.devTools("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(finger)));
        browser.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.1", "1.25", "1.5", "2.625"})
    void everyPixelCoversTheSameWholeNumberOfTheScreens(String ratio) throws Exception {
        start("", "--force-device-scale-factor=" + ratio, "--window-size=1013,787");
        open();
        Picture shot = browser.screenshot();
        int first = IntStream.range(0, shot.width() * shot.height())
                .filter(at -> shot.argb(at % shot.width(), at / shot.width()) != 0xff000000)
                .findFirst()
                .orElseThrow();
        int left = first % shot.width();
        int top = first / shot.width();
        int scale = Math.min(shot.width() / 320, shot.height() / 200);
        assertTrue(scale > 1);
        for (int y = 0; y < 200 * scale; y++) {
            int row = y;
            assertArrayEquals(
                    IntStream.range(0, 320 * scale)
                            .map(x -> (x / scale + row / scale) % 2 == 0 ? -1 : 0xff0000aa)
                            .toArray(),
                    IntStream.range(0, 320 * scale)
                            .map(x -> shot.argb(left + x, top + row))
                            .toArray());
        }
    }

    private int frameNumber() throws Exception {
        browser.evaluate("said.length = 0");
        browser.press("n");
        browser.evaluate("(() => { while (!said.some(line => line.startsWith('frame'))) rig.refresh(1); })()");
        return Integer.parseInt(browser.evaluate("said.find(line => line.startsWith('frame')).slice(6)"));
    }

    @Test
    void itKeepsItsRateOnAnyScreenAndRestsWhileHidden() throws Exception {
        start(Pages.rig());
        open();
        for (int rate : new int[] {60, 35}) {
            for (int hertz : new int[] {30, 60, 120, 144}) {
                int before = frameNumber();
                browser.evaluate("rig.refresh(1000 / " + hertz + ", " + 10 * hertz + ")");
                assertEquals(10 * rate + 1, frameNumber() - before, 1, hertz + " Hz");
            }
            browser.press("r");
        }
        int before = frameNumber();
        browser.evaluate(
                "(Object.defineProperty(document, 'hidden', {value: true, configurable: true}), rig.refresh(17, 300), delete document.hidden)");
        assertEquals(before + 1, frameNumber());
    }

    @Test
    void soundJoinsAtTheFirstKeyAndFullscreenAtTheRomsWish() throws Exception {
        start("window.sounds = 0; { const play = AudioBufferSourceNode.prototype.start;"
                + " AudioBufferSourceNode.prototype.start = function (when) { sounds++; play.call(this, when); }; }");
        open();
        assertEquals("-1", browser.evaluate("nibblitPage.soundAhead()"));
        browser.press("a");
        browser.await("nibblitPage.soundAhead() > 0");
        browser.press("b");
        browser.await("sounds > 0");
        browser.press("f");
        browser.await("document.fullscreenElement");
        browser.press("q");
        browser.await("!document.fullscreenElement");
    }

    @Test
    void aPrintedTraceHasTheRomsLinesAndAnExitIsAQuit() throws Exception {
        start("");
        open();
        browser.press("pe");
        browser.await("!$('note').hidden");
        Expect.contains(shown("note"), "The end");
        assertEquals("", shown("failure"));
        Expect.contains(browser.evaluate("said.join()"), "IllegalStateException: traced", "Tester.obey(Tester.java:");
    }

    @Test
    void theClockIsThePlayers() throws Exception {
        start("");
        browser.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
        open();
        browser.press("t");
        browser.await("said.includes('zone Asia/Tokyo')");
    }

    @Test
    void whatIsSavedAfterTheLoopOutlastsLeavingThePage() throws Exception {
        start("");
        for (int runs = 0; runs < 3; runs++) {
            open();
            assertEquals("runs " + runs, browser.evaluate("said[0]"));
            browser.open("about:blank");
        }
    }

    @Test
    void itPlaysInAFrameThatIsDeniedStorageAndAsksForNothingElse() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        byte[] outer = """
                <link rel=icon href=data:,><body style="height: 9000px">
                <iframe sandbox=allow-scripts src=/game width=640 height=400></iframe>""".getBytes(UTF_8);
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            byte[] body = exchange.getRequestURI().getPath().equals("/") ? outer : Files.readAllBytes(page);
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        host.start();
        try {
            start("");
            browser.open("http://127.0.0.1:" + host.getAddress().getPort() + "/");
            browser.post("/frame", Map.of("id", 0));
            browser.await(Pages.STARTED);
            browser.clickPixel(9, 9, 0);
            browser.press(Browser.DOWN + " " + Browser.DOWN + "q");
            browser.await("$('note').textContent.startsWith('The end')");
            assertEquals("1", browser.evaluate("nibblitPage.readSave('runs.txt')"));
            browser.post("/frame/parent", Map.of());
            assertEquals("0", browser.evaluate("scrollY"));
            assertEquals(List.of("/", "/game"), asked);
        } finally {
            host.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            z | tester stopped: ArithmeticException: / by zero     | The line that divides
            i | tester stopped: ArrayIndexOutOfBoundsException     | toCharArray
            o | tester stopped: StackOverflowError                 | 1 + depth
            m | tester stopped: </script>: no such file in this page | </script>"))
            """)
    void anExceptionShowsWithItsLine(String key, String message, String line) throws Exception {
        start("");
        open();
        browser.press(key);
        browser.await("!$('failure').hidden");
        long number = source.lines().takeWhile(text -> !text.contains(line)).count() + 1;
        assertEquals(message, shown("failure").lines().findFirst().orElseThrow());
        Expect.contains(shown("failure").lines().toList().get(1), "(Tester.java:" + number + ")");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete window.WebAssembly",
                "delete window.DecompressionStream",
                "WebAssembly.validate = () => false",
                "Object.defineProperty(window, 'nibblitPage', {get() {}})"
            })
    void aBrowserThatIsTooOldIsToldSo(String lack) throws Exception {
        start(lack);
        browser.open(page);
        browser.await("document.getElementById('failure').textContent.includes('too old')");
    }
}
