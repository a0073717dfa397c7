// The list of all steps and the chosen pixel's history. Either may be a hundred thousand long, so only a part is made.

const ROW_HEIGHT_IN_REM = 1.6;

/** The history shows so many steps on each side of the present one. */
const HISTORY_REACH = 30;

function option(list, number, position, size, ...children) {
  const made = withAttributes(element('div', ...children), {
    id: `${list}${number}`, role: 'option', 'aria-selected': number === view.step, 'aria-posinset': position + 1, 'aria-setsize': size,
  });
  made.onclick = () => go({ step: number });
  return made;
}

/** Scrolls a list, and never the page, until a stretch of it is in sight. */
function reveal(list, top, height) {
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
}

function markActive(list) {
  const active = list.querySelector('[aria-selected=true]');
  return active ? list.setAttribute('aria-activedescendant', active.id) : list.removeAttribute('aria-activedescendant');
}

function renderList() {
  const height = ROW_HEIGHT_IN_REM * remInPixels();
  $('rows').style.height = `${(capture.end + 1) * height}px`;
  reveal($('list'), view.step * height, height);
  renderRowsInSight();
}

function renderRowsInSight() {
  const height = ROW_HEIGHT_IN_REM * remInPixels();
  const first = Math.floor($('list').scrollTop / height);
  const last = Math.min(capture.end, first + Math.ceil($('list').clientHeight / height));
  $('rows').replaceChildren();
  for (let number = first; number <= last; number++) {
    const mark = capture.steps[number - 1]?.mark;
    const texts = mark ? [`${number} `, `${mark.title} `, mark.subject || mark.place] : ['', number === 0 ? 'Start' : 'End', ''];
    const row = option('step', number, number, capture.end + 1, ...texts.map(text => element('span', text)));
    row.style.top = `${number * height}px`;
    row.title = mark ? `${mark.fullTitle}  ${mark.place}\n${mark.description}`.trim() : '';
    $('rows').append(row);
  }
  markActive($('list'));
}

/** Returns the numbers of the steps in the history, from Start to End. */
const historySteps = () => [...historyNow().keys(), capture.end];

function renderHistory() {
  const { pixel } = view;
  $('pixelName').textContent = pixel?.layer.name ?? 'Pixel';
  $('invitation').hidden = pixel !== null;
  $('history').hidden = $('toHistory').hidden = !pixel;
  if (!pixel) {
    return;
  }
  const numbers = historySteps();
  const present = numbers.findLastIndex(number => number <= view.step);
  const first = Math.max(0, present - HISTORY_REACH);
  const past = Math.min(numbers.length, present + HISTORY_REACH + 1);
  const options = numbers.slice(first, past).map((number, at) => {
    const lines = number === capture.end ? endLines(pixel) : stepLines(historyNow().get(number));
    const made = option('entry', number, first + at, numbers.length, ...lines);
    made.classList.toggle('later', number > view.step);
    return made;
  });
  const more = (at, words) => option('entry', numbers[at], at, numbers.length, element('small', words));
  $('history').replaceChildren(
    ...(first > 0 ? [more(first - 1, `${count(first)} earlier…`)] : []),
    ...options,
    ...(past < numbers.length ? [more(past, `${count(numbers.length - past)} later…`)] : []));
  reveal($('history'), options[present - first].offsetTop, options[present - first].offsetHeight);
  markActive($('history'));
}

const valueLine = (words, value, layer) => element('div', `${words} `, element('code', binary(value, layer)), ` (${value})`);

const joined = (...parts) => parts.filter(part => part).join(', ');

/** A step comes first, and then how the pixels start that it takes. */
const stepLines = entries => [...entries.filter(entry => entry.step).flatMap(sumLines), ...entries.filter(entry => !entry.step).flatMap(startLines)];

function sumLines(entry) {
  const { number, mark, layer } = entry.step;
  const where = samePixel(entry.pixel, view.pixel) ? '' : `On ${layer.name}: `;
  return [
    element('div', `${number}. ${where}${mark.fullTitle} `, element('span.place', mark.place)),
    element('div', element('code', equation(entry, binary)), ' ', element('span', `(${equation(entry, value => value)})`)),
    element('small', mark.subject && `for ${mark.description}`),
  ];
}

function startLines({ pixel, before, number }) {
  const mark = startMark(pixel);
  const how = joined(mark.when, mark.place, mark.subject && `for ${mark.description}`);
  if (number > 0) {
    return [element('small', `${nameOf(pixel)} is ${before} since ${how}`)];
  }
  const lines = [valueLine('Starts as', before, pixel.layer), element('small', how)];
  const inSight = { ...pixel, layer: capture.shownBefore };
  if (pixel.layer === capture.shown && inSight.layer !== pixel.layer && contains(inSight.layer, pixel.x, pixel.y)) {
    lines.push(element('small', `That is out of sight. Start shows ${nameOf(inSight)}, which is ${startValue(inSight)}.`));
  }
  return lines;
}

function endLines({ layer, x, y }) {
  const { pixels, writes } = stateAfter(layer, capture.end);
  const times = writes[y * layer.width + x];
  const line = valueLine('Ends as', pixels[y * layer.width + x], layer);
  line.append(`, ${['not written', 'written once'][times] ?? `written ${count(times)} times`}`);
  return [line];
}

/** Has the keys of a list box move through `numbersOf()`, which is in order. */
function takeListKeys(list, numbersOf) {
  list.onkeydown = event => {
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    if (move && !event.shiftKey && !isForBrowser(event)) {
      event.preventDefault();
      const numbers = numbersOf();
      const from = move > 0 ? numbers.findLastIndex(number => number <= view.step) : numbers.findIndex(number => number >= view.step);
      go({ step: numbers[clamp(from + move, 0, numbers.length - 1)] }, event.repeat);
    }
  };
}
