package nibblit;

import nibblit.gdi.DeviceContext;
import nibblit.gdi.StretchMode;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Brush;
import nibblit.raster.Corner;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Textures;
import nibblit.raster.Transforms;
import nibblit.sprite.Erase;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteManager;

/** A ROM that does every kind of drawing at random, on the screen and on two surfaces that feed it. */
public final class Scribble implements Rom {
    public static final int WIDTH = 40;
    public static final int HEIGHT = 24;

    private final long seed;
    private Dice dice = new Dice(0);

    public Scribble(long seed) {
        this.seed = seed;
    }

    @Override
    public void run(Machine machine) {
        dice = new Dice(seed);
        Surface screen = machine.screen(Mode.of(WIDTH, HEIGHT, dice.oneIn(2) ? 4 : dice.depth()));
        Surface[] surfaces = {
            screen, screen, dice.noise(WIDTH, HEIGHT, screen.depth()), dice.surface(WIDTH, HEIGHT, dice.depth())
        };
        SpriteManager sprites = new SpriteManager(screen, surfaces[2], dice.pick(Erase.values()));
        for (int i = dice.below(4); i > 0; i--) {
            sprites.add(sprite(screen), x(), y());
        }
        while (machine.running()) {
            sprites.actors().forEach(actor -> actor.moveTo(x(), y()));
            sprites.draw();
            for (int i = 0; i < 30; i++) {
                Surface target = dice.clipped(dice.pick(surfaces));
                switch (dice.below(4)) {
                    case 0 -> shape(target);
                    case 1 -> blit(target, dice.pick(surfaces), dice.pick(surfaces));
                    case 2 -> figure(target, dice.pick(surfaces));
                    default -> gdi(new DeviceContext(target), dice.pick(surfaces));
                }
                target.resetClip();
            }
            machine.present();
        }
    }

    private void shape(Surface target) {
        int colour = dice.below(256);
        switch (dice.below(15)) {
            case 0 -> Shapes.line(target, x(), y(), x(), y(), colour, dice.oneIn(2) ? Shapes.SOLID : 0xf0f0);
            case 1 -> Shapes.box(target, x(), y(), x(), y(), colour, dice.oneIn(2) ? Shapes.SOLID : 0xf0f0);
            case 2 -> target.box(x(), y(), size(), size(), brush());
            case 3 -> Shapes.ellipse(target, x(), y(), size(), size(), colour);
            case 4 -> Shapes.arc(target, x(), y(), size(), dice.below(12) - 6, dice.below(12) - 6, 0.8, colour);
            case 5 -> Shapes.fillEllipse(target, x(), y(), size(), size(), brush());
            case 6 -> Shapes.fillTriangle(target, x(), y(), x(), y(), x(), y(), brush());
            case 7 ->
                Shapes.fillPolygon(target, new int[] {x(), x(), x(), x()}, new int[] {y(), y(), y(), y()}, brush());
            case 8 -> Shapes.polygon(target, new int[] {x(), x(), x(), x()}, new int[] {y(), y(), y(), y()}, colour);
            case 9 -> Shapes.floodFill(target, x(), y(), brush());
            case 10 -> Font.CP437_8X8.draw(target, "Hi\nyou", x(), y(), colour, dice.below(16));
            case 11 -> Font.CP437_8X14.drawOutlined(target, "Ho", x(), y(), colour, 0);
            case 12 -> target.fill(x(), y(), size(), size(), brush(), dice.oneIn(2) ? Rop.PATCOPY : Rop.PATINVERT);
            case 13 ->
                target.setRow(
                        dice.below(target.height()),
                        dice.noise(target.width(), 1, 8).getPixels());
            default -> {
                for (int i = dice.below(40); i >= 0; i--) {
                    target.setPixel(dice.below(5), dice.below(3), dice.below(256));
                    target.setPixel(dice.below(5), dice.below(3), colour);
                }
            }
        }
    }

