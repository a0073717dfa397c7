// The sum for the pixel under the magnifier, and the truth table or colour table behind it.

/** A colour table shows so many of the cases that the step met. */
const CASES_SHOWN = 6;

function renderRule(step, operands, focus) {
  const { formula, table } = step.rule;
  const inputs = operands.filter(({ letter }) => formula.includes(`{${letter}}`));
  const result = operands.at(-1);
  if (!reaches(step, focus.x, focus.y)) {
    $('rule').replaceChildren(element('p', `This step leaves ${nameOf(focus)} alone.`));
  } else {
    $('rule').replaceChildren(sum(onlyReads(step) ? inputs : [...inputs, result], focus));
  }
  if (onlyReads(step)) {
    $('rule').append(element('small', 'A save only reads. The next frame puts these pixels back.'));
    return;
  }
  const words = formula.replace(/ .=\{.\}/g, '').replace(/\{(.)\}/g, (_, letter) => inputs.find(input => input.letter === letter).name);
  const [kind, cases] = table < 0 ? ['Colour table', colourCases(step, [...inputs, result], focus)] : ['Truth table', bitCases(step, inputs, focus)];
  const rows = [...inputs, result].map(({ name }, row) =>
    element('tr', withAttributes(element('th', name), { scope: 'row' }), ...cases.map(({ values, used }) => element(used ? 'td.used' : 'td', values[row]))));
  $('rule').append(withAttributes(element('table', element('caption', `${kind}: ${words}`), ...rows), { id: 'truth' }));
}

function sum(operands, focus) {
  const rows = operands.map(({ name, sign, read }) => {
    const value = read(focus.x, focus.y);
    const head = withAttributes(element('th', element('code', sign ? `${sign} ` : ''), name), { scope: 'row' });
    return element('tr', head, element('td', binary(value, focus.layer)), element('td', `(${value})`));
  });
  return withAttributes(element('table', element('caption', `Pixel ${nameOf(focus)}`), ...rows), { id: 'sum' });
}

/** Returns each way that the inputs' bits can be, with the result. Those that the focus meets are `used`. */
function bitCases(step, inputs, focus) {
  const weights = { P: 4, S: 2, D: 1 };
  const planes = planeNow() === null ? [...Array(step.layer.depth).keys()] : [planeNow()];
  return Array.from({ length: 1 << inputs.length }, (_, number) => {
    const bits = inputs.map((_, at) => (number >> (inputs.length - 1 - at)) & 1);
    const row = inputs.reduce((total, { letter }, at) => total + weights[letter] * bits[at], 0);
    const used = reaches(step, focus.x, focus.y)
      && planes.some(plane => inputs.every(({ read }, at) => ((read(focus.x, focus.y) >> plane) & 1) === bits[at]));
    return { values: [...bits, (step.rule.table >> row) & 1], used };
  });
}

/** Returns the focus's case and the first others that the step met. */
function colourCases(step, operands, focus) {
  const cases = new Map();
  const meet = (x, y, used) => {
    const key = reaches(step, x, y) ? operands.reduce((total, { read }) => total * 256 + read(x, y), 0) : null;
    if (key !== null && !cases.has(key)) {
      cases.set(key, { key, values: operands.map(({ read }) => read(x, y)), used });
    }
  };
  meet(focus.x, focus.y, true);
  const { x, y, width, height } = step.area;
  for (let at = 0; at < width * height && cases.size < CASES_SHOWN; at++) {
    meet(x + (at % width), y + Math.floor(at / width), false);
  }
  return [...cases.values()].sort((one, other) => one.key - other.key);
}
