"""Lay words on an empty grid so that they cross, with every direction in fair use.

The cells are numbered row by row, with a spare number after each row so that no word wraps round.
A set of cells is an int, whose bit N says whether cell N is in it. So `&` gives the cells of both
sets, `|` those of either, and `cells >> step` those that lie one step before a cell of the set.
A few of these find every place where a word fits, all at once.

A word that fits nowhere takes a place anyway, and the words in its way wait for another turn. A
word weighs more each time that it is moved, so the same moves are not made for ever.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ..model import DIAGONAL, Cell, Direction, Directions, Match
from .shapes import Frame

BARE = 0.25  # the share of cells in use below which every other word goes anywhere, to spread them
FEWEST_CROSSINGS = 0.3  # for each word, even where they are packed round a message
MOVES_A_FAVOUR = 15  # after each so many, one direction may have one more word than another
RIVALS = 9  # places that are weighed, for a word that fits nowhere
ODDS_A_CROSSING = 4  # a place that crosses one more word is so many times as likely to be one


@dataclass(frozen=True, eq=False)
class Piece:
    """A spelling to lay in one of `ways`. Its place serves so many `entries`: ITS and IT'S, two."""

    word: str
    cells: Sequence[str]
    ways: Directions
    entries: int = 1


class Spot(NamedTuple):
    """A place for a piece: its direction, and the lowest number among its cells."""

    way: Direction
    lowest: int


class Choice(NamedTuple):
    """Some spots in one direction that are all as good: the set of their lowest cells."""

    way: Direction
    starts: int
    merit: int


class Goal(NamedTuple):
    """What a board must have besides its words.

    That is `spare` free cells, with as few more as can be if it `is_snug`, and so many entries
    that run diagonally.
    """

    spare: int = 0
    is_snug: bool = False
    diagonals: int = 0