    private void blit(Surface target, Surface source, Surface other) {
        int width = 1 + dice.below(source.width());
        int height = 1 + dice.below(source.height());
        switch (dice.below(8)) {
            case 0 -> target.put(source, x(), y(), size(), size(), x(), y(), rop(), brush());
            case 1 -> Transforms.stretch(target, x(), y(), span(), span(), source, 0, 0, width, height, rop(), brush());
            case 2 -> Transforms.keyed(target, x(), y(), span(), span(), source, 0, 0, width, height, 1);
            case 3 -> Transforms.keyed(target, x(), y(), width, height, source, 0, 0, width, height, 1);
            case 4 ->
                Transforms.select(target, x(), y(), size(), size(), source, 1, 2, other, 2, 1, rop(), rop(), brush());
            case 5 -> Transforms.twoTone(target, x(), y(), size(), size(), source, 1, dice.below(16), dice.below(16));
            case 6 -> Transforms.remap(target, x(), y(), size(), size(), dice.colourMap());
            default -> target.put(source.get(0, 0, width, height), x(), y());
        }
    }

    private void figure(Surface target, Surface texture) {
        switch (dice.below(9)) {
            case 0 -> sprite(target).draw(target, x(), y());
            case 1 -> sprite(target).drawTinted(target, x(), y(), dice.colourMap());
            case 2 -> sprite(target).drawBlended(target, x(), y(), dice.blendTable());
            case 3 -> sprite(target).drawScaled(target, x(), y(), span(), span());
            case 4 -> sprite(target).drawRotated(target, x(), y(), dice.below(360), 0.5 + dice.below(3));
            case 5 -> Textures.triangle(target, texture.copy(), corner(), corner(), corner());
            case 6 -> Textures.keyedTriangle(target, texture.copy(), 1, corner(), corner(), corner(), dice.colourMap());
            case 7 -> Textures.span(target, x(), y(), size(), texture.copy(), x(), y(), 0.7, 0.3, dice.colourMap());
            default -> Textures.keyedSpan(target, x(), y(), size(), texture.copy(), 1, x(), y(), 1.3, 0);
        }
    }

    private void gdi(DeviceContext target, Surface pixels) {
        DeviceContext source = new DeviceContext(pixels);
        int width = 1 + dice.below(pixels.width());
        int height = 1 + dice.below(pixels.height());
        target.setSolidBrush(dice.below(16));
        target.selectPalette(Mode.SCREEN_7.palette());
        source.selectPalette(Mode.SCREEN_7.palette());
        target.setStretchBltMode(dice.pick(StretchMode.values()));
        switch (dice.below(5)) {
            case 0 -> target.bitBlt(x(), y(), size(), size(), source, x(), y(), rop());
            case 1 -> target.stretchBlt(x(), y(), span(), span(), source, 0, 0, width, height, rop());
            case 2 -> target.transparentBlt(x(), y(), 1 + size(), 1 + size(), source, 0, 0, width, height, 1);
            case 3 ->
                target.maskBlt(x(), y(), width, height, source, 0, 0, dice.noise(WIDTH, HEIGHT, 1), 0, 0, rop(), rop());
            default -> target.patBlt(x(), y(), size(), size(), Rop.DSTINVERT);
        }
    }

    private Sprite sprite(Surface target) {
        return dice.sprite(14, 10, target.depth());
    }

    private Brush brush() {
        return switch (dice.below(6)) {
            case 0 -> Brush.tint(dice.colourMap());
            case 1 -> dice.brush().blended(dice.blendTable());
            default -> dice.brush();
        };
    }

    private Rop rop() {
        return dice.oneIn(2) ? Rop.of(dice.below(256)) : dice.pick(new Rop[] {Rop.COPY, Rop.AND, Rop.OR, Rop.XOR});
    }

    private Corner corner() {
        return new Corner(x(), y(), x(), y());
    }

    private int x() {
        return dice.around(WIDTH);
    }

    private int y() {
        return dice.around(HEIGHT);
    }

    private int size() {
        return dice.below(24);
    }

    /** One that is negative mirrors. */
    private int span() {
        return dice.below(40) - 10;
    }
}
