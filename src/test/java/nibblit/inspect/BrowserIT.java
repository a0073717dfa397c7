package nibblit.inspect;

import static nibblit.Browser.DOWN;
import static nibblit.Browser.END;
import static nibblit.Browser.HOME;
import static nibblit.Browser.LEFT;
import static nibblit.Browser.PAGE_DOWN;
import static nibblit.Browser.RIGHT;
import static nibblit.Browser.SHIFT;
import static nibblit.Browser.TAB;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nibblit.Browser;
import nibblit.Chromium;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.Firefox;
import nibblit.Headless;
import nibblit.Scribble;
import nibblit.cli.Commands;
import nibblit.file.store.AtomicFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Works the inspector's page in two headless browsers. */
class BrowserIT {
    @Nested
    class InChromium extends Checks {
        @Override
        Browser start(Path folder) throws Exception {
            return new Chromium(folder);
        }
    }

    @Nested
    class InFirefox extends Checks {
        @Override
        Browser start(Path folder) throws Exception {
            return new Firefox(folder);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Checks {
        private static final String PANELS = "#screen, #operands canvas, .numbers, #truth, #history";

        private Path folder;
        private Browser browser;

        abstract Browser start(Path home) throws Exception;

        @BeforeAll
        void openBrowser(@TempDir Path temporary) throws Exception {
            folder = temporary;
            browser = start(folder);
            browser.preload("window.faults = []; addEventListener('error', event => faults.push(event.message));");
        }

        @BeforeEach
        void useAProjector() throws Exception {
            browser.resize(1280, 720);
        }

        @AfterEach
        void nothingWasThrown() throws Exception {
            assertEquals("", browser.evaluate("faults.join()"));
        }

        @AfterAll
        void closeBrowser() throws IOException {
            if (browser != null) {
                browser.close();
            }
        }

        private void open(Capture capture, String fragment) throws Exception {
            Path page = Files.createTempFile(folder, "page", ".html");
            AtomicFile.write(page, capture::writePage);
            load(page.toUri() + fragment);
        }

        private void open(String rom, int frame, String fragment) throws Exception {
            Path page = folder.resolve(rom + frame + ".html");
            if (!Files.exists(page)) {
                new Commands(folder).run(0, "inspect " + rom + " --frame " + frame + " -o @" + page.getFileName());
            }
            load(page.toUri() + fragment);
        }

        private void load(String address) throws Exception {
            browser.open("about:blank");
            browser.open(address);
            browser.await("'ready' in document.body.dataset");
        }

        private String text(String id) throws Exception {
            return browser.evaluate("$('" + id + "').innerText");
        }

        private String each(String selector, String function) throws Exception {
            return browser.evaluate(
                    "[...document.querySelectorAll('" + selector + "')].map(" + function + ").join('|')");
        }

        private String boxesOf(String selector) throws Exception {
            return each(selector, "part => JSON.stringify(part.getBoundingClientRect())");
        }

        private String rgb(String canvas, int x, int y) throws Exception {
            return browser.evaluate(
                    canvas + ".getContext('2d').getImageData(" + x + "," + y + ",1,1).data.slice(0, 3).join()");
        }

        private String shownRgb(int x, int y) throws Exception {
            return rgb("$('screen')", x, y);
        }

        private String focused() throws Exception {
            return browser.evaluate("document.activeElement.id");
        }

        private void tabTo(String id) throws Exception {
            for (int presses = 0; presses < 20 && !focused().equals(id); presses++) {
                browser.press(TAB);
            }
            assertEquals(id, focused());
        }

        private void awaitAddress(String fragment) throws Exception {
            browser.await("location.hash === '" + fragment + "'");
        }

        @Test
        void stepsThroughTheTwoPassesAndExplainsAPixel() throws Exception {
            open(Headless.recorder("", InspectorTest::diamondOnGreen).inspect(2), "");
            Expect.contains(text("rows"), "</script><img src=x");
            assertEquals("0", browser.evaluate("document.images.length"));
            browser.press(RIGHT.repeat(5));
            assertEquals("0,0,170", shownRgb(5, 5));
            browser.press(LEFT);
            Expect.contains(text("step"), "AND mask", "InspectorTest.java:", "an actor added at", "Truth table");
            assertEquals("0,0,0", shownRgb(5, 5));
            browser.clickPixel(4, 4, 0);
            Expect.contains(text("history"), "0010 AND 1111 = 0010", "0010 XOR 0000 = 0010", "2 AND 15 = 2");
            assertEquals("0|0|1|1|0|1|0|1|0|0|0|1", each("#truth td", "cell => cell.textContent"));
            assertEquals("0|1|1|1|0|1", each("#truth .used", "cell => cell.textContent"));
            tabTo("show");
            browser.press(DOWN.repeat(3));
            assertEquals(List.of("255,255,255", "0,0,0"), List.of(shownRgb(4, 4), shownRgb(5, 5)));
        }

        @Test
        void theSaucersMaskAndItsHoleAreShownWhole() throws Exception {
            open("getput", 30, "#step=3");
            assertEquals("40x22|40x22|40x22", each("#operands canvas", "canvas => canvas.width + 'x' + canvas.height"));
            String operand = "$('operands').querySelectorAll('canvas')[%d]";
            assertEquals("255,255,255", rgb(operand.formatted(1), 39, 21));
            assertEquals("0,0,0", rgb(operand.formatted(1), 20, 16));
            assertEquals("170,0,170", rgb(operand.formatted(0), 20, 16));
            assertEquals("0,0,0", rgb(operand.formatted(2), 20, 16));
        }

        @Test
        void onAProjectorAllIsInSightAndStaysPut() throws Exception {
            open("bitblt", 20, "#step=6");
            String boxes = boxesOf("#screen, #operands canvas, .numbers, #truth");
            browser.clickPixel(36, 60, 0);
            assertEquals(boxes, boxesOf("#screen, #operands canvas, .numbers, #truth"));
            String panels = boxesOf("section, #screen, #history");
            for (int step = 6; step > 0; step--) {
                assertEquals(panels, boxesOf("section, #screen, #history"));
                assertEquals("true|".repeat(8) + "true", inSight(PANELS));
                browser.press(LEFT);
            }
            assertEquals("640", browser.evaluate("$('screen').clientWidth"));
            assertEquals("720", browser.evaluate("document.documentElement.scrollHeight"));
        }

        private String inSight(String selector) throws Exception {
            return each(
                    selector,
                    "part => (box => box.width > 20 && box.left >= 0 && box.right <= innerWidth && box.top >= 0"
                            + " && box.bottom <= innerHeight)(part.getBoundingClientRect())");
        }

        @Test
        void everyKindOfStepFitsItsPanelsAtBothSizes() throws Exception {
            for (int seed = 0; seed < 6; seed++) {
                browser.resize(seed % 2 == 0 ? 1280 : 390, seed % 2 == 0 ? 720 : 844);
                open(Headless.recorder("", new Scribble(seed)).inspect(2), "#pixel=3,2");
                assertEquals("", browser.evaluate("""
                                capture.steps.filter(step => {
                                  go({ step: step.number });
                                  return [document.documentElement, $('operands'), $('rule')].some(part =>
                                    part.scrollWidth > part.clientWidth + 1 || (part.id && part.scrollHeight > part.clientHeight + 1));
                                }).map(step => `${step.mark.title}: ${step.rule.formula}`).join()"""));
            }
        }

        @Test
        void onAPhoneNothingIsCutOff() throws Exception {
            browser.resize(390, 844);
            open("bitblt", 20, "#step=4&pixel=239,62");
            assertEquals("true|".repeat(13) + "true", inSight("button, #screen, #operands canvas, .numbers, #truth"));
            assertTrue(Integer.parseInt(browser.evaluate("$('screen').clientWidth")) >= 320);
            assertEquals(
                    "true|".repeat(9) + "true",
                    each(
                            "#rows span:nth-child(2)",
                            "name => name.clientWidth > 100 && name.scrollWidth <= name.clientWidth"));
            browser.press(DOWN);
            browser.await("scrollY > 0");
            browser.press(PAGE_DOWN + END);
            browser.await("scrollY > 400");
            assertEquals("Step 4 of 8", text("position"));
            assertEquals("true", inSight("#next"));
        }

        @Test
        void theKeyboardReachesEverything() throws Exception {
            open("bitblt", 20, "#pixel=0,0");
            List<String> stops = new ArrayList<>();
            while (stops.size() < 14) {
                browser.press(TAB);
                stops.add(focused());
            }
            assertEquals(
                    "first previous play next last slider speed surface show screen x y history list",
                    String.join(" ", stops));
            browser.press(DOWN + DOWN);
            awaitAddress("#step=2&pixel=0,0");
            browser.press(END);
            assertEquals("End", text("position"));
            assertEquals("step9", browser.evaluate("$('list').getAttribute('aria-activedescendant')"));

            open("bitblt", 20, "");
            tabTo("show");
            browser.press(DOWN + DOWN);
            awaitAddress("#step=0&show=plane0");
            assertEquals("show", focused());
            tabTo("screen");
            browser.press(DOWN + DOWN + LEFT);
            awaitAddress("#step=0&pixel=159,101&show=plane0");
            browser.press(TAB + "36" + TAB + "60" + TAB + HOME + DOWN + DOWN);
            awaitAddress("#step=6&pixel=36,60&show=plane0");
            Expect.contains(browser.evaluate("$('spoken').textContent"), "6. Put AND", "1011 AND 0000 = 0000");
            browser.act("key", List.of(Map.of("type", "keyDown", "value", SHIFT)));
            browser.press(RIGHT);
            browser.act("key", List.of(Map.of("type", "keyUp", "value", SHIFT)));
            awaitAddress("#step=6&pixel=buffer:37,60&show=plane0");
        }

        @Test
        void everyControlPictureAndTableHasAName() throws Exception {
            open("bitblt", 20, "#step=6&pixel=36,60");
            assertEquals("", browser.evaluate("""
                            [...document.querySelectorAll('button, select, input, canvas, table, [tabindex]')]
                              .filter(part => !(part.getAttribute('aria-label') || part.labels?.length || part.caption
                                || (part.tagName === 'BUTTON' && /\\w/.test(part.textContent))))
                              .map(part => part.outerHTML).join()"""));
        }

        @Test
        void theAddressKeepsThePlace() throws Exception {
            open("bitblt", 20, "");
            assertEquals("Start", text("position"));
            browser.press(RIGHT.repeat(6));
            browser.clickPixel(36, 60, 0);
            awaitAddress("#step=6&pixel=buffer:36,60");
            String history = text("history");
            browser.evaluate("history.back()");
            browser.await("$('history').hidden");
            browser.evaluate("history.back()");
            browser.await("$('position').textContent === 'Step 5 of 8'");
            browser.evaluate("history.go(2)");
            awaitAddress("#step=6&pixel=buffer:36,60");
            load(browser.evaluate("location.href"));
            assertEquals(history, text("history"));

            open("bitblt", 20, "#step=0&surface=mask&pixel=mask:18,14&show=writes");
            assertEquals("Start", text("position"));
            assertEquals("36 writes", browser.evaluate("$('screen').width + ' ' + $('show').value"));
            Expect.contains(text("history"), "frame 1: Put COPY from balloon.png");
            open("bitblt", 20, "#step=99&pixel=nosuch:1,1&surface=%&show=plane9");
            assertEquals("End colours", browser.evaluate("$('position').textContent + ' ' + $('show').value"));
        }

        @Test
        void hundredsOfQuickStepsStillEndInTheAddress() throws Exception {
            open(InspectorTest.crowd(100, 32), "");
            browser.press(RIGHT.repeat(300));
            awaitAddress("#step=300");
        }

        @Test
        void playRunsToTheEndAndPauses() throws Exception {
            open("bounce", 30, "");
            tabTo("show");
            browser.press("p");
            browser.await("view.step >= 1 && view.show === 'colours'");
            assertEquals("Pause", text("play"));
            browser.press("p");
            assertEquals("Play", text("play"));
            assertNotEquals("End", text("position"));
            browser.evaluate("$('speed').focus()");
            Expect.contains(browser.evaluate("verdict()"), "of the 60,800 that a full redraw would wipe");
            browser.press(DOWN.repeat(3));
            browser.evaluate("$('play').click()");
            awaitAddress("#step=49");
            assertEquals("Play", text("play"));
            browser.evaluate("history.back()");
            browser.await("view.step < 49");
        }

        @Test
        void writesAndBytesAreCounted() throws Exception {
            open(Headless.recorder("", InspectorTest::twoOverlappingBlocks).inspect(2), "#step=99&show=writes");
            assertEquals("32|64|64,000", each("#tally td", "cell => cell.textContent"));
            List<String> times = new ArrayList<>();
            for (int x : new int[] {0, 3, 9}) {
                browser.clickPixel(x, 1, 0);
                times.add(text("history").replaceFirst("(?s).*, ", "") + " " + shownRgb(x, 1));
            }
            assertEquals(
                    List.of("written 2 times 181,54,122", "written 4 times 252,185,46", "not written 0,0,0"), times);
        }

        @Test
        void withTwoPagesStartShowsTheLastFrame() throws Exception {
            open(Headless.recorder("", HistoryTest::flipsTwoPages).inspect(5), "");
            assertEquals("170,0,0", shownRgb(0, 0));
            browser.clickPixel(1, 1, 0);
            Expect.contains(text("history"), "Starts as 0011 (3)", "(1,1), which is 4.");
            browser.press(RIGHT);
            assertEquals("170,0,170", shownRgb(0, 0));
        }

        @Test
        void thePageAndTheCommandTellOneHistory() throws Exception {
            for (int seed = 10; seed < 16; seed++) {
                Capture capture = Headless.recorder("", new Scribble(seed)).inspect(2);
                open(capture, "");
                expectLastStepIsTheFrame(capture);
                Dice dice = new Dice(seed);
                for (int turn = 0; turn < 10; turn++) {
                    int x = dice.below(Scribble.WIDTH);
                    int y = dice.below(Scribble.HEIGHT);
                    String printed = capture.history("", x, y)
                            .lines()
                            .filter(line -> line.contains("    (") || line.contains("starts as"))
                            .map(line -> line.strip().replaceAll(".*starts as | \\(\\d+\\)$|    .*", ""))
                            .collect(Collectors.joining("|"));
                    assertEquals(
                            printed,
                            browser.evaluate("historyOf({layer: capture.shown, x: " + x + ", y: " + y + "})"
                                    + ".map(entry => entry.step ? equation(entry, binary)"
                                    + " : binary(entry.before, entry.pixel.layer)).join('|')"));
                }
            }
        }

        private void expectLastStepIsTheFrame(Capture capture) throws Exception {
            assertEquals(
                    HexFormat.of().formatHex(capture.frame.toSurface().getPixels()),
                    browser.evaluate("Array.from(stateAfter(capture.shown, capture.end).pixels,"
                            + " pixel => pixel.toString(16).padStart(2, '0')).join('')"));
        }

        /** The work is counted, since a test must not depend on the machine's speed. */
        @Test
        void aStepAmongAHundredThousandReplaysAndListsOnlyAFew() throws Exception {
            Capture capture = InspectorTest.crowd(25_000, 8);
            assertEquals(100_000, capture.stepCount());
            open(capture, "#step=100001&pixel=150,90");
            expectLastStepIsTheFrame(capture);
            browser.evaluate("(window.pasted = 0, (real => paste = (...all) => (pasted++, real(...all)))(paste), 0)");
            browser.press(LEFT.repeat(10));
            assertEquals("Step 99,991 of 100,000", text("position"));
            assertTrue(Integer.parseInt(browser.evaluate("pasted")) < 10 * 20_000);
            assertTrue(Integer.parseInt(browser.evaluate("document.querySelectorAll('*').length")) < 1500);
        }
    }
}
