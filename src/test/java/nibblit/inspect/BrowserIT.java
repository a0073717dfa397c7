package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import nibblit.Chromium;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.file.store.AtomicFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the inspector's page in headless Chromium. */
class BrowserIT {
    @TempDir
    Path folder;

    private Chromium browser;

    @BeforeEach
    void openBrowser() throws Exception {
        browser = new Chromium(folder);
    }

    @AfterEach
    void closeBrowser() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    private void open(Capture capture) throws Exception {
        AtomicFile.write(folder.resolve("page.html"), capture::writePage);
        browser.open(folder.resolve("page.html"));
        browser.await("'ready' in document.body.dataset");
    }

    private String shownRgb(int x, int y) throws Exception {
        return browser.evaluate(
                "$('screen').getContext('2d').getImageData(" + x + "," + y + ",1,1).data.slice(0, 3).join()");
    }

    @Test
    void stepsThroughTheTwoPassesAndExplainsAPixel() throws Exception {
        open(Headless.recorder("", InspectorTest::diamondOnGreen).inspect(2));
        Expect.contains(browser.evaluate("$('rows').innerText"), "</script><img src=x");
        assertEquals("0", browser.evaluate("document.images.length"));
        browser.press(Chromium.HOME + Chromium.RIGHT.repeat(5));
        assertEquals("0,0,170", shownRgb(5, 5));
        browser.press(Chromium.LEFT);
        Expect.contains(
                browser.evaluate("$('operation').innerText + $('place').innerText + $('zooms').innerText"),
                "AND mask",
                "InspectorTest.java:",
                "Truth table");
        assertEquals("0,0,0", shownRgb(5, 5));
        browser.clickPixel(4, 4, 0);
        Expect.contains(
                browser.evaluate("$('history').innerText"),
                "0010 AND 1111 = 0010",
                "0010 XOR 0000 = 0010",
                "2 AND 15 = 2");
        browser.evaluate("($('plane').value = 1, $('plane').onchange())");
        assertEquals(List.of("255,255,255", "0,0,0"), List.of(shownRgb(4, 4), shownRgb(5, 5)));
    }

    @Test
    void theLastOfFourThousandStepsIsTheFrame() throws Exception {
        Capture capture = InspectorTest.crowd(1000);
        open(capture);
        assertEquals(
                HexFormat.of().formatHex(capture.frame.toSurface().getPixels()),
                browser.evaluate(
                        "(at => Array.from({length: 64000}, (_, i) => at(i % 320, i / 320 | 0).toString(16).padStart(2, '0')).join(''))(surfaceAfter(capture.shown, steps.length))"));
    }
}
