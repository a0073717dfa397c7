package nibblit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import nibblit.pack.Edition;
import nibblit.pack.page.Site;
import nibblit.rom.BuiltInRoms;
import nibblit.rom.Failure;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "site", description = "Makes a static site on which the gallery and the lesson play, or your own ROMs.")
final class SiteCommand implements Runnable {
    /** Each compiler takes half a gigabyte. */
    private static final int MOST_AT_ONCE = 4;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ROM", description = "The ROMs to show in place of the gallery.")
    List<String> named = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "A new folder, or an earlier site's (default: site).")
    Path folder = Path.of("site");

    @Override
    public void run() {
        Site.requirePossible(folder);
        List<RomSource> roms = named.isEmpty()
                ? BuiltInRoms.all()
                : named.stream().map(RomSource::find).toList();
        Set<String> names = new HashSet<>();
        RomCache cache = RomCache.ofUser();
        List<Edition> editions = new ArrayList<>();
        for (RomSource rom : roms) {
            if (!names.add(rom.name().toLowerCase(Locale.ROOT))) {
                throw new Failure("Two of the ROMs are named " + rom.name() + ". Rename one.");
            }
            editions.add(quietly(RomLoader.of(rom, cache)));
        }
        Site site = new Site();
        compile(editions, site);
        if (named.isEmpty()) {
            site.addGallery(roms);
        } else {
            site.addIndex(String.valueOf(folder.toAbsolutePath().normalize().getFileName()), roms);
        }
        spec.commandLine().getErr().println("Wrote " + site.writeInto(folder) + ", with " + roms.size() + " to play");
    }

    /** What many ROMs print in their trial runs would only puzzle. */
    private static Edition quietly(RomLoader rom) {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            return Edition.of(rom, List.of());
        } finally {
            System.setOut(out);
        }
    }

    private void compile(List<Edition> editions, Site site) {
        AtomicInteger begun = new AtomicInteger();
        for (int first = 0; first < editions.size(); first += MOST_AT_ONCE) {
            editions.stream().skip(first).limit(MOST_AT_ONCE).toList().parallelStream()
                    .forEach(edition -> {
                        String doing = "Compiling " + edition.name() + ", " + begun.incrementAndGet() + " of "
                                + editions.size();
                        spec.commandLine()
                                .getErr()
                                .println(doing
                                        + edition.trial()
                                                .failure()
                                                .map(why -> ". In a trial run, " + why)
                                                .orElse(""));
                        site.add(edition);
                    });
        }
    }
}
