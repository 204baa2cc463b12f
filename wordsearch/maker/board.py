"""Lay words on an empty grid so that they cross, are spread out, and use each direction fairly.

A `Frame` numbers its cells, with a spare number after each row so that no word wraps round.
A set of cells is an int, whose bit N says whether cell N is in it. So `&` gives the cells of both
sets, `|` those of either, and `cells >> step` those that lie one step before a cell of the set.
A few of these find every place where a word fits, all at once.

A word that fits nowhere takes a place anyway, and the words in its way wait for another turn. A
word weighs more each time that it is moved, so the same moves are not made for ever.

When all are laid, words move from the fullest quarter of the grid to the emptiest, until that has
half as many of their cells. A few words in a large grid may never get there, so that ends in time.

Two letters are *partners* if a word is just those two, as with OX. Partners of different words
never touch, since they would spell that word again.
"""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from ..model import ALL, Cell, Direction, Directions
from .quarters import Quarters
from .shapes import Frame

# Until this share of the cells is in use for each direction, every third word need not cross.
SPARSE = 0.04  # more directions give more crossings, which draw words into a bunch
FEWEST_CROSSINGS = 0.3  # for each word, even where they are packed round a message
MOVES_PER_EXTRA_USE = 15  # after each so many moves, a direction may have one more word than others
PLACES_WEIGHED = 9  # for a word that fits nowhere
EVEN = 0.5  # the least that the emptiest quarter should have, as a share of the fullest
EVENING_MOVES, QUARTERS = 300, 4  # that may be made to get there, given a word for each quarter
CROSSING_ODDS = 4  # a place that crosses one more word is so many times as likely to be weighed


@dataclass(eq=False)
class Piece:
    """A spelling to lay in one of `ways`. Several `entries` may share it, as ITS and IT'S do."""

    word: str
    cells: Sequence[str]
    ways: Directions
    entries: int = 1
    is_bonus: bool = False

    def fits(self, frame: Frame) -> bool:
        """Tell whether the frame has a line that is long enough, in one of the piece's ways."""
        return any(len(self.cells) <= frame.longest(way) for way in self.ways)


Spot = tuple[Direction, int]  # a place for a piece: its direction, and its lowest cell's number


class Choice(NamedTuple):
    """Equally good spots in one direction. `starts` is the set of their lowest cells."""

    way: Direction
    starts: int
    merit: int


