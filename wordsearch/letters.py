"""What a letter and a cell are: case, accents, forms, syllables and width. Others ask here."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from .errors import PuzzleError
from .model import HOLE, Row, joined

MARK_CELLS = "-'’"  # punctuation that a grid may give a cell of its own
TONOS, TATWEEL = "ΆΈΉΊΌΎΏΐΰ", "ـ"  # written in Greek and Arabic words, but not in a new grid

# What a puzzle that was set without a letter has in its place. An accent is simply left off, but
# some letters may also be spelt out.
STAND_INS = (("ß", "SS"), ("Œ", "OE"), ("Æ", "AE"), ("ʻ", ""), (TATWEEL, ""))
STROKED = (("Ø", "O"), ("Ł", "L"), ("Đ", "D"), ("Ħ", "H"))
SPELT_OUT = (("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE"), ("Å", "AA"), ("Ø", "OE"))

FORM_TAGS = ("<wide>", "<narrow>", "<isolated>", "<initial>", "<medial>", "<final>", "<font>")
CONJUNCT_VIRAMAS = "\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"  # not Tamil's
VIRAMA, JOINER = 9, "\u200d"  # a combining class; after one, the joiner shapes a Sinhala conjunct
TRAILING_VOWELS, LEADING_VOWELS = "ำຳ", "เแโใไເແໂໃໄ"  # of Thai and Lao
CONTROLS = frozenset(map(chr, [*range(32), *range(127, 160)])) - set("\t\n\v\f\r\x85")
NOISE = "\ufeff\u00ad\u200b\u200e\u200f\u2060"  # invisible, and of no meaning in a puzzle
MOST_MARKS = 30  # in a row: the bound of Unicode's stream-safe text


class Alphabet(NamedTuple):
    """How the letters of one puzzle are written and compared."""

    ignore_accents: bool = False
    letters: tuple[str, ...] = ()  # in their own right, in capitals: CH, LL, Ñ
    is_turkish: bool = False  # where the capital of i keeps its dot
    in_grid: frozenset[str] | None = None  # its letters beyond ASCII; None if it is yet to be made

    def capitals(self, text: str) -> str:
        """Return `text` in this alphabet's capitals."""
        return capitals(text.translate({ord("i"): "İ"}) if self.is_turkish else text)

    def written(self, text: str) -> str:
        """Return `text` as the grid would have it: in capitals, with the accents that count."""
        text = self.capitals(text)
        return text if text.isascii() else _each_character(text, self._as_in_grid)

    def comparable(self, text: str) -> str:
        """Return `text` as the search compares it: written, and with one form for each letter."""
        return self.written(_in_usual_forms(text))

    def compared_rows(self, grid: Sequence[Row]) -> list[Row]:
        """Return the grid's comparable cells: a string a row, if each is still one character."""
        texts = [row for row in grid if isinstance(row, str)]
        if len(texts) == len(grid) and all(map(str.isascii, texts)) and not self.is_turkish:
            return list(map(str.upper, texts))
        compared = {cell: self.comparable(cell) for cell in set().union(*grid)}
        if len(texts) == len(grid) and set(map(len, compared.values())) == {1}:
            table = str.maketrans(compared)
            return [row.translate(table) for row in texts]
        return [tuple(map(compared.__getitem__, row)) for row in grid]

    def spelling(self, entry: str) -> str:
        """Return the comparable letters of `entry`. Spaces and punctuation take no cell, and go."""
        return self.comparable(letters_of(entry))

    def word(self, entry: str) -> str:
        """Return what tells `entry` from others: its spelling, with marks as in IT'S or 1.5."""
        marks = "'’+#./:-" if any(map(str.isdigit, entry)) else "'’+#"
        return self.comparable(letters_of(entry, marks))

    def spellings(self, entries: Sequence[str]) -> dict[str, str]:
        """Map each distinct entry, in order, to its spelling."""
        together = "".join(entries)
        if together.isalnum() and self.comparable(together) == together:  # as most lists are
            return dict(zip(entries, entries, strict=True))
        lines = "\n".join([*map(letters_of, entries), ""])  # so that a dictionary takes one call
        return dict(zip(entries, self.comparable(lines).splitlines(), strict=True))

    def other_spellings(
        self, entries: Collection[str], grid: Sequence[Row]
    ) -> list[tuple[str, str]]:
        """Pair each entry with every further spelling that it may have in the grid.

        BÄR may be BAER in a grid with no Ä, and T-REX may keep its hyphen in a grid that has one.
        In a grid with a hole, ICE CREAM may be ICE.CREAM.
        """
        together = "".join(entries)
        if together.isascii() and together.isalnum():
            return []
        unusual = [entry for entry in entries if not (entry.isascii() and entry.isalnum())]
        characters = set(self.capitals(_in_usual_forms(" ".join(unusual))))
        marks = characters & set(MARK_CELLS)
        if marks:
            marks &= set(_in_usual_forms(joined(grid)))
        if " " in characters and any(HOLE in set(row) for row in grid):
            marks.add(" ")
        spelt_out = {ord(c): pair for c, pair in SPELT_OUT if c in characters and not self._has(c)}
        if not (marks or spelt_out):
            return []
        pairs = []
        for entry in unusual:
            text = self.capitals(_in_usual_forms(entry))
            forms = [self.written(text), self.written(text.translate(spelt_out))]
            choices = product(forms, [marks, marks - {" "}, set()])
            spaced = (letters_of(form, kept).strip() for form, kept in choices)
            spellings = {letters.translate({ord(" "): HOLE}) for letters in spaced}
            pairs += [(entry, each) for each in sorted(spellings - {self.spelling(entry)})]
        return pairs

    def cells(self, letters: str) -> Sequence[str]:
        """Cut a word's letters into the cells that they would fill."""
        return cells_of(letters, self.letters)

    def _has(self, char: str) -> bool:
        """Tell whether the puzzle was set with this capital."""
        if char in set("".join(self.letters)):
            return True
        if self.in_grid is None:
            return char not in {*TONOS, TATWEEL}
        return not self.in_grid.isdisjoint(char)

    def _as_in_grid(self, char: str) -> str:
        """Return a capital if it counts, and else what stands in its place."""
        plainer = _with_an_accent_less(char)
        if plainer == char:
            stand_in = dict(STAND_INS).get(char, char)
            return char if stand_in == char or self._has(char) else stand_in
        counts = char in set("".join(self.letters)) if self.ignore_accents else self._has(char)
        return char if counts else self.written(plainer)


