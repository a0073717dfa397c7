import java.util.List;
import nibblit.machine.Button;
import nibblit.machine.Input;
import nibblit.machine.Key;
import nibblit.machine.Machine;
import nibblit.machine.Rom;

/** Nine chapters on blitting, to teach from. Right or space goes on, left goes back, and 1 to 9 jump to a chapter. */
public class Lesson implements Rom {
    private final List<Chapter> chapters = List.of(
            new PlainCopy(),
            new OnePixel(),
            new MakingAMask(),
            new TwoPasses(),
            new XorTwice(),
            new RestoreOrder(),
            new Buffering(),
            new SheetIndex(),
            new CountingBytes());
    private int chapter;
    private int step;

    @Override
    public void run(Machine machine) {
        Board board = new Board(machine);
        Input input = machine.input();
        // One chapter takes the letters, so the buttons give them up.
        input.bind(Button.LEFT, Key.LEFT, Key.PAGE_UP);
        input.bind(Button.RIGHT, Key.RIGHT, Key.PAGE_DOWN);
        input.bind(Button.A, Key.SPACE);
        while (machine.running()) {
            steer(input);
            Chapter current = chapters.get(chapter);
            board.begin((chapter + 1) + ". " + current.title(), "Step " + (step + 1) + " of " + current.steps());
            current.draw(board, step);
            machine.present();
        }
    }

    private void steer(Input input) {
        if (input.repeated(Button.RIGHT) || input.repeated(Button.A)) {
            if (step + 1 < chapters.get(chapter).steps()) {
                step++;
            } else if (chapter + 1 < chapters.size()) {
                chapter++;
                step = 0;
            }
        } else if (input.repeated(Button.LEFT)) {
            if (step > 0) {
                step--;
            } else if (chapter > 0) {
                step = chapters.get(--chapter).steps() - 1;
            }
        }
        for (int number = 1; number <= chapters.size(); number++) {
            if (input.pressed(Key.valueOf("DIGIT_" + number))) {
                chapter = number - 1;
                step = 0;
            }
        }
    }
}
