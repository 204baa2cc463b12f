"""The search of `textbook.py`: for each word, each starting cell and direction, letter by letter.

It is far slower than the solver, and far easier to watch. It finds exactly the same matches.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..letters import capitals, comparable, spelling, spellings
from ..model import Cell, Direction, Match, Puzzle, PuzzleError, Solution
from ..solver import SearchOptions, count_steps, distinct_directions
from ..wording import excerpt


class Kind(Enum):
    """What happened in a step."""

    READY = auto()  # nothing yet
    WORD = auto()  # took the next word
    PASS = auto()  # swept on to a cell that does not hold its first letter
    START = auto()  # swept on to a cell that holds its first letter
    SAME = auto()  # the next cell holds the next letter
    MISMATCH = auto()  # it holds another
    EDGE = auto()  # there is no next cell
    FOUND = auto()  # the last letter matched
    SWEPT = auto()  # swept to the end of the grid, and the word was found on the way
    MISSING = auto()  # swept to the end, and it was not
    REVEAL = auto()  # an answer was given, with no search
    KEY = auto()  # all is done


class Step(NamedTuple):
    """One moment of the search."""

    kind: Kind
    word: str = ""
    path: tuple[Cell, ...] = ()  # from the starting cell to the one that is being compared
    direction: Direction | None = None
    passed: int = 0  # the cells that a sweep has just passed over
    comparisons: int = 0  # so far
    found: int = 0  # matches so far
    solver_steps: int = 0  # at the end: what the one-pass solver takes for the same job

    @property
    def match(self) -> Match | None:
        """Return the match that this step completes, if it does."""
        if self.direction and self.kind in {Kind.FOUND, Kind.REVEAL}:
            return Match(self.word, *self.path[0], self.direction, len(self.path))
        return None


def with_words(puzzle: Puzzle, wanted: Sequence[str], ignore_accents: bool) -> Puzzle:
    """Return `puzzle` with just the wanted words, each as its list has it if it does."""
    listed = {spelling(word, ignore_accents): word for word in reversed(puzzle.words)}
    for word in wanted:
        if not spelling(word):
            raise PuzzleError(f"expected a word, found {excerpt(word)}")
    words = (listed.get(spelling(word, ignore_accents), capitals(word)) for word in wanted)
    return puzzle._replace(words=tuple(words))


def search_steps(
    puzzle: Puzzle, options: SearchOptions, every_cell: bool = False
) -> Iterator[Step]:
    """Yield the whole search from READY to KEY, working out each step as it is asked for.

    The sweep over cells without a word's first letter is one step, unless `every_cell`.
    """
    yield Step(Kind.READY)
    search = _Textbook(puzzle, options, every_cell)
    for word, letters in spellings(puzzle.words, options.ignore_accents).items():
        yield from search.sweep(word, letters)
    yield search.step(Kind.KEY)._replace(solver_steps=count_steps(puzzle, options))


def reveal_steps(solution: Solution) -> Iterator[Step]:
    """Yield the unsolved puzzle, then each answer, then the key."""
    yield Step(Kind.READY)
    for found, match in enumerate(solution.matches, 1):
        yield Step(Kind.REVEAL, match.word, match.cells, match.direction, found=found)
    yield Step(Kind.KEY, found=len(solution.matches))


class _Textbook:
    """The search of one grid, with its running counts."""

    def __init__(self, puzzle: Puzzle, options: SearchOptions, every_cell: bool) -> None:
        """Start with nothing compared or found."""
        self._grid = [comparable(row, options.ignore_accents) for row in puzzle.grid]
        self._directions, self._every_cell = options.directions, every_cell
        self._comparisons = self._found = 0

    def step(
        self,
        kind: Kind,
        word: str = "",
        path: tuple[Cell, ...] = (),
        way: Direction | None = None,
        passed: int = 0,
    ) -> Step:
        """Return a step with the counts as they stand."""
        return Step(kind, word, path, way, passed, self._comparisons, self._found)

    def sweep(self, word: str, letters: str) -> Iterator[Step]:
        """Yield the search for `word`, from every cell row by row.

        Pre: `letters` spell it.
        """
        assert letters
        yield self.step(Kind.WORD, word)
        found_before, passed = self._found, 0
        for row, cells in enumerate(self._grid):
            for column, letter in enumerate(cells):
                self._comparisons += 1
                if letter == letters[0]:
                    yield self.step(Kind.START, word, ((row, column),), passed=passed)
                    yield from self._try_directions(word, letters, (row, column))
                    passed = 0
                elif self._every_cell:
                    yield self.step(Kind.PASS, word, ((row, column),))
                else:
                    passed += 1
        kind = Kind.SWEPT if self._found > found_before else Kind.MISSING
        yield self.step(kind, word, passed=passed)

    def _try_directions(self, word: str, letters: str, start: Cell) -> Iterator[Step]:
        """Yield the attempt in each direction.

        Pre: `start` holds the first letter.
        """
        for way in distinct_directions(letters, self._directions):
            yield from self._follow(word, letters, start, way)

    def _follow(self, word: str, letters: str, start: Cell, way: Direction) -> Iterator[Step]:
        """Yield the steps in one direction, up to EDGE, MISMATCH or FOUND.

        Pre: `start` holds the first letter.
        """
        row, column = start
        assert self._grid[row][column] == letters[0]
        path: tuple[Cell, ...] = (start,)
        for letter in letters[1:]:
            row, column = row + way.step[0], column + way.step[1]
            if not (0 <= row < len(self._grid) and 0 <= column < len(self._grid[0])):
                yield self.step(Kind.EDGE, word, path, way)
                return
            path += ((row, column),)
            self._comparisons += 1
            if self._grid[row][column] != letter:
                yield self.step(Kind.MISMATCH, word, path, way)
                return
            if len(path) < len(letters):
                yield self.step(Kind.SAME, word, path, way)
        self._found += 1
        yield self.step(Kind.FOUND, word, path, way)
