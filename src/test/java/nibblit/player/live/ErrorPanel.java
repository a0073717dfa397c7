package nibblit.player.live;

import nibblit.file.Picture;

/** Lets other packages' tests know what an error looks like in the window. */
public final class ErrorPanel {
    private ErrorPanel() {}

    public static Picture of(String message, String advice) {
        return Panels.error(message, advice).toPicture();
    }
}
