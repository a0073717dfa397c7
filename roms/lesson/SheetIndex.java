import java.util.List;
import java.util.Locale;
import nibblit.raster.Font;
import nibblit.raster.Rect;
import nibblit.raster.Shapes;
import nibblit.sprite.SpriteSheet;

/** How a sheet's index becomes a rectangle. */
final class SheetIndex implements Chapter {
    private static final List<Integer> INDICES = List.of(0, 1, 3, 4, 6, 11, 15);

    private SpriteSheet sheet;

    @Override
    public String title() {
        return "From index to rectangle";
    }

    @Override
    public int steps() {
        return INDICES.size();
    }

    @Override
    public void draw(Board board, int step) {
        sheet = sheet == null ? board.machine.sheet("fish.png") : sheet;
        board.screen.fill(24, 72, 256, 256, Board.BLUE);
        for (int cell = 0; cell < sheet.count(); cell++) {
            int x = 24 + 2 * sheet.bounds(cell).x();
            int y = 72 + 2 * sheet.bounds(cell).y();
            sheet.sprite(cell).drawScaled(board.screen, x, y, 64, 64);
            Shapes.box(board.screen, x, y, x + 64, y + 64, Board.GREY);
            Font.CP437_8X16.draw(board.screen, String.valueOf(cell), x + 2, y + 1, Board.WHITE, 0);
        }
        int index = INDICES.get(step);
        Rect cell = sheet.bounds(index);
        board.highlight(24 + 2 * cell.x(), 72 + 2 * cell.y(), 64, 64);
        board.write(
                String.format(
                        Locale.ROOT,
                        """
                Cell %d
                column = %d %% 4 = %d
                row    = %d / 4 = %d
                x = %d * 32 = %d
                y = %d * 32 = %d

                (%d,%d)-(%d,%d)""",
                        index,
                        index,
                        index % 4,
                        index,
                        index / 4,
                        index % 4,
                        cell.x(),
                        index / 4,
                        cell.y(),
                        cell.x(),
                        cell.y(),
                        cell.right(),
                        cell.bottom()),
                464,
                84);
        board.say(
                "This sheet is 128 wide: 4 cells of 32.\nThe remainder gives the column, and\nthe whole part gives the row.");
    }
}
