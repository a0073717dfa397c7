// The recorded frame, as Page.java wrote it. Every pixel here was made by the Java blitter.

let capture;

async function loadCapture(base64) {
  const text = atob(base64);
  const zipped = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const data = await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const indexLength = new DataView(data).getInt32(0);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, indexLength)));
  const { shared } = index;
  const sharedAs = make => {
    const made = [];
    return number => (made[number] ??= make(shared[number]));
  };
  const markOf = sharedAs(([title, fullTitle, when, origin, subject, description, subjectCode]) => {
    const [place, code] = shared[origin];
    return { title, fullTitle, when, place, code, subject, description, subjectCode };
  });
  const ruleOf = sharedAs(([purpose, formula, table, note]) => ({ purpose, formula, table, note }));
  const rect = ([x, y, width, height]) => ({ x, y, width, height });

  const layers = index.layers.map(([name, origin, width, height, depth, start, runs]) => {
    const [place, code] = shared[origin];
    return { name, place, code, x: 0, y: 0, width, height, depth, start, runs, steps: [] };
  });
  const operandOf = ([kind, block, layer, columns, rows]) => {
    const [letter, name, partial] = shared[kind];
    return { letter, name, partial, block, layer: layers[layer], columns, rows };
  };
  const steps = index.steps.map(([mark, rule, layer, sides, counted, stencil, result, operands], at) => {
    const area = rect(sides);
    const step = {
      number: at + 1, mark: markOf(mark), rule: ruleOf(rule), layer: layers[layer],
      area, counted: counted ? rect(counted) : area, stencil, result, operands: operands.map(operandOf),
    };
    step.link = step.operands.find(operand => operand.columns?.length);
    step.layer.steps.push(step);
    return step;
  });
  capture = {
    name: index.name, frame: index.frame, caveat: index.caveat, wipe: index.wipe, layers, steps, markOf,
    end: steps.length + 1,
    shown: layers[index.shown],
    shownBefore: layers[index.shownBefore],
    palettes: index.palettes.map(number => shared[number]),
    palettesBefore: index.palettesBefore.map(number => shared[number]),
    bytes: new Uint8Array(data, 4 + indexLength),
  };
}

// A pixel is {layer, x, y}, and a layer is a surface.
const samePixel = (one, other) => one?.layer === other?.layer && one?.x === other?.x && one?.y === other?.y;
const contains = (area, x, y) => x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
const onlyReads = step => step.rule.formula === 'read {D}';

/** Reads one of a step's blocks of pixels, at a place on the step's layer. */
const valueAt = ({ area }, block, x, y) => capture.bytes[block + (y - area.y) * area.width + x - area.x];

const reaches = (step, x, y) => contains(step.area, x, y) && (step.stencil < 0 || valueAt(step, step.stencil, x, y) > 0);

const startValue = ({ layer, x, y }) => capture.bytes[layer.start + y * layer.width + x];

/** Returns what drew a pixel last, before this frame. */
function startMark({ layer, x, y }) {
  let run = 0;
  while (layer.runs[run + 2] <= y * layer.width + x) {
    run += 2;
  }
  return capture.markOf(layer.runs[run + 1]);
}

/** Returns the pixel that a step took for (x, y), if it can be followed. */
function sourceOf({ link, area }, x, y) {
  const place = (places, at) => (places.length === 1 ? places[0] + at : places[at]);
  return link && { layer: link.layer, x: place(link.columns, x - area.x), y: place(link.rows, y - area.y) };
}

/** Returns where a GET read. */
const areaRead = step => ({ ...step.area, ...sourceOf(step, step.area.x, step.area.y) });

const isGet = step => step.rule.purpose === 'SAVE' && step.link !== undefined;

/** Returns where a step put its copy of a pixel, if it is a GET that took one. */
function copyOf(step, { layer, x, y }) {
  const read = isGet(step) && areaRead(step);
  return read?.layer === layer && contains(read, x, y)
    ? { layer: step.layer, x: x - read.x + step.area.x, y: y - read.y + step.area.y }
    : null;
}
