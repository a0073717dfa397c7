package nibblit.player.headless;

import nibblit.file.colour.Bitmap;
import nibblit.file.store.GifWriter;
import nibblit.machine.Frame;

/** Copies a frame into the form that the writers take. */
public final class Snapshot {
    private Snapshot() {}

    public static Bitmap of(Frame frame) {
        byte[] indices = new byte[frame.width() * frame.height()];
        frame.getPixels(indices);
        return Bitmap.of(frame.width(), frame.height(), indices, frame::palette);
    }

    public static void addTo(GifWriter gif, Frame frame) {
        if (frame.changed() || gif.isEmpty()) {
            gif.add(of(frame), 1.0 / frame.rate());
        } else {
            gif.extend(1.0 / frame.rate());
        }
    }
}
