"""Read plain text and Markdown: one page, with a line for each line that has something to say."""

import re

from ..page import BARS, BODY, Line, Page, Type

QUOTED_FIELD = r'(?<![^,;\t])( *)"([^"]*(?:""[^"]*)*)" *(?![^,;\t])'
RULE_OR_FENCE = r"[-=_*~+|:`\u2010-\u2015\u2500-\u257f\s,;]*|\s*(?:```|~~~) ?\w*\s*"
HEADING = r"\s*(#{1,6}) +(?=\S\S|\S \S\S)"  # but not a row that begins with a hole
PROGRAM_LIST = r"""\s*\[+ *(['"]).*\1 *\]+,?\s*"""  # ['A', 'B', 'C'],


def pages(text: str) -> list[Page]:
    """Return the one page of `text`. A blank line, a ruled line or a code fence leaves a gap."""
    written = text.splitlines()
    lines = []
    y = 0
    for index, line in enumerate(written):
        if is_blank(line):
            y += not _is_inside_table(written, index)
        elif not (index == 0 and re.fullmatch(r"sep=.", line)):
            y += 1
            lines.append(_line(line, y, index + 1))
    return [Page(lines)]


def is_blank(line: str) -> bool:
    """Tell whether `line` is empty, or only sets other lines apart."""
    return not line[:1].isalnum() and bool(re.fullmatch(RULE_OR_FENCE, line))


def _is_inside_table(lines: list[str], index: int) -> bool:
    """Tell whether this is a ruled line between two rows of a table with bars."""
    around = lines[max(0, index - 1) : index + 2 : 2]
    ruled = lines[index].strip() and 0 < index < len(lines) - 1
    return bool(ruled) and all(re.search(f"[{BARS}]", line) for line in around)


def _line(text: str, y: int, number: int) -> Line:
    """Return a line without the marks that Markdown, a spreadsheet or a program put round it."""
    if text.isalnum():
        return Line(text, y, number)
    if re.fullmatch(PROGRAM_LIST, text):
        text = re.sub(r"""[][]|(?<!\w)['"]|['"](?!\w)""", "", text)
    if '"' in text:
        text = re.sub(QUOTED_FIELD, lambda field: field[1] + field[2].replace('""', '"'), text)
    text = text.replace("**", "") if text.count("**") % 2 == 0 else text
    if heading := re.match(HEADING, text):
        return Line(text[heading.end() :], y, number, Type(2 - len(heading[1]) / 7, bold=True))
    return Line(text, y, number, BODY)
