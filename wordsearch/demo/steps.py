"""The search of `textbook.py`: for each word, each starting cell and direction, letter by letter.

It is far slower than the solver, and far easier to watch. It finds exactly the same matches.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from ..engine.search import Search
from ..letters import Alphabet
from ..model import CLASSIC, Cell, Direction, Directions, Match, Puzzle, Row, Solution
from ..solver import SearchOptions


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
    AGAIN = auto()  # it did, but this copy is already listed: POP backward, or MENU in MENUE
    SWEPT = auto()  # swept to the end of the grid, and the word was found on the way
    MISSING = auto()  # swept to the end, and it was not
    REVEAL = auto()  # an answer was given, with no search
    KEY = auto()  # all is done


class Cost(NamedTuple):
    """What the whole list takes, by each search."""

    words: int
    comparisons: int  # of the model answer
    solver_steps: int  # of the one-pass solver


class Step(NamedTuple):
    """One moment of the search."""

    kind: Kind
    word: str = ""
    path: tuple[Cell, ...] = ()  # from the starting cell to the one that is being compared
    direction: Direction | None = None
    passed: int = 0  # the cells that a sweep has just passed over
    comparisons: int = 0  # so far
    found: int = 0  # matches so far
    letters: Sequence[str] = ()  # the word's, cut as the cells on the path have them
    cost: Cost | None = None  # at the end of a search
    ways: Directions = CLASSIC  # at its start, those in which it will look

    @property
    def match(self) -> Match | None:
        """Return the match that this step completes, if it does."""
        if self.direction and self.kind in {Kind.FOUND, Kind.REVEAL}:
            return Match(self.word, *self.path[0], self.direction, len(self.path))
        return None

    @property
    def outcome(self) -> str:
        """Name the result for the letter in hand. Those before it have all matched."""
        match self.kind:
            case Kind.PASS | Kind.MISMATCH:
                return "mismatch"
            case Kind.EDGE:
                return "edge"
            case Kind.FOUND | Kind.AGAIN | Kind.REVEAL:
                return "matched"
        return "compared"


def search_steps(
    puzzle: Puzzle, options: SearchOptions, every_cell: bool = False, listed: Sequence[str] = ()
) -> Iterator[Step]:
    """Yield the whole search from READY to KEY, working out each step as it is asked for.

    The sweep over cells without a word's first letter is one step, unless `every_cell`. If the
    puzzle's words were chosen from a longer list, give that as `listed`, and it counts in the cost.
    """
    yield Step(Kind.READY, ways=options.directions)
    alphabet = options.alphabet(puzzle)
    grid = alphabet.compared_rows(puzzle.grid)
    searcher = _Searcher(grid, alphabet, options.directions, every_cell)
    for word in dict.fromkeys(puzzle.words):
        yield from searcher.look_for(word, _spellings(word, alphabet, puzzle))
    words = dict.fromkeys([*listed, *puzzle.words])
    sought = [spelling for word in words for spelling in _spellings(word, alphabet, puzzle)]
    comparisons = count_comparisons(grid, sought, options.directions)
    cost = Cost(len(words), comparisons, Search(grid, sought, options.directions).steps)
    yield Step(Kind.KEY, comparisons=searcher.comparisons, found=searcher.found, cost=cost)


def _spellings(word: str, alphabet: Alphabet, puzzle: Puzzle) -> list[str]:
    """Return each way in which the grid may spell `word`, the longest first."""
    others = [spelling for _, spelling in alphabet.other_spellings([word], puzzle.grid)]
    return sorted([alphabet.spelling(word), *others], key=len, reverse=True)


def count_comparisons(grid: Sequence[Row], spellings: Sequence[str], ways: Directions) -> int:
    """Return how many comparisons the search makes, without making them a word at a time.

    Each word costs one for every cell, and one more for each run of cells that is a prefix of it
    and has a next cell. This is quick enough for a long list of which `--word` shows only a part.
    """
    height, width = len(grid), len(grid[0])
    prefixes = Counter(spelling[:end] for spelling in spellings for end in range(1, len(spelling)))
    total = len(spellings) * height * width
    for row, column, way in product(range(height), range(width), ways):
        down, across = way.step
        run, r, c = grid[row][column], row + down, column + across
        while prefixes[run] and 0 <= r < height and 0 <= c < width:
            total += prefixes[run]
            run, r, c = run + grid[r][c], r + down, c + across
    return total


def reveal_steps(solution: Solution) -> Iterator[Step]:
    """Yield the unsolved puzzle, then each answer, then the key."""
    yield Step(Kind.READY)
    for found, match in enumerate(solution.matches, 1):
        yield Step(Kind.REVEAL, match.word, match.cells, match.direction, found=found)
    yield Step(Kind.KEY, found=len(solution.matches))


@dataclass
class _Searcher:
    """The search of one grid, with the word in hand and the running counts."""

    grid: list[Row]
    alphabet: Alphabet
    directions: Directions
    every_cell: bool
    word: str = ""
    spelling: str = ""
    passed: int = 0  # cells that the sweep has gone over since its last step
    comparisons: int = 0
    found: int = 0
    # A copy of the word is a repeat if it has the cells of another, or its start and direction.
    copies: set[frozenset[Cell] | tuple[Cell, Direction]] = field(default_factory=set)

    def look_for(self, word: str, spellings: list[str]) -> Iterator[Step]:
        """Yield a sweep for each spelling of `word`, such as BAER and BAR, and then the verdict.

        Pre: every spelling has a letter.
        """
        assert all(spellings)
        self.copies = set()
        for spelling in spellings:
            self.word, self.spelling, self.passed = word, spelling, 0
            yield self._step(Kind.WORD)
            for row in range(len(self.grid)):
                yield from self._sweep(row)
        yield self._step(Kind.SWEPT if self.copies else Kind.MISSING)

    def _sweep(self, row: int) -> Iterator[Step]:
        """Yield the search from each cell of one row."""
        for column, cell in enumerate(self.grid[row]):
            self.comparisons += 1
            if cell == self.spelling[: len(cell)]:
                yield self._step(Kind.START, ((row, column),))
                self.passed = 0
                for way in self.directions:
                    yield from self._follow(row, column, way)
            elif self.every_cell:
                yield self._step(Kind.PASS, ((row, column),))
            else:
                self.passed += 1

    def _follow(self, row: int, column: int, way: Direction) -> Iterator[Step]:
        """Yield the steps in one direction from a starting cell, until a mismatch or a match."""
        path: tuple[Cell, ...] = ((row, column),)
        rest = self.spelling[len(self.grid[row][column]) :]
        while rest:
            row, column = row + way.step[0], column + way.step[1]
            if not (0 <= row < len(self.grid) and 0 <= column < len(self.grid[0])):
                yield self._step(Kind.EDGE, path, way)
                return
            path += ((row, column),)
            cell = self.grid[row][column]
            self.comparisons += 1
            if cell != rest[: len(cell)]:
                yield self._step(Kind.MISMATCH, path, way)
                return
            rest = rest[len(cell) :]
            if rest:
                yield self._step(Kind.SAME, path, way)
        cells, start = frozenset(path), (path[0], way)
        if cells not in self.copies and start not in self.copies:
            self.copies.update([cells, start])
            self.found += 1
            yield self._step(Kind.FOUND, path, way)
        elif len(path) > 1:
            yield self._step(Kind.AGAIN, path, way)

    def _step(self, kind: Kind, path: tuple[Cell, ...] = (), way: Direction | None = None) -> Step:
        """Return a step of the word in hand, with the counts as they stand."""
        agreed = path[:-1] if kind in {Kind.PASS, Kind.MISMATCH} else path
        matched = [self.grid[row][column] for row, column in agreed]
        letters = (*matched, *self.alphabet.cells(self.spelling[len("".join(matched)) :]))
        return Step(kind, self.word, path, way, self.passed, self.comparisons, self.found, letters)
