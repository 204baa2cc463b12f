// Play the puzzles. Python has found every word, so a choice of two ends is only looked up.

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string | null} clue  what stands for it until it is found; null if it shows itself
 * @property {boolean} bonus
 *
 * @typedef {{entry: number, cells: number[]}} Place  where an entry runs
 *
 * @typedef {object} Puzzle
 * @property {string} id  under which its progress is kept
 * @property {string} name
 * @property {string} title
 * @property {string} language
 * @property {string} instructions
 * @property {string[][]} rows
 * @property {boolean} mirrored  whether column 0 is on the right
 * @property {Entry[]} entries
 * @property {string[]} bank  the answers to the clues, if they are to be shown
 * @property {Place[]} places
 * @property {string} message
 * @property {number[]} messageCells
 */

/** @type {{puzzles: Puzzle[], phrases: Record<string, Record<string, string>>}} */
const { puzzles, phrases } = pageData();
const chooser = /** @type {HTMLSelectElement} */ (byId("chooser"));

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SLIP = 0.65; // cells: a finger that moves no further has only tapped

/** The places that have been found in one puzzle. They are stored, if the browser allows it. */
class Progress {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.found = this.stored();
    /** @type {Place[]} what starting again took away, until the next word is found */
    this.cleared = [];
  }

  /** Return the places that this tab or another has stored. */
  stored() {
    try {
      const numbers = JSON.parse(localStorage.getItem(this.puzzle.id) ?? "[]");
      return this.puzzle.places.filter((_, number) => numbers.includes(number));
    } catch {
      return []; // Storage is blocked, so the puzzle starts afresh.
    }
  }

  /**
   * Add some places, and any that another tab has found.
   * @param {Place[]} places
   */
  add(places) {
    this.set([...new Set([...this.found, ...this.stored(), ...places])]);
  }

  /**
   * @param {Place[]} found
   * @param {Place[]} cleared
   */
  set(found, cleared = []) {
    this.found = found;
    this.cleared = cleared;
    const numbers = found.map((place) => this.puzzle.places.indexOf(place));
    try {
      localStorage.setItem(this.puzzle.id, JSON.stringify(numbers));
    } catch {
      // Storage is blocked or full, so progress lasts as long as the page.
    }
  }

  /** @param {number} entry */
  has(entry) {
    return this.found.some((place) => place.entry === entry);
  }

  /** Return the listed entries that are in the grid. */
  wanted() {
    const present = new Set(this.puzzle.places.map((place) => place.entry));
    return [...present].filter((entry) => !this.puzzle.entries[entry].bonus).sort((a, b) => a - b);
  }

  /** Return those that have yet to be found. */
  left() {
    return this.wanted().filter((entry) => !this.has(entry));
  }
}

/** One puzzle on the screen. */
class Game {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.puzzle = progress.puzzle;
    this.board = new Board(byId("board"), this.puzzle.rows, "gridcell");
    /** @type {number | null} the end that was chosen first */
    this.anchor = null;
    /** @type {Map<number, PointerEvent>} where each finger, or the mouse, went down */
    this.presses = new Map();
    this.misses = 0; // one after another
    /** @type {Place | undefined} */
    this.hinted = undefined;
    this.cursor = this.puzzle.rows.flat().findIndex((letter) => letter !== "");

