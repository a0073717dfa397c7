package nibblit.web.standin;

import java.time.Duration;
import java.util.TimeZone;
import org.teavm.jso.JSBody;

/** TeaVM's clocks show Greenwich's time, and its {@link Duration} is that of Java 8. */
public final class Clocks {
    private static final String ZONE = zoneOfBrowser();

    private Clocks() {}

    @StandsIn(TimeZone.class)
    public static TimeZone getDefault() {
        return TimeZone.getTimeZone(ZONE);
    }

    @JSBody(script = "return Intl.DateTimeFormat().resolvedOptions().timeZone;")
    private static native String zoneOfBrowser();

    @StandsIn(Duration.class)
    @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // That is the method being written.
    public static long toSeconds(Duration time) {
        return time.getSeconds();
    }

    @StandsIn(Duration.class)
    public static int toHoursPart(Duration time) {
        return (int) (time.toHours() % 24);
    }

    @StandsIn(Duration.class)
    public static int toMinutesPart(Duration time) {
        return (int) (time.toMinutes() % 60);
    }

    @StandsIn(Duration.class)
    public static int toSecondsPart(Duration time) {
        return (int) (toSeconds(time) % 60);
    }

    @StandsIn(Duration.class)
    @SuppressWarnings("JavaDurationGetSecondsGetNano")
    public static int toMillisPart(Duration time) {
        return time.getNano() / 1_000_000;
    }
}