LOOSE = Alphabet(ignore_accents=True, in_grid=frozenset())  # to ask whether a text is there at all


def alphabet_of(
    grid: Sequence[Row],
    entries: Iterable[str],
    ignore_accents: bool = False,
    letters: Iterable[str] = (),
) -> Alphabet:
    """Return the alphabet of a puzzle. With no grid, it is that of a grid yet to be made."""
    cells = "" if joined(grid).isascii() else " ".join(set().union(*grid))
    text = cells + "".join(entries)
    is_turkish = not text.isascii() and not set(text).isdisjoint("İı")
    upper = Alphabet(is_turkish=is_turkish).capitals
    if is_turkish and not cells:  # where an i, too, is a letter beyond ASCII
        cells = joined(grid)
    in_grid = frozenset(upper(_in_usual_forms(cells))) if grid else None
    return Alphabet(ignore_accents, tuple(map(upper, letters)), is_turkish, in_grid)


def normal_text(text: str) -> str:
    """Return a file's text in NFC. Raise PuzzleError for a control code, or a pile of marks."""
    if text.isascii() and text.translate(dict.fromkeys(b"\r\n")).isprintable():  # the usual file
        return text
    characters = set(text)
    if any("\ud800" <= char <= "\udfff" for char in characters):
        raise PuzzleError("expected UTF-8 text, found bytes that are not; type it again")
    if controls := characters & CONTROLS:
        at = next(i for i, char in enumerate(text) if char in set(controls))
        cure = "save the file as UTF-8 or pass --encoding" if text[at] == "\0" else "remove it"
        cause = f"expected text, found the control character U+{ord(text[at]):04X}; {cure}"
        raise PuzzleError(cause, len(text[: at + 1].splitlines()))
    if not characters.isdisjoint(NOISE):
        text = text.translate(dict.fromkeys(map(ord, NOISE)))
    marks = {char for char in characters if is_mark(char)}
    pile = 0  # NFC takes quadratic time over a pile of marks
    for at, char in enumerate(text if marks else ""):
        pile = pile + 1 if char in marks else 0
        if pile > MOST_MARKS:
            cause = f"expected at most {MOST_MARKS} accent marks on a letter, found more"
            raise PuzzleError(cause, len(text[: at + 1].splitlines()))
    return unicodedata.normalize("NFC", text)


