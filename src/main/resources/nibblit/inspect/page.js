// The controls and keys. Each changes the view, and the whole page is then made from it.

/** Steps a second. Play starts with the slowest that gets through the frame in half a minute. */
const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];

let playing = null;

function render() {
  const position = stepNow() ? `Step ${count(view.step)} of ${count(capture.steps.length)}` : view.step === 0 ? 'Start' : 'End';
  $('position').textContent = position;
  withAttributes($('slider'), { 'aria-valuetext': position }).value = view.step;
  $('play').textContent = playing ? 'Pause' : 'Play';
  $('show').value = view.show;
  $('surface').selectedIndex = capture.layers.indexOf(view.surface) + 1;
  for (const axis of ['x', 'y']) {
    // What is being typed is left alone.
    if (document.activeElement !== $(axis)) {
      $(axis).value = view.pixel?.[axis] ?? '';
    }
  }
  renderPicture();
  renderStep();
  renderHistory();
  renderTally();
  renderList();
  if (!playing) {
    const entry = $('history').hidden ? null : $('history').querySelector('[aria-selected=true]');
    $('spoken').textContent = `${$('operation').textContent} ${view.pixel ? nameOf(view.pixel) : ''} ${entry?.innerText ?? ''}`;
  }
}

/** Changes the view. Choosing a step stops Play. `passing` is for a place on the way to another. */
function go(change, passing = false) {
  if ('step' in change) {
    playing = null;
  }
  Object.assign(view, change);
  view.step = clamp(view.step, 0, capture.end);
  render();
  writeAddress(passing);
}

function togglePlay() {
  if (playing) {
    go({ step: view.step }, true);
    return;
  }
  view.step = view.step === capture.end ? 0 : view.step;
  const run = (playing = { due: 0, time: performance.now() });
  const advance = time => {
    if (playing !== run) {
      return;
    }
    // A tab that was hidden goes on from where it was.
    run.due += (clamp(time - run.time, 0, 250) / 1000) * Number($('speed').value);
    run.time = time;
    if (run.due >= 1) {
      view.step += Math.floor(run.due);
      run.due %= 1;
      go(view.step < capture.end ? {} : { step: capture.end }, true);
    }
    requestAnimationFrame(advance);
  };
  go({});
  requestAnimationFrame(advance);
}

function choosePixel(layer, { x, y }, passing) {
  go({ pixel: { layer, x: clamp(x, 0, layer.width - 1), y: clamp(y, 0, layer.height - 1) } }, passing);
}

/** Returns the pixel that keys start from: the chosen one if it is in the picture, else the one under the magnifier. */
function pixelInHand() {
  const layer = layerToChooseOn();
  const step = stepNow();
  const focus = step && focusOf(step);
  const candidates = [view.pixel, focus, step && sourceOf(step, focus.x, focus.y)];
  return candidates.find(pixel => pixel?.layer === layer) ?? { layer, x: layer.width >> 1, y: layer.height >> 1 };
}

const isForBrowser = event => event.altKey || event.ctrlKey || event.metaKey;

/** Up, Down, Space and the like are left to scroll the page, unless the picture or a list has the focus. */
function onKey(event) {
  const arrow = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const steps = { ArrowLeft: -1, ArrowRight: 1, b: -1, B: -1, n: 1, N: 1 }[event.key];
  if (isForBrowser(event) || event.defaultPrevented || (arrow && event.target.matches('select, [type=number]'))) {
    return;
  } else if (arrow && (event.shiftKey || event.target === $('screen'))) {
    const { layer, x, y } = pixelInHand();
    const [across, down] = view.pixel ? arrow : [0, 0];
    choosePixel(layer, { x: x + across, y: y + down }, event.repeat);
  } else if (steps) {
    go({ step: view.step + steps }, event.repeat);
  } else if (event.key === 'p' || event.key === 'P') {
    togglePlay();
  } else {
    return;
  }
  event.preventDefault();
}

function fillControls() {
  const { name, frame, steps, layers, end } = capture;
  document.title = $('title').textContent = `${name}, frame ${frame}`;
  $('slider').max = end;
  $('position').style.minWidth = `${8 + 2 * count(end).length}ch`;
  $('rows').style.setProperty('--digits', `${String(end).length}ch`);
  $('speed').append(...SPEEDS.map(speed => new Option(`${count(speed)} a second`, speed)));
  $('speed').value = SPEEDS.find(speed => steps.length <= 30 * speed && speed > 1);
  $('surface').append(new Option());
  layers.forEach(layer => $('surface').append(new Option(`${layer.name}, ${sizeOf(layer)}`)));
  $('show').append(new Option('colours', 'colours'), new Option('times written', 'writes'));
  for (let plane = 0; plane < capture.shown.depth; plane++) {
    $('show').append(new Option(`plane ${plane} (value ${1 << plane})`, `plane${plane}`));
  }
}

function connectControls() {
  $('first').onclick = () => go({ step: 0 });
  $('previous').onclick = () => go({ step: view.step - 1 });
  $('play').onclick = togglePlay;
  $('next').onclick = () => go({ step: view.step + 1 });
  $('last').onclick = () => go({ step: capture.end });
  $('toHistory').onclick = () => $('history').focus();
  let dragging = false;
  $('slider').oninput = () => {
    go({ step: Number($('slider').value) }, dragging);
    dragging = true;
  };
  $('slider').onchange = () => (dragging = false);
  $('show').onchange = () => go({ show: $('show').value });
  $('surface').onchange = () => go({ surface: capture.layers[$('surface').selectedIndex - 1] ?? null });
  for (const axis of ['x', 'y']) {
    $(axis).oninput = () => {
      const from = view.pixel ?? pixelInHand();
      choosePixel(from.layer, { ...from, [axis]: parseInt($(axis).value) || 0 }, true);
    };
    $(axis).onblur = () => ($(axis).value = view.pixel?.[axis] ?? '');
  }
  $('screen').onclick = event => choosePixel(layerToChooseOn(), placeClicked(event, layerNow()));
  // After a click the arrows still step. Only Tab gives them to the picture.
  $('screen').onmousedown = event => {
    event.preventDefault();
    document.activeElement.blur();
  };
  $('list').onscroll = renderRowsInSight;
  const allSteps = [...Array(capture.end + 1).keys()];
  takeListKeys($('list'), () => allSteps);
  takeListKeys($('history'), historySteps);
  document.onkeydown = onKey;
  window.onresize = render;
  window.onhashchange = followAddress;
}

function followAddress() {
  clearTimeout(address.timer);
  playing = null;
  Object.assign(view, viewInAddress());
  render();
}

loadCapture($('data').textContent).then(() => {
  fillControls();
  connectControls();
  followAddress();
  document.body.dataset.ready = Math.round(performance.now());
}).catch(failure => ($('title').textContent = `This page is damaged, or the browser is too old: ${failure}`));
