package nibblit.sound.tracker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nibblit.Ear;
import nibblit.sound.Song;
import nibblit.sound.SongVoice;
import nibblit.sound.Tune;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequencerTest {
    /** Patterns are parted by ";". A place is an order and a row. */
    @ParameterizedTest
    @CsvSource({
        "/;/, 00 01 10 11, .48",
        "B02/;/;/, 00 20 21, .36",
        "D02/;///, 00 12 13, .36",
        "D10/;//////////, 00 110, .24",
        "D09/;/, 00 10 11, .36",
        "B02|D01/;/;/, 00 21, .24",
        "D01|B02/;/;/, 00 20 21, .36",
        "B77/;/, 00, .12",
        "E60/E62/, 00 01 00 01 00 01 02, .84",
        "/E60/E61;//, 00 01 02 01 02 11 12, .84",
        "E61|/|E61, 00 00 01 00 00 01, .72",
        "E61/E61, 00 00 01, .36",
        "EE2/, 00 01, .48",
        "F03/F00/FFA, 00 01 02, .15"
    })
    void playsTheRowsInOrderAndKnowsItsLength(String patterns, String places, double seconds) {
        Song song = new Tune(patterns.split(";")).song();
        Ear ear = new Ear();
        SongVoice voice = ear.mixer.play(song);
        voice.setLooping(false);
        StringJoiner played = new StringJoiner(" ");
        for (int frame = 0; frame < 100; frame++, ear.listen(1)) {
            if (voice.rowBegan()) {
                played.add("" + voice.order() + voice.row());
            }
        }
        assertEquals(places, played.toString());
        assertEquals(seconds, song.seconds(), 1e-3);
    }

    @Test
    void loopsWithinLoopsThatWouldLastForAgesAreCutShort() {
        Tune tune = new Tune(
                IntStream.range(0, 32).mapToObj(row -> "|".repeat(row) + "E6F").collect(Collectors.joining("/")));
        tune.channels = 32;
        Song song = tune.song();
        assertEquals(2 * 60 * 60, song.seconds(), 1);
        Ear ear = new Ear();
        ear.mixer.play(song).seek(1e12);
        ear.listen(2);
        assertTrue(ear.mixer.song().isPlaying());
    }
}
