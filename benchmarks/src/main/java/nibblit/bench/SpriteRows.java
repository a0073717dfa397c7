package nibblit.bench;

import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nibblit.raster.BlendTable;
import nibblit.raster.Brush;
import nibblit.raster.ColourMap;
import nibblit.raster.Palette;
import nibblit.raster.Rop;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import nibblit.sprite.Actor;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;

/** The {@link Features} of sprites and actors. */
final class SpriteRows {
    private static final String PLAIN = "masked draw";
    private static final List<String> VARIANTS =
            List.of("in a cell twice as large", "flipped draw", "clipped draw", "any of 256 operations");
    private static final String ALONE = " alone";
    private static final String IN_CELLS = " in cells";
    private static final int ACTORS = 100;

    private SpriteRows() {}

    /** Returns the row that this one should cost little more than, if there is one. */
    static Optional<String> baseline(String name) {
        if (name.contains(IN_CELLS)) {
            return Optional.of(name.replace(IN_CELLS, ALONE));
        }
        return VARIANTS.stream().filter(name::startsWith).findFirst().map(variant -> name.replace(variant, PLAIN));
    }

    static Stream<Row> variants(int size) {
        Calls calls = new Calls(size);
        calls.add(PLAIN, (screen, load) -> (x, y, frame) -> load.sprites[frame].draw(screen, x, y));
        calls.add(VARIANTS.get(0), (screen, load) -> {
            Sprite[] cells = inLargerCells(load);
            return (x, y, frame) -> cells[frame].draw(screen, x - size / 2, y - size / 2);
        });
        calls.add(
                VARIANTS.get(1),
                (screen, load) -> (x, y, frame) ->
                        load.sprites[frame].flippedHorizontally().draw(screen, x, y));
        calls.add(
                VARIANTS.get(2),
                (screen, load) -> (x, y, frame) ->
                        load.sprites[frame].draw(screen, frame % 2 == 0 ? -3 : Workload.WIDTH - size + 3, y));
        Brush brush = Brush.solid(5);
        calls.add(
                VARIANTS.get(3),
                (screen, load) -> (x, y, frame) ->
                        screen.put(load.pictures[frame], 0, 0, size, size, x, y, Rop.of((x + y) & 255), brush));
        return calls.rows();
    }

    /** A frame of actors whose figures are alone, or in the middle of cells of four times their area. */
    static Stream<Row> cells(int size) {
        return Stream.of(Erase.values()).flatMap(erase -> Stream.of(ALONE, IN_CELLS)
                .map(kind -> Row.ours(ACTORS + " actors of " + size + kind + ", " + erase, () -> {
                    Workload load = Workload.of(size);
                    return new Crowd(load, kind.equals(ALONE) ? load.sprites : inLargerCells(load), ACTORS, erase)
                            .job();
                })));
    }

    private static Sprite[] inLargerCells(Workload load) {
        return Stream.of(load.pictures)
                .map(picture -> {
                    Surface cell = new Surface(2 * load.size, 2 * load.size);
                    cell.put(picture, load.size / 2, load.size / 2);
                    return Sprite.keyed(cell, 0);
                })
                .toArray(Sprite[]::new);
    }

    static Stream<Row> colouredActors() {
        ColourMap flash = ColourMap.of(colour -> 15 - colour);
        BlendTable glass = BlendTable.mix(Palette.EGA, 0.5);
        return Stream.of(
                coloured("tinted", actor -> actor.setTint(flash)), coloured("blended", actor -> actor.setBlend(glass)));
    }

    private static Row coloured(String how, Consumer<Actor> setting) {
        return Row.ours(ACTORS + " actors of 16 " + how + ", AUTO", () -> {
            Workload load = Workload.of(16);
            Crowd crowd = new Crowd(load, load.sprites, ACTORS, Erase.AUTO);
            Stream.of(crowd.actors).forEach(setting);
            return crowd.job();
        });
    }

    static Stream<Row> transforms(int size) {
        Calls calls = new Calls(size);
        addScaled(calls, size);
        calls.add(
                "rotated sprite",
                (screen, load) ->
                        (x, y, frame) -> load.sprites[frame].drawRotated(screen, x + size / 2, y + size / 2, x),
                (java, load) -> {
                    BufferedImage[] images = java.images(load, true);
                    return (x, y, frame) -> {
                        AffineTransform turn = AffineTransform.getTranslateInstance(x, y);
                        turn.rotate(Math.toRadians(x), size / 2.0, size / 2.0);
                        java.graphics.drawImage(images[frame], turn, null);
                    };
                });
        calls.add("tinted sprite", (screen, load) -> {
            ColourMap negative = ColourMap.of(colour -> 15 - colour);
            return (x, y, frame) -> load.sprites[frame].drawTinted(screen, x, y, negative);
        });
        calls.add("blended sprite", (screen, load) -> {
            BlendTable glass = BlendTable.mix(Palette.EGA, 0.5);
            return (x, y, frame) -> load.sprites[frame].drawBlended(screen, x, y, glass);
        });
        calls.add(
                "collision",
                (screen, load) -> (x, y, frame) -> screen.setPixel(
                        0,
                        0,
                        load.sprites[frame].collides(0, 0, load.sprites[15 - frame], x % size, y % size) ? 1 : 0));
        calls.add(
                "scroll within a surface",
                (screen, load) -> (x, y, frame) -> screen.put(screen, x, y, size, size, x, y + 1, Rop.COPY),
                (java, load) -> (x, y, frame) -> java.graphics.copyArea(x, y, size, size, 0, 1));
        return calls.rows();
    }

    private static void addScaled(Calls calls, int size) {
        int small = size * 5 / 8;
        for (boolean changing : new boolean[] {false, true}) {
            calls.add(
                    changing ? "scaled sprite, size changing" : "scaled sprite",
                    (screen, load) -> {
                        Sprite[] sprites = Workload.of(small).sprites;
                        int[] sizes = changing ? Calls.sizesAbout(size) : Calls.sizesOf(size);
                        return (x, y, frame) -> sprites[frame].drawScaled(screen, x, y, sizes[x], sizes[y]);
                    },
                    (java, load) -> {
                        BufferedImage[] images = java.images(Workload.of(small), true);
                        int[] sizes = changing ? Calls.sizesAbout(size) : Calls.sizesOf(size);
                        return (x, y, frame) -> java.graphics.drawImage(images[frame], x, y, sizes[x], sizes[y], null);
                    });
        }
        calls.add(
                "shrinking stretch",
                (screen, load) -> {
                    Surface[] large = Workload.of(size * 8 / 5).pictures;
                    return (x, y, frame) -> Transforms.stretch(screen, x, y, size, size, large[frame]);
                },
                (java, load) -> {
                    BufferedImage[] large = java.images(Workload.of(size * 8 / 5), false);
                    return (x, y, frame) -> java.graphics.drawImage(large[frame], x, y, size, size, null);
                });
    }
}
