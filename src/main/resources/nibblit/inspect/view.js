// Where the reader is, and what follows from that.

const view = {
  /** 0 is Start, n is the state after operation n, and one more than the last is End. */
  step: 0,
  pixel: null,
  /** The layer to keep in the picture, or null to follow the steps. */
  surface: null,
  /** 'colours', 'writes', or 'plane0' and so on. */
  show: 'colours',
};

const stepNow = () => capture.steps[view.step - 1];

/** A GET is shown where it reads. */
const areaShown = step => (isGet(step) ? areaRead(step) : { ...step.area, layer: step.layer });

function layerFollowed() {
  return stepNow() ? areaShown(stepNow()).layer : view.step === 0 ? capture.shownBefore : capture.shown;
}

const layerNow = () => view.surface ?? layerFollowed();

/** At Start the picture may be the page that was shown last, but a click there asks about this frame. */
const layerToChooseOn = () => view.surface ?? (stepNow() ? layerFollowed() : capture.shown);

let traced = { pixel: null, byStep: new Map() };

/** Returns the chosen pixel's entries by the number of their step, in order. */
function historyNow() {
  if (!samePixel(traced.pixel, view.pixel)) {
    const byStep = new Map();
    for (const entry of view.pixel ? historyOf(view.pixel) : []) {
      byStep.set(entry.number, [...(byStep.get(entry.number) ?? []), entry]);
    }
    traced = { pixel: view.pixel, byStep };
  }
  return traced.byStep;
}

/** Returns the pixel of a step that the magnifier is on: the chosen one, or one that it came from, or an edge. */
function focusOf(step) {
  const { pixel } = view;
  if (pixel?.layer === step.layer && contains(step.area, pixel.x, pixel.y)) {
    return pixel;
  }
  return historyNow().get(step.number)?.find(entry => entry.step)?.pixel ?? edgeOf(step);
}

/** Looks from the middle row outwards for the most to see: a pixel that changes, at an edge of the first operand. */
function edgeOf(step) {
  const { layer, area } = step;
  const { pixels } = stateAfter(layer, step.number - 1);
  const block = step.operands[0]?.block ?? step.result;
  const seen = (x, y) => (reaches(step, x, y) ? valueAt(step, block, x, y) : -1);
  let best = { layer, x: area.x, y: area.y, score: 0 };
  for (let turn = 0; turn < area.height && best.score < 4; turn++) {
    const y = area.y + (area.height >> 1) + (turn & 1 ? -(turn + 1) / 2 : turn / 2);
    for (let x = area.x; x < area.x + area.width; x++) {
      const changes = valueAt(step, step.result, x, y) !== pixels[y * layer.width + x];
      const isEdge = x > area.x && seen(x, y) !== seen(x - 1, y);
      const score = seen(x, y) < 0 ? 0 : 1 + 2 * changes + isEdge;
      best = score > best.score ? { layer, x, y, score } : best;
    }
  }
  return best;
}