def letters_of(entry: str, marks: Iterable[str] = ()) -> str:
    """Return the characters of `entry` that take a cell: no punctuation, but for `marks`."""
    if entry.isalnum():
        return entry
    kept = set(marks)
    letters = []
    for before, char in pairwise(" " + entry):
        is_shaping = char == JOINER and unicodedata.combining(before) == VIRAMA
        if char.isalnum() or is_mark(char) or char in kept or is_shaping:
            letters.append(char)
    return "".join(letters)


def loose_spelling(text: str) -> str:
    """Return the letters of `text`, without regard to case, accents or forms."""
    return LOOSE.spelling(text)


def in_capitals(grid: Sequence[Row], entries: Sequence[str]) -> tuple[list[Row], list[str]]:
    """Return a grid and its entries in capitals. `ß` is one letter only if a cell has it."""
    upper = alphabet_of(grid, entries).capitals
    rows = [upper(row) if isinstance(row, str) else tuple(map(upper, row)) for row in grid]
    text = upper("\n".join(entries))
    if rows and not text.isascii():
        absent = set(text) - set(joined(rows)) - set(TONOS)
        text = text.translate({ord(c): c.upper() for c in absent if c.upper().isalpha()})
    return rows, text.splitlines()


def capitals(text: str) -> str:
    """Return `text` in capitals and of the same length, so `ß` stays, and `ẞ` becomes it."""
    text = text if text.isascii() else text.translate({ord("ẞ"): "ß"})
    upper = text.upper()
    return upper if len(upper) == len(text) else _each_character(text, _capital)


def on_paper(text: str) -> str:
    """Return capitals as a page shows them, where `ß` has its own capital."""
    return text.translate({ord("ß"): "ẞ"})


def lower_case(text: str, is_turkish: bool = False) -> str:
    """Return `text` in small letters and of the same length."""
    return text.translate({ord("İ"): "i", ord("I"): "ı" if is_turkish else "i"}).lower()


def small_cells(grid: Sequence[Row], words: Sequence[str]) -> dict[str, str]:
    """Map each different cell of a puzzle's grid to its small letters."""
    is_turkish = alphabet_of(grid, words).is_turkish
    return {cell: lower_case(cell, is_turkish) for cell in set().union(*grid)}


def cells_of(text: str, letters: Sequence[str] = ()) -> Sequence[str]:
    """Cut `text` into cells: a letter with its marks, a syllable, or one of `letters`."""
    sizes = sorted({len(letter) for letter in letters} - {1}, reverse=True)
    if text.isascii() and not sizes:
        return text
    own = set(letters)
    cells, start = [], 0
    while start < len(text):
        end = start + next((n for n in sizes if capitals(text[start : start + n]) in own), 1)
        while end < len(text) and _joins(text[end - 1], text[end]):
            end += 1
        cells.append(text[start:end])
        start = end
    return text if len(cells) == len(text) else tuple(cells)