class Board:
    """A grid in the making. Each of its pieces is either laid or waiting."""

    def __init__(self, frame: Frame, pieces: Sequence[Piece], goal: Goal, random: Random) -> None:
        """Make an empty board, on which the longest pieces will be laid first."""
        self.effort = 0  # one for each direction that was searched, and each place weighed
        self.diagonals = 0  # the entries that run so
        self._goal, self._random, self._stride = goal, random, frame.width + 1
        self._frame = self._free = frame.as_bits()
        self._holding: dict[str, int] = defaultdict(int)  # the cells in which to cross each letter
        self._along: dict[int, int] = defaultdict(int)  # the cells of the words with each step
        self._users: dict[int, list[Piece]] = {}  # of each cell in use
        self._laid: dict[Piece, Spot] = {}
        self._shunned: dict[Piece, Counter[Direction]] = defaultdict(Counter)  # lowest cells
        self._uses: Counter[Direction] = Counter()
        self._moves: Counter[Piece] = Counter()  # how often each was lifted
        self._all_moves = self._crossings = 0
        shuffled = random.sample(pieces, len(pieces))
        self._waiting = deque(sorted(shuffled, key=lambda piece: -len(piece.cells)))
        self._room = frame.room
        needed = sum(len(piece.cells) for piece in pieces) + goal.spare - frame.room
        self._snug_crossings = max(needed, FEWEST_CROSSINGS * len(pieces))

    def settle(self, effort: float) -> bool:
        """Lay and move pieces until the goal is met. Return False if `effort` is spent first."""
        while self.effort < effort:
            if self._waiting:
                self._place(self._waiting.popleft(), self._frame)
            elif self._meets_goal():
                return True
            else:
                self._lift(self._random.choice(list(self._laid)))
        return False

    def letters(self) -> dict[Cell, str]:
        """Map each cell in use to its letter."""
        return {
            divmod(number, self._stride): letter
            for piece, spot in self._laid.items()
            for number, letter in self._letters_at(piece, spot)
        }

    def matches(self) -> list[Match]:
        """Return where each laid piece stands."""
        matches = []
        for piece, (way, first) in self._laid.items():
            length = len(piece.cells)
            if self._step(way) < 0:
                first -= self._step(way) * (length - 1)
            matches.append(Match(piece.word, *divmod(first, self._stride), way, length))
        return matches

    def clear(self, cell: Cell) -> None:
        """Lift a piece that uses `cell`, if one does."""
        if users := self._users.get(cell[0] * self._stride + cell[1]):
            self._lift(self._random.choice(users), for_good=True)

    def cover(self, cell: Cell) -> None:
        """Move some piece so that it uses `cell`, if it can."""
        if self._laid:
            self._lift(self._random.choice(list(self._laid)))
            self._place(self._waiting.pop(), 1 << (cell[0] * self._stride + cell[1]))

    def _meets_goal(self) -> bool:
        """Tell whether enough cells are free, and enough entries run diagonally."""
        has_spare = self._room - len(self._users) >= self._goal.spare
        return has_spare and self.diagonals >= self._goal.diagonals

    def _place(self, piece: Piece, target: int) -> None:
        """Lay `piece` over some cell of `target`, moving others if need be, or let it wait."""
        fitting, crowded = [], []
        for way, starts in self._fair_ways(piece, target):
            clashes, crossings = self._compared(piece, way)
            clear, *clashing = _by_count(starts, clashes)
            if clear:
                fitting.append(self._liked(piece, way, clear, crossings))
            elif not fitting:
                # Round a message, words lie side by side, so many clashes may be with one word.
                kinds = [some for some in clashing if some]
                kinds = kinds if self._goal.is_snug else kinds[:1]
                crowded += [self._liked(piece, way, some, crossings) for some in kinds]
        if fitting:
            self._lay(piece, self._pick(max(fitting, key=attrgetter("merit"))))
        elif crowded:
            self._force(piece, crowded)
        else:
            del self._shunned[piece]
            self._waiting.append(piece)

    def _force(self, piece: Piece, choices: list[Choice]) -> None:
        """Lay `piece` where the pieces in its way weigh least, of a few places, and lift those."""
        odds = [ODDS_A_CROSSING**choice.merit for choice in choices]
        rivals = self._random.choices(choices, odds, k=RIVALS)
        spots = map(self._pick, rivals)
        blocking = {spot: self._in_the_way(piece, spot) for spot in spots}
        self.effort += len(rivals)
        best = min(blocking, key=lambda spot: sum(map(self._weight, blocking[spot])))
        for other in blocking[best]:
            self._lift(other)
        self._lay(piece, best)

    def _fair_ways(self, piece: Piece, target: int) -> Iterator[tuple[Direction, int]]:
        """Yield the least used directions that have room for `piece`, each with its starts."""
        ways = self._random.sample(piece.ways, len(piece.ways))
        if self._goal.diagonals - self.diagonals > len(self._waiting):
            ways = [way for way in ways if way in set(DIAGONAL)] or ways
        most_uses = None
        for way in sorted(ways, key=self._uses.__getitem__):
            if most_uses is not None and self._uses[way] > most_uses:
                return
            self.effort += 1
            inside, touching = self._frame ^ self._shunned[piece][way], 0
            for shift in self._shifts(piece, way):
                inside &= self._frame >> shift
                touching |= target >> shift
            if inside & touching:
                if most_uses is None:
                    favour = self._all_moves // MOVES_A_FAVOUR
                    is_owed = self._goal.is_snug and not self._uses[way]  # a larger grid will do
                    most_uses = 0 if is_owed else self._uses[way] + favour
                yield way, inside & touching

    def _compared(self, piece: Piece, way: Direction) -> tuple[list[int], list[int]]:
        """Return, for each letter, the starts from which it would clash, and would cross a word.

        Running along a word is a clash too, so a word inside another gets its own place.
        """
        used = self._frame ^ self._free
        across = used ^ self._along[abs(self._step(way))] if len(piece.cells) > 1 else 0
        clashes, crossings = [], []
        for shift, letter in self._letters_at(piece, Spot(way, 0)):
            shared = self._holding[letter] & across
            clashes.append((used ^ shared) >> shift)
            crossings.append(shared >> shift)
        return clashes, crossings

    def _liked(self, piece: Piece, way: Direction, starts: int, crossings: list[int]) -> Choice:
        """Return those of the starts that cross as many words as suits the board just now."""
        ranked = enumerate(_by_count(starts, crossings))
        choices = [Choice(way, some, merit=number) for number, some in ranked if some]
        if self._goal.is_snug and self._crossings >= self._snug_crossings:
            return choices[0]._replace(merit=-choices[0].merit)
        is_bare = len(self._users) < BARE * self._room and not self._goal.is_snug
        if is_bare and (len(self._laid) % 2 == 0 or self._moves[piece] > 1):
            return Choice(way, starts, merit=0)
        return choices[-1]

    def _in_the_way(self, piece: Piece, spot: Spot) -> list[Piece]:
        """Return the pieces that `piece` would clash with at `spot`."""
        step = abs(self._step(spot.way))
        others = []
        for number, letter in self._letters_at(piece, spot):
            is_same = len(piece.cells) > 1 and self._holding[letter] & (1 << number)
            for other in self._users.get(number, ()):
                if not is_same or abs(self._step(self._laid[other].way)) == step:
                    others.append(other)
        return list(dict.fromkeys(others))

    def _weight(self, piece: Piece) -> int:
        """Return how hard it would be to find `piece` another place."""
        return len(piece.cells) + self._moves[piece]

    def _lay(self, piece: Piece, spot: Spot) -> None:
        """Put `piece` on the board.

        Pre: it clashes with no other.
        """
        assert not self._in_the_way(piece, spot)
        self._laid[piece] = spot
        self._tally(piece, spot, 1)
        for number, letter in self._letters_at(piece, spot):
            if self._users.get(number):
                self._crossings += 1
            else:
                self._flip(piece, number, letter)
            self._users.setdefault(number, []).append(piece)

    def _lift(self, piece: Piece, for_good: bool = False) -> None:
        """Take `piece` off the board, but for the cells that others use, and let it wait.

        If that is `for_good`, or the board is snug, it shuns this spot until it has no other.
        """
        spot = self._laid.pop(piece)
        self._tally(piece, spot, -1)
        if for_good or self._goal.is_snug:
            self._shunned[piece][spot.way] |= 1 << spot.lowest
        self._moves[piece] += 1
        self._all_moves += 1
        self._waiting.append(piece)
        for number, letter in self._letters_at(piece, spot):
            self._users[number].remove(piece)
            if self._users[number]:
                self._crossings -= 1
            else:
                del self._users[number]
                self._flip(piece, number, letter)

    def _tally(self, piece: Piece, spot: Spot, change: int) -> None:
        """Record that the direction of `spot` has gained `piece`, for a change of 1, or lost it."""
        self._uses[spot.way] += change
        if spot.way in set(DIAGONAL):
            self.diagonals += change * piece.entries
        cells = sum(1 << shift for shift in self._shifts(piece, spot.way)) << spot.lowest
        self._along[abs(self._step(spot.way))] ^= cells

    def _flip(self, piece: Piece, number: int, letter: str) -> None:
        """Write `letter` in a free cell, or rub it out of a cell in use."""
        self._free ^= 1 << number
        if len(piece.cells) > 1:  # to cross a word of one letter would be to swallow it
            self._holding[letter] ^= 1 << number

    def _step(self, way: Direction) -> int:
        """Return what one step in this direction adds to a cell's number."""
        down, across = way.step
        return down * self._stride + across

    def _shifts(self, piece: Piece, way: Direction) -> range:
        """Return how far each cell of `piece` is past its lowest one."""
        step = abs(self._step(way))
        return range(0, step * len(piece.cells), step)

    def _letters_at(self, piece: Piece, spot: Spot) -> list[tuple[int, str]]:
        """Return the number and the letter of each cell that `piece` would fill at `spot`."""
        letters = piece.cells if self._step(spot.way) > 0 else piece.cells[::-1]
        shifts = self._shifts(piece, spot.way)
        return [
            (spot.lowest + shift, letter) for shift, letter in zip(shifts, letters, strict=True)
        ]

    def _pick(self, choice: Choice) -> Spot:
        """Return one of the choice's spots, at random."""
        rank = self._random.randrange(choice.starts.bit_count())
        return Spot(choice.way, _member(choice.starts, rank))


def _member(cells: int, rank: int) -> int:
    """Return the number of the cell that has `rank` of the set above it, by halving the set."""
    number = 0
    while cells > 1:
        half = cells.bit_length() // 2
        upper = cells >> half
        if rank < upper.bit_count():
            cells, number = upper, number + half
        else:
            cells, rank = cells ^ (upper << half), rank - upper.bit_count()
    return number


def _by_count(cells: int, sets: Iterable[int]) -> list[int]:
    """Sort the cells by how many of the sets they are in: none, one, two, and three or more."""
    once = twice = thrice = 0
    for members in sets:
        thrice |= twice & members
        twice |= once & members
        once |= members
    return [
        cells ^ (cells & once),
        cells & (once ^ twice),
        cells & (twice ^ thrice),
        cells & thrice,
    ]
