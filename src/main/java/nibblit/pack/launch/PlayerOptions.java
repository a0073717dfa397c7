package nibblit.pack.launch;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The command line of a packed ROM. Picocli would nearly double the jar.
 *
 * @param scale 0 to suit the screen
 */
record PlayerOptions(boolean help, boolean fullscreen, int scale) {
    static String usage(String name) {
        return "The options of " + name + ":\n"
                + "  --fullscreen   Starts in fullscreen. F11 changes it.\n"
                + "  --scale N      Screen pixels for each of the picture's.\n"
                + "  -h, --help     Shows this. In the window, F12 shows the keys.";
    }

    static PlayerOptions parse(String... args) {
        Deque<String> words = new ArrayDeque<>(Arrays.asList(args));
        boolean help = false;
        boolean fullscreen = false;
        int scale = 0;
        while (!words.isEmpty()) {
            String word = words.remove();
            if (word.equals("--help") || word.equals("-h")) {
                help = true;
            } else if (word.equals("--fullscreen")) {
                fullscreen = true;
            } else if (word.equals("--scale")) {
                scale = scaleOf(words.isEmpty() ? "" : words.remove());
            } else if (word.startsWith("--scale=")) {
                scale = scaleOf(word.substring("--scale=".length()));
            } else {
                throw new IllegalArgumentException("Unknown option: " + word);
            }
        }
        return new PlayerOptions(help, fullscreen, scale);
    }

    private static int scaleOf(String text) {
        if (!text.matches("0*[1-9]\\d{0,2}")) {
            throw new IllegalArgumentException("--scale takes a number from 1 to 999, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }
}
