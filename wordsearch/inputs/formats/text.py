"""Read plain text and Markdown: one page, with a line for each line that has something to say."""

import re

from ..page import BARS, BODY, Page, Type
from .flow import Paragraph, is_blank, page_of

QUOTED_FIELD = r'(?<![^,;\t])( *)"([^"]*(?:""[^"]*)*)" *(?![^,;\t])'
HEADING = r"\s*(#{1,6}) +(?=\S\S|\S \S\S)"  # but not a row that begins with a hole
HEADING_LEVELS = 7  # so `#` is nearly twice the size of body type, and `######` just above it
PROGRAM_LIST = r"""\s*\[+ *(['"]).*\1 *\]+,?\s*"""  # ['A', 'B', 'C'],
PROGRAM_MARKS = r"""[][]|(?<!\w)['"]|['"](?!\w)"""


def pages(text: str) -> list[Page]:
    """Return the one page of `text`. A blank line, a ruled line or a code fence leaves a gap."""
    lines = text.splitlines()
    content = []
    for index, line in enumerate(lines):
        names_separator = index == 0 and re.fullmatch(r"sep=.", line)
        if not (names_separator or _is_rule_in_table(lines, index)):
            content.append(_paragraph(line, index + 1))
    return [page_of(content)]


def _is_rule_in_table(lines: list[str], index: int) -> bool:
    """Tell whether this is a ruled line between two rows of a table with bars."""
    if not (0 < index < len(lines) - 1 and is_blank(lines[index]) and lines[index].strip()):
        return False
    return all(re.search(f"[{BARS}]", lines[beside]) for beside in (index - 1, index + 1))


def _paragraph(text: str, number: int) -> Paragraph:
    """Return a line without the marks that Markdown, a spreadsheet or a program put round it."""
    if text.isalnum() or is_blank(text):
        return Paragraph(text, BODY, number)
    if re.fullmatch(PROGRAM_LIST, text):
        text = re.sub(PROGRAM_MARKS, "", text)
    if '"' in text:
        text = re.sub(QUOTED_FIELD, lambda field: field[1] + field[2].replace('""', '"'), text)
    if text.count("**") % 2 == 0:
        text = text.replace("**", "")
    if heading := re.match(HEADING, text):
        size = 2 - len(heading[1]) / HEADING_LEVELS
        return Paragraph(text[heading.end() :], Type(size, bold=True), number)
    return Paragraph(text, BODY, number)
