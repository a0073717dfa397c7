package nibblit.sound.format;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.file.content.FileContent;
import nibblit.sound.mix.Desk;
import nibblit.sound.mix.Pcm;
import nibblit.sound.mix.Sample;
import nibblit.sound.tracker.Cell;
import nibblit.sound.tracker.Dialect;
import nibblit.sound.tracker.Effect;
import nibblit.sound.tracker.Instrument;
import nibblit.sound.tracker.Patch;
import nibblit.sound.tracker.Pattern;
import nibblit.sound.tracker.Periods;
import nibblit.sound.tracker.Score;
import nibblit.sound.tracker.Timeline;
import nibblit.sound.tracker.TrackerModule;

/** Reads a MOD: a title, 31 sample headers, a list of orders, a tag, the patterns and then the samples. */
final class ModReader {
    static final int HEADER_BYTES = 1084;

    private static final int TAG_AT = 1080;
    private static final int TITLE_BYTES = 20;
    private static final int SAMPLE_HEADER_BYTES = 30;
    private static final int MAX_ORDERS = 128;
    private static final int CELL_BYTES = 4;

    /** Soundtracker, which came first, has this many samples and no tag. */
    private static final int OLDEST_SAMPLES = 15;

    private final Fields in;
    private final String tag;
    private final int samples;
    private final int channels;

    /** StarTrekker keeps a pattern of eight channels as two of four, and numbers them so. */
    private final boolean inHalves;

    private final int ordersAt;
    private final int patternsAt;

    ModReader(FileContent file) {
        in = new Fields(file, ByteOrder.BIG_ENDIAN);
        tag = recognises(file) ? in.letters(TAG_AT, 4) : "";
        samples = tag.isEmpty() ? OLDEST_SAMPLES : 31;
        channels = tag.isEmpty() ? 4 : channelsOf(tag);
        inHalves = tag.equals("FLT8") || tag.equals("EXO8");
        ordersAt = TITLE_BYTES + samples * SAMPLE_HEADER_BYTES + 2;
        patternsAt = ordersAt + MAX_ORDERS + tag.length() + (tag.startsWith("FA0") ? 4 : 0);
    }

    static boolean recognises(FileContent file) {
        return file.bytes().length >= HEADER_BYTES
                && channelsOf(new Fields(file, ByteOrder.BIG_ENDIAN).letters(TAG_AT, 4)) > 0;
    }

    private static int channelsOf(String tag) {
        if (tag.matches("M\\.K\\.|M!K!|M&K!|N\\.T\\.|PATT|NSMS|LARD|FEST")) {
            return 4;
        } else if (tag.matches("OKTA|OCTA")) {
            return 8;
        } else if (tag.matches("\\dCHN|\\d\\dC[HN]|(FLT|EXO|TDZ|FA0)\\d")) {
            return Integer.parseInt(tag.replaceAll("\\D", ""));
        }
        return tag.matches("CD[68]1") ? tag.charAt(2) - '0' : 0;
    }

    /** With no tag to go by, every number in the header and the first pattern must be one that Soundtracker writes. */
    static boolean looksLikeSoundtracker(FileContent file) {
        ModReader mod = new ModReader(file);
        Fields in = mod.in;
        return in.length() > mod.patternsAt + mod.patternBytes()
                && mod.orderCount() > 0
                && mod.orderCount() <= MAX_ORDERS
                && IntStream.range(0, MAX_ORDERS).allMatch(order -> mod.patternOf(order) < 64)
                && mod.sampleHeaders().allMatch(at -> in.u16(at + 24) <= 64)
                && mod.sampleHeaders().anyMatch(at -> in.u16(at + 22) > 1)
                && IntStream.range(0, mod.patternBytes() / CELL_BYTES)
                        .allMatch(cell -> in.u8(mod.patternsAt + (long) CELL_BYTES * cell) < 4);
    }

    TrackerModule read() {
        if (orderCount() == 0 || orderCount() > MAX_ORDERS) {
            throw in.file().problem("its song has " + orderCount() + " orders, and a MOD has 1 to " + MAX_ORDERS);
        }
        int patternCount = patternCount();
        long samplesAt = patternsAt + (long) patternCount * patternBytes();
        in.require(samplesAt);
        List<Pattern> patterns =
                IntStream.range(0, patternCount).mapToObj(this::pattern).toList();
        Dialect dialect =
                channels == 4 && tag.matches("M.K.|PATT") && cellsOf(patterns).allMatch(ModReader::fitsAmiga)
                        ? Dialect.PROTRACKER
                        : Dialect.PC_MOD;
        List<Pattern> repanned = ModPanning.mended(patterns);
        List<Pattern> orders = IntStream.range(0, orderCount())
                .mapToObj(order -> repanned.get(patternOf(order)))
                .toList();
        Score score = new Score(dialect, channels, orders, restart(), Score.USUAL_SPEED, Score.USUAL_TEMPO, true);
        return new TrackerModule(in.title(0, TITLE_BYTES), timed(score), instruments(samplesAt, dialect));
    }

    private static Stream<Cell> cellsOf(List<Pattern> patterns) {
        return patterns.stream().flatMap(pattern -> pattern.cells().stream());
    }

    private static boolean fitsAmiga(Cell cell) {
        int note = cell.note() - 1;
        return !cell.hasPitch() || (note >= Periods.LOWEST_AMIGA_NOTE && note <= Periods.HIGHEST_AMIGA_NOTE);
    }

