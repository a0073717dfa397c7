// Keeps the view in the address, such as #step=3&pixel=buffer:36,60&show=writes.

function viewInAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const layerNamed = name => capture.layers.find(layer => layer.name === name) ?? null;
  const [, name, x, y] = /^(?:(.*):)?\s*(\d+)\s*,\s*(\d+)\s*$/s.exec(asked.get('pixel')) ?? [];
  const layer = name ? layerNamed(name) : capture.shown;
  return {
    step: clamp(parseInt(asked.get('step')) || 0, 0, capture.end),
    pixel: layer && contains(layer, Number(x), Number(y)) ? { layer, x: Number(x), y: Number(y) } : null,
    surface: layerNamed(asked.get('surface')),
    show: [...$('show').options].find(({ value }) => value === asked.get('show'))?.value ?? 'colours',
  };
}

function addressOfView() {
  const { step, pixel, surface, show } = view;
  const prefix = pixel?.layer === capture.shown ? '' : `${encodeURIComponent(pixel?.layer.name)}:`;
  return `#step=${step}`
    + (pixel ? `&pixel=${prefix}${pixel.x},${pixel.y}` : '')
    + (surface ? `&surface=${encodeURIComponent(surface.name)}` : '')
    + (show === 'colours' ? '' : `&show=${show}`);
}

/** Browsers refuse about a hundred changes of address in ten seconds. So many may come at once, and then a few a second. */
const ADDRESS_BURST = 30;
const ADDRESS_INTERVAL_MS = 170;

const address = { busyUntil: 0, timer: 0, isNewPlace: false };

/** Writes the address. Back returns to each place, but not to those that a drag, a held key or Play only passed. */
function writeAddress(passing) {
  clearTimeout(address.timer);
  address.isNewPlace ||= !passing;
  const now = performance.now();
  const wait = address.busyUntil - now - ADDRESS_BURST * ADDRESS_INTERVAL_MS;
  if (wait > 0) {
    address.timer = setTimeout(writeAddress, wait, true);
  } else if (addressOfView() !== location.hash) {
    history[address.isNewPlace ? 'pushState' : 'replaceState'](null, '', addressOfView());
    address.busyUntil = Math.max(address.busyUntil, now) + ADDRESS_INTERVAL_MS;
    address.isNewPlace = false;
  }
}
