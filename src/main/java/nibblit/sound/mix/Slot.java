package nibblit.sound.mix;

import java.util.Arrays;

/**
 * One input of the {@link Desk}: a performer with its volume and pan. It can read a frame's samples before they are
 * mixed, which is how a ROM learns of a note in the frame that sounds it.
 */
public final class Slot {
    public final Volume volume = new Volume();

    private final Desk desk;
    private final PcmPerformer spare = new PcmPerformer();
    private final Fader leftFader = new Fader();
    private final Fader rightFader = new Fader();
    private Performer performer = spare;
    private long serial;
    private int pan;

    /** The last gain above silence that it was set to or sent towards. */
    private int usualGain;

    private boolean playing;
    private boolean looping;
    private boolean paused;
    private boolean endsWithFade;

    /** Whether it is still at the very start, where it must not be faded in. */
    private boolean unheard;

    private int[] left = {};
    private int[] right = {};
    private int ready;
    private double secondsOfFirstReady;

    Slot(Desk desk) {
        this.desk = desk;
    }

    void start(Audio audio, long newSerial) {
        start(audio.perform(spare), newSerial);
    }

    void start(Performer newPerformer, long newSerial) {
        stop();
        performer = newPerformer;
        serial = newSerial;
        fadeTo(Fader.UNITY, 0, false);
        pan = 0;
        playing = true;
        unheard = true;
        looping = false;
        paused = false;
    }

    /** Returns a number that is different, and higher, for each thing that the desk starts. */
    public long serial() {
        return serial;
    }

    public Performer performer() {
        return performer;
    }

    public boolean isPlaying() {
        return playing;
    }

    public void stop() {
        playing = false;
        breakOff();
    }

    /** Forgets what was read ahead, since the performer is about to be moved. */
    public void breakOff() {
        ready = 0;
        unheard = false;
        leftFader.cut();
        rightFader.cut();
    }

    public void seek(double seconds) {
        if (seconds > 0 || !unheard || ready > 0) {
            breakOff();
        }
        performer.seek(seconds);
    }

    public double seconds() {
        return ready > 0 ? secondsOfFirstReady : performer.seconds();
    }

    /** Sets the pan, from {@code -Fader.UNITY} for the left to {@code Fader.UNITY}. */
    public void setPan(int newPan) {
        pan = newPan;
    }

    public void setLooping(boolean repeat) {
        looping = repeat;
        performer.setLooping(repeat);
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean pause) {
        paused = pause;
    }

    public void fadeTo(int gain, int samples, boolean thenStop) {
        volume.fadeTo(gain, samples);
        usualGain = gain > 0 ? gain : usualGain;
        endsWithFade = thenStop;
    }

    /** Starts from silence, unless a fade is under way. One that leads there already is left alone. */
    public void fadeIn(int samples) {
        if (volume.samplesLeft() == 0) {
            volume.fadeTo(0, 0);
        }
        if (volume.target() != usualGain) {
            fadeTo(usualGain, samples, false);
        }
    }

    public boolean isFadingOut() {
        return endsWithFade;
    }

    /** Tells whether it is to be ended before another, when the desk is full: loops go last, and the old first. */
    boolean yieldsTo(Slot other) {
        boolean lasts = looping && !endsWithFade;
        return lasts == (other.looping && !other.endsWithFade) ? serial < other.serial : !lasts;
    }

    boolean isSilent() {
        return (!playing || performer.isResting()) && !leftFader.hasTail() && !rightFader.hasTail();
    }

    /** Lets a silent frame pass. What follows it starts at the gain of its own time, with no glide. */
    void rest() {
        unheard = true;
    }

    /** Has the performer give the samples of the frame being drawn. Tells whether any are to be heard. */
    public boolean readAhead() {
        return readAhead(desk.comingSamples());
    }

    private boolean readAhead(int count) {
        if (!playing || paused || desk.isPaused()) {
            return false;
        }
        if (left.length < count) {
            left = Arrays.copyOf(left, count + 1);
            right = Arrays.copyOf(right, count + 1);
        }
        if (ready == 0) {
            secondsOfFirstReady = performer.seconds();
            performer.beginFrame();
        }
        if (ready < count) {
            ready = performer.read(left, right, ready, count);
        }
        return true;
    }

    /** Returns the size of the largest sample of the frame being drawn, before the volume. */
    public int peak() {
        return readAhead() ? Math.max(Meter.peak(left, 0, ready), Meter.peak(right, 0, ready)) : 0;
    }

    /** Adds one frame, over which the master's gain goes from one value to the other. */
    void mix(int[] mixLeft, int[] mixRight, int count, int masterBefore, int masterAfter) {
        int heard = 0;
        if (readAhead(count)) {
            heard = Math.min(ready, count);
            moveFaders(count, masterBefore, masterAfter);
            leftFader.add(left, mixLeft, 0, heard);
            rightFader.add(right, mixRight, 0, heard);
            consume(heard);
        } else {
            leftFader.cut();
            rightFader.cut();
            // A ROM that paused on a note has been told of it, and must not be told again.
            performer.beginFrame();
        }
        leftFader.addTail(mixLeft, heard, count);
        rightFader.addTail(mixRight, heard, count);
    }

    private void moveFaders(int count, int masterBefore, int masterAfter) {
        if (unheard) {
            leftFader.jumpTo(gain(masterBefore, pan));
            rightFader.jumpTo(gain(masterBefore, -pan));
            unheard = false;
        }
        int fadeSamples = masterBefore != masterAfter ? count : Math.min(count, volume.samplesLeft());
        int glide = Math.max(Fader.GLIDE_SAMPLES, fadeSamples);
        volume.pass(count);
        leftFader.glideTo(gain(masterAfter, pan), glide);
        rightFader.glideTo(gain(masterAfter, -pan), glide);
    }

    /** Panning turns only the far side down, so a sound in the middle keeps its samples. */
    private int gain(int master, int away) {
        long scaled = (long) volume.gain() * master * Math.min(Fader.UNITY, Fader.UNITY - away);
        return (int) (scaled / Fader.UNITY / Fader.UNITY);
    }

    private void consume(int heard) {
        // Samples are left over if the frame rate rose after they were read.
        int surplus = ready - heard;
        if (surplus > 0) {
            System.arraycopy(left, heard, left, 0, surplus);
            System.arraycopy(right, heard, right, 0, surplus);
            secondsOfFirstReady += (double) heard / Desk.RATE;
            performer.beginFrame();
        }
        ready = surplus;
        if (ready == 0 && performer.isOver()) {
            if (!performer.endsInMidSound()) {
                leftFader.close();
                rightFader.close();
            }
            stop();
        } else if (endsWithFade && volume.samplesLeft() == 0) {
            stop();
        }
    }
}
