"""Build a grid in which every word stands exactly once.

Lay the words (`board.py`), write the message in the first free cells, and fill the rest at random.
Then let the solver look, in all eight directions, for *strays*: a listed word, a rude word or a run
of one letter, outside the words that were laid. Break each by changing a filler cell or, if it has
none, by moving a word, and look again. A grid is kept only if the checker finds it sound.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, filterfalse, groupby, product
from random import Random
from statistics import median_low
from string import ascii_uppercase, digits
from unicodedata import ucd_3_2_0 as unicode_data  # the one version that every Python has

from ..checker.findings import as_a_pupil_sees, is_sound, unwanted_words
from ..errors import PuzzleError, excerpt
from ..letters import LOOSE, Alphabet, alphabet_of, is_cell, letters_of, loose_spelling
from ..model import HOLE, Cell, Directions, Match, Puzzle, Row, language_codes
from ..solver import Solver
from .board import Piece
from .request import FILLER_NAMES, Request
from .shapes import Frame
from .strips import Strips

RUN = 3  # one letter so many times in a line catches the eye, so the filler avoids it

# Effort is counted in the board's steps. A search for strays costs a step for so many of each:
CELLS_PER_STEP, WORDS_PER_STEP, MATCHES_PER_STEP = 60, 8, 2
EFFORT_PER_WORD, EFFORT_PER_CELL = 12, 0.5  # extra, so that a large job can be done at all
DENSEST = 1.5  # letters per cell; only a few words that happen to interlock are ever denser
TOKEN_EFFORT = 2_000  # which is enough to find out whether they do

FEWEST_LETTERS = 10  # in the `words` filler; with fewer, it borrows from the alphabet
COMMONEST = 2  # no letter of that filler is over so many times as likely as the median one
SAFEST = 4  # letters in a second pool: those that are in the fewest words of two letters
PATIENCE = 10  # strays through a cell, before it draws on the next pool
NEAR = 12  # code points: letters so close in Unicode stand in for an alphabet that we do not know

# Of each script, the letters that nearly all its languages have. The first are the ones to borrow.
ALPHABETS = (
    "ETAOINSRLDHCUMPGFBWYVKJXQZ",
    "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
    "ОЕАИНТСРВЛКМДПУГЗБЧХЖШЦФ",
    "יוהמלארתבשנעדקחפכסטגצז",
    "المنوهربتعدفسقحجشصخطزثضذغظ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    digits,
)

Pool = Sequence[str]  # cells to draw from; one that is there twice is twice as likely
Made = tuple[Puzzle, int]  # a puzzle, and how many of its entries run diagonally


class Maker:
    """Makes grids of one list, each different from those before it."""

    def __init__(self, words: Sequence[str], request: Request) -> None:
        """Prepare to hide `words`. Raise PuzzleError for a message or a filler with no letters.

        Pre: there is a word, none is listed twice, and the request has a seed. Its bonus words
        are written as in `words`.
        """
        assert 0 < len(set(words)) == len(words) and request.seed is not None
        self._words, self._search = words, request.search
        self._random = Random(f"{request.seed} {request.level.name or None}")
        self._filler: list[list[str]] = []  # a letter for every cell of the grid in hand
        self._strays: Counter[Cell] = Counter()  # how many each filler cell has been a part of
        self._looking = 0  # the effort that looking for them has taken
        self._looker, self._checker = Solver(), Solver()  # of strays, and of the list
        self._seen: set[tuple[Row, ...]] = set()
        message = request.message or ""
        alphabet = alphabet_of((), [*words, message], request.ignore_accents, request.letters)
        self.pieces = _pieces(words, alphabet, self._search.directions)
        bonus = set(request.bonus)
        for piece in self.pieces:
            piece.is_bonus = piece.word in bonus
        self.message = _cells_in(message, alphabet)
        self._is_snug = bool(message) and request.size is None  # few letters are to follow it
        in_words = list(chain(*(piece.cells for piece in self.pieces)))
        lent = [cell for cell in self.message if not cell.isdigit()]  # as digits would stand out
        filler = request.filler or request.level.filler
        # The rude words lose their accents here, once, or every search would take them off again.
        plain = alphabet_of([(*in_words, *self.message, filler)], words, True, request.letters)
        rude = plain.spellings(unwanted_words(language_codes()))
        self._sought = [*words, *unwanted_words((), request.avoid), *rude.values()]
        spellings = set(LOOSE.spellings(self._sought).values())
        self._has_impossible_message = not spellings.isdisjoint(map(LOOSE.spelling, self.message))
        self._runs: set[str] = set()
        if filler in set(FILLER_NAMES):
            self._pools = _filler_pools(filler, [*in_words, *lent], alphabet, spellings)
            self._runs = {LOOSE.spelling(cell) * RUN for cell in self._pools[0]} - spellings
        else:
            self._pools = [_cells_in(filler, alphabet)]
        self._sought += sorted(self._runs)

    def too_long(self, frame: Frame) -> list[str]:
        """Return the words that are longer than any line of `frame` that they may take."""
        lines = {way: frame.longest(way) for way in self._search.directions}
        return [p.word for p in self.pieces if all(len(p.cells) > lines[way] for way in p.ways)]

    def make(self, frame: Frame, effort: float, diagonals: int = 0) -> Made | None:
        """Return a grid in `frame` with so many `diagonals` or more; None if `effort` runs out."""
        if self.too_long(frame) or self._has_impossible_message:
            return None
        if sum(len(piece.cells) for piece in self.pieces) > DENSEST * frame.room:
            effort = min(effort, TOKEN_EFFORT)
        else:
            effort += EFFORT_PER_WORD * len(self.pieces) + EFFORT_PER_CELL * frame.room
        while effort > 0:
            strips = Strips(frame, self.pieces, self._random, len(self.message), self._is_snug)
            pool = self._pools[0]
            self._filler = [self._random.choices(pool, k=frame.width) for _ in range(frame.height)]
            self._strays.clear()
            self._looking = 0
            while strips.settle(effort - self._looking, diagonals):
                if puzzle := self._without_strays(strips, frame):
                    solution = self._checker.solve(puzzle, self._search)
                    if puzzle.grid in self._seen or not is_sound(solution):
                        break
                    self._seen.add(puzzle.grid)
                    return puzzle, strips.diagonals
            effort -= max(1, strips.effort) + self._looking
        return None

    def _without_strays(self, strips: Strips, frame: Frame) -> Puzzle | None:
        """Return the puzzle as it stands. If it has strays, break each one and return None."""
        taken = strips.letters | dict.fromkeys(frame.holes, HOLE)
        free = filterfalse(taken.get, product(range(frame.height), range(frame.width)))
        fixed = taken | dict(zip(free, self.message, strict=False))
        rows = [letters.copy() for letters in self._filler]
        for (row, column), letter in fixed.items():
            rows[row][column] = letter
        found = self._looker.solve(
            Puzzle(rows, self._sought), as_a_pupil_sees(self._search)
        ).matches
        self._looking += frame.room // CELLS_PER_STEP + len(found) // MATCHES_PER_STEP
        self._looking += len(self._sought) // WORDS_PER_STEP
        strays = [match for match in found if not strips.holds(match)]
        # A run of one letter with no filler in it is not worth moving a word for.
        strays = [m for m in strays if m.word not in self._runs or not all(map(fixed.get, m.cells))]
        self._break_all(strays, strips, taken, fixed)
        return None if strays else Puzzle(rows, self._words)

    def _break_all(
        self, strays: list[Match], strips: Strips, taken: dict[Cell, str], fixed: dict[Cell, str]
    ) -> None:
        """Break each stray. The `fixed` cells are those `taken` by words, and the message's."""
        for stray in strays:
            cell = self._break(stray.cells, fixed)
            if cell:
                board, own_cell = strips.board_at(cell)
                if taken.get(cell):
                    board.clear(own_cell)
                else:  # it is the message's, and a word across the message will part the stray
                    board.cover(own_cell)

    def _break(self, stray: Sequence[Cell], fixed: dict[Cell, str]) -> Cell | None:
        """Change a filler cell of a stray. If that keeps failing, return one of its `fixed` cells.

        A cell that is in one stray after another draws on the next pool, if there is one.
        """
        loose = [cell for cell in stray if not fixed.get(cell)]
        if loose:
            self._strays.update(loose)
            row, column = self._random.choice(loose)
            spent = self._strays[row, column] // PATIENCE  # pools that it has given up on
            pool = self._pools[min(spent, len(self._pools) - 1)]
            self._filler[row][column] = self._random.choice(pool)
            if spent < len(self._pools) or len(loose) == len(stray):
                return None
        return self._random.choice([cell for cell in stray if fixed.get(cell)])


