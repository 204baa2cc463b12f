// Replay the search. Python has worked out every step, so this only chooses one and draws it.

/**
 * @typedef {object} Step
 * @property {string} kind
 * @property {number} word  its place in the list, or -1
 * @property {number[]} path  the cells from the start to the one in hand
 * @property {string} outcome  how that last cell stands
 * @property {number[]} heading  rows and columns from one letter to the next
 * @property {number} passed  how many cells the sweep has just gone over
 * @property {string[]} letters
 * @property {number} comparisons
 * @property {number} found
 * @property {string} narration
 * @property {number} line  of the code, or -1
 * @property {string[]} start  the variables of the outer loops
 * @property {string[]} compared  and those of the running line
 */

/**
 * @type {{
 *   title: string, rows: string[][], origin: number, words: string[], code: string[],
 *   fields: string[], values: unknown[], steps: number[][],
 *   reveal: boolean, paused: boolean, speed: number, slowest: number, fastest: number
 * }}
 */
const demo = pageData();
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];
const ON = ["ArrowRight", "ArrowDown", "PageDown", "Enter"];
const steps = demo.steps.map(unpacked);
const finds = steps.filter((step) => step.kind === "FOUND" || step.kind === "REVEAL");
const wordStarts = [...steps.keys()].filter((index) => steps[index].kind === "WORD");
const lastStep = steps.length - 1;
const board = new Board(byId("board"), demo.rows, "cell");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const player = { index: 0, paused: demo.paused, speed: demo.speed, stepped: performance.now() };

/**
 * Return a step. To keep the page small, each of its fields is a place in one table of values.
 * @param {number[]} places
 */
function unpacked(places) {
  const pairs = demo.fields.map((field, i) => [field, demo.values[places[i]]]);
  return /** @type {Step} */ (Object.fromEntries(pairs));
}

/**
 * Do the job of a key, as the terminal's player does. Tell whether it has one.
 * @param {string} key
 */
function press(key) {
  const passed = wordStarts.filter((start) => start <= player.index);
  if (key === "r" || key === "Home") {
    stopAt(0);
  } else if (key === "End") {
    stopAt(lastStep);
  } else if (BACK.includes(key) || (key === "p" && demo.reveal)) {
    stopAt(player.index - 1);
  } else if (ON.includes(key) || (key.length === 1 && demo.reveal)) {
    stopAt(player.index + 1);
  } else if (key === " ") {
    player.paused = !player.paused;
  } else if (key === "n") {
    player.index = wordStarts[passed.length] ?? lastStep;
  } else if (key === "p") {
    const isInWord = passed.length > 1 && player.index < lastStep;
    player.index = passed.at(isInWord ? -2 : -1) ?? 0;
  } else if (key === "+" || key === "=") {
    player.speed = Math.min(player.speed * 2, Math.max(player.speed, demo.fastest));
  } else if (key === "-" || key === "_") {
    player.speed = Math.max(player.speed / 2, Math.min(player.speed, demo.slowest));
  } else {
    return false;
  }
  player.stepped = performance.now();
  draw();
  return true;
}

/** @param {number} index */
function stopAt(index) {
  player.paused = true;
  player.index = Math.max(0, Math.min(index, lastStep));
}

/** Take the steps that have fallen due, and ask to be called at the next frame. */
function tick() {
  const due = Math.floor(((performance.now() - player.stepped) / 1000) * player.speed);
  if (due > 0 && !player.paused && player.index < lastStep && !document.hidden) {
    player.index = Math.min(player.index + due, lastStep);
    player.stepped += (1000 * due) / player.speed;
    draw();
  }
  requestAnimationFrame(tick);
}

/** Show the step in hand. */
function draw() {
  const step = steps[player.index];
  const isPlaying = !player.paused && player.index < lastStep;
  document.body.dataset.kind = step.kind;
  const letters = step.letters.map((letter, i) => element("span", look(step, i), letter));
  byId("letters").replaceChildren(...letters);
  byId("narration").setAttribute("aria-live", isPlaying && player.speed > 1 ? "off" : "polite");
  byId("narration").textContent = step.narration;
  byId("comparisons").textContent = step.comparisons.toLocaleString("en");
  byId("unit").textContent = step.comparisons === 1 ? "comparison" : "comparisons";
  byId("found").textContent = step.found.toLocaleString("en");
  byId("play").textContent = isPlaying ? "Pause" : "Play";
  byId("speed").textContent = `${player.speed}/s`;
  slider.value = `${player.index}`;
  drawWords(step);
  drawCode(step);
  drawGrid(step);
  markScrollers();
}

