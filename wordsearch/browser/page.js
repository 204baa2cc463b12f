// What every page needs: its data, its elements, and a layout that fits the screen.

"use strict";

const ROOM_STEPS = 20;

/** Return the data that was written into the page. */
function pageData() {
  return JSON.parse(atob(byId("data").textContent ?? ""));
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Return a new element. Its text is never read as markup. */
function element(tag = "span", className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * Tell whether a key was pressed with one that makes it the browser's own.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * Lower the style's --room, from 1 towards 0, until none of these boxes has to scroll.
 * @param {HTMLElement[]} boxes
 */
function shrinkToFit(...boxes) {
  for (let step = ROOM_STEPS; step >= 0; step--) {
    document.documentElement.style.setProperty("--room", `${step / ROOM_STEPS}`);
    if (!boxes.some(overflows)) break;
  }
  markScrollers();
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/** Show which boxes have more below or beside, and let the keyboard reach those that scroll. */
function markScrollers() {
  for (const box of document.querySelectorAll(".scroller")) {
    if (!(box instanceof HTMLElement)) continue;
    box.classList.toggle("more", box.scrollTop + box.clientHeight < box.scrollHeight - 2);
    box.classList.toggle("wider", box.scrollLeft + box.clientWidth < box.scrollWidth - 2);
    box.classList.toggle("scrolls", overflows(box));
    if (overflows(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

/**
 * Scroll a box, and not the page, so that something in it is in view, and clear of its edges.
 * @param {HTMLElement} box
 * @param {Element} target
 */
function reach(box, target, margin = 22) {
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
  if (inner.left < outer.left + margin || inner.right > outer.right) {
    box.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }
}

document.addEventListener("scroll", markScrollers, true);

// A browser gives no click while another finger rests on the screen, nor just after a swipe.
document.addEventListener("touchend", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  const { clientX, clientY } = event.changedTouches[0];
  if (button && event.cancelable && button.contains(document.elementFromPoint(clientX, clientY))) {
    event.preventDefault();
    button.click();
  }
});
