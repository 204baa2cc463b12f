"""Lay words on an empty grid so that they cross, with every direction in fair use.

A `Frame` numbers its cells, with a spare number after each row so that no word wraps round.
A set of cells is an int, whose bit N says whether cell N is in it. So `&` gives the cells of both
sets, `|` those of either, and `cells >> step` those that lie one step before a cell of the set.
A few of these find every place where a word fits, all at once.

A word that fits nowhere takes a place anyway, and the words in its way wait for another turn. A
word weighs more each time that it is moved, so the same moves are not made for ever.

Two letters are *partners* if a word is just those two, as with OX. Partners of different words
never touch, since they would spell that word again.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import NamedTuple

from ..model import ALL, DIAGONAL, Cell, Direction, Directions, Match
from .shapes import Frame

BARE = 0.25  # the share of cells in use below which every other word goes anywhere, to spread them
FEWEST_CROSSINGS = 0.3  # for each word, even where they are packed round a message
MOVES_A_FAVOUR = 15  # after each so many, one direction may have one more word than another
RIVALS = 9  # places that are weighed, for a word that fits nowhere
ODDS_A_CROSSING = 4  # a place that crosses one more word is so many times as likely to be one


@dataclass(eq=False)
class Piece:
    """A spelling to lay in one of `ways`. Its place serves so many `entries`: ITS and IT'S, two."""

    word: str
    cells: Sequence[str]
    ways: Directions
    entries: int = 1


Spot = tuple[Direction, int]  # a place for a piece: its direction, and its lowest cell's number


