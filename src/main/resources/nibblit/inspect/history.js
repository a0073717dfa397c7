// What happened to one pixel, and to the pixels that it was copied from. History.java finds the same entries.

const MOST_FOLLOWED = 200;

/**
 * Returns entries of {step, pixel, before, number}, in order. One without a step is how a pixel starts, and its number is
 * that of the step that first uses it.
 */
function historyOf(chosen) {
  const entries = [];
  const pending = [];
  const listed = new Set();
  const addNew = trail => trail.forEach(entry => {
    const key = `${entry.step?.number} ${entry.pixel.x} ${entry.pixel.y} ${entry.pixel.layer.name}`;
    if (!listed.has(key)) {
      listed.add(key);
      entries.push(entry);
      pending.push(entry);
    }
  });
  addNew(trailOf(chosen, capture.end, true));
  for (let followed = 0; pending.length > 0 && followed < MOST_FOLLOWED; ) {
    const { step, pixel } = pending.pop();
    const source = step && sourceOf(step, pixel.x, pixel.y);
    if (source) {
      followed++;
      addNew(trailOf(source, step.number, false));
    }
  }
  return entries.sort((one, other) => one.number - other.number || !other.step - !one.step);
}

/** Returns a pixel's steps before step `end`: all of them, or only those that its value then depends on. */
function trailOf(pixel, end, all) {
  const { layer, x, y } = pixel;
  const trail = [];
  let value = startValue(pixel);
  let startCounts = true;
  for (const step of all ? capture.steps : layer.steps) {
    if (step.number >= end) {
      break;
    } else if (step.layer === layer && reaches(step, x, y)) {
      if (!all && !step.rule.formula.includes('{D}')) {
        trail.length = 0;
        startCounts = false;
      }
      if (all || !onlyReads(step)) {
        trail.push({ step, pixel, before: value, number: step.number });
      }
      value = valueAt(step, step.result, x, y);
    } else if (all && copyOf(step, pixel)) {
      trail.push({ step, pixel: copyOf(step, pixel), before: 0, number: step.number });
    }
  }
  const start = { pixel, before: startValue(pixel), number: all ? 0 : trail[0]?.number ?? end };
  return startCounts ? [start, ...trail] : trail;
}

const binary = (value, layer) => value.toString(2).padStart(layer.depth, '0');

/** Returns such as `1011 AND 0000 = 0000`, with each number spelt by `digits`. */
function equation({ step, pixel: { x, y }, before }, digits) {
  const read = letter => valueAt(step, step.operands.find(operand => operand.letter === letter).block, x, y);
  const sum = step.rule.formula.replace(/\{(.)\}/g, (_, letter) => digits(letter === 'D' ? before : read(letter), step.layer));
  return onlyReads(step) ? sum : `${sum} = ${digits(valueAt(step, step.result, x, y), step.layer)}`;
}
