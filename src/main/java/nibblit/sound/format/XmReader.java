package nibblit.sound.format;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nibblit.file.content.FileContent;
import nibblit.sound.tracker.Cell;
import nibblit.sound.tracker.Dialect;
import nibblit.sound.tracker.Instrument;
import nibblit.sound.tracker.Pattern;
import nibblit.sound.tracker.Score;
import nibblit.sound.tracker.TrackerModule;

/** Reads an XM: a header with the list of orders, the packed patterns, and then each instrument with its samples. */
final class XmReader {
    private static final String SIGNATURE = "Extended Module:";
    private static final int HEADER_AT = 60;
    private static final int ORDERS_AT = 80;

    // FastTracker stops at 32 channels, 256 rows and 128 instruments. These are the limits of later trackers.
    private static final int MAX_CHANNELS = 128;
    private static final int MAX_ROWS = 1024;
    private static final int MAX_LISTED = 256;

    private final Fields in;
    private long at;

    XmReader(FileContent file) {
        in = new Fields(file, ByteOrder.LITTLE_ENDIAN);
    }

    static boolean recognises(FileContent file) {
        return file.has(0, SIGNATURE) || file.has(0, "Extended module:");
    }

    TrackerModule read() {
        int version = in.u16(58);
        if (version == 0x102 || version == 0x103) {
            throw in.file().problem("it is an XM from a beta of FastTracker 2; load it in a tracker and save it again");
        }
        int orderCount = count("orders", in.u16(64), 1, MAX_LISTED);
        int channels = count("channels", in.u16(68), 1, MAX_CHANNELS);
        int patternCount = count("patterns", in.u16(70), 0, MAX_LISTED);
        int instrumentCount = count("instruments", in.u16(72), 0, MAX_LISTED);
        at = HEADER_AT + in.u32(HEADER_AT);
        List<Pattern> patterns = new ArrayList<>();
        while (patterns.size() < patternCount) {
            patterns.add(pattern(channels));
        }
        List<Pattern> orders = IntStream.range(0, orderCount)
                .map(order -> in.u8((long) ORDERS_AT + order))
                .mapToObj(number -> number < patternCount ? patterns.get(number) : Pattern.EMPTY)
                .toList();
        Score score = new Score(
                (in.u16(74) & 1) != 0 ? Dialect.XM_LINEAR : Dialect.XM_AMIGA,
                channels,
                orders,
                in.u16(66) < orderCount ? in.u16(66) : 0,
                in.u16(76) == 0 ? Score.USUAL_SPEED : Math.min(255, in.u16(76)),
                in.u16(78) == 0 ? Score.USUAL_TEMPO : Math.max(Score.LOWEST_TEMPO, Math.min(1000, in.u16(78))),
                true);
        return new TrackerModule(in.title(17, 20), score, instruments(instrumentCount, patterns));
    }

    private int count(String things, int count, int least, int most) {
        if (count < least || count > most) {
            throw in.file().problem("it claims " + count + " " + things + ", and an XM has " + least + " to " + most);
        }
        return count;
    }

    private Pattern pattern(int channels) {
        int rows = count("rows in a pattern", in.u16(at + 5), 0, MAX_ROWS);
        int size = in.u16(at + 7);
        at += in.u32(at);
        long end = at + size;
        in.require(end);
        List<Cell> cells = new ArrayList<>();
        while (at < end && cells.size() < rows * channels) {
            cells.add(cell(end));
        }
        at = end;
        return rows == 0 ? Pattern.EMPTY : new Pattern(rows, cells);
    }

    /**
     * A first byte with its top bit set tells which of the five fields follow. Otherwise all do, and it is the first.
     */
    private Cell cell(long end) {
        int present = in.u8(at) >= 0x80 ? in.u8(at++) : 0x1f;
        int[] fields = new int[5];
        for (int field = 0; field < fields.length; field++) {
            fields[field] = (present >> field & 1) != 0 && at < end ? in.u8(at++) : 0;
        }
        int note = fields[0] <= Cell.KEY_OFF ? fields[0] : 0;
        return (present & 0x1f) == 0 ? Cell.EMPTY : Cell.of(note, fields[1], fields[2], fields[3], fields[4]);
    }

    /** The file may end in its last sample, or before instruments that no note uses. */
    private List<Instrument> instruments(int count, List<Pattern> patterns) {
        int lastUsed = patterns.stream()
                .flatMap(pattern -> pattern.cells().stream())
                .mapToInt(Cell::instrument)
                .filter(number -> number <= count)
                .max()
                .orElse(0);
        List<Instrument> instruments = new ArrayList<>();
        while (instruments.size() < count && (at < in.length() || instruments.size() < lastUsed)) {
            XmInstrument instrument = new XmInstrument(in, at);
            instruments.add(instrument.read());
            at = instrument.end();
        }
        return instruments;
    }
}