class Choice(NamedTuple):
    """Some spots in one direction that are all as good: the set of their lowest cells."""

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
        self.diagonals = 0  # the entries that run so
        self._frame, self._inside, self._used = frame, frame.as_bits(), 0
        self._steps = [way.offset(frame.width + 1) for way in ALL]  # to a cell's neighbours
        self._random, self._spare, self._is_snug = random, spare, is_snug
        self._holding: dict[str, int] = defaultdict(int)  # the cells that have each letter
        self._lone = 0  # the cells of words of one letter: to cross one would be to swallow it
        self._along: dict[int, int] = defaultdict(int)  # the cells of the words with each step
        self._users: dict[int, list[Piece]] = defaultdict(list)  # of each cell
        self._shunned: dict[Piece, Counter[Direction]] = defaultdict(Counter)  # lowest cells
        self._uses: Counter[Direction] = Counter()
        self._moves: Counter[Piece] = Counter()  # how often each was lifted
        self._all_moves = self._crossings = 0
        self._partners: dict[str, set[str]] = defaultdict(set)
        for first, second in (piece.cells for piece in pieces if len(piece.cells) == 2):
            self._partners[first].add(second)
            self._partners[second].add(first)
        shuffled = random.sample(pieces, len(pieces))
        self._waiting = deque(sorted(shuffled, key=lambda piece: -len(piece.cells)))
        needed = sum(len(piece.cells) for piece in pieces) + spare - frame.room
        self._snug_crossings = max(needed, FEWEST_CROSSINGS * len(pieces))

    def settle(self, effort: float, diagonals: int) -> bool:
        """Lay every piece, with so many `diagonals` or more. Return False if `effort` runs out."""
        while self.effort < effort:
            if self._waiting:
                piece = self._waiting.popleft()
                self._place(piece, self._inside, diagonals - self.diagonals > len(self._waiting))
            elif self.diagonals < diagonals or len(self.letters) + self._spare > self._frame.room:
                self._lift(self._random.choice(list(self.laid)))
            else:
                return True
        return False

    def holds(self, match: Match) -> bool:
        """Tell whether `match` lies within one piece, as it does if both its ends do."""
        first = self._users[self._frame.number(match.row, match.column)]
        last = self._users[self._frame.number(match.end_row, match.end_column)]
        return not set(first).isdisjoint(last)

    def disturb(self, cell: Cell) -> None:
        """Lift a piece that uses `cell`. If none does, move some piece there, if it can be."""
        number = self._frame.number(*cell)
        if self._users[number]:
            self._lift(self._random.choice(self._users[number]), for_good=True)
        elif self.laid:
            self._lift(self._random.choice(list(self.laid)))
            self._place(self._waiting.pop(), 1 << number, must_slant=False)

    def _place(self, piece: Piece, target: int, must_slant: bool) -> None:
        """Lay `piece` over some cell of `target`, moving others if need be, or let it wait."""
        fitting, crowded = [], []
        for way, starts in self._fair_ways(piece, target, must_slant):
            clashes, crossings = self._compared(piece, way)
            clear, *clashing = _by_count(starts, clashes)
            if clear:
                fitting.append(self._liked(piece, way, clear, crossings))
            elif not fitting:
                # Round a message, words lie side by side, so many clashes may be with one word.
                kinds = [some for some in clashing if some]
                kinds = kinds if self._is_snug else kinds[:1]
                crowded += [self._liked(piece, way, some, crossings) for some in kinds]
        if fitting:
            self._lay(piece, self._pick(max(fitting, key=lambda choice: choice.merit)))
        elif crowded:  # of a few places, take the one where the pieces in the way weigh least
            odds = [ODDS_A_CROSSING**choice.merit for choice in crowded]
            spots = map(self._pick, self._random.choices(crowded, odds, k=RIVALS))
            self.effort += RIVALS
            self._lay(piece, min(spots, key=lambda spot: self._weight_in_the_way(piece, spot)))
        else:
            del self._shunned[piece]
            self._waiting.append(piece)

    def _fair_ways(
        self, piece: Piece, target: int, must_slant: bool
    ) -> Iterator[tuple[Direction, int]]:
        """Yield the least used directions that have room for `piece`, each with its starts."""
        ways = self._random.sample(piece.ways, len(piece.ways))
        if must_slant:
            ways = [way for way in ways if way in set(DIAGONAL)] or ways
        most_uses = None
        for way in sorted(ways, key=self._uses.__getitem__):
            if most_uses is not None and self._uses[way] > most_uses:
                return
            self.effort += 1
            inside, touching = self._inside ^ self._shunned[piece][way], 0
            for shift, _ in self._letters_at(piece, (way, 0)):
                inside &= self._inside >> shift
                touching |= target >> shift
            if inside & touching:
                if most_uses is None:
                    is_owed = self._is_snug and not self._uses[way]  # a larger grid will do
                    most_uses = (
                        0 if is_owed else self._uses[way] + self._all_moves // MOVES_A_FAVOUR
                    )
                yield way, inside & touching

    def _compared(self, piece: Piece, way: Direction) -> tuple[list[int], list[int]]:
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
                barred |= self._by_partners(letter, self._steps_off(piece, (way, 0), shift))
            clashes.append(barred >> shift)
            crossings.append(shared >> shift)
        return clashes, crossings

    def _steps_off(self, piece: Piece, spot: Spot, number: int) -> list[int]:
        """Return the steps from the cell of this `number` to its neighbours outside `piece`."""
        own = dict(self._letters_at(piece, spot))
        return [step for step in self._steps if number + step not in own]

    def _by_partners(self, letter: str, steps: list[int]) -> int:
        """Return the free cells from which one of the `steps` leads to a partner of `letter`."""
        partners = sum(self._holding[other] for other in self._partners[letter])  # none overlap
        cells = 0
        for step in steps:
            cells |= partners >> step if step > 0 else partners << -step
        return cells & ~self._used

    def _liked(self, piece: Piece, way: Direction, starts: int, crossings: list[int]) -> Choice:
        """Return those of the starts that cross as many words as suits the board just now."""
        is_bare = len(self.letters) < BARE * self._frame.room and not self._is_snug
        if is_bare and (len(self.laid) % 2 == 0 or self._moves[piece] > 1):
            return Choice(way, starts, merit=0)
        ranked = enumerate(_by_count(starts, crossings))
        choices = [Choice(way, some, merit=number) for number, some in ranked if some]
        if self._is_snug and self._crossings >= self._snug_crossings:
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
        partners = set(self._partners[letter])
        touched = []
        for step in steps:
            if self.letters.get(divmod(number + step, self._frame.width + 1)) in partners:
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

    def _lift(self, piece: Piece, for_good: bool = False) -> None:
        """Take `piece` off the board, but for the cells that others use, and let it wait.

        If that is `for_good`, or the board is snug, it shuns this spot until it has no other.
        """
        way, lowest = self.laid.pop(piece)
        self._record(piece, (way, lowest), -1)
        if for_good or self._is_snug:
            self._shunned[piece][way] |= 1 << lowest
        self._moves[piece] += 1
        self._all_moves += 1
        self._waiting.append(piece)

    def _record(self, piece: Piece, spot: Spot, change: int) -> None:
        """Record that `piece` has come to `spot`, for a change of +1, or has left it, for -1."""
        way, step = spot[0], self._frame.step(spot[0])
        self._uses[way] += change
        if way in set(DIAGONAL):
            self.diagonals += change * piece.entries
        for number, letter in self._letters_at(piece, spot):
            others = [user for user in self._users[number] if user is not piece]
            self._users[number] = [*others, piece] if change > 0 else others
            self._along[step] ^= 1 << number
            if others:
                self._crossings += change
                continue
            self._used ^= 1 << number
            self._holding[letter] ^= 1 << number
            if len(piece.cells) == 1:
                self._lone ^= 1 << number
            cell = divmod(number, self._frame.width + 1)
            if not self.letters.pop(cell, None):  # a letter that was there is rubbed out
                self.letters[cell] = letter

    def _letters_at(self, piece: Piece, spot: Spot) -> Iterable[tuple[int, str]]:
        """Pair the number of each cell that `piece` would fill at `spot` with its letter."""
        way, lowest = spot
        letters = piece.cells if way.step > (0, 0) else piece.cells[::-1]
        return zip(count(lowest, self._frame.step(way)), letters)

    def _pick(self, choice: Choice) -> Spot:
        """Return one of the choice's spots at random, by halving their set until one is left."""
        starts, lowest = choice.starts, 0
        rank = self._random.randrange(starts.bit_count())  # how many are to be above it
        while starts > 1:
            half = starts.bit_length() // 2
            upper = starts >> half
            if rank < upper.bit_count():
                starts, lowest = upper, lowest + half
            else:
                starts, rank = starts ^ (upper << half), rank - upper.bit_count()
        return choice.way, lowest


def _by_count(cells: int, sets: Iterable[int]) -> list[int]:
    """Sort the cells by how many of the sets they are in: none, one, two, and three or more."""
    once = twice = thrice = 0
    for members in sets:
        thrice |= twice & members
        twice |= once & members
        once |= members
    never = cells ^ (cells & once)
    return [never, cells & (once ^ twice), cells & (twice ^ thrice), cells & thrice]
