// Plays the machine's samples end to end. The machine keeps the lag steady.
const SAMPLE_RATE = 44100;
let audio;
let soundEnd = 0;

// A browser allows sound only on the heels of a key or a click.
function allowSound() {
  if (document.hidden || !window.AudioContext) return;
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  if (audio.state !== "running") audio.resume().catch(() => {});
}

const soundNow = () => Math.ceil(audio.currentTime * SAMPLE_RATE);

const soundCalls = {
  soundAhead() {
    return audio?.state === "running" ? Math.max(0, soundEnd - soundNow()) : -1;
  },

  playSound(bytes, count) {
    const start = Math.max(soundEnd, soundNow());
    soundEnd = start + count;
    const pairs = new Int16Array(bytes.buffer, bytes.byteOffset, 2 * count);
    if (pairs.every(sample => sample === 0)) return;
    const buffer = audio.createBuffer(2, count, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let at = 0; at < count; at++) samples[at] = pairs[2 * at + side] / 32768;
    }
    const source = audio.createBufferSource();
    source.buffer = buffer;
    source.connect(audio.destination);
    source.start(start / SAMPLE_RATE);
  },
};

document.addEventListener("visibilitychange", () => {
  if (document.hidden) audio?.suspend();
  else if (audio) allowSound();
});