    private int orderCount() {
        return in.u8(ordersAt - 2);
    }

    /** Soundtracker's byte here is no order, and later trackers went on writing its usual 120. */
    private int restart() {
        int order = in.u8(ordersAt - 1);
        return order < orderCount() && order != 120 && !tag.isEmpty() ? order : 0;
    }

    private int patternOf(int order) {
        return in.u8((long) ordersAt + order) / (inHalves ? 2 : 1);
    }

    private int patternBytes() {
        return Pattern.USUAL_ROWS * channels * CELL_BYTES;
    }

    /** Orders past the song's end count too, unless they are rubbish that the file has no room for. */
    private int patternCount() {
        int played =
                1 + IntStream.range(0, orderCount()).map(this::patternOf).max().orElseThrow();
        int listed = 1
                + IntStream.range(0, MAX_ORDERS)
                        .map(this::patternOf)
                        .filter(pattern -> pattern < MAX_ORDERS)
                        .max()
                        .orElse(0);
        long spare = in.length()
                - patternsAt
                - (long) played * patternBytes()
                - sampleHeaders().map(this::lengthOf).sum();
        boolean roomForAll = 2 * spare >= (long) (listed - played) * patternBytes();
        return roomForAll ? Math.max(played, listed) : played;
    }

    private Pattern pattern(int number) {
        int width = inHalves ? 4 : channels;
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < Pattern.USUAL_ROWS; row++) {
            for (int channel = 0; channel < channels; channel++) {
                int index = (channel / width * Pattern.USUAL_ROWS + row) * width + channel % width;
                cells.add(cell(patternsAt + (long) number * patternBytes() + (long) CELL_BYTES * index));
            }
        }
        return new Pattern(Pattern.USUAL_ROWS, cells);
    }

    private Cell cell(long at) {
        int period = in.u16(at) & 0xfff;
        int note = period == 0 || period == 0xfff ? 0 : 1 + Periods.nearestNote(Dialect.PC_MOD, 4 * period, 0);
        int instrument = (in.u8(at) & 0x10) | (in.u8(at + 2) >> 4);
        return Cell.of(Math.min(note, Instrument.KEYS), instrument, 0, in.u8(at + 2) & 15, in.u8(at + 3));
    }

    /**
     * NoiseTracker's files have the same tag as ProTracker's but no tempos, so its F40 is one long row. Taken as a
     * tempo, that makes the rest of a song drag on for ages.
     */
    private Score timed(Score score) {
        boolean maybeSpeeds = tag.matches("M.K.|N.T.|FLT4|")
                && cellsOf(score.orders())
                        .anyMatch(cell -> cell.effect() == Effect.SPEED
                                && cell.parameter() >= Score.LOWEST_TEMPO
                                && cell.parameter() < 100);
        double seconds = maybeSpeeds ? Timeline.of(score).seconds() : 0;
        return seconds >= 8 * 60 && Timeline.of(score.withoutTempos()).seconds() < seconds
                ? score.withoutTempos()
                : score;
    }

    private IntStream sampleHeaders() {
        return IntStream.range(0, samples).map(sample -> TITLE_BYTES + sample * SAMPLE_HEADER_BYTES);
    }

    private int lengthOf(int header) {
        return 2 * in.u16(header + 22L);
    }

    private List<Instrument> instruments(long samplesAt, Dialect dialect) {
        List<Instrument> instruments = new ArrayList<>();
        long at = samplesAt;
        for (int header : sampleHeaders().toArray()) {
            int length = lengthOf(header);
            if (length > 2) {
                // Only the last sample may be short.
                in.require(at);
            }
            short[] data = new short[length > 2 ? (int) Math.min(length, in.length() - at) : 0];
            for (int i = 0; i < data.length; i++) {
                data[i] = (short) (in.signed8(at + i) << 8);
            }
            at += length;
            instruments.add(Instrument.of(patch(header, data, dialect)));
        }
        return instruments;
    }

    private Patch patch(long header, short[] data, Dialect dialect) {
        int loopStart = 2 * in.u16(header + 26);
        int loopLength = 2 * in.u16(header + 28);
        // Soundtracker counted the start in bytes, and not all who converted its songs knew.
        if (tag.isEmpty() || (loopStart + loopLength > data.length && loopStart / 2 + loopLength <= data.length)) {
            loopStart /= 2;
        }
        Pcm.Loop loop =
                loopLength > 2 ? Pcm.Loop.within(data.length, loopStart, (long) loopStart + loopLength) : Pcm.Loop.NONE;
        if (channels == 4 && loop.start() == 0 && loop.end() <= 8 && data.length > 8) {
            loop = Pcm.Loop.NONE;
        }
        boolean wholeFirst = dialect == Dialect.PROTRACKER && loop.start() == 0 && loop.end() < data.length;
        int ownLength = loop.length() == 0 || wholeFirst ? data.length : loop.end();
        short[] laidOut = data;
        if (wholeFirst && loop.length() > 0) {
            // An Amiga plays all of such a sample once, and only then its loop.
            laidOut = Arrays.copyOf(data, data.length + loop.length());
            System.arraycopy(data, 0, laidOut, data.length, loop.length());
            loop = new Pcm.Loop(data.length, laidOut.length);
        }
        int finetune = (byte) (in.u8(header + 24) << 4);
        return new Patch(
                Sample.mono(laidOut, Desk.RATE, loop), ownLength, Math.min(64, in.u8(header + 25)), 0, finetune, 0);
    }
}
