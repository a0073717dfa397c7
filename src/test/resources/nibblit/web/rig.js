// Stands in for a browser's screen and sound card, which then move only when a test says so.
let now = 0;
let waiting = [];
const heard = new Int16Array(2 * 44100 * 30);

window.requestAnimationFrame = callback => waiting.push(callback);
performance.now = () => now;
window.AudioContext = class {
  state = "running";
  get currentTime() { return now / 1000; }
  createBuffer(sides, length) {
    const samples = [new Float32Array(length), new Float32Array(length)];
    return { length, getChannelData: side => samples[side] };
  }
  createBufferSource() {
    return {
      connect() {},
      start(seconds) {
        const first = Math.round(seconds * 44100);
        for (const side of [0, 1]) this.buffer.getChannelData(side).forEach((sample, at) => (heard[2 * (first + at) + side] = sample * 32768));
      },
    };
  }
  async suspend() {}
};

const hashOf = numbers => numbers.reduce((hash, next) => (Math.imul(hash, 31) + next) | 0, 1);

window.rig = {
  refresh(millis, times = 1) {
    for (let done = 0; done < times; done++) {
      now += millis;
      waiting.splice(0).forEach(callback => callback(now));
    }
  },

  picture(top, bottom) {
    const canvas = document.getElementById("screen");
    const rows = Math.min(bottom, canvas.height) - top;
    return hashOf(new Int32Array(canvas.getContext("2d").getImageData(0, top, canvas.width, rows).data.buffer));
  },

  // Takes the key events of each frame after the first, and returns a hash of each frame.
  play(frames, top, bottom) {
    dispatchEvent(new PointerEvent("pointerup"));
    rig.refresh(1000 / 60);
    const pictures = [rig.picture(top, bottom)];
    for (const events of frames) {
      events.forEach(([type, code, key]) => dispatchEvent(new KeyboardEvent(type, { code, key })));
      rig.refresh(1000 / 60);
      pictures.push(rig.picture(top, bottom));
    }
    return pictures.join();
  },

  // Returns a hash of so many samples, from the first that is not silent.
  sound(count) {
    const first = heard.findIndex(Boolean);
    return first < 0 ? "silence" : hashOf(heard.subarray(first, first + count));
  },
};
