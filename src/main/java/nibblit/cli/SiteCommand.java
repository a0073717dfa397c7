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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import nibblit.file.FileException;
import nibblit.pack.Edition;
import nibblit.pack.launch.Names;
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

    private final List<String> faults = new CopyOnWriteArrayList<>();

    @Override
    public void run() {
        Site.requirePossible(folder);
        List<RomSource> roms = named.isEmpty()
                ? BuiltInRoms.all()
                : named.stream().map(RomSource::find).toList();
        Set<String> names = new HashSet<>();
        for (RomSource rom : roms) {
            if (!names.add(rom.name().toLowerCase(Locale.ROOT))) {
                throw new Failure("Two of the ROMs are named " + rom.name() + ". Rename one.");
            }
        }
        Site site = new Site();
        compile(editionsOf(roms), site);
        if (!faults.isEmpty()) {
            throw new Failure(String.join("\n\n", faults));
        }
        if (named.isEmpty()) {
            site.addGallery(roms);
        } else {
            site.addIndex(String.valueOf(folder.toAbsolutePath().normalize().getFileName()), roms);
        }
        say("Wrote " + site.writeInto(folder) + ", with " + roms.size() + " to play");
        List<String> others = site.otherPagesIn(folder);
        if (!others.isEmpty()) {
            say("Still there from before, though the index no longer leads to them: " + Names.listed(others));
        }
    }

    /** What many ROMs print in their trial runs would only puzzle, so it is dropped. */
    private List<Edition> editionsOf(List<RomSource> roms) {
        List<Edition> editions = new ArrayList<>();
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            roms.forEach(
                    rom -> attempt(() -> editions.add(Edition.of(RomLoader.of(rom, RomCache.ofUser()), List.of()))));
        } finally {
            System.setOut(out);
        }
        return editions;
    }

    private void compile(List<Edition> editions, Site site) {
        ExecutorService compilers = Executors.newFixedThreadPool(
                Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));
        try {
            IntStream.range(0, editions.size())
                    .mapToObj(at -> CompletableFuture.runAsync(
                            () -> compile(editions.get(at), (at + 1) + " of " + editions.size(), site), compilers))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            compilers.shutdownNow();
        }
    }

    private void compile(Edition edition, String place, Site site) {
        say("Compiling " + edition.name() + ", " + place
                + edition.trial()
                        .failure()
                        .map(why -> ". In a trial run, " + why)
                        .orElse(""));
        attempt(() -> site.add(edition));
    }

    /** A teacher with thirty ROMs wants to hear of all their faults at once. */
    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Failure | FileException fault) {
            faults.add(Failure.describe(fault).replaceAll("Add it with --with \\V*", "Have the ROM name it in full."));
        }
    }

    private void say(String line) {
        spec.commandLine().getErr().println(line);
    }
}
