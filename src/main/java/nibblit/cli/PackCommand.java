package nibblit.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nibblit.file.AtomicFile;
import nibblit.file.FileContent;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        description = "Makes one jar of a ROM and its files, which runs with java -jar and needs no compiler.")
final class PackCommand implements Runnable {
    /** What a running ROM needs of Nibblit's own jar. */
    private static final Pattern RUNTIME = Pattern.compile(
            "(?:nibblit/(?!cli/)|com/grack/|META-INF/nibblit/|nibblit/cli/(?:PackedRom|RomClass|RomTrace|Failure|Desktop|VectorModule)\\b).*[^/]");

    private static final Pattern STRING = Pattern.compile("\"[^\"\n]*\"");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ROM", description = "A built-in name, a folder or a .java file.")
    String rom = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.jar",
            description = "The jar to write (default: a new one named after the ROM).")
    @Nullable
    Path output;

    @Override
    public void run() {
        if (output != null && !FileContent.extensionOf(output.toString()).equals("jar")) {
            throw new Failure(output + ": pack writes a jar, so the name must end in .jar");
        }
        RomSource source = RomSource.find(rom);
        CompiledRom compiled = RomCache.ofUser().compile(source);
        Manifest manifest = manifest(source.name(), new RomLoader(source, compiled).mainClass());
        List<String> files = files(source, compiled);
        AtomicFile.Content content = out -> write(new JarOutputStream(out, manifest), source, compiled, files);
        Path jar = output;
        if (jar == null) {
            jar = AtomicFile.writeFresh(Path.of(source.name() + ".jar"), content);
        } else {
            AtomicFile.write(jar, content);
        }
        spec.commandLine()
                .getErr()
                .println("Wrote " + jar + (files.isEmpty() ? "" : ", with " + String.join(", ", files)));
    }

    private static Manifest manifest(String name, Class<?> main) {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, PackedRom.class.getName());
        attributes.putValue("Add-Exports", VectorModule.EXPORT);
        attributes.putValue(PackedRom.NAME, name);
        attributes.putValue(PackedRom.CLASS, main.getName());
        return manifest;
    }

    /** A lone source file may lie among private papers, so it takes only what its strings, or its atlases', mention. */
    private static List<String> files(RomSource source, CompiledRom compiled) {
        List<String> all = source.fileNames(Integer.MAX_VALUE).stream()
                .filter(file -> !Set.of("java", "class", "jar").contains(FileContent.extensionOf(file)))
                .toList();
        if (source.entry() == null) {
            return all;
        }
        String strings = compiled.sources().entrySet().stream()
                .filter(file -> compiled.classes().keySet().stream()
                        .anyMatch(name -> ("." + name + ".java").endsWith("." + file.getKey())))
                .flatMap(file -> STRING.matcher(file.getValue()).results().map(MatchResult::group))
                .collect(Collectors.joining());
        String atlases = all.stream()
                .filter(file -> FileContent.extensionOf(file).equals("json") && isMentioned(file, strings))
                .map(file -> FileContent.read(source.folder().resolve(file)).text() + '"' + file + ".png")
                .collect(Collectors.joining());
        return all.stream().filter(file -> isMentioned(file, strings + atlases)).toList();
    }

    /** Numbers are left out of the comparison, for names such as {@code "level" + n + ".txt"}. */
    private static boolean isMentioned(String file, String strings) {
        return Pattern.compile("[/.\\d]+").splitAsStream(file).allMatch(strings::contains);
    }

    private static void write(JarOutputStream jar, RomSource source, CompiledRom compiled, List<String> files)
            throws IOException {
        try (ZipFile nibblit = new ZipFile(PackedRom.ownJar().toFile())) {
            for (ZipEntry entry : Collections.list(nibblit.entries())) {
                if (RUNTIME.matcher(entry.getName()).matches()) {
                    add(jar, entry.getName(), nibblit.getInputStream(entry).readAllBytes());
                }
            }
        }
        for (Map.Entry<String, byte[]> type : compiled.classes().entrySet()) {
            add(jar, type.getKey().replace('.', '/') + ".class", type.getValue());
        }
        for (String file : files) {
            add(
                    jar,
                    PackedRom.FOLDER + source.name() + "/" + file,
                    FileContent.read(source.folder().resolve(file)).bytes());
        }
        jar.finish();
    }

    private static void add(JarOutputStream jar, String name, byte[] content) throws IOException {
        jar.putNextEntry(new ZipEntry(name));
        jar.write(content);
    }
}
