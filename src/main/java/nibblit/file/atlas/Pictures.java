package nibblit.file.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import nibblit.file.FileException;
import nibblit.file.codec.PictureFormat;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Rect;
import nibblit.raster.Surface;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/** Finds an atlas's pictures and cuts its frames out of them, within the limits. */
public final class Pictures {
    private static final long MAX_PIXELS = 2L * Bitmap.MAX_PIXELS;

    private final FileContent file;
    private final Function<String, FileContent> neighbours;
    private long pictureBytes;
    private long picturePixels;
    private long framePixels;

    Pictures(FileContent file, Function<String, FileContent> neighbours) {
        this.file = file;
        this.neighbours = neighbours;
    }

    /** Reads the picture that {@code owner} names. Only an atlas's one picture can be the JSON's namesake. */
    Bitmap read(Json owner, boolean onlyPicture) {
        List<String> names = new ArrayList<>();
        if (owner.get("image") instanceof String stated && stated.indexOf(0) < 0) {
            // Exports name their picture by a path on the artist's machine, or by a name that it no longer has.
            names.addAll(List.of(stated, withoutFolder(stated)));
        }
        if (onlyPicture) {
            names.add(withoutFolder(file.name()).replaceFirst("\\.[^.]*$", "") + ".png");
        }
        if (names.isEmpty()) {
            throw file.problem("each of its \"textures\" must name its \"image\"");
        }
        FileContent content = firstOf(names);
        Bitmap picture = PictureFormat.read(content).keyed();
        pictureBytes += content.bytes().length;
        picturePixels += (long) picture.width() * picture.height();
        if (pictureBytes > FileContent.MAX_BYTES || picturePixels > MAX_PIXELS) {
            throw file.problem(
                    "its pictures together are too large; the limits are 512 MB and twice the area of 8192x8192");
        }
        return picture;
    }

    private FileContent firstOf(List<String> names) {
        FileException first = null;
        for (String name : names) {
            try {
                return neighbours.apply(name);
            } catch (FileException missing) {
                first = first == null ? missing : first;
            }
        }
        throw file.problem(
                "its picture cannot be read. " + Objects.requireNonNull(first).getMessage());
    }

    private static String withoutFolder(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** Returns a frame turned back and with its margins. */
    Sprite cut(ListedFrame frame, SpriteSheet sheet) {
        Rect area = frame.area();
        count(area);
        Sprite figure;
        try {
            figure = frame.rotated()
                    ? sheet.sprite(area.x(), area.y(), area.height(), area.width())
                            .rotated(-90)
                    : sheet.sprite(area.x(), area.y(), area.width(), area.height());
        } catch (IndexOutOfBoundsException outside) {
            throw new FileException(file.name(), "frame \"" + frame.name() + "\": " + outside.getMessage(), outside);
        }
        if (!frame.isTrimmed()) {
            return figure;
        }
        count(frame.canvas());
        return onCanvas(figure, frame.canvas());
    }

    /** Returns a sprite of the canvas's size that shows the figure at the canvas's x and y. */
    public static Sprite onCanvas(Sprite figure, Rect canvas) {
        Surface colours = figure.image();
        Surface image = new Surface(canvas.width(), canvas.height(), colours.depth());
        Surface mask = image.copy();
        mask.clear(-1);
        image.put(colours, canvas.x(), canvas.y());
        mask.put(figure.mask(), canvas.x(), canvas.y());
        return Sprite.of(image, mask);
    }

    private void count(Rect size) {
        framePixels += (long) size.width() * size.height();
        if (framePixels > MAX_PIXELS) {
            throw file.problem(
                    "its frames together are too large; the limit is twice the area of 8192x8192, and a trimmed frame counts with and without its margins");
        }
    }
}
