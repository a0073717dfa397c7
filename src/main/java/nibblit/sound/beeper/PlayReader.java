package nibblit.sound.beeper;

import java.util.stream.IntStream;
import nibblit.text.CommandScanner;
import org.jspecify.annotations.Nullable;

/** Reads QBasic's PLAY language, and keeps the settings that one string leaves for the next. It allocates nothing. */
final class PlayReader {
    private static final int HIGHEST_OCTAVE = 6;
    private static final int HIGHEST_NOTE = 84;
    private static final int SHORTEST_LENGTH = 64;

    /** The note number, as N counts, of the A in octave 2. */
    private static final int NOTE_OF_440_HERTZ = 34;

    /** By note number, up to the sharp of the highest. On JDK 17, {@code pow} allocates. */
    private static final double[] HERTZ = IntStream.rangeClosed(0, HIGHEST_NOTE + 1)
            .mapToDouble(note -> 440 * StrictMath.pow(2, (note - NOTE_OF_440_HERTZ) / 12.0))
            .toArray();

    /** Each letter is at its number of semitones above C. */
    private static final String SCALE = "C.D.EF.G.A.B";

    private static final double NORMAL_SHARE = 7.0 / 8;

    private final CommandScanner scanner = new CommandScanner("PLAY", IllegalArgumentException::new);
    private int octave;
    private int length;
    private int tempo;
    private double share;
    private boolean background;

    private int notes;

    /** Where notes go; null while a string is only being checked. */
    private @Nullable NoteQueue queue;

    PlayReader() {
        reset();
    }

    void reset() {
        octave = 4;
        length = 4;
        tempo = 120;
        share = NORMAL_SHARE;
        background = false;
    }

    boolean isBackground() {
        return background;
    }

    /** Returns the number of notes in {@code music}, or throws. Either way this reader's settings are spoilt. */
    int check(String music) {
        read(music, null);
        return notes;
    }

    /** Takes up the settings in {@code music}, and adds its notes to {@code into} if there is one. */
    void read(String music, @Nullable NoteQueue into) {
        scanner.start(music);
        queue = into;
        notes = 0;
        while (scanner.hasMore()) {
            command(scanner.command());
        }
    }

    private void command(char letter) {
        switch (letter) {
            case 'A', 'B', 'C', 'D', 'E', 'F', 'G' -> namedNote(letter);
            case 'N' -> note(scanner.number("a note number", 0, HIGHEST_NOTE), length);
            case 'P' -> note(0, scanner.number("a pause's length", 0, SHORTEST_LENGTH));
            case 'O' -> octave = scanner.number("the octave", 0, HIGHEST_OCTAVE);
            case '>' -> octave = Math.min(HIGHEST_OCTAVE, octave + 1);
            case '<' -> octave = Math.max(0, octave - 1);
            case 'L' -> length = scanner.number("the length", 1, SHORTEST_LENGTH);
            case 'T' -> tempo = scanner.number("the tempo", 32, 255);
            case 'M' -> style(scanner.take());
            case ';' -> {}
            default -> throw scanner.unknownCommand("A to G, L, M, N, O, P, T, < and >");
        }
    }

    private void namedNote(char letter) {
        int note = 12 * octave + SCALE.indexOf(letter) + 1;
        if (scanner.skip('#') || scanner.skip('+')) {
            note++;
        } else if (scanner.skip('-')) {
            note--;
        }
        int ownLength = scanner.atNumber() ? scanner.number("a note's length", 0, SHORTEST_LENGTH) : 0;
        add(HERTZ[note], ownLength == 0 ? length : ownLength);
    }

    private void note(int number, int fraction) {
        add(number == 0 ? 0 : HERTZ[number], fraction);
    }

    /** Adds 1/{@code fraction} of a whole note, and half as much again for each dot that follows. */
    private void add(double hertz, int fraction) {
        double seconds = fraction == 0 ? 0 : 4 * 60.0 / tempo / fraction;
        for (double dot = seconds / 2; scanner.skip('.'); dot /= 2) {
            seconds += dot;
        }
        if (++notes > Synthesiser.MAX_NOTES) {
            throw scanner.malformed("a string holds at most " + Synthesiser.MAX_NOTES + " notes; play it in parts");
        }
        if (queue != null) {
            queue.add(hertz, seconds, share);
        }
    }

    private void style(char letter) {
        switch (letter) {
            case 'N' -> share = NORMAL_SHARE;
            case 'L' -> share = 1;
            case 'S' -> share = 3.0 / 4;
            case 'F' -> background = false;
            case 'B' -> background = true;
            default -> throw scanner.malformed("M must be followed by N, L, S, F or B");
        }
    }
}
