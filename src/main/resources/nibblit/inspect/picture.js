// The picture, and the bytes that it took.

/** From so many writes on, a pixel has this colour. Each is lighter than the last, so that they differ in grey too. */
const HEAT = [[1, 0x4a3aa8], [2, 0xb5367a], [3, 0xf2702b], [4, 0xfcb92e], [8, 0xf6f075], [16, 0xffffff]];

function renderPicture() {
  const layer = layerNow();
  const { pixels, writes } = stateAfter(layer, view.step);
  const colourOf = coloursOf(layer);
  const heat = Array.from({ length: 17 }, (_, times) => HEAT.findLast(([least]) => times >= least)?.[1]);
  paint($('screen'), layer, (x, y) => {
    const at = y * layer.width + x;
    const rgb = colourOf(pixels[at], y);
    return view.show === 'writes' ? heat[Math.min(16, writes[at])] ?? (brightness(rgb) >> 2) * 0x010101 : rgb;
  });
  fit($('screen'), $('stage'));
  $('screen').setAttribute('aria-label', `Picture of ${layer.name}, ${sizeOf(layer)}. The arrow keys choose a pixel.`);
  $('surface').options[0].text = `${layerFollowed().name} (auto)`;
  $('legend').replaceChildren(...(view.show === 'writes' ? HEAT : []).map(([least, rgb]) =>
    coloured(element('span', least > 3 ? `${least}+` : `${least}×`), rgb)));
  renderOverlays(layer);
}

function renderOverlays(layer) {
  const step = stepNow();
  const area = step && areaShown(step);
  $('outline').hidden = area?.layer !== layer;
  if (area) {
    layOver($('outline'), area, layer);
  }
  const followed = historyNow().get(view.step)?.find(entry => entry.step)?.pixel;
  const marked = view.pixel?.layer === layerToChooseOn() ? view.pixel : followed?.layer === layer && followed;
  $('marker').hidden = !marked || sizeOf(marked.layer) !== sizeOf(layer);
  if (marked) {
    layOver($('marker'), { x: marked.x + 0.5, y: marked.y + 0.5 }, layer);
  }
}

function renderTally() {
  const { ERASE, SAVE, DRAW } = totalsAfter(view.step);
  const last = totalsAfter(capture.end);
  const most = Math.max(capture.wipe, last.DRAW, last.ERASE + last.SAVE);
  const row = (name, bytes) => {
    const cell = element('td', count(bytes));
    cell.style.setProperty('--share', `${(100 * bytes) / most}%`);
    return element('tr', element('th', name), cell);
  };
  $('tally').tBodies[0].replaceChildren(row('Drawing', DRAW), row('Erasing, saving', ERASE + SAVE), row('One full wipe', capture.wipe));
}

/** Weighs the frame's way of erasing against a full redraw. */
function verdict() {
  const { ERASE, SAVE, DRAW } = totalsAfter(capture.end);
  const drawing = `Drawing moves ${count(DRAW)} bytes in this frame.`;
  if (ERASE === 0) {
    return drawing;
  } else if (SAVE === 0 && ERASE === capture.wipe) {
    return `${drawing} It is a full redraw: the wipe is ${count(ERASE)} more, however little is drawn.`;
  }
  const cost = SAVE ? `Erasing moves ${count(ERASE)} more, and saving ${count(SAVE)}` : `Erasing moves ${count(ERASE)} more`;
  const share = (100 * (ERASE + SAVE)) / capture.wipe;
  const part = share < 1 ? 'under 1% of' : share < 1000 ? `${Math.round(share)}% of` : `${count(Math.round(share / 100))} times`;
  return `${drawing} ${cost}: ${part} the ${count(capture.wipe)} that a full redraw`
    + ` would wipe.${share > 100 ? ' A full redraw would move fewer.' : ''}`;
}
