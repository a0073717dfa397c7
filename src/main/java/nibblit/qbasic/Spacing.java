package nibblit.qbasic;

import java.util.function.Consumer;

/** An item of PRINT that moves the cursor: {@link QBasic#COMMA}, {@link QBasic#SEMICOLON}, TAB or SPC. */
public final class Spacing {
    static final Spacing COMMA = new Spacing(TextScreen::nextZone);
    static final Spacing SEMICOLON = new Spacing(screen -> {});

    final Consumer<TextScreen> move;

    private Spacing(Consumer<TextScreen> move) {
        this.move = move;
    }

    static Spacing tab(double column) {
        return new Spacing(screen -> screen.tab(Numbers.integer(column)));
    }

    static Spacing spc(double count) {
        return new Spacing(screen -> screen.write(" ".repeat(Math.max(0, Numbers.integer(count)) % screen.columns())));
    }
}
