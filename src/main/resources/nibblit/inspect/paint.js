// Elements, colours and canvases, for every panel.

const $ = id => document.getElementById(id);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const count = number => number.toLocaleString('en');
const sizeOf = area => `${area.width}×${area.height}`;
const nameOf = pixel => `${pixel.layer.name} (${pixel.x},${pixel.y})`;

/** Makes an element from such as `td.chosen`. Text among the children stays text. */
function element(kind, ...children) {
  const [tag, className] = kind.split('.');
  const made = document.createElement(tag);
  made.append(...children);
  return className ? Object.assign(made, { className }) : made;
}

function withAttributes(made, attributes) {
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  return made;
}

/** Returns the bit plane that is being shown, or null. */
const planeNow = () => (view.show.startsWith('plane') ? Number(view.show.slice(5)) : null);

/** Returns a function from a value and its row to RGB. A mask is black and white, whatever the palette. */
function coloursOf(layer, isMask) {
  const plane = planeNow();
  const grey = value => Math.min(255, Math.round((255 * value) / (2 ** layer.depth - 1))) * 0x010101;
  const palettes = view.step === 0 ? capture.palettesBefore : capture.palettes;
  if (plane !== null) {
    return value => ((value >> plane) & 1) * 0xffffff;
  } else if (isMask || (layer.depth === 1 && capture.shown.depth > 1)) {
    return grey;
  }
  return (value, y) => palettes[Math.min(y, palettes.length - 1)][value] ?? grey(value);
}

const brightness = rgb => (3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255)) / 10;

function coloured(made, rgb) {
  made.style.background = `#${rgb.toString(16).padStart(6, '0')}`;
  made.style.color = brightness(rgb) > 115 ? '#000' : '#fff';
  return made;
}

/** Fills a canvas with an area. `rgbAt` gives null for a pixel that is to stay clear. */
function paint(canvas, area, rgbAt) {
  const image = new ImageData(area.width, area.height);
  const words = new DataView(image.data.buffer);
  for (let y = area.y, at = 0; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, at += 4) {
      const rgb = rgbAt(x, y);
      words.setInt32(at, rgb === null ? 0 : (rgb << 8) | 255);
    }
  }
  Object.assign(canvas, { width: area.width, height: area.height }).getContext('2d').putImageData(image, 0, 0);
}

/** Makes a canvas as large as fits in a box, in whole pixels of the display unless that wastes much. */
function fit(canvas, box) {
  const most = devicePixelRatio * Math.min(box.clientWidth / canvas.width, box.clientHeight / canvas.height);
  const scale = (Math.floor(most) > 0.78 * most ? Math.floor(most) : most) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
  // Shrinking must not drop a thin line.
  canvas.style.imageRendering = most < 1 ? 'auto' : '';
}

/** Lays an element over part of a canvas that shows `whole`. */
function layOver(made, part, whole) {
  const percent = (length, of) => `${(100 * length) / of}%`;
  made.style.left = percent(part.x - whole.x, whole.width);
  made.style.top = percent(part.y - whole.y, whole.height);
  if (part.width) {
    made.style.width = percent(part.width, whole.width);
    made.style.height = percent(part.height, whole.height);
  }
  return made;
}

/** Returns the place that was clicked in an element that shows `area`. */
function placeClicked(event, area) {
  const box = event.currentTarget.getBoundingClientRect();
  const cell = (position, length, cells) => clamp(Math.floor((position / length) * cells), 0, cells - 1);
  return {
    x: area.x + cell(event.clientX - box.left, box.width, area.width),
    y: area.y + cell(event.clientY - box.top, box.height, area.height),
  };
}
