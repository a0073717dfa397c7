package nibblit.cli;

final class RecordingMark {
    static boolean isOn(java.nio.file.Path p) {
        return false;
    }
}
