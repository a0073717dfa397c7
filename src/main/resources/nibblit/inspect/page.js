'use strict';
// Every pixel here was made by the Java blitter. The page only pastes the recorded results over each other.

const ROW_HEIGHT = 24;
const ZOOM_CELLS = 16;
const $ = id => document.getElementById(id);

let capture, steps, pixels;
// Step 0 is the start of the frame, and step n is the state after operation n.
const view = { step: 0, plane: -1, pixel: null };

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

async function load() {
  const zipped = Uint8Array.from(atob($('data').textContent), letter => letter.charCodeAt(0));
  const data = await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const indexLength = new DataView(data).getInt32(0);
  capture = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, indexLength)));
  pixels = new Uint8Array(data, 4 + indexLength);
  steps = capture.steps.map(([kind, layer, x, y, width, height, source, brush, result], index) => {
    const [title, place, code, formula, sourceName, table] = capture.shared[kind];
    return { number: index + 1, title, place, code, formula, sourceName, table, layer, x, y, width, height, source, brush, result };
  });
}

const covers = (step, x, y) => x >= step.x && y >= step.y && x < step.x + step.width && y < step.y + step.height;
const valueAt = (step, block, x, y) => pixels[block + (y - step.y) * step.width + x - step.x];
const layerNow = () => (view.step === 0 || view.step === steps.length + 1 ? capture.shown : steps[view.step - 1].layer);
const layerName = number => (number === capture.shown ? 'Screen' : `Off-screen surface ${number}`);

function surfaceAfter(number, count) {
  const layer = capture.layers[number];
  const surface = pixels.slice(layer.start, layer.start + layer.width * layer.height);
  for (const step of steps.slice(0, count).filter(step => step.layer === number)) {
    for (let row = 0, from = step.result; row < step.height; row++, from += step.width) {
      surface.set(pixels.subarray(from, from + step.width), (step.y + row) * layer.width + step.x);
    }
  }
  return (x, y) => surface[y * layer.width + x];
}

function colourOf(value, y, plane) {
  if (plane >= 0) {
    return (value >> plane) & 1 ? 0xffffff : 0;
  }
  return capture.shared[capture.palettes[Math.min(y, capture.palettes.length - 1)]][value] ?? 0;
}

function onPixelClick(canvas, area, layer) {
  canvas.onclick = event => {
    const box = canvas.getBoundingClientRect();
    const cell = (position, length, cells) => Math.max(0, Math.min(cells - 1, Math.floor((position / length) * cells)));
    const x = area.x + cell(event.clientX - box.left, box.width, area.width);
    const y = area.y + cell(event.clientY - box.top, box.height, area.height);
    view.pixel = { layer, x, y };
    render();
  };
}

function renderScreen(step, after) {
  const { width, height } = capture.layers[layerNow()];
  const canvas = Object.assign($('screen'), { width, height });
  const image = new ImageData(width, height);
  const words = new DataView(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      words.setInt32(4 * (y * width + x), (colourOf(after(x, y), y, view.plane) << 8) | 255);
    }
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  const scale = Math.max(1, Math.floor(Math.min(640 / width, 480 / height)));
  const place = (style, box) => Object.entries(box).forEach(([side, length]) => (style[side] = `${length * scale}px`));
  place(canvas.style, { width, height });
  onPixelClick(canvas, { x: 0, y: 0, width, height }, layerNow());
  $('layer').textContent = `${layerName(layerNow())}, ${width}×${height}`;
  $('outline').style.display = step ? 'block' : 'none';
  if (step) {
    place($('outline').style, { left: step.x, top: step.y, width: step.width, height: step.height });
  }
  const marked = view.pixel?.layer === layerNow();
  $('marker').style.display = marked ? 'block' : 'none';
  if (marked) {
    place($('marker').style, { left: view.pixel.x + 0.5, top: view.pixel.y + 0.5 });
  }
}

/** Returns the part of a step to enlarge: around the chosen pixel if that is in it, else its middle. */
function zoomArea(step) {
  const chosen = view.pixel?.layer === step.layer && covers(step, view.pixel.x, view.pixel.y) ? view.pixel : null;
  const span = (start, length, centre) => {
    const cells = Math.min(length, ZOOM_CELLS);
    const first = (centre ?? start + (length >> 1)) - (cells >> 1);
    return [Math.max(start, Math.min(start + length - cells, first)), cells];
  };
  const [x, width] = span(step.x, step.width, chosen?.x);
  const [y, height] = span(step.y, step.height, chosen?.y);
  return { x, y, width, height };
}