def _pieces(words: Sequence[str], alphabet: Alphabet, chosen: Directions) -> list[Piece]:
    """Return a piece for each spelling, under the name of its first word.

    Where a line is read both ways, WAS is also SAW, so the two are one piece on such a line.
    """
    both_ways = tuple(way for way in chosen if way.opposite in set(chosen))
    pieces: dict[tuple[str, ...], Piece] = {}
    for word in words:
        cells = tuple(alphabet.cells(alphabet.written(letters_of(word))))
        spelling = tuple(map(alphabet.comparable, cells))
        same, mirror = pieces.get(spelling), pieces.get(spelling[::-1])
        if same:
            same.entries += 1
        elif mirror and both_ways:
            mirror.entries += 1
            mirror.ways = both_ways
        else:
            pieces[spelling] = Piece(word, cells, chosen if len(cells) > 1 else chosen[:1])
    return list(pieces.values())


def _cells_in(text: str, alphabet: Alphabet) -> list[str]:
    """Return the cells that a message or a filler fills. Raise PuzzleError if it has none."""
    parts = ("".join(chars) for _, chars in groupby(text, lambda char: char in (" ", ",")))
    cells = [cell for part in parts for cell in alphabet.cells(alphabet.written(letters_of(part)))]
    if text and not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a message or filler of letters, found {excerpt(text)}")
    return cells


