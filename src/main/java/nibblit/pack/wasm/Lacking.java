package nibblit.pack.wasm;

import java.util.List;

/** What a browser lacks, and what a ROM can use in its place. */
final class Lacking {
    /**
     * @param members a pattern for classes and their members
     * @param barred whether it is refused even where it would compile, since it would then not do what it does on a
     *     desktop
     */
    private record Kind(String members, boolean barred, String advice) {}

    static final String TIME_FORMAT = "%t in a format";

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "java\\.nio\\.file\\.(?!\\w+Exception).*|java\\.nio\\.channels\\..*|java\\.util\\.(prefs\\..*|zip\\.ZipFile.*)"
                            + "|java\\.io\\.(File|File(In|Out)putStream|FileReader|FileWriter|RandomAccessFile)(\\..*)?"
                            + "|java\\.lang\\.Class(Loader)?\\.get(System)?Resource.*",
                    true,
                    "Use machine.bytes, machine.text and machine.save"),
            new Kind(
                    "java\\.lang\\.Thread\\.(start|<init>|join)|java\\.lang\\.Object\\.wait|java\\.util\\.Timer\\..*"
                            + "|java\\.util\\.concurrent\\.(Executor|Scheduled|Completable|ForkJoin|Future).*",
                    true,
                    "A page has one thread: do a part of the work in each frame, and count machine.frame() to wait"),
            new Kind("java\\.lang\\.System\\.(in|console)", true, "Read keys with machine.input().typed()"),
            new Kind(
                    "java\\.lang\\.(System\\.(getenv|getProperty)|Process.*|Runtime\\.(exec|addShutdownHook))",
                    true,
                    "Keep settings in a file for machine.text, and save when running() turns false"),
            new Kind(
                    "java\\.lang\\.(reflect\\..*|invoke\\..*|Class\\.(forName|newInstance|get(Declared)?(Method|Field|Constructor)s?))"
                            + "|java\\.io\\.Object(In|Out)putStream.*",
                    true,
                    "Name the class or method in the code, as in a switch or a table of lambdas"),
            new Kind(
                    "java\\.net\\.(?!URLEncoder|URLDecoder).*", true, "A page has no network: pack the data as a file"),
            new Kind("java\\.text\\.(Decimal|Number|Message)Format\\..*", true, "Use String.format, as with \"%.2f\""),
            new Kind("java\\.util\\.TimeZone\\.setDefault", true, "Pass a ZoneId where the time is read"),
            new Kind(TIME_FORMAT, true, "Use DateTimeFormatter, or \"%02d:%02d\""),
            new Kind("javax\\.sound\\..*", true, "Use machine.sound, machine.song and machine.mixer"),
            new Kind(
                    "(java\\.awt|javax\\.swing|javax\\.imageio)\\..*",
                    true,
                    "Draw with Surface and Shapes, load with machine.picture, and use Rect and 0xRRGGBB"),
            new Kind(
                    "nibblit\\.(player|window)\\..*",
                    true,
                    "The page runs the ROM itself: keep this call in a main method"),
            new Kind(
                    "java\\.util\\.(SplittableRandom|random\\.RandomGenerator(Factory|\\.of|\\.getDefault)|Random\\.nextExponential).*"
                            + "|java\\.security\\.SecureRandom.*",
                    false,
                    "Use machine.random() or new Random(seed)"),
            new Kind("java\\.util\\..*\\.nextGaussian\\(.*", true, "Use mean + spread * nextGaussian()"),
            new Kind(
                    "java\\.util\\.(Scanner|InputMismatchException).*", false, "Use String.split and Integer.parseInt"),
            new Kind("java\\.util\\.StringJoiner.*", false, "Use String.join or Collectors.joining"),
            new Kind("java\\.util\\.Properties\\.store.*", false, "Write the lines yourself, for machine.save"),
            new Kind("java\\.util\\.HexFormat.*", false, "Use String.format(\"%02x\") and Integer.parseInt(text, 16)"),
            new Kind("java\\.security\\.MessageDigest.*", false, "Use java.util.zip.CRC32"),
            new Kind(
                    "java\\.util\\.concurrent\\..*",
                    false,
                    "A page has one thread, so plain fields and lists will do"));

    private Lacking() {}

    static boolean isBarred(String member) {
        return KINDS.stream().anyMatch(kind -> kind.barred && member.matches(kind.members));
    }

    static String explain(String member) {
        String advice = KINDS.stream()
                .filter(kind -> member.matches(kind.members))
                .map(Kind::advice)
                .findFirst()
                .orElse("Write it out with simpler calls, or pack a jar or an app");
        return "a browser lacks " + member.replace(".<init>", "").replace('$', '.') + ". " + advice + ".";
    }
}
