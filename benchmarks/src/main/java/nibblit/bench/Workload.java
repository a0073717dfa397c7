package nibblit.bench;

import java.util.stream.Stream;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;

/** Sixteen square pictures, and 4,096 places for them on a 640x480 screen. */
final class Workload {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;
    static final int FRAMES = 16;
    static final int SPOTS = 4096;

    final int size;
    final Surface[] pictures;
    final Sprite[] sprites;
    final int[] xs = new int[SPOTS];
    final int[] ys = new int[SPOTS];

    Workload(Surface[] pictures, Generator places) {
        this.pictures = pictures;
        size = pictures[0].width();
        sprites = keyed(pictures);
        for (int spot = 0; spot < SPOTS; spot++) {
            xs[spot] = places.next(WIDTH - size);
            ys[spot] = places.next(HEIGHT - size);
        }
    }

    /** Makes the very pictures and places of {@code peers.c}. */
    static Workload of(int size) {
        Generator generator = new Generator();
        return new Workload(
                Stream.generate(() -> generator.blob(size)).limit(FRAMES).toArray(Surface[]::new), generator);
    }

    static Sprite[] keyed(Surface[] pictures) {
        return Stream.of(pictures).map(picture -> Sprite.keyed(picture, 0)).toArray(Sprite[]::new);
    }

    static Surface screen() {
        return new Surface(WIDTH, HEIGHT);
    }
}
