"""The search of `textbook.py`: for each word, each starting cell and direction, letter by letter.

It is far slower than the solver, and far easier to watch. It finds exactly the same matches.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..letters import Alphabet
from ..model import Cell, Direction, Directions, Match, Puzzle, PuzzleError, Solution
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
    letters: Sequence[str] = ()  # the word's, cut as the cells on the path have them
    solver_steps: int = 0  # at the end: what the one-pass solver takes for the same job

    @property
    def match(self) -> Match | None:
        """Return the match that this step completes, if it does."""
        if self.direction and self.kind in {Kind.FOUND, Kind.REVEAL}:
            return Match(self.word, *self.path[0], self.direction, len(self.path))
        return None


def with_words(puzzle: Puzzle, wanted: Sequence[str], alphabet: Alphabet) -> Puzzle:
    """Return `puzzle` with just the wanted words, each as its list has it if it does."""
    listed = {alphabet.spelling(word): word for word in reversed(puzzle.words)}
    for word in wanted:
        if not alphabet.spelling(word):
            raise PuzzleError(f"expected a word, found {excerpt(word)}")
    words = (listed.get(alphabet.spelling(word), alphabet.capitals(word)) for word in wanted)
    return puzzle._replace(words=tuple(words))


def search_steps(
    puzzle: Puzzle, options: SearchOptions, every_cell: bool = False
) -> Iterator[Step]:
    """Yield the whole search from READY to KEY, working out each step as it is asked for.

    The sweep over cells without a word's first letter is one step, unless `every_cell`.
    """
    yield Step(Kind.READY)
    alphabet = options.alphabet(puzzle)
    search = _Textbook(puzzle, alphabet, options.directions, every_cell)
    for word, usual in alphabet.spellings(puzzle.words).items():
        others = [spelling for _, spelling in alphabet.other_spellings([word], puzzle.grid)]
        yield from search.look_for(word, sorted([usual, *others], key=len, reverse=True))
    yield Step(
        Kind.KEY,
        comparisons=search.comparisons,
        found=len(search.places),
        solver_steps=count_steps(puzzle, options),
    )


def reveal_steps(solution: Solution) -> Iterator[Step]:
    """Yield the unsolved puzzle, then each answer, then the key."""
    yield Step(Kind.READY)
    for found, match in enumerate(solution.matches, 1):
        yield Step(Kind.REVEAL, match.word, match.cells, match.direction, found=found)
    yield Step(Kind.KEY, found=len(solution.matches))


class _Textbook:
    """The search of one grid, with its running counts."""

    def __init__(
        self, puzzle: Puzzle, alphabet: Alphabet, directions: Directions, every_cell: bool
    ) -> None:
        """Start with nothing compared or found."""
        self._grid = alphabet.compared_rows(puzzle.grid)
        self._alphabet, self._directions, self._every_cell = alphabet, directions, every_cell
        self.comparisons = 0
        self.places: set[tuple[str, frozenset[Cell]]] = set()  # of the matches so far
        self._starts: set[tuple[str, Cell, Direction]] = set()  # so that MENUE is not MENU too
        self._word = self._letters = ""  # in hand
        self._passed = 0  # cells that the sweep has gone over since its last step

    def look_for(self, word: str, spellings: list[str]) -> Iterator[Step]:
        """Yield a sweep for each spelling of `word`, such as BAER and BAR, and then the verdict.

        Pre: every spelling has a letter.
        """
        assert all(spellings)
        found_before = len(self.places)
        for letters in spellings:
            self._word, self._letters, self._passed = word, letters, 0
            yield self._step(Kind.WORD)
            yield from self._sweep()
        yield self._step(Kind.SWEPT if len(self.places) > found_before else Kind.MISSING)

    def _sweep(self) -> Iterator[Step]:
        """Yield the search for the letters in hand, from every cell row by row."""
        for row, cells in enumerate(self._grid):
            for column, cell in enumerate(cells):
                self.comparisons += 1
                if cell == self._letters[: len(cell)]:
                    yield self._step(Kind.START, ((row, column),))
                    self._passed = 0
                    yield from self._try_directions((row, column))
                elif self._every_cell:
                    yield self._step(Kind.PASS, ((row, column),))
                else:
                    self._passed += 1

    def _try_directions(self, start: Cell) -> Iterator[Step]:
        """Yield the attempt in each direction, from a cell that begins the word."""
        directions = self._directions
        if isinstance(self._grid[0], str):  # in wider cells, a palindrome may read one way only
            directions = distinct_directions(self._letters, directions)
        for way in directions:
            yield from self._follow(start, way)

    def _follow(self, start: Cell, way: Direction) -> Iterator[Step]:
        """Yield the steps in one direction, up to EDGE, MISMATCH or FOUND."""
        row, column = start
        path: tuple[Cell, ...] = (start,)
        rest = self._letters[len(self._grid[row][column]) :]
        while rest:
            row, column = row + way.step[0], column + way.step[1]
            if not (0 <= row < len(self._grid) and 0 <= column < len(self._grid[0])):
                yield self._step(Kind.EDGE, path, way)
                return
            path += ((row, column),)
            cell = self._grid[row][column]
            self.comparisons += 1
            if cell != rest[: len(cell)]:
                yield self._step(Kind.MISMATCH, path, way)
                return
            rest = rest[len(cell) :]
            if rest:
                yield self._step(Kind.SAME, path, way)
        place = self._word, frozenset(path)
        if place not in self.places and (self._word, start, way) not in self._starts:
            self.places.add(place)
            self._starts.add((self._word, start, way))
            yield self._step(Kind.FOUND, path, way)

    def _step(self, kind: Kind, path: tuple[Cell, ...] = (), way: Direction | None = None) -> Step:
        """Return a step of the word in hand, with the counts as they stand."""
        agreed = path[:-1] if kind in {Kind.PASS, Kind.MISMATCH} else path
        matched = [self._grid[row][column] for row, column in agreed]
        to_come = self._alphabet.cells(self._letters[len("".join(matched)) :])
        return Step(
            kind,
            self._word,
            path,
            way,
            passed=self._passed,
            comparisons=self.comparisons,
            found=len(self.places),
            letters=(*matched, *to_come),
        )
