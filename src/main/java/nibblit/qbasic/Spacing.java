package nibblit.qbasic;

import java.util.function.Consumer;

/** An item of PRINT that moves the cursor: {@link QBasic#COMMA}, {@link QBasic#SEMICOLON}, TAB or SPC. */
public final class Spacing {
    final Consumer<TextScreen> move;

    Spacing(Consumer<TextScreen> move) {
        this.move = move;
    }
}
