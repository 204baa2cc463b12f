"""Screens that a class has, puzzles that crowd them, and what a page shows on one."""

from wordsearch import make

SMALL, LARGE = [(375, 553), (667, 375)], [(1024, 768), (1280, 1024), (1920, 1080)]
SCIENCE = """photosynthesis evaporation condensation molecule electron gravity friction magnet
circuit energy volcano fossil mineral oxygen carbon hydrogen nucleus membrane bacteria habitat
predator organism velocity pressure spectrum eclipse galaxy climate erosion solution""".split()
CLUE = "What a teacher might write about it, in a line or so"
# The least size of type, and the selectors whose text is not all in view in its box and the window.
MEASURE = """selectors => {
  const isShown = (it) => it.getClientRects().length > 0 && !it.matches(".spoken, option");
  const hasText = (it) => [...it.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const texts = [...document.querySelectorAll("main *")].filter(isShown).filter(hasText);
  const isWhole = (it) => {
    const box = it.getBoundingClientRect();
    const frames = [it.parentElement.closest(".scroller"), it.closest("#program")].filter(Boolean);
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return [screen, ...frames.map((frame) => frame.getBoundingClientRect())].every((frame) =>
      box.left > frame.left - 1 && box.right < frame.right + 1 &&
      box.top > frame.top - 1 && box.bottom < frame.bottom + 1);
  };
  const cut = selectors.filter((selector) => {
    const found = [...document.querySelectorAll(selector)].filter(isShown);
    return found.length === 0 || !found.every(isWhole);
  });
  return [Math.min(...texts.map((it) => parseFloat(getComputedStyle(it).fontSize))), cut];
}"""


def science(clues=0, **options):
    words = dict.fromkeys(SCIENCE[:clues], CLUE) if clues else SCIENCE
    return make(words, **{"size": 20, "level": "hard", "title": "Science", "seed": 1} | options)


def out_of_view(page, *selectors):
    """Those of the selectors that are absent or cut off, once no text is found under 12 px."""
    smallest, cut = page.evaluate(MEASURE, selectors)
    assert smallest >= 12
    return cut
