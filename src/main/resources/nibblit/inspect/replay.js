// Pastes the recorded results over each other, and counts the writes.

/** A layer's state is kept each time that this many times its size has been pasted, so that any step is near one. */
const CHECKPOINT_SPACING = 8;

/** What a step costs before its first pixel, in pixels. */
const STEP_COST = 64;

/** Returns a layer's pixels after step `number`, and how often each has been written. */
function stateAfter(layer, number) {
  const size = layer.width * layer.height;
  layer.checkpoints ??= [{ done: 0, pixels: capture.bytes.subarray(layer.start, layer.start + size), writes: new Uint32Array(size) }];
  const copy = ({ done, pixels, writes }) => ({ done, pixels: pixels.slice(), writes: writes.slice() });
  const state = copy(layer.checkpoints.findLast(({ done }) => done === 0 || layer.steps[done - 1].number <= number));
  let work = 0;
  while (layer.steps[state.done]?.number <= number) {
    const step = layer.steps[state.done++];
    paste(step, state);
    work += STEP_COST + step.area.width * step.area.height;
    if (work > CHECKPOINT_SPACING * Math.max(size, 32768) && state.done > layer.checkpoints.at(-1).done) {
      layer.checkpoints.push(copy(state));
      work = 0;
    }
  }
  return state;
}

function paste(step, { pixels, writes }) {
  if (onlyReads(step)) {
    return;
  }
  const { area, layer, stencil, result } = step;
  const { bytes } = capture;
  for (let row = 0, from = 0; row < area.height; row++) {
    for (let to = (area.y + row) * layer.width + area.x, past = to + area.width; to < past; to++, from++) {
      if (stencil < 0 || bytes[stencil + from]) {
        pixels[to] = bytes[result + from];
      }
    }
  }
  const { x, y, width, height } = step.counted;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      writes[row * layer.width + column] += stencil < 0 ? 1 : valueAt(step, stencil, column, row);
    }
  }
}

function bytesMoved(step) {
  const { x, y, width, height } = step.counted;
  if (step.stencil < 0) {
    return width * height;
  }
  let bytes = 0;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      bytes += valueAt(step, step.stencil, column, row);
    }
  }
  return bytes;
}

const totals = [{ ERASE: 0, SAVE: 0, DRAW: 0 }];

/** Returns the bytes moved for each purpose, up to and with step `number`. */
function totalsAfter(number) {
  for (const step of capture.steps.slice(totals.length - 1, number)) {
    const total = { ...totals.at(-1) };
    total[step.rule.purpose] += bytesMoved(step);
    totals.push(total);
  }
  return totals[Math.min(number, capture.steps.length)];
}
