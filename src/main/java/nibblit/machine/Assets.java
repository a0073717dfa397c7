package nibblit.machine;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import nibblit.file.Atlas;
import nibblit.file.Dither;
import nibblit.file.FileException;
import nibblit.file.Picture;
import nibblit.file.codec.PictureFrames;
import nibblit.file.content.FileContent;
import nibblit.file.palette.PaletteFile;
import nibblit.file.tilemap.TileMapFile;
import nibblit.raster.Mode;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import nibblit.sprite.Animation;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;

/**
 * The part of a {@link Machine} that loads the files beside a ROM's source, in the machine's present colours. So set
 * the mode and the palette first. A file that is missing or damaged throws a {@link FileException}.
 */
public abstract sealed class Assets permits Machine {
    private final RomFiles files;

    Assets(RomFiles files) {
        this.files = files;
    }

    /** Returns the screen's mode. */
    public abstract Mode mode();

    /** Returns the screen's palette. */
    public abstract Palette palette();

    /** Tells whether there is such a file, as for a high score that may never have been saved. */
    public boolean has(String name) {
        try {
            files.read(name);
            return true;
        } catch (NoSuchFileException missing) {
            return false;
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    /** Returns a file's bytes. */
    public byte[] bytes(String name) {
        try {
            return files.read(name);
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    /** Saves a file, such as a high score, where the methods here will find it. It replaces any of that name. */
    public void save(String name, byte[] bytes) {
        try {
            files.write(name, bytes);
        } catch (IOException failure) {
            throw new FileException(name, failure);
        }
    }

    /** Returns a UTF-8 file's text, with every line ending in {@code \n}. */
    public String text(String name) {
        return file(name).text();
    }

    /** Returns a picture in its own colours, to key, reduce or dither step by step. */
    public Picture picture(String name) {
        return Picture.read(name, bytes(name));
    }

    /** Returns a picture in the nearest colours of the palette. Transparent pixels become colour 0. */
    public Surface image(String name) {
        return image(name, Dither.NONE);
    }

    /** Returns a picture in which the colours that the palette lacks are dithered. */
    public Surface image(String name, Dither dither) {
        return picture(name).toSurface(screenColours(), dither);
    }

    /** Returns all ones where a black-and-white file is white, or where any other is transparent or magenta. */
    public Surface mask(String name) {
        return picture(name).toMask(mode().depth());
    }

    /** Returns a whole picture as a sprite. Magenta is transparent, unless the file has transparent pixels. */
    public Sprite sprite(String name) {
        return picture(name).keyed().toSprite(screenColours());
    }

    /** Returns a sprite in which the file's colour {@code 0xRRGGBB} is transparent. */
    public Sprite sprite(String name, int keyRgb) {
        return picture(name).keyed(keyRgb).toSprite(screenColours());
    }

    /** Returns a sheet of 32x32 cells. Magenta is transparent, unless the file has transparent pixels. */
    public SpriteSheet sheet(String name) {
        return picture(name).keyed().toSheet(screenColours());
    }

    /** Returns a sheet with cells of the given size. */
    public SpriteSheet sheet(String name, int cellWidth, int cellHeight) {
        return sheet(name).withCellSize(cellWidth, cellHeight);
    }

    /** Returns a sheet of 32x32 cells in which the file's colour {@code 0xRRGGBB} is transparent. */
    public SpriteSheet sheet(String name, int keyRgb) {
        return picture(name).keyed(keyRgb).toSheet(screenColours());
    }

    /** Returns a sheet with cells of the given size, in which the file's colour {@code 0xRRGGBB} is transparent. */
    public SpriteSheet sheet(String name, int cellWidth, int cellHeight, int keyRgb) {
        return sheet(name, keyRgb).withCellSize(cellWidth, cellHeight);
    }

    /** Returns the frames of an animated GIF as a loop, with their own durations. */
    public Animation animation(String name) {
        return PictureFrames.toAnimation(file(name), screenColours());
    }

    /** Returns an animation in which the file's colour {@code 0xRRGGBB} is transparent. */
    public Animation animation(String name, int keyRgb) {
        return PictureFrames.toAnimation(file(name), screenColours(), keyRgb);
    }

    /** Returns the sprites and animations that an Aseprite or TexturePacker JSON file names. */
    public Atlas atlas(String name) {
        return Atlas.read(name, this::bytes, screenColours());
    }

    /** Returns a map from Tiled's CSV export. */
    public TileMap tileMap(String name, SpriteSheet sheet) {
        return TileMapFile.readCsv(file(name), sheet);
    }

    /** Returns a map from a text file in which character {@code i} of {@code legend} stands for cell {@code i}. */
    public TileMap tileMap(String name, SpriteSheet sheet, String legend) {
        return TileMapFile.readText(file(name), sheet, legend);
    }

    /**
     * Returns the colours of a palette file, or those of a picture: its own palette if that fits the mode, and
     * otherwise the colours that show it best. Pass the result to {@link Machine#setPalette} to adopt it.
     */
    public Palette palette(String name) {
        return PaletteFile.orPicture(file(name), mode().colours());
    }

    private FileContent file(String name) {
        return new FileContent(name, bytes(name));
    }

    /** What each index shows on the screen, which is black past the end of a short palette. */
    private Palette screenColours() {
        return palette().resized(mode().colours());
    }
}
