"""Set paragraphs and tables down a page, as a typewriter would, so that they have positions.

Every line is a row of cells: a table's own, or those that tabs, bars or bare commas mark out in a
paragraph. The columns of a page are of one width, so a grid's letters stand at an even pitch.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...letters import normal_text, text_width
from ..page import BARS, BODY, CHARACTER, Line, Page, Token, Type

LEADING = 1.5  # ems from one line to the next
MOST_BLANKS = 3  # more blank lines than these set nothing further apart
COLUMN_ROOM = 4  # times the longest line, so that text keeps clear of a grid in the next column
TAB_STOP = 4  # characters
INDENTED_ROW = r" *\t\s*\S[ ,;]+\S(?:[ ,;][^\t]*)?\t*"  # whose tabs are no table's
WORD_AFTER_GAP = rf"([\s,;{BARS}]*)([^\s,;{BARS}]*)"
RULE_OR_FENCE = r"[-=_*~+|:`\u2010-\u2015\u2500-\u257f\s,;]*|\s*(?:```|~~~) ?\w*\s*"


class Paragraph(NamedTuple):
    """One line of text; a blank one leaves a gap. `number` is its line or row in the file."""

    text: str
    type: Type = BODY
    number: int | None = None
    cells: Mapping[int, str] | None = None  # of a table's row: those that are filled, by column


Paragraphs = Sequence[Paragraph]
GAP = Paragraph("")


class TypedLine(Line):
    """A paragraph on its page. It is cut into tokens only when they are asked for."""

    def __init__(self, paragraph: Paragraph, y: float, column_width: float) -> None:
        """Set the paragraph at the height `y`."""
        text = normal_text(paragraph.text)
        if not paragraph.cells and re.fullmatch(INDENTED_ROW, text):
            text = text.expandtabs(TAB_STOP)
        super().__init__(text, y, paragraph.type, paragraph.number)
        self.column_width = column_width
        self._separator = "\t"
        if paragraph.cells and text == paragraph.text:
            self.cells = paragraph.cells
        elif paragraph.cells:
            self.cells = {column: normal_text(cell) for column, cell in paragraph.cells.items()}
        elif any(mark in text for mark in f"\t{BARS}"):
            self.cells = _filled(re.split(f"[\t{BARS}]", text))
        elif "," in text or ";" in text:
            self._separator = max(",;", key=text.count)
            self.cells = _filled(re.split(r"[,;](?!\s)", text))
        else:
            self.cells = {0: text}

    @property
    def tokens(self) -> Sequence[Token]:
        """Return the tokens, in reading order."""
        if not self._tokens:
            tokens = []
            previous = 0
            for column in self.cells:
                has_skipped = column > previous + 1
                tokens += self._tokens_in(column, self._separator * (2 if has_skipped else 1))
                previous = column
            self._tokens = tokens
        return self._tokens

    def _tokens_in(self, column: int, separator: str) -> list[Token]:
        """Return the tokens of one cell, which comes after `separator` unless it is the first."""
        tokens: list[Token] = []
        right = column * self.column_width
        for gap, word in re.findall(WORD_AFTER_GAP, self.cells[column]):
            left = right + len(gap) * CHARACTER
            right = left + text_width(word) * CHARACTER
            if column and not tokens:
                gap = separator + gap
            if word:
                tokens.append(Token(word, left, right, gap, self.type, column))
        return tokens


def _filled(texts: Sequence[str]) -> dict[int, str]:
    """Return the texts that are not blank, by column. The spaces that pad a cell are dropped."""
    if len(texts) == 1 or (all(texts) and "".join(texts).isalnum()):
        return dict(enumerate(texts))
    return {column: text for column, text in enumerate(map(str.strip, texts)) if text}


def page_of(content: Iterable[Paragraph], name: str = "") -> Page:
    """Return the page of these paragraphs."""
    content = list(content)
    longest = max((len(paragraph.text) for paragraph in content), default=0)
    lines = []
    y, blanks = 0.0, 0
    for paragraph in content:
        below = y + (blanks + 1) * LEADING * paragraph.type.size
        line = TypedLine(paragraph, below, COLUMN_ROOM * longest * CHARACTER)
        if is_blank(line.text):
            blanks = min(blanks + 1, MOST_BLANKS)
        else:
            y, blanks = below, 0
            lines.append(line)
    return Page(lines, name)


def is_blank(line: str) -> bool:
    """Tell whether `line` is empty, or only sets other lines apart."""
    return not line[:1].isalnum() and bool(re.fullmatch(RULE_OR_FENCE, line))


def paragraphs(text: str, type: Type = BODY, number: int | None = None) -> list[Paragraph]:
    """Return a paragraph for each line of `text`."""
    return [Paragraph(line, type, number) for line in text.splitlines()]


def set_apart(content: Iterable[Paragraph]) -> list[Paragraph]:
    """Return `content` with a gap above it and below it."""
    return [GAP, *content, GAP]


def text_table(rows: Iterable[tuple[int, Mapping[int, str]]]) -> list[Paragraph]:
    """Return the lines of a table of plain text: each row's number, and its texts by column."""
    lines, tall = [], []
    for number, cells in rows:
        if "".join(cells.values()).isalnum() and all(cells.values()):  # as a grid's many rows are
            lines.append(Paragraph("\t".join(cells.values()), BODY, number, cells))
        else:
            row = {column: paragraphs(text, number=number) for column, text in cells.items()}
            line, *below = _row(row)
            lines.append(line)
            tall += below
    return lines + tall


def table(rows: Iterable[Sequence[Paragraphs]]) -> list[Paragraph]:
    """Return a line for each row. A cell of several lines, such as a list, follows the table."""
    lines, tall = [], []
    for cells in rows:
        line, *below = _row(dict(enumerate(cells)))
        lines.append(line)
        tall += below
    return lines + tall


def _row(cells: Mapping[int, Paragraphs]) -> list[Paragraph]:
    """Return a row's one-line cells as one line; then each taller cell, set apart."""
    short: dict[int, Paragraph] = {}
    tall = []
    for column, cell in cells.items():
        written = [paragraph for paragraph in cell if paragraph.text.strip()]
        if len(written) == 1:
            short[column] = written[0]
        elif written:
            tall += set_apart(cell)
    filled = list(short.values())
    if not filled:
        return [GAP, *tall]
    if list(short) == [0]:  # a cell that only frames a line, or a row of a table inside it
        return [*filled, *tall]
    texts = {column: paragraph.text.strip() for column, paragraph in short.items()}
    sizes = [paragraph.type.size for paragraph in filled]
    type = Type(max(set(sizes), key=sizes.count), all(each.type.bold for each in filled))
    return [Paragraph("\t".join(texts.values()), type, filled[0].number, texts), *tall]
