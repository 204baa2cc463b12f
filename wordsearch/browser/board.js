// A grid of letters with rings drawn on it.
// A cell is known by its number, which is row * width + column.

const RING_WIDTH = 0.7; // cells: the distance between two diagonals
const GOLDEN_ANGLE = 137.5; // degrees of hue, by which no two words get the same colour
const [FIRST_HUE, HUES] = [60, 270]; // all but the reds, which would look like a mistake

/**
 * Give an element the colour of the word that has this place in the list.
 * @param {HTMLElement} target
 * @param {number} word
 */
function tint(target, word) {
  target.style.setProperty(
    "--hue",
    `${FIRST_HUE + (((260 + word * GOLDEN_ANGLE) % 360) * HUES) / 360}`,
  );
}

class Board {
  /**
   * Fill `frame` with a grid. A cell with no letter is a hole.
   * @param {HTMLElement} frame
   * @param {string[][]} rows
   * @param {string} cellRole
   */
  constructor(frame, rows, cellRole) {
    this.frame = frame;
    this.height = rows.length;
    this.width = rows[0].length;
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.rings = element("div", "rings");
    this.rings.setAttribute("aria-hidden", "true");
    frame.replaceChildren(this.rings);
    for (const letters of rows) {
      const row = frame.appendChild(element("div", "row"));
      row.setAttribute("role", "row");
      for (const letter of letters) {
        const cell = row.appendChild(element("div", letter ? "cell" : "cell hole", letter));
        cell.setAttribute("role", cellRole);
        this.cells.push(cell);
      }
    }
    const { style } = document.documentElement; // as the layout round the grid needs them too
    style.setProperty("--rows", `${this.height}`);
    style.setProperty("--columns", `${this.width}`);
    style.setProperty("--widest", `${this.widest(rows.flat())}`);
  }

  /**
   * Return the width of the widest letter in ems, as a cell may hold several.
   * @param {string[]} letters
   */
  widest(letters) {
    const canvas = document.createElement("canvas");
    const ruler = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    ruler.font = `bold 100px ${getComputedStyle(this.frame).fontFamily}`;
    return Math.max(...[...new Set(letters)].map((each) => ruler.measureText(each).width)) / 100;
  }

  /**
   * Return the row and the column of a cell.
   * @param {number} cell
   */
  place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /**
   * Draw a ring from one cell to another, and return it.
   * @param {number} first
   * @param {number} last
   */
  ring(first, last, className = "") {
    const [top, left] = this.place(first);
    const [bottom, right] = this.place(last);
    const ring = element("div", `ring ${className}`);
    const shape = {
      x: (left + right + 1) / 2,
      y: (top + bottom + 1) / 2,
      length: Math.hypot(bottom - top, right - left) + RING_WIDTH,
      width: RING_WIDTH,
      turn: Math.atan2(bottom - top, right - left),
    };
    for (const [name, value] of Object.entries(shape)) {
      ring.style.setProperty(`--${name}`, value.toFixed(4));
    }
    return this.rings.appendChild(ring);
  }
}
