"""Say what can be found in a grid, in any direction. The reader itself searches for nothing."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from ...letters import LOOSE, cells_of, loose_spelling, text_width
from ...model import Row, joined

# Given a grid's rows and some spellings, a Lookup returns the spellings that the grid has.
Lookup = Callable[[Sequence[Row], Collection[str]], set[str]]
LONGEST_PHRASE = 6  # words; a longer one is looked for only where it is a whole text
CHANCE_WIDTH = 2  # letters, or one Chinese character: so short a word is in most grids
NEARLY_ALL = 0.8  # of a list's words are in its grid, even where a few are misprinted
BETWEEN_ENTRIES = r"[,;:=•\u2500-\u27bf]|\s\s"
BETWEEN_WORDS = r"[\s!-/:-@\[-`{-~\u2010-\u2027\u2500-\u27bf、，；：。]+"


class Evidence:
    """Which phrases of some texts are in one grid. Accents do not count."""

    def __init__(self, rows: Sequence[Row], texts: Iterable[str], lookup: Lookup | None) -> None:
        """Look for every word of the texts, and every few words in a row, in one search.

        Pre: there are rows. With no `lookup`, nothing is found.
        """
        self._longest = max(len(rows), len(rows[0]))
        self._found: set[str] = set()
        self.has_digits = any(map(str.isdigit, set(joined(rows))))
        self.has_entries = False  # whether some text is there whole, as an entry would be
        if lookup:
            texts = list(texts)
            together = ",".join(texts)
            entries = re.split(BETWEEN_ENTRIES, together)
            others = LOOSE.other_spellings({*entries, *re.split(BETWEEN_WORDS, together)}, rows)
            phrases = {phrase for text in texts for phrase in _phrases(text)}
            found = lookup(rows, {*phrases, *(spelling for _, spelling in others)})
            self._found = found | {loose_spelling(text) for text, each in others if each in found}
            self.has_entries = any(map(self.confirms, entries))

    def has(self, text: str) -> bool:
        """Tell whether `text` is in the grid.

        Pre: it is one of the texts, or some words in a row from one.
        """
        return bool(self._found) and loose_spelling(text) in self._found

    def confirms(self, text: str) -> bool:
        """Tell whether `text` is in the grid, and is too long to be there by chance."""
        return self.has(text) and text_width(loose_spelling(text)) > CHANCE_WIDTH

    def is_too_long(self, text: str) -> bool:
        """Tell whether `text` could not fit in the grid."""
        return len(cells_of(loose_spelling(text))) > self._longest


def are_words(texts: Sequence[str], rows: Sequence[Row], lookup: Lookup) -> bool:
    """Tell whether nearly all the texts are in the grid of `rows`, as those of its list are."""
    return sum(map(Evidence(rows, texts, lookup).has, texts)) >= NEARLY_ALL * len(texts)


def _phrases(text: str) -> list[str]:
    """Return the spelling of `text`, and of every few of its words in a row."""
    phrases = [loose_spelling(text)]
    if text.isalnum():
        return phrases
    words = [loose_spelling(word) for word in re.split(BETWEEN_WORDS, text) if word]
    for length in range(1, min(LONGEST_PHRASE, len(words)) + 1):
        starts = range(len(words) - length + 1)
        phrases += ["".join(words[start : start + length]) for start in starts]
    return phrases
