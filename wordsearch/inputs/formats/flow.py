"""Set text, paragraphs and tables down a page, as a typewriter would, to give them positions.

Every line is a row of cells: a table's own, or those that tabs, bars or bare commas mark out in a
paragraph. The columns of a page are of one width, so a grid's letters stand at an even pitch.
"""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from ...errors import PuzzleError
from ...letters import normal_text, text_width
from ..page import BARS, BODY, CHARACTER, Line, Page, Token, Type

LEADING = 1.5  # ems from one line to the next
MOST_BLANKS = 3  # more blank lines than these set nothing further apart
COLUMN_ROOM = 4  # times the longest line, so that text keeps clear of a grid in the next column
LONGEST_CLUE = 4  # lines in a cell; more may be a grid
SMALL_WORD = r"[a-z]\w|\w[a-z]"  # which no spaced row, and no row in capitals, has
FEWEST_ALIKE = 3  # lone letters in a row, or lines of one length in a cell, that may be a grid's
TAB_STOP = 4  # characters
INDENTED_ROW = r" *\t\s*\S[ ,;]+\S(?:[ ,;][^\t]*)?\t*"  # whose tabs are no table's
LONE_LETTER = r"\s*[^\s\d]\s*"  # or a hole, whose cell is one column however many it spans
WORD_AFTER_GAP = rf"([\s,;{BARS}]*)([^\s,;{BARS}]+)"
RULE_OR_FENCE = r"[-=_*~+|:`\u2010-\u2015\u2500-\u257f\s,;]*|\s*(?:```|~~~) ?\w*\s*"
QUOTED_FIELD = r'(?<![^,;\t])( *)"([^"]*(?:""[^"]*)*)" *(?![^,;\t])'
HEADING = r"\s*(#{1,6}) +(?=\S\S|\S \S\S)"  # but not a row that begins with a hole
DECLARED_DELIMITER = r'"?sep=([^"\r\n])"?(?=[\r\n])'  # on the first line, as Excel has it
PROGRAM_LIST = r"""\s*\[+ *(['"]).*\1 *\]+,?\s*"""  # ['A', 'B', 'C'],
PROGRAM_MARKS = r"""[][]|(?<!\w)['"]|['"](?!\w)"""


class Paragraph(NamedTuple):
    """One line of text; a blank one leaves a gap. `number` is its line or row in the file."""

    text: str
    type: Type = BODY
    number: int | None = None
    cells: dict[int, str] | None = None  # of a table's row: those that are filled, by column


Paragraphs = Sequence[Paragraph]
TableCell = tuple[Paragraphs, int]  # what it holds, and how many columns it spans
GAP = Paragraph("")


class TypedLine(Line):
    """A paragraph on its page. It is cut into tokens only when they are asked for."""

    def __init__(self, paragraph: Paragraph, y: float, column_width: float) -> None:
        """Set the paragraph at the height `y`."""
        text = paragraph.text
        if not (text.isascii() and text.replace("\t", " ").isprintable()):
            text = normal_text(text)
        if not paragraph.cells and re.fullmatch(INDENTED_ROW, text):
            text = text.expandtabs(TAB_STOP)
        super().__init__(text, y, paragraph.type, paragraph.number)
        self.column_width = column_width
        self.cells = {0: text}
        self._separator = "\t"
        if paragraph.cells and text == paragraph.text:
            self.cells = paragraph.cells
        elif paragraph.cells:
            self.cells = {column: normal_text(cell) for column, cell in paragraph.cells.items()}
        elif any(mark in text for mark in f"\t{BARS}"):
            self.cells = _filled(re.split(f"[\t{BARS}]", text))
        elif "," in text or ";" in text:
            self._separator = max(",;", key=text.count)
            is_bare = text.replace(",", "").isalnum()  # as a grid's row is, for a quicker cut
            self.cells = _filled(text.split(",") if is_bare else re.split(r"[,;](?!\s)", text))

    @cached_property
    def tokens(self) -> Sequence[Token]:
        """Return the tokens, in reading order. An empty cell widens the gap before the next."""
        tokens = []
        for column, text in self.cells.items():
            follows_a_cell = column == 1 or column - 1 in self.cells
            before = self._separator if follows_a_cell else 2 * self._separator
            right = column * self.column_width
            for gap, word in re.findall(WORD_AFTER_GAP, text):
                left = right + len(gap) * CHARACTER
                right = left + text_width(word) * CHARACTER
                tokens.append(Token(word, left, right, before + gap if column else gap, self.type))
                before = ""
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
    return bool(re.fullmatch(RULE_OR_FENCE, line))


def paragraphs(text: str, type: Type = BODY, number: int | None = None) -> list[Paragraph]:
    """Return a paragraph for each line of `text`."""
    return [Paragraph(line, type, number) for line in text.splitlines()]


