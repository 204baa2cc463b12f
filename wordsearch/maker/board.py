"""Lay words on an empty grid so that they cross, with every direction in fair use."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from ..model import Cell, Direction, Match
from .cover import Cover
from .shapes import Frame

BARE = 0.25  # the share of cells in use below which words are spread out
SAMPLE = 150  # the crossings, or free starts, to try for a word in one direction on a large grid


Ways = dict[str, Sequence[Direction]]  # the directions that each word may take


class Board:
    """A grid in the making. Its words are spellings, and `letters` has the cells that they use."""

    def __init__(self, frame: Frame, ways: Sequence[Direction], random: Random) -> None:
        """Make an empty board whose words may run in `ways`.

        Pre: the frame has a cell.
        """
        assert frame.room > 0
        self.frame = frame
        self.height, self.width = frame.height, frame.width
        self.letters: dict[Cell, str] = {}
        self.cover = Cover()
        self.effort = 0  # the places tried so far
        self._cells: dict[str, list[Cell]] = {}  # where each letter stands
        self._uses = Counter(dict.fromkeys(ways, 0))
        self._random = random

    def free_cells(self) -> list[Cell]:
        """Return the cells that no word uses, row by row."""
        return [cell for cell in self.frame.cells() if not self.cover.at(cell)]

    def lay_all(self, words: Sequence[str], ways: Ways, effort: int) -> bool:
        """Lay `words` in turn, and tell whether all found a place before `effort` was spent."""
        laid = all(self.effort < effort and self._lay(word, ways[word]) for word in words)
        return laid and self.effort < effort

    def lift(self, match: Match) -> None:
        """Take `match` off the board, but for the cells that other words use.

        Pre: it was laid.
        """
        self.cover.remove(match)
        self._uses[match.direction] -= 1
        for cell in match.cells:
            if not self.cover.at(cell):
                self._cells[self.letters.pop(cell)].remove(cell)

    def _lay(self, word: str, ways: Sequence[Direction]) -> bool:
        """Put `word` on the board, in a little-used direction, and tell whether it found a place.

        Pre: `ways` are among the board's.
        """
        order = sorted(self._random.sample(ways, len(ways)), key=self._uses.__getitem__)
        rarest = [way for way in order if self._uses[way] == self._uses[order[0]]]
        choices = [rarest, *([way] for way in order[len(rarest) :])]
        match = next(filter(None, (self._place(word, some) for some in choices)), None)
        if match:
            self._write(match)
        return bool(match)

    def _write(self, match: Match) -> None:
        """Put `match` on the board.

        Pre: it fits.
        """
        self.cover.add(match)
        self._uses[match.direction] += 1
        for cell, letter in zip(match.cells, match.word, strict=True):
            assert self.letters.get(cell, letter) == letter
            if cell not in self.letters:
                self.letters[cell] = letter
                self._cells.setdefault(letter, []).append(cell)

    def _place(self, word: str, ways: Sequence[Direction]) -> Match | None:
        """Return a place for `word` that crosses others if there is one, else any, else None.

        On a board that is still bare, every other word goes anywhere, or all would form one clump.
        """
        if len(self.letters) < BARE * self.frame.room and self._uses.total() % 2 == 0:
            return self._anywhere(word, ways)
        return self._crossing(word, ways) or self._anywhere(word, ways)

    def _crossing(self, word: str, ways: Sequence[Direction]) -> Match | None:
        """Try places through letters already laid, and return the one that crosses most."""
        anchors = [
            (offset, cell)
            for offset, letter in enumerate(word)
            for cell in self._some(self._cells.get(letter, []), SAMPLE // len(word) + 1)
        ]
        self._random.shuffle(anchors)
        places = (
            Match(word, row - way.step[0] * offset, column - way.step[1] * offset, way, len(word))
            for (offset, (row, column)), way in product(anchors, ways)
        )
        scored = ((self._crossings(match), match) for match in places)
        crossings, best = max(scored, key=lambda pair: pair[0], default=(0, None))
        return best if crossings > 0 else None

    def _anywhere(self, word: str, ways: Sequence[Direction]) -> Match | None:
        """Return a random place where `word` fits, or None if there is none at all."""
        area = self.height * self.width
        guesses = (self._random.randrange(area) for _ in range(min(SAMPLE, area // 4)))
        return self._first_fit(word, ways, guesses) or self._first_fit(word, ways, range(area))

    def _first_fit(
        self, word: str, ways: Sequence[Direction], starts: Iterable[int]
    ) -> Match | None:
        """Return the first place that fits, from `starts`, which number the cells row by row."""
        places = (Match(word, *divmod(i, self.width), w, len(word)) for i in starts for w in ways)
        return next((match for match in places if self._crossings(match) >= 0), None)

    def _crossings(self, match: Match) -> int:
        """Count the letters that `match` would share. Return -1 if it is off the grid or clashes.

        Running along another word is a clash too, so a word inside another gets its own place.
        """
        self.effort += 1
        word, row, column, way, length = match
        if not (self._has(row, column) and self._has(match.end_row, match.end_column)):
            return -1
        if self.frame.holes and not self.frame.holes.isdisjoint(match.cells):
            return -1
        down, across = way.step
        shared = 0
        for letter in word:
            if there := self.letters.get((row, column)):
                if there != letter or length == 1 or self._runs_along((row, column), way):
                    return -1
                shared += 1
            row, column = row + down, column + across
        return shared

    def _runs_along(self, cell: Cell, way: Direction) -> bool:
        """Tell whether a word through `cell` is parallel to `way`."""
        down, across = way.step
        steps = (other.direction.step for other in self.cover.at(cell))
        return any(down * sideways == across * downward for downward, sideways in steps)

    def _has(self, row: int, column: int) -> bool:
        """Tell whether this cell is on the grid."""
        return 0 <= row < self.height and 0 <= column < self.width

    def _some(self, cells: list[Cell], most: int) -> list[Cell]:
        """Return `cells`, or a random `most` of them if there are more."""
        return cells if len(cells) <= most else self._random.sample(cells, most)
