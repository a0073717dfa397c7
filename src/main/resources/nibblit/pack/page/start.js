// Starts the machine, gives it its turn at each refresh of the screen, and shows how it ended.
const TRACE_LINES = 8;
let waiting;
let closing = false;

function romLinesAt(addresses) {
  const lines = addresses.flatMap(address => facts.lines.findLast(([start]) => start <= address)?.[1].split(/(?=\n)/) ?? []);
  return [...new Set(lines)].filter(Boolean).slice(0, TRACE_LINES).join("");
}

function showStop(what) {
  const text = `${facts.name} stopped: ${what}`;
  console.error(text);
  showFailure(text);
}

// A full stack or a full memory is not a Java exception here, so the machine cannot report it.
function showCrash(error) {
  const addresses = [...String(error?.stack).matchAll(/wasm-function\[\d+]:(0x\w+)/g)].map(found => Number(found[1]));
  const overflow = /call stack|recursion/.test(error?.message);
  showStop((overflow ? "StackOverflowError" : error) + romLinesAt(addresses));
}

function resume(millis) {
  const callback = waiting;
  waiting = null;
  callback?.(millis);
}

function refresh(millis) {
  if (document.hidden) return requestAnimationFrame(refresh);
  pollGamepads();
  resume(millis);
}

window.nibblitPage = {
  ...screenCalls,
  ...soundCalls,
  ...inputCalls,
  ...fileCalls,

  atNextRefresh(callback) {
    waiting = callback;
    requestAnimationFrame(refresh);
  },

  isClosing: () => closing,

  showQuit() {
    wantsFullscreen = false;
    fillScreen(false);
    showNote("The end. Press a key or tap to start again.");
    // A moment passes first, so that the key that quit does not also start it.
    setTimeout(() => ["keydown", "pointerdown"].forEach(type => addEventListener(type, event => event.repeat || location.reload())), 500);
  },

  linesAt: addresses => romLinesAt(addresses.split(",").filter(Boolean).map(Number)),

  showFailure: showStop,
};

// The ROM runs to its end at once, so that what it saves after its loop is saved.
addEventListener("pagehide", () => {
  closing = true;
  resume(performance.now());
});
addEventListener("pageshow", event => event.persisted && location.reload());

// A program whose one type is a struct, and whose one function has a try_table: the newest things that ours needs.
const NEWEST_FEATURES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 96, 0, 0, 95, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];

async function start() {
  if (!window.DecompressionStream || !window.WebAssembly?.validate(new Uint8Array(NEWEST_FEATURES))) return showFailure(TOO_OLD);
  await unpack();
  Error.stackTraceLimit = 40;
  const installImports = imports => (imports.nibblit = { remainder: (dividend, divisor) => dividend % divisor });
  const program = await TeaVM.wasmGC.load(packed("program"), { installImports });
  addEventListener("error", event => event.error && showCrash(event.error));
  try {
    program.exports.main([]);
  } catch (error) {
    showCrash(error);
  }
}

start().catch(error => showFailure(`This page could not start. It may be damaged, or its host may forbid WebAssembly.\n\n${error}`));