def set_apart(content: Iterable[Paragraph]) -> list[Paragraph]:
    """Return `content` with a gap above it and below it."""
    return [GAP, *content, GAP]


def text_table(rows: Iterable[tuple[int, dict[int, str]]]) -> list[Paragraph]:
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


def table(rows: Sequence[Sequence[TableCell]]) -> list[Paragraph]:
    """Return a line for each row. A cell of many lines, such as a list, follows the table."""
    is_even = len({len(cells) for cells in rows if len(cells) > 1}) == 1  # so spans only pad
    lines, tall = [], []
    for cells in rows:
        placed, column = {}, 0
        for content, span in cells:
            placed[column] = content
            is_letter = len(content) == 1 and re.fullmatch(LONE_LETTER, content[0].text)
            column += 1 if is_even or is_letter else span
        line, *below = _row(placed)
        lines.append(line)
        tall += below
    return lines + tall


def _row(cells: Mapping[int, Paragraphs]) -> list[Paragraph]:
    """Return a row's cells as one line; then each that may hold a list or a grid, set apart."""
    written = {column: [p for p in cell if p.text.strip()] for column, cell in cells.items()}
    texts_alone = [lines[0].text.strip() for lines in written.values() if len(lines) == 1]
    has_a_word = any(len(text) > 1 or text.isdigit() for text in texts_alone)
    has_a_word &= sum(len(text) == 1 for text in texts_alone) < FEWEST_ALIKE
    short: dict[int, Paragraph] = {}
    tall = []
    for column, lines in written.items():
        is_square = len(lines) >= FEWEST_ALIKE and len({len(line.text) for line in lines}) == 1
        is_text = len(lines) <= LONGEST_CLUE or all(re.search(SMALL_WORD, p.text) for p in lines)
        if len(lines) == 1 or (lines and has_a_word and is_text and not is_square):
            short[column] = lines[0]._replace(text="\n".join(line.text for line in lines))
        elif lines:
            tall += set_apart(cells[column])
    if list(short) in ([], [0]):  # a lone cell only frames a line, or a row of a table inside it
        return [short.get(0, GAP), *tall]
    filled = list(short.values())
    texts = {column: paragraph.text.strip() for column, paragraph in short.items()}
    type = Type(mode(each.type.size for each in filled), all(each.type.bold for each in filled))
    return [Paragraph("\t".join(texts.values()), type, filled[0].number, texts), *tall]


def text_pages(text: str) -> list[Page]:
    """Return the one page of plain text or Markdown. A ruled line or a code fence leaves a gap."""
    lines = text.splitlines()
    content = []
    for index, line in enumerate(lines):
        names_separator = index == 0 and re.fullmatch(r"sep=.", line)
        is_inner_rule = 0 < index < len(lines) - 1 and line.strip() and is_blank(line)
        is_in_table = is_inner_rule and all(set(BARS) & set(lines[index + n]) for n in (-1, 1))
        if not (names_separator or is_in_table):
            content.append(_paragraph(line, index + 1))
    return [page_of(content)]


def _paragraph(text: str, number: int) -> Paragraph:
    """Return a line without the marks that Markdown, a spreadsheet or a program put round it."""
    if text.isalnum():  # as each line of a long list is
        return Paragraph(text, BODY, number)
    if re.fullmatch(PROGRAM_LIST, text):
        text = re.sub(PROGRAM_MARKS, "", text)
    if '"' in text and " = " not in text.partition('"')[0]:  # a clue keeps its own
        text = re.sub(QUOTED_FIELD, lambda field: field[1] + field[2].replace('""', '"'), text)
    if text.count("**") % 2 == 0:
        text = text.replace("**", "")
    if heading := re.match(HEADING, text):
        return Paragraph(text[heading.end() :], Type.of_heading(len(heading[1])), number)
    return Paragraph(text, BODY, number)


def csv_pages(text: str) -> list[Page]:
    """Return the one page of a table. Its delimiter is the one declared, or else the commonest."""
    if declared := re.match(DECLARED_DELIMITER, text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max(",;\t", key=re.sub(r'"[^"]*"', "", text).count)
    if delimiter == "," and ", " in text and '"' not in text:
        text = _with_quotes(text)
    lines = io.StringIO(text, newline=None)
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    rows, number = [], 1  # of the line that a record starts on
    try:
        for record in records:
            rows.append((number, {column: cell for column, cell in enumerate(record) if cell}))
            number = records.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"expected CSV, found a damaged record: {error}", number) from None
    return [page_of(text_table(rows))]


def _with_quotes(text: str) -> str:
    """Quote the cells of a typed row whose bare commas fill the table: its others are prose."""
    rows = [re.split(",(?! )", line) for line in text.splitlines()]
    width = max(2, *map(len, rows))
    full = [[f'"{cell.strip()}"' for cell in row] if len(row) == width else row for row in rows]
    return "\n".join(map(",".join, full))