    document.documentElement.lang = this.puzzle.language;
    byId("board").dir = byId("words").dir = this.puzzle.mirrored ? "rtl" : "ltr";
    byId("title").textContent = this.puzzle.title;
    byId("instructions").textContent = this.puzzle.instructions;
    chooser.setAttribute("aria-label", this.phrase("choose"));
    for (const part of document.querySelectorAll("[data-phrase]")) {
      part.textContent = this.phrase(part.getAttribute("data-phrase") ?? "");
    }
    byId("banked").textContent = this.puzzle.bank.join(" · ");
    byId("bank").hidden = this.puzzle.bank.length === 0;
    const longest = Math.max(...this.puzzle.entries.map(({ text }) => text.length));
    byId("words").style.setProperty("--longest", `${longest}`);
    this.draw("");
    fit();
  }

  /**
   * Return one of our own phrases in the puzzle's language, with its gaps filled.
   * @param {string} name
   * @param {(string | number)[]} fillings
   */
  phrase(name, ...fillings) {
    return phrases[this.puzzle.language][name].replaceAll("{}", () => `${fillings.shift()}`);
  }

  /**
   * Take a cell as the second end of a word. If that finds none, it is the first end of the next.
   * @param {number} cell
   */
  choose(cell) {
    const first = this.anchor;
    this.anchor = this.isHole(cell) ? null : cell;
    if (first !== null && (first !== cell || this.placesBetween(cell, cell).length > 0)) {
      this.claim(first, cell);
    } else {
      this.draw(this.anchor === null ? "" : this.phrase("other_end"));
    }
  }

  /**
   * Ring every word that has these two ends, or say that there is none.
   * @param {number} first
   * @param {number} last
   */
  claim(first, last) {
    const places = this.placesBetween(first, last);
    const fresh = places.filter(({ entry }) => !this.progress.has(entry));
    const names = new Set((fresh.length ? fresh : places).map(({ entry }) => entry));
    const words = [...names].map((entry) => this.puzzle.entries[entry].text).join(", ");
    this.misses = places.length ? 0 : this.misses + 1;
    if (fresh.length > 0) {
      this.progress.add(fresh);
      this.anchor = null;
      if (this.hinted && this.progress.has(this.hinted.entry)) this.hinted = undefined;
      this.draw(`✓ ${words}`);
    } else if (places.length > 0) {
      this.draw(this.phrase("already", words));
    } else {
      this.draw(this.misses % 2 ? this.phrase("no_word") : this.phrase("no_word_again"));
    }
  }

  /**
   * Return the places that have these two ends, in either order.
   * @param {number} one
   * @param {number} other
   */
  placesBetween(one, other) {
    return this.puzzle.places.filter(({ cells }) => {
      const [start, end] = [cells[0], cells.at(-1)];
      return (start === one && end === other) || (start === other && end === one);
    });
  }

  /** @param {number} cell */
  isHole(cell) {
    return !this.board.cells[cell].textContent;
  }

  /** Show the first letter of a word that is left. Each hint is for the next such word. */
  hint() {
    const left = this.progress.left();
    const entry = left.find((each) => each > (this.hinted?.entry ?? -1)) ?? left[0];
    this.hinted = this.puzzle.places.find((place) => place.entry === entry);
    if (!this.hinted) return;
    this.anchor = null;
    this.cursor = this.hinted.cells[0];
    const [row, column] = this.board.place(this.cursor);
    const { text, clue } = this.puzzle.entries[entry];
    const name = clue === null ? text : `${entry + 1}. ${this.firstLetter()}…`;
    this.draw(this.phrase("starts", name, row + 1, column + 1));
    reach(byId("stage"), this.board.cells[this.cursor]);
    reach(byId("list"), byId("words").children[entry]);
  }

  /** Return the letter that the hint shows. */
  firstLetter() {
    return this.hinted ? this.board.cells[this.hinted.cells[0]].textContent : "";
  }

  /** Start again. What was found can be had back, until the next word is found. */
  clear() {
    this.anchor = null;
    this.hinted = undefined;
    if (this.progress.found.length > 0) this.progress.set([], this.progress.found);
    this.draw("");
  }

  undo() {
    this.progress.add(this.progress.cleared);
    this.draw("");
  }

  /**
   * Return the cell at a row and column, or the nearest one.
   * @param {number} row
   * @param {number} column
   */
  cellAt(row, column) {
    const { height, width } = this.board;
    const within = (/** @type {number} */ value, /** @type {number} */ size) =>
      Math.max(0, Math.min(value, size - 1));
    return within(row, height) * width + within(column, width);
  }

  /**
   * Return the row and the column of a pointer, with their fractions.
   * @param {PointerEvent} event
   */
  pointedAt(event) {
    const box = this.board.frame.getBoundingClientRect();
    const across = this.puzzle.mirrored ? box.right - event.clientX : event.clientX - box.left;
    const size = box.width / this.board.width;
    return [(event.clientY - box.top) / size - 0.5, across / size - 0.5];
  }

  /**
   * Return the first and the last letter of a drag, along the nearest straight line.
   * @param {PointerEvent} press  where it began
   * @param {PointerEvent} event
   */
  dragged(press, event) {
    const [pressedRow, pressedColumn] = this.pointedAt(press);
    const start = this.cellAt(Math.round(pressedRow), Math.round(pressedColumn));
    const [top, left] = this.board.place(start);
    const [row, column] = this.pointedAt(event);
    if (Math.hypot(row - pressedRow, column - pressedColumn) < SLIP) return [start, start];
    const eighth = Math.PI / 4;
    const angle = Math.round(Math.atan2(row - top, column - left) / eighth) * eighth;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const along = ((row - top) * down + (column - left) * across) / (down ** 2 + across ** 2);
    const steps = Math.min(
      Math.round(along),
      down === 0 ? Infinity : down < 0 ? top : this.board.height - 1 - top,
      across === 0 ? Infinity : across < 0 ? left : this.board.width - 1 - left,
    );
    const line = Array.from({ length: steps + 1 }, (_, step) =>
      this.cellAt(top + step * down, left + step * across),
    );
    const letters = line.filter((cell) => !this.isHole(cell)); // it may overshoot a shape
    return [letters[0] ?? start, letters.at(-1) ?? start];
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [row, column] = this.board.place(this.cursor);
    if (event.key in ARROWS) {
      const [down, across] = ARROWS[event.key];
      this.cursor = this.cellAt(row + down, column + (this.puzzle.mirrored ? -across : across));
    } else if (event.key === "Home" || event.key === "End") {
      this.cursor = this.cellAt(row, event.key === "Home" ? 0 : Infinity);
    } else if (event.key === "Enter" || event.key === " ") {
      this.choose(this.cursor);
    } else if (event.key === "Escape") {
      this.anchor = null;
      this.draw("");
    } else {
      return;
    }
    event.preventDefault();
    this.drawGrid(this.anchor, this.cursor);
    this.board.cells[this.cursor].focus();
  }

  /** @param {string} news  what has just happened */
  draw(news) {
    const total = this.progress.wanted().length;
    const found = total - this.progress.left().length;
    const isDone = found === total;
    byId("count").textContent = this.phrase("count", found, total);
    byId("news").textContent = news;
    byId("message").textContent = isDone ? this.puzzle.message : "";
    byId("ending").hidden = !isDone;
    byId("hint").hidden = isDone;
    byId("next").hidden = !isDone || this.puzzle === puzzles.at(-1);
    byId("undo").hidden = this.progress.cleared.length === 0;
    byId("talk").classList.toggle("has-news", Boolean(news) || isDone);
    Object.assign(byId("progress"), { max: total, value: found });
    const number = puzzles.indexOf(this.puzzle);
    chooser.options[number].text = `${this.puzzle.name}${isDone ? " ✓" : ""}`;
    this.drawGrid(this.anchor, this.anchor);
    this.drawWords(isDone);
    const list = byId("list");
    if (overflows(list) && !list.classList.contains("scrolls")) fit();
    markScrollers();
  }

  /**
   * Draw the rings of the words that were found, and one from `first` to `last` if they are in line.
   * @param {number | null} first
   * @param {number | null} last
   */
  drawGrid(first, last) {
    const { board, puzzle } = this;
    const marked = new Set(this.progress.found.flatMap((place) => place.cells));
    const spelling = new Set(this.progress.left().length ? [] : puzzle.messageCells);
    board.rings.replaceChildren();
    for (const { entry, cells } of this.progress.found) {
      tint(board.ring(cells[0], cells[cells.length - 1]), entry);
    }
    if (this.hinted) board.ring(this.hinted.cells[0], this.hinted.cells[0], "hint");
    if (first !== null && last !== null) {
      const [down, across] = [0, 1].map((i) => board.place(last)[i] - board.place(first)[i]);
      const isInLine = down === 0 || across === 0 || Math.abs(down) === Math.abs(across);
      board.ring(first, isInLine ? last : first, "chosen");
    }
    board.cells.forEach((cell, number) => {
      cell.tabIndex = number === this.cursor ? 0 : -1;
      cell.ariaSelected = `${number === first}`;
      cell.ariaLabel = marked.has(number) ? `${cell.textContent}, ${this.phrase("found")}` : null;
      cell.classList.toggle("spelling", spelling.has(number));
    });
  }

  /** @param {boolean} isDone */
  drawWords(isDone) {
    const wanted = this.progress.wanted();
    const isNumbered = this.puzzle.entries.some(({ clue }) => clue !== null);
    const items = this.puzzle.entries.flatMap(({ text, clue, bonus }, entry) => {
      const isFound = this.progress.has(entry);
      if (bonus && !isFound) return [];
      const isAbsent = isDone && !bonus && !wanted.includes(entry);
      const item = element("li", isFound ? "found" : isAbsent ? "absent" : "");
      if (isNumbered && !bonus) item.append(element("span", "number", `${entry + 1}.`));
      if (clue === null) {
        item.append(element("span", "word", text));
      } else {
        const blank = this.hinted?.entry === entry ? `${this.firstLetter()}…` : "";
        item.append(element("span", "clue", clue));
        item.append(element("span", "blank", isFound ? text : blank));
      }
      if (bonus) item.append(element("small", "", this.phrase("bonus")));
      if (isAbsent) item.append(element("small", "", this.phrase("absent")));
      if (isFound) item.append(element("span", "spoken", this.phrase("found")));
      item.classList.toggle("hinted", this.hinted?.entry === entry);
      tint(item, entry);
      return [item];
    });
    byId("words").replaceChildren(...items);
    const hasClues = this.puzzle.entries.some(({ clue }) => clue);
    byId("words").classList.toggle("clues", hasClues);
  }
}