function zoom(name, area, layer, read, plane, side) {
  const canvas = Object.assign(element('canvas'), { width: area.width * side * 2, height: area.height * side * 2 });
  canvas.style.cssText = `width: ${area.width * side}px; image-rendering: auto`;
  const pen = canvas.getContext('2d');
  pen.scale(2 * side, 2 * side);
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineWidth: 0.14, font: '0.68px sans-serif' });
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      const value = read(area.x + column, area.y + row);
      const rgb = colourOf(value, area.y + row, plane);
      const light = 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) > 1150;
      pen.fillStyle = `#${rgb.toString(16).padStart(6, '0')}`;
      pen.fillRect(column, row, 1, 1);
      pen.fillStyle = light ? '#000' : '#fff';
      pen.fillText(plane >= 0 ? (value >> plane) & 1 : value, column + 0.5, row + 0.56, 0.86);
    }
  }
  if (view.pixel?.layer === layer) {
    ['#000', '#fff'].forEach((ink, inset) => {
      pen.strokeStyle = ink;
      pen.strokeRect(view.pixel.x - area.x - inset / 7, view.pixel.y - area.y - inset / 7, 1 + inset / 3.5, 1 + inset / 3.5);
    });
  }
  onPixelClick(canvas, area, layer);
  return element('figure', element('figcaption', name), canvas);
}

function truthTable(step) {
  const names = { D: 'Before', S: step.sourceName, P: 'Brush', R: 'Result' };
  const [heading, ...cases] = step.table;
  const table = element('table',
    element('tr', ...heading.map(letter => element('th', names[letter]))),
    ...cases.map(bits => element('tr', ...bits.map(bit => element('td', bit)))));
  return element('figure', element('figcaption', 'Truth table, for each bit'), table);
}

function renderOperation(step, after) {
  const ends = view.step === 0 ? 'Start: the screen as the last frame left it' : 'End: the frame as it was shown';
  $('operation').textContent = step ? `${step.number}. ${step.title}: ${step.width}×${step.height} at (${step.x},${step.y})` : ends;
  $('place').textContent = step?.place ?? '';
  $('code').textContent = step?.code ?? '';
  $('window').textContent = steps.length === 0 ? 'This frame drew nothing.' : step ? '' : 'The arrow keys step through the operations.';
  $('zooms').replaceChildren();
  $('planes').replaceChildren();
  if (!step) {
    return;
  }
  const area = zoomArea(step);
  if (area.width < step.width || area.height < step.height) {
    $('window').textContent = `Enlarged: ${area.width}×${area.height} pixels from (${area.x},${area.y}). Click the picture to look elsewhere.`;
  }
  const block = offset => (offset < 0 ? null : (x, y) => valueAt(step, offset, x, y));
  const operands = step.formula === 'read'
    ? [['Pixels read', after]]
    : [['Before', surfaceAfter(step.layer, step.number - 1)], [step.sourceName, block(step.source)], ['Brush', block(step.brush)], ['Result', after]];
  const side = Math.min(32, Math.floor(256 / Math.max(area.width, area.height)));
  $('zooms').append(...operands.filter(([, read]) => read).map(([name, read]) => zoom(name, area, step.layer, read, view.plane, side)));
  if (step.table.length > 0) {
    $('zooms').append(truthTable(step));
  }
  for (let plane = capture.layers[step.layer].depth - 1; plane >= 0; plane--) {
    $('planes').append(zoom(`Result, plane ${plane} (value ${1 << plane})`, area, step.layer, after, plane, Math.ceil(side * 0.75)));
  }
}

function equation(step, before, digits) {
  const read = block => digits(valueAt(step, block, view.pixel.x, view.pixel.y));
  if (step.formula === 'read') {
    return `read ${read(step.result)}`;
  } else if (step.formula === '') {
    return `${digits(before)} becomes ${read(step.result)}`;
  }
  const operand = { D: () => digits(before), S: () => read(step.source), P: () => read(step.brush) };
  return `${step.formula.replace(/\{(.)\}/g, (_, letter) => operand[letter]())} = ${read(step.result)}`;
}

