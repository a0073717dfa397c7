// The step's heading and its operands, each whole and under a magnifier.

function renderStep() {
  const step = stepNow();
  $('summary').hidden = step !== undefined;
  $('operands').hidden = $('rule').hidden = !step;
  if (!step) {
    renderEnds();
    return;
  }
  const { mark, rule } = step;
  const area = areaShown(step);
  const where = `${sizeOf(area)} at (${area.x},${area.y}) on ${area.layer.name}`;
  const title = isGet(step) ? `${mark.title} into ${step.layer.name}` : mark.fullTitle;
  $('operation').replaceChildren(`${step.number}. ${title} `, element('small', `${where}. ${rule.note}`));
  $('origin').replaceChildren(`${mark.place} `, element('code', mark.code));
  $('subject').replaceChildren(mark.subject && `For ${mark.description} `, element('code', mark.subjectCode));
  const operands = operandsOf(step);
  const focus = focusOf(step);
  renderOperands(step, operands, focus);
  renderRule(step, operands, focus);
}

function renderEnds() {
  const { shown, shownBefore, frame, steps } = capture;
  const before = frame > 1 ? `${shownBefore.name} as frame ${frame - 1} showed it` : `${shown.name} before anything is drawn`;
  $('operation').textContent = view.step === 0 ? `Start: ${before}` : `End: ${shown.name} as frame ${frame} shows it`;
  $('origin').textContent = shown === shownBefore ? '' : `Until this frame presents ${shown.name}, ${shownBefore.name} is in sight.`;
  $('subject').textContent = '';
  $('verdict').textContent = `${capture.caveat} ${steps.length > 0 ? verdict() : ''}`;
}

/** Returns all of a step's pictures, from Before to Result. Each `read` gives null where there is no pixel. */
function operandsOf(step) {
  const { layer, rule } = step;
  const { pixels } = stateAfter(layer, step.number - 1);
  const before = (x, y) => pixels[y * layer.width + x];
  if (onlyReads(step)) {
    return [{ letter: 'D', name: 'Pixels saved', read: before }];
  }
  const operator = /^\{D\} (AND|OR|XOR) \{.\}$/.exec(rule.formula)?.[1];
  const given = step.operands.map(({ letter, name, partial, block, layer: from }) => ({
    letter, name, from,
    sign: 'SP'.includes(letter) && rule.formula.includes(`{${letter}}`) ? operator : undefined,
    read: (x, y) => (partial && !reaches(step, x, y) ? null : valueAt(step, block, x, y)),
  }));
  const result = (x, y) => (reaches(step, x, y) ? valueAt(step, step.result, x, y) : before(x, y));
  return [{ letter: 'D', name: 'Before', read: before }, ...given, { letter: 'R', sign: '=', name: 'Result', read: result }];
}

let lens = {};

/** Returns the area to magnify. It stays where it is while the focus moves inside it. */
function lensOn(step, focus, operandCount) {
  const { area } = step;
  const stacked = matchMedia('(max-width: 899px)').matches;
  const cellsEach = $('operands').clientWidth / operandCount / (1.6 * remInPixels());
  const width = Math.min(area.width, clamp(Math.floor(stacked ? cellsEach - 0.3 : cellsEach / 2), 3, 7));
  const height = Math.min(area.height, stacked ? 3 : 7);
  if (lens.step !== step || lens.width !== width || lens.height !== height || !contains(lens, focus.x, focus.y)) {
    const x = clamp(focus.x - (width >> 1), area.x, area.x + area.width - width);
    const y = clamp(focus.y - (height >> 1), area.y, area.y + area.height - height);
    lens = { step, x, y, width, height };
  }
  return lens;
}

const remInPixels = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

function renderOperands(step, operands, focus) {
  const magnified = lensOn(step, focus, operands.length);
  const choose = area => event => {
    const { x, y } = placeClicked(event, area);
    go({ pixel: isGet(step) ? sourceOf(step, x, y) : { layer: step.layer, x, y } });
  };
  $('operands').replaceChildren(...operands.map(({ name, sign, from, read }) => {
    const colourOf = coloursOf(step.layer, name === 'Mask');
    const canvas = withAttributes(element('canvas'), { role: 'img', 'aria-label': `${name}, whole, ${sizeOf(step.area)}` });
    paint(canvas, step.area, (x, y) => (read(x, y) === null ? null : colourOf(read(x, y), y)));
    canvas.onclick = choose(step.area);
    const table = numbers(name, magnified, focus, read, colourOf);
    table.onclick = choose(magnified);
    return element('figure',
      element('figcaption', element('code', sign ? `${sign} ` : ''), name, element('small', from ? ` ${from.name}` : '')),
      element('div.whole', element('div', canvas, layOver(element('div.lens'), magnified, step.area))),
      table);
  }));
  $('operands').querySelectorAll('canvas').forEach(canvas => fit(canvas, canvas.closest('.whole')));
}

function numbers(name, area, focus, read, colourOf) {
  const plane = planeNow();
  const table = element(focus.layer.depth > 4 ? 'table.numbers bytes' : 'table.numbers');
  for (let y = area.y; y < area.y + area.height; y++) {
    const row = table.insertRow();
    for (let x = area.x; x < area.x + area.width; x++) {
      const value = read(x, y);
      const cell = row.appendChild(element(x === focus.x && y === focus.y ? 'td.chosen' : 'td'));
      if (value !== null) {
        coloured(cell, colourOf(value, y)).append(plane === null ? value : (value >> plane) & 1);
      }
    }
  }
  return withAttributes(table, { 'aria-label': `${name}, magnified from (${area.x},${area.y})` });
}