def is_cell(text: str, letters: Sequence[str] = ()) -> bool:
    """Tell whether `text` can fill one cell. Grids have syllables that we would cut finer."""
    if len(text) < 2:
        return are_cells(text)
    text = text.lstrip(LEADING_VOWELS) or text
    pairs = pairwise(text)
    is_syllable = all(_joins(a, b) or unicodedata.combining(a) == VIRAMA for a, b in pairs)
    return text[0].isalnum() and (is_syllable or capitals(text) in set(letters))


def are_cells(text: str) -> bool:
    """Tell whether every character of `text` is a letter, a digit, a hole or a cell's mark."""
    others = dict.fromkeys(map(ord, f".#{MARK_CELLS}"), "0")
    return text.isalnum() or text.translate(others).isalnum()


def is_mark(char: str) -> bool:
    """Tell whether `char` is drawn on the character before it.

    Pre: it is one character.
    """
    assert len(char) == 1
    return unicodedata.category(char)[0] == "M"


def reads_from_right(text: str) -> bool:
    """Tell whether most of the letters of `text` are Hebrew, Arabic or the like."""
    if text.isascii():
        return False
    ways = [unicodedata.bidirectional(char) for char in text[:1000]]
    return sum(way in {"R", "AL"} for way in ways) > sum(way == "L" for way in ways)


def text_width(text: str) -> int:
    """Return the terminal columns that `text` fills. Chinese and Japanese letters fill two."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(char: str) -> int:
    """Return the terminal columns of one character: none for an accent mark or a joiner."""
    if unicodedata.category(char) in {"Mn", "Me", "Cf"}:
        return 0
    return 2 if unicodedata.east_asian_width(char) in {"W", "F"} else 1


def _joins(before: str, char: str) -> bool:
    """Tell whether `char` belongs in the cell of the character before it."""
    is_conjunct = (
        before in set(CONJUNCT_VIRAMAS) and char.isalpha() and abs(ord(char) - ord(before)) < 128
    )
    is_malayalam = "\u0d00" <= char <= "\u0d7f"  # where a joiner ends its letter, as a chillu
    is_joined = char in {JOINER, "\u200c"} or (before == JOINER and not is_malayalam)
    return is_mark(char) or char in set(TRAILING_VOWELS) or is_conjunct or is_joined


def _each_character(text: str, change: Callable[[str], str]) -> str:
    """Apply `change` throughout `text`, with one call for each distinct character."""
    changed = {ord(char): new for char in set(text) if (new := change(char)) != char}
    return text.translate(changed) if changed else text


def _capital(char: str) -> str:
    """Return the one-character capital of `char`, or `char` if it has none."""
    return char.upper() if len(char.upper()) == 1 else char


def _in_usual_forms(text: str) -> str:
    """Return `text` with one form for each letter, however it was typed."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _each_character(text, _usual_form))


def _usual_form(char: str) -> str:
    """Return the usual form of a full-width, ligature, final or presentation form."""
    if char in {"\u200c", "\u200d"}:  # a joiner changes only how letters look
        return ""
    is_ligature = "\ufb00" <= char <= "\ufb17" or "Ĳ" <= char <= "ĳ" or "Ǆ" <= char <= "ǌ"
    tag = unicodedata.decomposition(char)
    if is_ligature or (tag and any(tag[: len(each)] == each for each in FORM_TAGS)):
        char = unicodedata.normalize("NFKC", char)
    return char.translate(str.maketrans("ךםןףץ’", "כמנפצ'")) if "ך" <= char[0] <= "’" else char


def _with_an_accent_less(char: str) -> str:
    """Return a capital without its last accent or its stroke; nothing, for an accent on its own."""
    parts = unicodedata.normalize("NFD", char)
    if "\u0300" <= parts[-1] <= "\u036f":
        return unicodedata.normalize("NFC", parts[:-1])
    return dict(STROKED).get(char, char)
