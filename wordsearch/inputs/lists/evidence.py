"""Say what can be found in a grid, in any direction. The reader itself searches for nothing."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from ...letters import LOOSE, cells_of, loose_spelling
from ...model import Row, joined

# Given a grid's rows and some spellings, a Lookup returns the spellings that the grid has.
Lookup = Callable[[Sequence[Row], Collection[str]], set[str]]
LONGEST_PHRASE = 6  # words
BETWEEN_WORDS = r"[\s!-/:-@\[-`{-~\u2010-\u2027\u2500-\u27bf、，；：。]+"


class Evidence:
    """Which phrases of some texts are in one grid. Accents do not count."""

    def __init__(self, rows: Sequence[Row], texts: Iterable[str], lookup: Lookup | None) -> None:
        """Look for every word of the texts, and every few words in a row, in one search.

        With no rows there is no grid, and nothing is found.
        """
        self.longest = max(len(rows), len(rows[0])) if rows else None
        self.has_digits = any(map(str.isdigit, set(joined(rows))))
        self._found: set[str] = set()
        if rows and lookup:
            texts = list(texts)
            others = LOOSE.other_spellings(re.split(r"[,;]|\s\s", ",".join(texts)), rows)
            phrases = {phrase for text in texts for phrase in _phrases(text)}
            found = lookup(rows, {*phrases, *(spelling for _, spelling in others)})
            self._found = found | {loose_spelling(text) for text, each in others if each in found}

    def has(self, text: str) -> bool:
        """Tell whether `text` is in the grid.

        Pre: it is one of the texts, or some words in a row from one.
        """
        return bool(self._found) and loose_spelling(text) in self._found

    def is_too_long(self, text: str) -> bool:
        """Tell whether `text` could not fit in the grid."""
        return self.longest is not None and len(cells_of(loose_spelling(text))) > self.longest


def are_words(texts: Sequence[str], rows: Sequence[Row], lookup: Lookup) -> bool:
    """Tell whether nearly all the texts are in the grid of `rows`, as those of its list are."""
    return sum(map(Evidence(rows, texts, lookup).has, texts)) >= 0.8 * len(texts)


def _phrases(text: str) -> Iterator[str]:
    """Yield the spelling of `text`, and of every few of its words in a row."""
    yield loose_spelling(text)
    words = [] if text.isalnum() else [loose_spelling(w) for w in re.split(BETWEEN_WORDS, text)]
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            yield "".join(words[start:end])
