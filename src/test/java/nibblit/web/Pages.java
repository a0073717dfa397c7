package nibblit.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nibblit.Browser;
import nibblit.Chromium;
import nibblit.Firefox;
import nibblit.TestFiles;

/** What the tests of pages have in common. */
final class Pages {
    /** Gathers what a ROM prints. */
    static final String LISTENER = "window.said = []; console.log = line => said.push(line);";

    static final String STARTED = "document.getElementById('screen').width > 0";

    private Pages() {}

    static Browser browser(String name, Path folder) throws Exception {
        return name.equals("Firefox") ? new Firefox(folder) : new Chromium(folder);
    }

    static String rig() throws IOException {
        return "{" + Files.readString(TestFiles.resource("web/rig.js")) + "}";
    }

    /** Returns the folder of a ROM that lies among the tests, where the checks see it. */
    static Path rom(String name) {
        return Path.of("src/test/java/nibblit/web", name).toAbsolutePath();
    }
}
