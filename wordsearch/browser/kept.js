// Keep the work over a reload. Each tab has its own, and each piece of work has its own key, so two
// tabs never write over each other. Where storage is blocked or full, nothing is kept.

/** @typedef {{work: Work, name: string, time: number, printed: boolean}} Kept */

const KEY = "wordsearch-app:";
const MOST_KEPT = 20;

/**
 * Return what an action on a store gives, or undefined if the browser does not allow it.
 * @template T
 * @param {() => T} action
 */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Return all that is kept, each with its key, from the newest back.
 * @returns {[string, Kept][]}
 */
function allKept() {
  const pairs = ifAllowed(() => {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY));
    return own.map(([key, text]) => /** @type {[string, Kept]} */ ([key, JSON.parse(text)]));
  });
  return (pairs ?? []).sort(([, one], [, other]) => other.time - one.time);
}

/** Return the work that this tab had; or in a new tab, a copy of the newest. */
function lastWork() {
  const own = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
  const newest = allKept()[0]?.[1].work;
  return /** @type {Work | undefined} */ (own ?? (newest && { ...newest, id: freshId() }));
}

function freshId() {
  return Math.random().toString(36).slice(2);
}

/**
 * Keep some work. What is printed has a key of its own, which no later change touches.
 * @param {Work} work
 * @param {string} name  by which it is listed; if that is empty, so is the work
 */
function keep(work, name, printed = false) {
  ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify(work)));
  ifAllowed(() => {
    const key = KEY + (printed ? freshId() : work.id);
    if (name) localStorage.setItem(key, JSON.stringify({ work, name, printed, time: Date.now() }));
    else localStorage.removeItem(key);
    const alike = allKept().filter(([, kept]) => kept.printed === printed);
    for (const [old] of alike.slice(MOST_KEPT)) localStorage.removeItem(old);
  });
}

function forgetAll() {
  for (const [key] of allKept()) ifAllowed(() => localStorage.removeItem(key));
}
