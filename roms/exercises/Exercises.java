import java.util.Optional;
import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.machine.Rom;
import nibblit.raster.Font;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;
import nibblit.sprite.Sprite;
import nibblit.sprite.SpriteSheet;

/** Five exercises that mark themselves, to copy with {@code nibblit new mine --from exercises}. */
public class Exercises implements Rom {
    private static final Surface TREE = Surface.parse("..a..", ".aaa.", "aaaaa", "..6..", ".666.");
    private static final Sprite SPRITE = Sprite.keyed(TREE, 0);
    private static final Font FONT = Font.CP437_8X16;
    private static final int SKY = 9;

    private Surface screen;
    private int marked;
    private int right;

    @Override
    public void run(Machine machine) {
        screen = machine.screen(Mode.SCREEN_12);
        int bit = Integer.numberOfTrailingZeros(Answers.and() ^ Rop.AND.apply(0, 0b0011, 0b0110, 4));
        mark("0110 AND 0011", bit == 32 ? "" : "Look again at bit " + bit + "; the rightmost is bit 0.");

        compare("The tree's mask", Answers.mask(), SPRITE.mask());
        show(TREE, 472, "tree");

        Surface drawn = sky();
        Surface wanted = sky();
        Answers.draw(drawn, TREE.copy(), SPRITE.mask(), 1, 0);
        SPRITE.draw(wanted, 1, 0);
        compare("Draw with no box", drawn, wanted);

        compare("Erase two sprites", erased(), sky());

        mark(
                "Find a cell",
                IntStream.of(4, 3, 7)
                        .mapToObj(Exercises::wrongCell)
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElse(""));

        screen.fill(0, 0, 640, 40, 1);
        FONT.draw(
                screen,
                right + " of " + marked + " right."
                        + (right < marked ? " Edit Answers.java, and save." : " Well done!"),
                16,
                12,
                14);
    }

    private static Surface sky() {
        Surface sky = new Surface(7, 5);
        sky.clear(SKY);
        return sky;
    }

    private static Surface erased() {
        Surface scene = sky();
        Surface underA = scene.get(0, 0, 5, 5);
        SPRITE.draw(scene, 0, 0);
        Surface underB = scene.get(2, 0, 5, 5);
        SPRITE.draw(scene, 2, 0);
        Answers.erase(scene, underA, underB);
        return scene;
    }

    private static Optional<String> wrongCell(int columns) {
        SpriteSheet sheet = SpriteSheet.keyed(new Surface(32 * columns, 128), 0, 32, 32);
        return IntStream.range(0, sheet.count())
                .filter(index -> !Answers.cell(index, columns).equals(sheet.bounds(index)))
                .mapToObj(index -> "With " + columns + " columns, cell " + index + " is not at ("
                        + Answers.cell(index, columns).x() + ","
                        + Answers.cell(index, columns).y() + ").")
                .findFirst();
    }

    private void compare(String name, Surface answer, Surface wanted) {
        int width = wanted.width();
        mark(
                name,
                answer.width() != width || answer.height() != wanted.height()
                        ? "It must be " + width + " wide and " + wanted.height() + " high."
                        : IntStream.range(0, width * wanted.height())
                                .filter(at ->
                                        answer.pixel(at % width, at / width) != wanted.pixel(at % width, at / width))
                                .mapToObj(at -> "Pixel (" + at % width + "," + at / width + ") should not be "
                                        + answer.pixel(at % width, at / width) + ".")
                                .findFirst()
                                .orElse(""));
        show(answer, 548, "yours");
    }

    private void mark(String name, String mistake) {
        String verdict = ++marked + ". " + name + ": " + (mistake.isEmpty() ? "right" : "not yet");
        right += mistake.isEmpty() ? 1 : 0;
        FONT.draw(screen, verdict, 16, top(), mistake.isEmpty() ? 10 : 12);
        FONT.draw(screen, mistake, 40, top() + 22, 15);
        System.out.println((verdict + ". " + mistake).strip());
    }

    private void show(Surface picture, int left, String name) {
        Transforms.stretch(screen, left, top(), 10 * picture.width(), 50, picture);
        Shapes.box(screen, left - 1, top() - 1, left + 10 * picture.width(), top() + 50, 7);
        FONT.draw(screen, name, left, top() + 53, 7);
    }

    private int top() {
        return 84 * marked - 20;
    }
}
