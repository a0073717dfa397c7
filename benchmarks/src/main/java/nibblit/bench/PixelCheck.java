package nibblit.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes sure that rivals do the same work: compares what each drew in its first pass with what Nibblit did. */
final class PixelCheck {
    private PixelCheck() {}

    /** Returns each row's worst difference, or throws if one is beyond the table's tolerance. */
    static Map<String, Difference> run(Table table, String pattern, List<Timing> natives) throws IOException {
        Map<String, Difference> differences = new HashMap<>();
        List<Row> java2d = table.picked(Side.JAVA2D, pattern);
        for (Row row : table.picked(Side.NIBBLIT, pattern)) {
            Optional<Difference> tolerance = table.tolerance(row.name());
            if (tolerance.isEmpty()) {
                continue;
            }
            byte[] ours = firstPass(row);
            for (Timing rival : natives) {
                if (rival.name().equals(row.name())) {
                    Difference found = Difference.between(ours, NativePeers.result(rival));
                    differences.merge(
                            row.name(), allowed(found, tolerance.get(), row, rival.method()), Difference::worse);
                }
            }
            for (Row rival : java2d) {
                if (rival.name().equals(row.name())) {
                    Difference found = Difference.between(ours, firstPass(rival));
                    differences.merge(
                            row.name(), allowed(found, tolerance.get(), row, rival.method()), Difference::worse);
                }
            }
        }
        return differences;
    }

    private static byte[] firstPass(Row row) {
        Job job = row.job().get();
        job.pass().run();
        return job.result().get();
    }

    private static Difference allowed(Difference found, Difference tolerance, Row row, String rival) {
        if (!found.within(tolerance)) {
            throw new IllegalStateException("%s drew other pixels than Nibblit in %s. Found: %s. Allowed: %s."
                    .formatted(rival, row.name(), found, tolerance));
        }
        return found;
    }
}