const progresses = puzzles.map((puzzle) => new Progress(puzzle));
for (const progress of progresses) {
  chooser.add(new Option(`${progress.puzzle.name}${progress.left().length ? "" : " ✓"}`));
}
chooser.hidden = puzzles.length === 1;
let game = gameAtAddress();

/** Share the screen between the grid and the list. */
function fit() {
  shrinkToFit(byId("list"));
}

/** Open the puzzle whose number ends the page's address, as in `#2`, so that a reload keeps it. */
function gameAtAddress() {
  const progress = progresses[Number(location.hash.slice(1)) - 1] ?? progresses[0];
  chooser.selectedIndex = progresses.indexOf(progress);
  return new Game(progress);
}

addEventListener("hashchange", () => {
  game = gameAtAddress();
});
chooser.addEventListener("change", () => {
  location.hash = `${chooser.selectedIndex + 1}`;
});
byId("next").addEventListener("click", () => {
  location.hash = `${chooser.selectedIndex + 2}`;
  chooser.focus();
});
byId("hint").addEventListener("click", () => game.hint());
byId("clear").addEventListener("click", () => game.clear());
byId("undo").addEventListener("click", () => game.undo());
addEventListener("resize", fit);
addEventListener("storage", (event) => {
  const changed = progresses.find((progress) => progress.puzzle.id === event.key);
  if (changed) changed.found = changed.stored();
  if (changed === game.progress) game.draw("");
});