function renderHistory() {
  const { layer, x, y } = view.pixel;
  const { start, width, depth } = capture.layers[layer];
  const binary = value => value.toString(2).padStart(depth, '0');
  const entry = (number, caption, bits, decimal) => {
    const item = element('li', element('i', caption), element('b', bits), ' ', element('span', `(${decimal})`));
    item.dataset.step = number;
    item.onclick = () => go(number);
    item.toggleAttribute('aria-current', number === view.step);
    return item;
  };
  let value = pixels[start + y * width + x];
  $('pixel').textContent = `${layerName(layer)}, pixel (${x},${y})`;
  $('history').replaceChildren(entry(0, 'Start', binary(value), value));
  for (const step of steps.filter(step => step.layer === layer && covers(step, x, y))) {
    const result = valueAt(step, step.result, x, y);
    if (result !== value || step.formula !== '') {
      const caption = `${step.number}. ${step.title}  ${step.place}`;
      $('history').append(entry(step.number, caption, equation(step, value, binary), equation(step, value, String)));
    }
    value = result;
  }
  $('history').append(entry(steps.length + 1, 'End', binary(value), value));
}

/** Makes only the rows in sight, since there may be a hundred thousand. */
function renderList() {
  const first = Math.floor($('list').scrollTop / ROW_HEIGHT);
  const last = Math.min(steps.length + 1, first + Math.ceil($('list').clientHeight / ROW_HEIGHT));
  $('rows').replaceChildren();
  for (let number = first; number <= last; number++) {
    const step = steps[number - 1];
    const title = step ? step.title + (step.layer === capture.shown ? '' : ' (off-screen)') : number === 0 ? 'Start' : 'End';
    const row = element('div', ...[step ? number : '', title, step?.place ?? ''].map(text => element('span', text)));
    row.style.top = `${number * ROW_HEIGHT}px`;
    row.toggleAttribute('aria-current', number === view.step);
    row.onclick = () => go(number);
    $('rows').append(row);
  }
}

function render() {
  const step = steps[view.step - 1];
  const after = surfaceAfter(layerNow(), view.step);
  $('slider').value = view.step;
  $('position').textContent = step ? `Step ${view.step} of ${steps.length}` : `${view.step === 0 ? 'Before' : 'After'} ${steps.length} steps`;
  renderScreen(step, after);
  renderOperation(step, after);
  renderList();
  if (view.pixel) {
    renderHistory();
  }
}

function go(step) {
  view.step = Math.max(0, Math.min(steps.length + 1, step));
  const list = $('list');
  list.scrollTop = Math.min(view.step * ROW_HEIGHT, Math.max(list.scrollTop, (view.step + 1) * ROW_HEIGHT - list.clientHeight));
  render();
}

function start() {
  document.title = $('title').textContent = `${capture.name}, frame ${capture.frame}`;
  $('slider').max = steps.length + 1;
  $('rows').style.height = `${(steps.length + 2) * ROW_HEIGHT}px`;
  $('plane').append(new Option('colours', -1));
  for (let plane = 0; plane < capture.layers[capture.shown].depth; plane++) {
    $('plane').append(new Option(`plane ${plane} (value ${1 << plane})`, plane));
  }
  $('plane').onchange = () => {
    view.plane = Number($('plane').value);
    $('plane').blur();
    render();
  };
  $('slider').oninput = () => go(Number($('slider').value));
  $('previous').onclick = () => go(view.step - 1);
  $('next').onclick = () => go(view.step + 1);
  $('list').onscroll = window.onresize = renderList;
  document.onkeydown = event => {
    const move = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, PageUp: -20, PageDown: 20, Home: -Infinity, End: Infinity }[event.key];
    if (move && event.target !== $('plane') && !event.altKey) {
      event.preventDefault();
      go(view.step + move);
    }
  };
  // A link such as frame.html#step=3&pixel=77,156 opens there.
  const link = new URLSearchParams(location.hash.slice(1));
  const [x, y] = (link.get('pixel') ?? '').split(',').map(text => parseInt(text));
  if (covers({ ...capture.layers[capture.shown], x: 0, y: 0 }, x, y)) {
    view.pixel = { layer: capture.shown, x, y };
  }
  go(parseInt(link.get('step')) || steps.length + 1);
  document.body.dataset.ready = Math.round(performance.now());
}

load().then(start, failure => ($('title').textContent = `This page is damaged, or the browser is too old: ${failure}`));