def _filler_pools(name: str, own: Pool, alphabet: Alphabet, barred: set[str]) -> list[Pool]:
    """Return the pools to try in turn for the filler `name`. The list has the `own` cells.

    No pool has a cell that is one of the `barred` words, or makes one beside most others.
    That leaves a list such as 1 to 50 no digit, so the last pool for numbers is of letters.
    """
    cells = list(dict.fromkeys([*own, *alphabet.letters]))
    # A number or two among words brings no other digits.
    initials = [cell[0] for cell in cells if cell[0].isalpha()] or [cell[0] for cell in cells]
    usual = map(alphabet.written, dict.fromkeys("".join(map(_usual_letters, initials))))
    whole = list(dict.fromkeys([*cells, *filter(None, usual)]))
    partners = Counter(char for word in barred if len(word) == 2 for char in word)
    barred = barred | {char for char, count in partners.items() if 2 * count >= len(whole)}
    usable = [cell for cell in whole if loose_spelling(cell) not in barred]
    pools: list[Pool] = [usable, usable]
    if name == "words":  # their own cells, none too often, and others too if they are few
        counts = Counter(filter(set(usable).__contains__, own))
        lacking = max(0, FEWEST_LETTERS - len(counts))
        counts.update([cell for cell in usable if not counts[cell]][:lacking])
        most = COMMONEST * median_low(counts.values() or [0])
        pools[0] = [cell for cell, count in counts.items() for _ in range(min(count, most))]
    if 2 * len(partners) > len(whole):  # with most letters in such words, more would not help
        pools[1] = sorted(usable, key=lambda cell: partners[loose_spelling(cell)])[:SAFEST]
    if "".join(whole).isdigit():
        pools.append(ascii_uppercase)
    return [pool for pool in pools if pool] or [digits]


def _usual_letters(char: str) -> str:
    """Return the alphabet of `char`, or else the letters near it of its script and kind."""
    script, kind = _script(char), unicode_data.category(char)
    for letters in ALPHABETS:
        if _script(letters[0]) == script:
            return letters
    near = map(chr, range(max(0, ord(char) - NEAR), ord(char) + NEAR + 1))
    alike = (c for c in near if _script(c) == script and unicode_data.category(c) == kind)
    return "".join(alike) if script else ""


def _script(char: str) -> str:
    """Return the start of a character's name in Unicode, which tells its script."""
    return unicode_data.name(char, "")[:5]