const frame = byId("board");
frame.addEventListener("keydown", (event) => isShortcut(event) || game.key(event));
frame.addEventListener("focusin", (event) => {
  const cell = game.board.cells.indexOf(/** @type {HTMLElement} */ (event.target));
  if (cell >= 0) game.cursor = cell; // as a screen reader moves the focus by itself
});
frame.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  game.presses.set(event.pointerId, event);
  frame.setPointerCapture(event.pointerId);
});
frame.addEventListener("pointermove", (event) => {
  const press = game.presses.get(event.pointerId);
  if (!press) return;
  const [start, end] = game.dragged(press, event);
  if (start !== end || game.anchor === null) game.drawGrid(start, end);
});
frame.addEventListener("pointerup", (event) => {
  const press = game.presses.get(event.pointerId);
  if (!press) return;
  const [start, end] = game.dragged(press, event);
  const isLatest = press === [...game.presses.values()].at(-1);
  game.presses.delete(event.pointerId);
  if (start === end && !isLatest) return; // this finger was only resting
  game.presses.clear(); // and so was any other
  game.cursor = start;
  if (start === end) return game.choose(start);
  game.anchor = null;
  game.claim(start, end);
});
frame.addEventListener("pointercancel", (event) => {
  game.presses.delete(event.pointerId);
  game.drawGrid(game.anchor, game.anchor);
});
// A screen reader's click comes with no pointer.
frame.addEventListener("click", (event) => {
  const cell = game.board.cells.indexOf(/** @type {HTMLElement} */ (event.target));
  if (event.detail === 0 && cell >= 0) game.choose(cell);
});