class Board:
    """A grid in the making. Each of its pieces is either laid or waiting."""

    def __init__(
        self, frame: Frame, pieces: Sequence[Piece], random: Random, spare: int, is_snug: bool
    ) -> None:
        """Make an empty board that will keep `spare` cells free, and few more if it `is_snug`."""
        self.letters: dict[Cell, str] = {}  # of the cells in use
        self.laid: dict[Piece, Spot] = {}
        self.effort = 0  # one for each direction that was searched, and each place weighed
        self.diagonals = 0  # how many entries run diagonally
        self._frame, self._inside = frame, frame.as_bits()
        self._quarters = Quarters(frame)
        self._evening_moves = EVENING_MOVES if len(pieces) >= QUARTERS else 0
        self._steps = [way.offset(frame.width + 1) for way in ALL]  # to a cell's neighbours
        self._random, self._is_snug = random, is_snug
        self._late = _bonus_cells(frame, pieces) if spare else 0
        self._spare = spare
        self._used = 0  # the cells that have a letter
        self._holding: dict[str, int] = defaultdict(int)  # the cells that have each letter
        self._lone = 0  # the cells of words of one letter: to cross one would be to swallow it
        self._along: dict[int, int] = defaultdict(int)  # the cells of the words with each step
        self._users: dict[int, list[Piece]] = defaultdict(list)  # of each cell
        self._shunned: dict[Piece, Counter[Direction]] = defaultdict(Counter)  # bad starts
        self._uses: Counter[Direction] = Counter()  # how many pieces run each way
        self._moves: Counter[Piece] = Counter()  # how often each was lifted
        self._partners: dict[str, set[str]] = defaultdict(set)
        for first, second in (piece.cells for piece in pieces if len(piece.cells) == 2):
            self._partners[first].add(second)
            self._partners[second].add(first)
        shuffled = random.sample(pieces, len(pieces))
        self._waiting = deque(sorted(shuffled, key=lambda piece: -len(piece.cells)))
        ways = max(len(piece.ways) for piece in pieces)
        self._sparse_cells = 0 if is_snug else SPARSE * ways * frame.room
        needed = sum(len(piece.cells) for piece in pieces) - (frame.room - spare)
        self._snug_crossings = max(needed, FEWEST_CROSSINGS * len(pieces))

    def settle(self, effort: float, diagonals: int) -> bool:
        """Lay every piece, with so many `diagonals` or more. Return False if `effort` runs out."""
        while self.effort < effort:
            if self._waiting:
                must_slant = diagonals - self.diagonals >= len(self._waiting)
                self._place(self._waiting.popleft(), self._inside, must_slant)
            elif self.diagonals < diagonals or self._free_cells() < self._spare:
                self._lift(self._random.choice(list(self.laid)))
            elif not self._make_more_even():
                return True
        return False

    def _free_cells(self) -> int:
        """Count the cells that a message could have."""
        return (self._inside & ~(self._used | self._late)).bit_count()

    def _make_more_even(self) -> bool:
        """Move a piece to the emptiest quarter. Return False if that is not needed, or no use."""
        evenness, emptiest, fullest = self._quarters.spread(self._used)
        if evenness >= EVEN or not self._evening_moves:
            return False
        self._evening_moves -= 1
        number = self._any_cell(self._used & fullest)
        self._lift(self._random.choice(self._users[number]))
        self._place(self._waiting.pop(), emptiest, must_slant=False)
        return True

    def holds(self, first: Cell, last: Cell) -> bool:
        """Tell whether one piece uses both these cells, and so all between them."""
        pieces = self._users.get(self._frame.number(*first))
        return bool(pieces and set(pieces).intersection(self._users[self._frame.number(*last)]))

    def clear(self, cell: Cell) -> None:
        """Lift one of the pieces that use `cell`, if any still does."""
        if users := self._users[self._frame.number(*cell)]:
            self._lift(self._random.choice(users), shuns_spot=True)

    def cover(self, cell: Cell) -> None:
        """Try to move some piece so that it uses `cell`, unless one does already."""
        number = self._frame.number(*cell)
        if self.laid and not self._users[number]:
            self._lift(self._random.choice(list(self.laid)))
            self._place(self._waiting.pop(), 1 << number, must_slant=False)

    def _place(self, piece: Piece, target: int, must_slant: bool) -> None:
        """Lay `piece` over some cell of `target`, moving others if need be, or let it wait."""
        fitting, crowded = [], []
        for way, starts in self._fair_ways(piece, target, must_slant):
            clashes, crossings = self._clashes_and_crossings(piece, way)
            clear, *clashing = _by_count(starts, clashes)
            if clear:
                apart = self._apart(piece, way, clear)
                fitting.append(self._best_starts(way, apart, crossings))
            elif not fitting:
                # Round a message, words lie side by side, so many clashes may be with one word.
                groups = [some for some in clashing if some]
                groups = groups if self._is_snug else groups[:1]
                crowded += [self._best_starts(way, some, crossings) for some in groups]
        if fitting:
            best = max(fitting, key=lambda choice: choice.merit)
            self._lay(piece, self._pick(self._towards_empty(piece, best)))
        elif crowded:  # of a few places, take the one where the pieces in the way weigh least
            odds = [CROSSING_ODDS**choice.merit for choice in crowded]
            spots = map(self._pick, self._random.choices(crowded, odds, k=PLACES_WEIGHED))
            self.effort += PLACES_WEIGHED
            self._lay(piece, min(spots, key=lambda spot: self._weight_in_the_way(piece, spot)))
        else:
            del self._shunned[piece]
            self._waiting.append(piece)

    def _fair_ways(
        self, piece: Piece, target: int, must_slant: bool
    ) -> Iterator[tuple[Direction, int]]:
        """Yield the least used directions that have room for `piece`, each with its starts."""
        ways = self._random.sample(piece.ways, len(piece.ways))
        lies_late = piece.is_bonus and self._late
        if must_slant and not lies_late:
            ways = [way for way in ways if all(way.step)] or ways
        most_uses = inf
        allowed = self._late if lies_late else self._inside
        for way in sorted(ways, key=self._uses.__getitem__):
            if self._uses[way] > most_uses:
                return
            self.effort += 1
            inside, touching = allowed & ~self._shunned[piece][way], 0
            for shift, _ in self._letters_at(piece, (way, 0)):
                inside &= allowed >> shift
                touching |= target >> shift
            if inside & touching:
                leeway = self._moves.total() // MOVES_PER_EXTRA_USE
                if self._is_snug and not self._uses[way]:
                    leeway = 0  # better a larger grid than a direction that is never used
                most_uses = min(most_uses, self._uses[way] + leeway)
                yield way, inside & touching

    def _clashes_and_crossings(self, piece: Piece, way: Direction) -> tuple[list[int], list[int]]:
        """Return, for each letter, the starts from which it would clash, and would cross a word.

        Running along a word is a clash too, so a word inside another gets its own place. So is
        touching a partner.
        """
        along = self._along[self._frame.step(way)] | self._lone
        across = self._used ^ along if len(piece.cells) > 1 else 0
        clashes, crossings = [], []
        for shift, letter in self._letters_at(piece, (way, 0)):
            shared = self._holding[letter] & across
            barred = self._used ^ shared
            if letter in self._partners:
                barred |= self._beside_partners(letter, self._steps_off(piece, (way, 0), shift))
            clashes.append(barred >> shift)
            crossings.append(shared >> shift)
        return clashes, crossings

    def _steps_off(self, piece: Piece, spot: Spot, number: int) -> list[int]:
        """Return the steps from the cell of this `number` to its neighbours outside `piece`."""
        own = dict(self._letters_at(piece, spot))
        return [step for step in self._steps if number + step not in own]

    def _beside_partners(self, letter: str, steps: list[int]) -> int:
        """Return the free cells from which one of the `steps` leads to a partner of `letter`."""
        partners = sum(self._holding[other] for other in self._partners[letter])  # none overlap
        cells = 0
        for step in steps:
            cells |= partners >> step if step > 0 else partners << -step
        return cells & ~self._used

    def _apart(self, piece: Piece, way: Direction, starts: int) -> int:
        """Return those of the starts from which `piece` would lie least beside other words."""
        step = self._frame.step(way)
        sideways = self._frame.width + 1 if step == 1 else 1
        beside = (self._along[step] << sideways) | (self._along[step] >> sideways)
        shifts = range(0, step * len(piece.cells), step)
        never, once, twice, more = _by_count(starts, (beside >> shift for shift in shifts))
        return (never | once) or twice or more

    def _towards_empty(self, piece: Piece, choice: Choice) -> Choice:
        """Keep the spots with their middle in the emptiest quarter, or else out of the fullest."""
        _, emptiest, fullest = self._quarters.spread(self._used)
        middle = len(piece.cells) // 2 * self._frame.step(choice.way)
        best, fair = choice.starts & (emptiest >> middle), choice.starts & ~(fullest >> middle)
        return choice._replace(starts=best or fair or choice.starts)

    def _best_starts(self, way: Direction, starts: int, crossings: list[int]) -> Choice:
        """Return those of the starts that cross the most words, unless fewer are wanted now.

        A sparse board needs its words spread. A snug one needs them to fill it.
        """
        used = len(self.letters)
        if used < self._sparse_cells and len(self.laid) % 3 == 0:
            return Choice(way, starts, merit=0)
        ranked = enumerate(_by_count(starts, crossings))
        choices = [Choice(way, some, merit=number) for number, some in ranked if some]
        if self._is_snug:
            crossed = sum(cells.bit_count() for cells in self._along.values()) - used
            if crossed >= self._snug_crossings:
                return choices[0]._replace(merit=-choices[0].merit)
        return choices[-1]

    def _in_the_way(self, piece: Piece, spot: Spot) -> list[Piece]:
        """Return the pieces that `piece` would clash with at `spot`."""
        step = self._frame.step(spot[0])
        others = []
        for number, letter in self._letters_at(piece, spot):
            can_cross = len(piece.cells) > 1 and (self._holding[letter] & ~self._lone) >> number & 1
            for other in self._users[number]:
                if not can_cross or self._frame.step(self.laid[other][0]) == step:
                    others.append(other)
            if letter in self._partners and not can_cross:
                others += self._touched(letter, number, self._steps_off(piece, spot, number))
        return list(dict.fromkeys(others))

    def _touched(self, letter: str, number: int, steps: list[int]) -> list[Piece]:
        """Return the pieces that have a partner of `letter` at one of the `steps` from a cell."""
        partners = sum(self._holding[other] for other in self._partners[letter])
        touched = []
        for step in steps:
            if number + step >= 0 and partners >> (number + step) & 1:
                touched += self._users[number + step]
        return touched

    def _weight_in_the_way(self, piece: Piece, spot: Spot) -> int:
        """Return how hard it would be to find other places for the pieces in the way."""
        return sum(len(other.cells) + self._moves[other] for other in self._in_the_way(piece, spot))

    def _lay(self, piece: Piece, spot: Spot) -> None:
        """Put `piece` on the board, and lift any that are in its way."""
        for other in self._in_the_way(piece, spot):
            self._lift(other)
        self.laid[piece] = spot
        self._record(piece, spot, +1)

    def _lift(self, piece: Piece, shuns_spot: bool = False) -> None:
        """Take `piece` off the board, but for the cells that others use, and let it wait.

        If it `shuns_spot`, as all do on a snug board, it comes back only when it has no other.
        """
        way, lowest = self.laid.pop(piece)
        self._record(piece, (way, lowest), -1)
        if shuns_spot or self._is_snug:
            self._shunned[piece][way] |= 1 << lowest
        self._moves[piece] += 1
        self._waiting.append(piece)

    def _record(self, piece: Piece, spot: Spot, change: int) -> None:
        """Record that `piece` has come to `spot`, for a change of +1, or has left it, for -1."""
        way, step = spot[0], self._frame.step(spot[0])
        self._uses[way] += change
        if all(way.step):
            self.diagonals += change * piece.entries
        for number, letter in self._letters_at(piece, spot):
            others = [user for user in self._users[number] if user is not piece]
            self._users[number] = [*others, piece] if change > 0 else others
            self._along[step] ^= 1 << number  # `^` adds a cell to a set, or takes it out
            if others:
                continue
            self._used ^= 1 << number
            self._holding[letter] ^= 1 << number
            if len(piece.cells) == 1:
                self._lone ^= 1 << number
            cell = divmod(number, self._frame.width + 1)
            if change > 0:
                self.letters[cell] = letter
            else:
                del self.letters[cell]

    def _letters_at(self, piece: Piece, spot: Spot) -> Iterable[tuple[int, str]]:
        """Pair the number of each cell that `piece` would fill at `spot` with its letter."""
        way, lowest = spot
        letters = piece.cells if way.step > (0, 0) else piece.cells[::-1]
        return zip(count(lowest, self._frame.step(way)), letters)

    def _pick(self, choice: Choice) -> Spot:
        """Return one of the choice's spots at random."""
        return choice.way, self._any_cell(choice.starts)

    def _any_cell(self, cells: int) -> int:
        """Return the number of one of the cells, at random."""
        above = self._random.randrange(cells.bit_count())  # how many cells are to be above it
        numbers = range(1, cells.bit_length())
        return bisect_left(numbers, True, key=lambda n: (cells >> n).bit_count() <= above)


def _bonus_cells(frame: Frame, pieces: Sequence[Piece]) -> int:
    """Return the fewest last rows that have room for the bonus words, or none if there are none.

    They lie after a message, or a pupil who has not found them would read their letters in it.
    """
    bonus = [piece for piece in pieces if piece.is_bonus]
    letters = sum(len(piece.cells) for piece in bonus)
    for row in reversed(range(frame.height if bonus else 0)):
        holes = frozenset((y - row, x) for y, x in frame.holes if y >= row)
        foot = Frame(frame.height - row, frame.width, holes)
        if row == 0 or (foot.room >= letters and all(piece.fits(foot) for piece in bonus)):
            return foot.as_bits() << frame.number(row, 0)
    return 0


def _by_count(cells: int, sets: Iterable[int]) -> list[int]:
    """Sort the cells by how many of the sets they are in: none, one, two, and three or more."""
    once = twice = thrice = 0
    for members in sets:
        thrice |= twice & members
        twice |= once & members
        once |= members
    return [cells & ~once, cells & (once ^ twice), cells & (twice ^ thrice), cells & thrice]
