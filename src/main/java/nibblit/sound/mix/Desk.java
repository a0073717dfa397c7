package nibblit.sound.mix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

/** Sums its slots into 16-bit stereo, a frame at a time. A machine drives it, and a ROM sees it through a mixer. */
public final class Desk {
    /** Samples a second. */
    public static final int RATE = 44_100;

    /** The most sounds at once. */
    public static final int VOICES = 64;

    /** The most songs at once: the present one, and those that fade out under it. */
    private static final int SONGS = 4;

    public final Volume master = new Volume();

    private final IntSupplier frameRate;
    private final Slot beeper = new Slot(this);

    /** These slots are used again and again. */
    private final List<Slot> sounds = new ArrayList<>();

    /** Each song has a slot of its own, which still tells its position when it is over. */
    private final List<Slot> songs = new ArrayList<>();

    private final Limiter limiter = new Limiter();
    private long started;
    private boolean paused;
    private boolean silent;

    /** The fraction of a sample that the frames so far have left over, in parts of {@link #owedAtRate}. */
    private int owed;

    private int owedAtRate = 1;
    private int[] left = {};
    private int[] right = {};
    private short[] samples = {};
    private int count;

    public Desk(IntSupplier frameRate, Performer beeperSound) {
        this.frameRate = frameRate;
        beeper.start(beeperSound, 0);
    }

    public Slot playSound(Audio audio) {
        Slot slot = slotForSound();
        slot.start(audio, ++started);
        return slot;
    }

    public Slot playSong(Audio audio) {
        Slot slot = new Slot(this);
        slot.start(audio, ++started);
        songs.removeIf(Slot::isSilent);
        if (songs.stream().filter(Slot::isPlaying).count() == SONGS) {
            songs.stream().filter(Slot::isPlaying).findFirst().ifPresent(Slot::stop);
        }
        songs.add(slot);
        return slot;
    }

    /** Returns a slot that has never played, and never will. */
    public Slot idleSlot() {
        return new Slot(this);
    }

    private Slot slotForSound() {
        int weakest = 0;
        for (int i = 0; i < sounds.size(); i++) {
            if (!sounds.get(i).isPlaying()) {
                return sounds.get(i);
            }
            weakest = sounds.get(i).yieldsTo(sounds.get(weakest)) ? i : weakest;
        }
        if (sounds.size() < VOICES) {
            sounds.add(new Slot(this));
            return sounds.get(sounds.size() - 1);
        }
        return sounds.get(weakest);
    }

    public int soundsPlaying() {
        int playing = 0;
        for (int i = 0; i < sounds.size(); i++) {
            playing += sounds.get(i).isPlaying() ? 1 : 0;
        }
        return playing;
    }

    public void stopAll() {
        sounds.forEach(Slot::stop);
        songs.forEach(Slot::stop);
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean pause) {
        paused = pause;
    }

    /** Returns how many samples the frame being drawn will have. */
    int comingSamples() {
        return partsDue() / frameRate.getAsInt();
    }

    private int partsDue() {
        return owed * frameRate.getAsInt() / owedAtRate + RATE;
    }

    /** Mixes the frame that has been drawn. */
    public void mixFrame() {
        count = comingSamples();
        owed = partsDue() % frameRate.getAsInt();
        owedAtRate = frameRate.getAsInt();
        if (left.length < count) {
            left = new int[count + 1];
            right = new int[count + 1];
            samples = new short[2 * (count + 1)];
        }
        int masterBefore = master.gain();
        master.pass(paused ? 0 : count);
        // Most programs are silent most of the time, and should not pay for mixing.
        boolean wasSilent = silent;
        silent = beeper.isSilent() && areSilent(songs) && areSilent(sounds) && limiter.isResting();
        if (!silent) {
            mixSlots(masterBefore);
        } else if (!wasSilent) {
            Arrays.fill(samples, (short) 0);
            beeper.rest();
        }
    }

    private static boolean areSilent(List<Slot> slots) {
        for (int i = 0; i < slots.size(); i++) {
            if (!slots.get(i).isSilent()) {
                return false;
            }
        }
        return true;
    }

    private void mixSlots(int masterBefore) {
        Arrays.fill(left, 0, count, 0);
        Arrays.fill(right, 0, count, 0);
        beeper.mix(left, right, count, masterBefore, master.gain());
        mix(songs, masterBefore);
        mix(sounds, masterBefore);
        limiter.limit(left, right, 0, count);
        for (int at = 0; at < count; at++) {
            samples[2 * at] = (short) left[at];
            samples[2 * at + 1] = (short) right[at];
        }
    }

    private void mix(List<Slot> slots, int masterBefore) {
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).mix(left, right, count, masterBefore, master.gain());
        }
    }

    /** Returns the last frame's samples, left and right by turns. */
    public short[] samples() {
        return samples;
    }

    /** Returns how many pairs of samples the last frame has. */
    public int count() {
        return count;
    }
}
