package nibblit.file.tilemap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nibblit.Expect;
import nibblit.Headless;
import nibblit.file.FileException;
import nibblit.machine.Machine;
import nibblit.raster.Surface;
import nibblit.sprite.SpriteSheet;
import nibblit.sprite.TileMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapFileTest {
    private final Map<String, byte[]> files = new HashMap<>();
    private final Machine machine = Headless.machine(
            name -> Optional.ofNullable(files.get(name)).orElseThrow(() -> new NoSuchFileException(name)));

    @ParameterizedTest
    @ValueSource(
            strings = {"0,-1\n-2147483647,1\n", "\ufeff0; -1;\r\n\r\n2147483649;1;\r\n", "\"0\"\t\"-1\"\r-2147483647\t1"
            })
    void tiledMapsReadHoweverTheyWereSaved(String csv) {
        files.put("map.csv", csv.getBytes(UTF_8));
        Surface screen = new Surface(4, 2);
        machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("1234"), 0, 2, 1))
                .draw(screen, 0, 0);
        assertEquals("12..\n4334\n", screen.toText());
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "\",\"", ",\t"})
    void clearedCellsAndRowsKeepTheirPlaces(String separator) {
        files.put(
                "map.csv",
                ",,\n,1,\n,,\n\n0.0,\u22121,1\n,,\n".replace(",", separator).getBytes(UTF_8));
        Surface screen = new Surface(3, 4);
        TileMap map = machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("12"), 0, 1, 1));
        map.draw(screen, 0, 0);
        assertEquals("3x4", map.columns() + "x" + map.rows());
        assertEquals("...\n.2.\n...\n1.2\n", screen.toText());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1/0|line 2: it has 1 tiles",
                "0,x|line 1: column 2",
                "0/2|line 2: column 1 has tile 2",
                "0,1,0,/0,1,/0,1,0|line 2: it has 2 tiles",
                "'\t0\t1/\t1\t0'|every row starts with a tab",
                ",0,1,2/0,1,1,1|the columns' numbers",
                "/|no rows"
            })
    void badMapsNameThePlace(String csv, String message) {
        files.put("map.csv", csv.replace('/', '\n').getBytes(UTF_8));
        Expect.refusal(
                FileException.class,
                () -> machine.tileMap("map.csv", SpriteSheet.keyed(Surface.parse("12"), 0, 1, 1)),
                "map.csv",
                message);
    }
}
