package nibblit;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import nibblit.file.Picture;
import nibblit.raster.Rect;

/** The X display, seen and worked as a user would. */
public final class Desk {
    private final Robot robot;

    public Desk() throws InterruptedException, AWTException {
        Program.need("Display", "xdotool getmouselocation", "wmctrl -m");
        robot = new Robot();
    }

    /** Waits for a window, gives it the keyboard and returns its id. */
    public String focus(String title) throws Exception {
        Program.await(() -> "a window named " + title, () -> Program.tool("sh", "-c", "wmctrl -l || true")
                .contains(title));
        String id = Program.tool("wmctrl", "-l")
                .lines()
                .filter(line -> line.contains(title))
                .findFirst()
                .orElseThrow()
                .split(" ", -1)[0];
        Program.tool("xdotool", "windowactivate", "--sync", id);
        return id;
    }

    public void xdotool(String words) throws IOException, InterruptedException {
        Program.tool(("xdotool " + words).split(" "));
    }

    public void close(String title) throws IOException, InterruptedException {
        Program.tool("wmctrl", "-c", title);
    }

    /** Waits until the screen shows exactly this picture at a scale, and returns where. */
    public Rect awaitPicture(Picture picture, int scale) throws Exception {
        Picture large = picture.scaled(scale);
        List<Rect> found = new ArrayList<>();
        try {
            Program.await(
                    () -> "the picture at scale " + scale + "; see target/screen.png",
                    () -> find(large).map(found::add).isPresent());
        } catch (AssertionError missing) {
            ImageIO.write(screenshot(), "png", new File("target/screen.png"));
            throw missing;
        }
        return found.get(0);
    }

    private BufferedImage screenshot() {
        return robot.createScreenCapture(
                new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
    }

    private Optional<Rect> find(Picture picture) {
        BufferedImage screen = screenshot();
        int[] all = screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth());
        int[] wanted = Headless.rgb(picture);
        int width = picture.width();
        for (int top = 0; top + picture.height() <= screen.getHeight(); top++) {
            for (int left = 0; left + width <= screen.getWidth(); left++) {
                int row = 0;
                for (int at = top * screen.getWidth() + left;
                        row < picture.height()
                                && Arrays.equals(all, at, at + width, wanted, row * width, (row + 1) * width);
                        at += screen.getWidth()) {
                    row++;
                }
                if (row == picture.height()) {
                    return Optional.of(new Rect(left, top, width, picture.height()));
                }
            }
        }
        return Optional.empty();
    }
}
