package nibblit.qbasic;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nibblit.machine.Machine;
import nibblit.machine.Speaker;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** Turns the lines of a conformance case into calls, as someone porting a listing would. */
final class CaseRunner {
    private static final Map<String, Rop> VERBS =
            Map.of("pset", QBasic.PSET, "preset", QBasic.PRESET, "and", QBasic.AND, "or", QBasic.OR, "xor", QBasic.XOR);

    private final Machine machine = new Machine(frame -> {}, Speaker.SILENT, name -> new byte[0], 1);
    private final QBasic qb = new QBasic(machine);
    private final Map<String, short[]> arrays = new HashMap<>();
    private List<String> words = List.of();

    Surface page() {
        return qb.surface();
    }

    /** Returns the line of expectation that the op gives, if any. */
    Optional<String> run(String line) {
        words = List.of(line.split("\\s+", -1));
        try {
            return switch (words.get(0)) {
                case "point" -> Optional.of("= value " + qb.point(number(1), number(2)));
                case "cursor" -> Optional.of("= value " + qb.point((int) number(1)));
                case "pmap" -> Optional.of("= value " + qb.pmap(number(1), (int) number(2)));
                case "get" -> Optional.of("= array " + get());
                default -> {
                    statement(line);
                    yield Optional.empty();
                }
            };
        } catch (BasicError error) {
            return Optional.of(
                    "= error " + error.code() + " " + error.getMessage().replaceFirst("(?s):.*", ""));
        }
    }

    private void statement(String line) {
        switch (words.get(0)) {
            case "screen" -> qb.screen((int) number(1));
            case "color" -> qb.color(number(1));
            case "pset" -> qb.pset(point(1), number(3));
            case "preset" -> qb.preset(point(1), number(3));
            case "line" -> line();
            case "circle" -> qb.circle(point(1), number(3), number(4), number(5), number(6), number(7));
            case "paint" -> qb.paint(point(1), number(3), number(4));
            case "tile" -> qb.paint(point(1), characters(3), number(4), characters(5));
            case "draw" -> qb.draw(line.substring(4));
            case "data" ->
                arrays.put(
                        words.get(1),
                        QBasic.data(words.stream()
                                .skip(2)
                                .mapToInt(HexFormat::fromHexDigits)
                                .toArray()));
            case "put" ->
                qb.put(point(1), arrays.get(words.get(3)), 0, omitted(4) ? QBasic.XOR : VERBS.get(words.get(4)));
            case "page" -> qb.screen(QBasic.OMIT, QBasic.OMIT, (int) number(1), (int) number(2));
            case "pcopy" -> qb.pcopy((int) number(1), (int) number(2));
            default -> {
                if (omitted(1)) {
                    Map.<String, Runnable>of("cls", qb::cls, "view", qb::view, "window", qb::window)
                            .get(words.get(0).replace("screen", ""))
                            .run();
                } else {
                    withArguments();
                }
            }
        }
    }

    private void withArguments() {
        switch (words.get(0)) {
            case "cls" -> qb.cls((int) number(1));
            case "view" -> qb.view(number(1), number(2), number(3), number(4), number(5), number(6));
            case "viewscreen" -> qb.viewScreen(number(1), number(2), number(3), number(4), number(5), number(6));
            case "window" -> qb.window(number(1), number(2), number(3), number(4));
            case "windowscreen" -> qb.windowScreen(number(1), number(2), number(3), number(4));
            default -> fail("unknown op " + words);
        }
    }

    private void line() {
        Box box = omitted(6) ? Box.NONE : Box.valueOf(words.get(6).toUpperCase(Locale.ROOT));
        int style = omitted(7) ? QBasic.OMIT : HexFormat.fromHexDigits(words.get(7));
        if (omitted(1)) {
            qb.lineTo(point(3), number(5), box, style);
        } else {
            qb.line(point(1), point(3), number(5), box, style);
        }
    }

    private String get() {
        short[] array = qb.dim(machine.mode().width(), machine.mode().height());
        arrays.put(words.get(5), array);
        qb.get(point(1), point(3), array, 0);
        Surface picture = qb.toSurface(array, 0);
        return IntStream.range(0, qb.dim(picture.width(), picture.height()).length)
                .mapToObj(at -> HexFormat.of().toHexDigits(array[at]))
                .collect(Collectors.joining(" "));
    }

    private boolean omitted(int at) {
        return words.get(at).equals("_");
    }

    private double number(int at) {
        return omitted(at) ? QBasic.OMIT : Double.parseDouble(words.get(at).replace("~", ""));
    }

    private nibblit.qbasic.Point point(int at) {
        return words.get(at).startsWith("~")
                ? QBasic.step(number(at), number(at + 1))
                : QBasic.at(number(at), number(at + 1));
    }

    private String characters(int at) {
        byte[] bytes = omitted(at) ? new byte[0] : HexFormat.of().parseHex(words.get(at));
        return QBasic.chr(
                IntStream.range(0, bytes.length).map(i -> bytes[i] & 255).toArray());
    }
}
