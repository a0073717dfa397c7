package nibblit.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    private static final Pattern STRING = Pattern.compile("\"([^\"\n]*)\"");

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
        Set<String> strings = compiled.sources().entrySet().stream()
                .filter(file -> compiled.classes().keySet().stream()
                        .anyMatch(name -> ("." + name + ".java").endsWith("." + file.getKey())))
                .flatMap(file -> stringsIn(file.getValue()))
                .collect(Collectors.toCollection(HashSet::new));
        for (String atlas : all.stream()
                .filter(file -> FileContent.extensionOf(file).equals("json") && isMentioned(file, strings))
                .toList()) {
            String folder = atlas.replaceFirst("[^/]*$", "");
            strings.add(atlas.replaceFirst("[^.]*$", "png"));
            stringsIn(FileContent.read(source.folder().resolve(atlas)).text())
                    .forEach(image -> strings.addAll(List.of(folder + image, folder + image.replaceFirst(".*/", ""))));
        }
        return all.stream().filter(file -> isMentioned(file, strings)).toList();
    }

    private static Stream<String> stringsIn(String text) {
        return STRING.matcher(text)
                .results()
                .map(found -> found.group(1).replace("\\\\", "/").replaceFirst("^\\./", ""));
    }

    /** A numbered file is mentioned by {@code "level" + n + ".txt"} and by {@code "level%d.txt"} too. */
    private static boolean isMentioned(String file, Set<String> strings) {
        return strings.contains(file)
                || (!Character.isDigit(file.charAt(0)) && strings.containsAll(List.of(file.split("\\d+", -1))))
                || strings.stream()
                        .anyMatch(format -> format.replaceAll("%\\d*d", "%d").equals(file.replaceAll("\\d+", "%d")));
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
