package nibblit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nibblit.file.content.FileContent;
import nibblit.file.store.AtomicFile;
import nibblit.pack.Additions;
import nibblit.pack.GameId;
import nibblit.pack.LeftOut;
import nibblit.pack.PackedJar;
import nibblit.pack.Release;
import nibblit.pack.RomNames;
import nibblit.pack.TrialRun;
import nibblit.pack.launch.Names;
import nibblit.rom.Failure;
import nibblit.rom.RomCache;
import nibblit.rom.RomLoader;
import nibblit.rom.RomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "pack",
        description = "Makes one jar of a ROM and its files, which runs with java -jar and needs no compiler.")
final class PackCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "ROM", description = "A built-in name, a folder or a .java file.")
    String rom = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.jar",
            description = "The jar to write (default: a new one named after the ROM).")
    @Nullable
    Path output;

    @Option(
            names = "--with",
            paramLabel = "FILE",
            description = "Adds a file that the ROM does not name, or a folder, or a name with *. It may be repeated.")
    List<String> with = new ArrayList<>();

    /** What a shell makes of {@code --with *.png}, after the first. */
    @Parameters(index = "1..*", hidden = true)
    List<String> more = new ArrayList<>();

    @Override
    public void run() {
        if (with.isEmpty() && !more.isEmpty()) {
            throw new UnmatchedArgumentException(spec.commandLine(), more);
        } else if (output != null && !FileContent.extensionOf(output.toString()).equals("jar")) {
            throw new Failure(output + ": pack writes a jar, so the name must end in .jar");
        }
        RomSource source = RomSource.find(rom);
        RomLoader loader = RomLoader.of(source, RomCache.ofUser());
        if (output != null) {
            OutputGuard.check(output, loader);
            PackedJar.requireOther(output);
        }
        RomNames names = new RomNames(loader.compiled);
        Release release = triedRelease(loader, names);
        PackedJar content = new PackedJar(loader, release, GameId.of(source, loader.mainClass(), names.saves()));
        Path jar = output;
        if (jar == null) {
            jar = AtomicFile.writeFresh(Path.of(source.name() + ".jar"), content);
        } else {
            AtomicFile.write(jar, content);
        }
        report(jar, release);
    }

    private Release triedRelease(RomLoader loader, RomNames names) {
        Additions added = new Additions(
                loader.source, Stream.concat(with.stream(), more.stream()).toList());
        Set<String> saves = new HashSet<>();
        while (true) {
            Release release = new Release(loader.source, names, added, saves);
            TrialRun trial = new TrialRun(loader.again(), release);
            // The trial may show a save whose name the code disguises, and is then made again without it.
            if (!saves.addAll(
                    trial.savedNames().stream().filter(release.files::contains).toList())) {
                trial.requireFiles();
                trial.failure().ifPresent(why -> spec.commandLine().getErr().println("In a trial run, " + why));
                return release;
            }
        }
    }

    private void report(Path jar, Release release) {
        PrintWriter err = spec.commandLine().getErr();
        err.println("Wrote " + jar + (release.files.isEmpty() ? "" : ", with " + String.join(", ", release.files)));
        Map<LeftOut, List<String>> leftOut = release.leftOut();
        leftOut.forEach((reason, files) -> err.println("Left out, " + reason.why + ": " + Names.listed(files)));
        if (leftOut.keySet().stream().anyMatch(LeftOut::yields)) {
            err.println("--with FILE adds one.");
        }
        release.lacking().forEach(err::println);
    }
}
