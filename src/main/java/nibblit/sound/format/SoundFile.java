package nibblit.sound.format;

import java.util.List;
import nibblit.file.content.FileContent;
import nibblit.sound.mix.Audio;

/** Tells a sound file's kind by its content, since modules in particular go under any name. */
public final class SoundFile {
    private static final String FOR_RECORDINGS = "save it as Ogg Vorbis or WAV";
    private static final String FOR_MODULES = "convert it to XM, or export it as Ogg Vorbis";
    private static final String FOR_ARCHIVES = "unpack it first";

    private record Unread(String name, String fix, int offset, String signature, String extensions) {}

    private static final List<Unread> UNREAD = List.of(
            new Unread("a Scream Tracker module (S3M)", FOR_MODULES, 44, "SCRM", "s3m stm"),
            new Unread("an Impulse Tracker module (IT)", FOR_MODULES, 0, "IMPM", "it mptm"),
            new Unread("an OctaMED module", FOR_MODULES, 0, "MMD", "med"),
            new Unread("a MultiTracker module (MTM)", FOR_MODULES, 0, "MTM\u0010", "mtm"),
            new Unread("an MO3 module", FOR_MODULES, 0, "MO3", "mo3"),
            new Unread("MIDI", "export it as Ogg Vorbis", 0, "MThd", "mid midi"),
            new Unread("MIDI", "export it as Ogg Vorbis", 8, "RMID", "rmi"),
            new Unread("Adlib music", "record it as Ogg Vorbis", 0, "RAD by REALiTY", "rad imf wlf hsc d00 a2m rol"),
            new Unread("Adlib music", "record it as Ogg Vorbis", 0, "DBRAWOPL", "dro"),
            new Unread("Adlib music", "record it as Ogg Vorbis", 0, "CTMF", "cmf"),
            new Unread("FLAC", FOR_RECORDINGS, 0, "fLaC", "flac"),
            new Unread("AIFF", FOR_RECORDINGS, 8, "AIF", "aif aiff"),
            new Unread("AAC (M4A)", FOR_RECORDINGS, 4, "ftyp", "m4a aac"),
            new Unread("a Creative Voice file (VOC)", FOR_RECORDINGS, 0, "Creative Voice", "voc"),
            new Unread("MP3", FOR_RECORDINGS, 0, "ID3", "mp3"),
            new Unread("MP3", FOR_RECORDINGS, 0, "\u00ff\u00fb", "mp2"),
            new Unread("MP3", FOR_RECORDINGS, 0, "\u00ff\u00f3", "mp2"),
            new Unread("MP3", FOR_RECORDINGS, 0, "\u00ff\u00e3", "mp2"),
            new Unread("packed with PowerPacker", FOR_ARCHIVES, 0, "PP20", "pp"),
            new Unread("a ZIP archive", FOR_ARCHIVES, 0, "PK\3\4", "zip mdz xmz"));

    private SoundFile() {}

    public static Audio read(FileContent file) {
        file.requireNotEmpty();
        return file.guarded(() -> readByKind(file));
    }

    public static boolean isOgg(FileContent file) {
        return file.has(tagLength(file), "OggS");
    }

    /** A page with no Ogg file replaces this method, and so does without the decoder. */
    private static Audio readOgg(FileContent file) {
        return OggReader.read(file, tagLength(file));
    }

    private static Audio readByKind(FileContent file) {
        int start = tagLength(file);
        if (WavReader.recognises(file, start)) {
            return new WavReader(file, start).read();
        } else if (isOgg(file)) {
            return readOgg(file);
        } else if (XmReader.recognises(file)) {
            return new XmReader(file).read();
        } else if (ModReader.recognises(file)) {
            return new ModReader(file).read();
        }
        for (Unread kind : UNREAD) {
            if (file.has(kind.offset, kind.signature)) {
                throw refusal(file, kind);
            }
        }
        if (ModReader.looksLikeSoundtracker(file)) {
            return new ModReader(file).read();
        }
        for (Unread kind : UNREAD) {
            if (List.of(kind.extensions.split(" ")).contains(file.extension())) {
                throw refusal(file, kind);
            }
        }
        throw file.bytes().length < headerLength(file.extension())
                ? file.cutOff()
                : file.problem("it is not a WAV, Ogg Vorbis, MOD or XM file");
    }

    private static RuntimeException refusal(FileContent file, Unread kind) {
        return file.problem("it is " + kind.name + ", which Nibblit does not play; " + kind.fix);
    }

    /** Returns how long a file must be to show its kind. */
    private static int headerLength(String extension) {
        return switch (extension) {
            case "wav" -> 12;
            case "ogg" -> 4;
            case "xm" -> 17;
            case "mod" -> ModReader.HEADER_BYTES;
            default -> 0;
        };
    }

    /** Music libraries put MP3's kind of tag before any file. Its size has seven bits in each byte. */
    private static int tagLength(FileContent file) {
        byte[] bytes = file.bytes();
        if (!file.has(0, "ID3") || bytes.length < 10) {
            return 0;
        }
        int size = 0;
        for (int at = 6; at < 10; at++) {
            size = (size << 7) | (bytes[at] & 127);
        }
        return 10 + size;
    }
}