/**
 * Return how a letter of the word in hand stands. At an edge, it is the next letter that fails.
 * @param {Step} step
 * @param {number} letter
 */
function look(step, letter) {
  const inHand = step.outcome === "edge" ? step.path.length : step.path.length - 1;
  if (letter > inHand) return "ahead";
  return letter === inHand ? step.outcome : "matched";
}

/** @param {Step} step */
function drawGrid(step) {
  board.rings.replaceChildren();
  for (const { word, path } of finds.slice(0, step.found)) {
    tint(board.ring(path[0], path[path.length - 1]), word);
  }
  const used = new Set(finds.slice(0, step.found).flatMap((find) => find.path));
  const sweptTo = step.path[0] ?? board.cells.length;
  board.cells.forEach((cell, number) => {
    const isSwept = number >= sweptTo - step.passed && number < sweptTo;
    cell.classList.toggle("faded", step.kind === "KEY" ? !used.has(number) : isSwept);
    cell.dataset.look = step.path.includes(number) ? look(step, step.path.indexOf(number)) : "";
    cell.classList.toggle("at-edge", step.outcome === "edge" && number === step.path.at(-1));
  });
  board.frame.style.setProperty("--downward", `${step.heading[0]}`);
  board.frame.style.setProperty("--rightward", `${step.heading[1]}`);
  reach(byId("stage"), board.cells[step.path.at(-1) ?? (step.passed ? sweptTo - 1 : 0)]);
}

/** @param {Step} step */
function drawWords(step) {
  const found = new Set(finds.slice(0, step.found).map((find) => find.word));
  const items = demo.words.map((word, place) => {
    const isOver = step.kind === "KEY" || (place < step.word && !demo.reveal);
    const item = element("li", place === step.word ? "current" : "", word);
    item.classList.toggle("found", found.has(place));
    item.classList.toggle("missing", isOver && !found.has(place));
    tint(item, place);
    return item;
  });
  byId("words").replaceChildren(...items);
  if (step.word >= 0) reach(byId("list"), items[step.word]);
}

/** @param {Step} step */
function drawCode(step) {
  const lines = demo.code.map((text, line) => {
    return element("span", line === step.line ? `running ${step.outcome}` : "", `${text}\n`);
  });
  byId("code").replaceChildren(...lines);
  byId("values").textContent = `${step.start.join("  ")}\n${step.compared.join("  ")}`;
  if (step.line >= 0) reach(byId("code"), lines[step.line]);
}

/** Share the screen between the list and the code. */
function fit() {
  draw();
  shrinkToFit(byId("list"), byId("code"));
  draw();
}

/**
 * Name a key. Under a layout such as the Greek one, a letter is known by where its key lies.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (key.length > 1) return key;
  return code.startsWith("Key") && !/[a-z]/i.test(key) ? code[3].toLowerCase() : key.toLowerCase();
}

/**
 * Return an element for each number of a row or a column.
 * @param {number} length
 */
function numbers(length) {
  return Array.from({ length }, (_, index) => element("div", "", `${index + demo.origin}`));
}

byId("title").textContent = demo.title;
document.body.classList.toggle("reveal", demo.reveal);
slider.max = `${lastStep}`;
byId("rows").append(...numbers(board.height));
byId("columns").append(...numbers(board.width));

document.addEventListener("keydown", (event) => {
  const isOnButton = event.target instanceof HTMLButtonElement && /^( |Enter)$/.test(event.key);
  const isOnBox = event.target instanceof Element && event.target.matches(".scrolls:focus-visible");
  const isScrolling = isOnBox && /^Arrow(Up|Down)$/.test(event.key);
  if (isOnButton || isScrolling || isShortcut(event)) return;
  if (press(keyName(event))) event.preventDefault();
});
document.addEventListener("click", (event) => {
  const isOnControls = event.target instanceof Element && event.target.closest("nav");
  if (demo.reveal && !isOnControls) press("ArrowRight");
});
addEventListener("resize", fit);
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => press(button.dataset.key ?? ""));
  // A click leaves the focus where it was, or the space bar would then press this button again.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
slider.addEventListener("input", () => {
  stopAt(slider.valueAsNumber);
  draw();
});
document.addEventListener("visibilitychange", () => {
  player.stepped = performance.now(); // a hidden page waits
});
fit();
tick();
