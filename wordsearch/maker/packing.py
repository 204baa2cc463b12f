"""Pack words tightly, and leave just enough cells for a message.

A word that finds no free place takes the one where it displaces least, and the displaced words go
back in the queue. A word weighs more each time that it is displaced, and shuns the places that it
has left, so the same moves are not made for ever.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ..model import Cell, Direction, Match
from .board import SAMPLE, Board, Ways
from .shapes import Frame

MOVES_A_WORD = 40  # before a fresh start is the better hope
FEWEST_CROSSINGS = 0.3  # for each word
Cells = tuple[Cell, ...]


class PackedBoard(Board):
    """A board that leaves `spare` cells free, and as few more as it can if that is not 0."""

    def __init__(self, frame: Frame, ways: Sequence[Direction], random: Random, spare: int) -> None:
        """Make an empty board."""
        super().__init__(frame, ways, random)
        self._spare = spare
        self._laid: dict[str, Match] = {}
        self._weights: Counter[str] = Counter()
        self._left: Counter[tuple[str, Cells]] = Counter()  # how often a word left a place
        self._places: dict[tuple[int, Direction], list[Cells]] = {}

    def lay_all(self, words: Sequence[str], ways: Ways, effort: int) -> bool:
        """Lay `words`, moving any others, and tell whether that took less than `effort`."""
        needed = sum(map(len, ways)) + self._spare - self.frame.room
        crossings = max(needed, (FEWEST_CROSSINGS if self._spare else 1) * len(ways))
        queue = list(words)
        for _ in range(MOVES_A_WORD * len(ways)):
            if self.effort >= effort:
                break
            if not queue and self.frame.room - len(self.letters) >= self._spare:
                return True
            if not queue:  # too few words cross, so one tries again
                queue.append(self._random.choice(list(self._laid)))
                self.lift(self._laid[queue[0]])
            shared = sum(map(len, self._laid)) - len(self.letters)
            word = queue.pop(0)
            queue += self._force(word, ways[word], 2 if shared < crossings else -1)
        return False

    def lift(self, match: Match) -> None:
        """Take `match` off the board, but for the cells that other words use."""
        super().lift(match)
        del self._laid[match.word]
        self._left[match.word, match.cells] += 1

    def _force(self, word: str, ways: Sequence[Direction], reward: int) -> list[str]:
        """Lay `word` where it costs least, with a `reward` for each crossing. Return who is out."""
        ways = [way for way in ways if self._places_for(len(word), way)]
        fewest = min((self._uses[way] for way in ways), default=0)
        rarest = [way for way in ways if self._uses[way] == fewest]
        choices = [(place, way) for way in rarest for place in self._places_for(len(word), way)]
        choices = self._random.sample(choices, min(len(choices), 2 * SAMPLE))
        self.effort += SAMPLE // 5 + len(choices)
        if not choices:
            return [word]
        place, way = min(choices, key=lambda choice: self._cost(word, choice[0], choice[1], reward))
        displaced = list(dict.fromkeys(self._clashes(word, place, way)))
        for other in displaced:
            self.lift(self._laid[other])
        self._weights.update(displaced)
        self._laid[word] = Match(word, *place[0], way, len(word))
        self._write(self._laid[word])
        return displaced

    def _cost(self, word: str, place: Cells, way: Direction, reward: int) -> int:
        """Weigh the words that would be displaced, and a return here, against the rewards."""
        displaced = set(self._clashes(word, place, way))
        shared = sum(map(str.__eq__, word, (self.letters.get(cell, "") for cell in place)))
        weight = sum(len(other) + 3 + self._weights[other] for other in displaced)
        return weight + 5 * self._left[word, place] - reward * shared

    def _clashes(self, word: str, place: Cells, way: Direction) -> list[str]:
        """Return the words that have another letter in one of these cells, or run along them."""
        letters = self.letters
        return [
            other.word
            for cell, letter in zip(place, word, strict=True)
            if letters.get(cell)
            for other in self.cover.at(cell)
            if letters[cell] != letter or len(word) == 1 or self._runs_along(cell, way)
        ]

    def _places_for(self, length: int, way: Direction) -> list[Cells]:
        """Return every run of so many cells in this direction that the frame has."""
        if self._places.get((length, way)) is None:
            cells = set(self.frame.cells())
            runs = (Match("", *start, way, length).cells for start in self.frame.cells())
            self._places[length, way] = list(filter(cells.issuperset, runs))
            self.effort += len(cells)
        return self._places[length, way]
