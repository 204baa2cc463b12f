"""Each rule by which a Word file or a PDF becomes lines of text."""

import io
from string import ascii_uppercase

import docx
import pytest
from docx.oxml import parse_xml
from docx.shared import Pt
from writers import pdf

from wordsearch.inputs.formats import pdf as pdf_format
from wordsearch.inputs.formats import word
from wordsearch.inputs.formats.pdf import Glyph, lines_of
from wordsearch.inputs.page import Type


def texts(lines):
    """Each line's text, with a bar for a break between cells or columns."""
    return [line.text.strip("\t ").replace("\t", "|") for line in lines]


def word_lines(document):
    document.save(file := io.BytesIO())
    (page,) = word.pages(file.getvalue(), True)
    return page.lines


def test_a_word_file_gives_paragraphs_tables_and_text_boxes_in_order():
    document = docx.Document()
    document.add_paragraph("a\tb\nc")
    document.add_table(1, 2).rows[0].cells[1].text = "d"
    box = "<w:txbxContent><w:p><w:r><w:t>box</w:t></w:r></w:p></w:txbxContent>"
    names = f'xmlns:w="{word.W[1:-1]}" xmlns:mc="{word.FALLBACK[1:].split("}")[0]}"'
    run = f"<w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t>{box}<mc:Fallback>{box}</mc:Fallback>"
    document.add_paragraph()._p.append(parse_xml(f"<w:r {names}>{run}</w:r>"))
    assert texts(word_lines(document)) == ["a|b", "c", "d", "x-ray", "box"]


def test_a_merged_cell_in_a_word_table_keeps_the_columns_after_it():
    document = docx.Document()
    table = document.add_table(2, 3)
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(0, 2).text = table.cell(1, 2).text = "a"
    upper, lower = word_lines(document)
    assert upper.tokens[0].left == lower.tokens[0].left


def test_a_run_in_a_word_file_overrides_its_style():
    document = docx.Document()
    document.add_paragraph("plain")
    document.add_heading("heading", 1)
    run = document.add_heading("", 1).add_run("own")
    run.bold, run.font.size = False, Pt(22)
    plain, heading, own = (line.tokens[0].type for line in word_lines(document))
    assert (plain.bold, heading.bold, own.bold) == (False, True, False)
    assert plain.size < heading.size < own.size == 2 * plain.size


def pdf_lines(*drawn, **options):
    (page,) = pdf_format.pages(pdf([drawn], **options), True)
    return page.lines


@pytest.mark.parametrize("turned", [False, True])
def test_a_pdf_is_read_by_where_its_text_stands(turned):
    drawn = [(300, 200, 12, "sans", "pig"), (99, 200, 12, "sans", "ice cream")]
    lines = pdf_lines(*drawn, (99, 100, 20, "bold", "Farm"), turned=turned)
    assert texts(lines) == ["Farm", "ice cream|pig"]
    assert [line.tokens[0].type for line in lines] == [Type(20, True), Type(12, False)]


def test_a_little_text_that_is_turned_another_way_is_left_out():
    data = pdf([[(99, 100, 12, "sans", "upright"), (99, 200, 12, "sans", "up")]])
    (page,) = pdf_format.pages(data.replace(b"99.00 700.00 Td", b"0 1 -1 0 9 9 Tm"), True)
    assert texts(page.lines) == ["upright"]


def test_a_pdf_whose_text_is_all_invisible_has_none():
    assert pdf_lines((99, 100, 20, "sans", "Farm"), hidden=True) == []


def glyph(text, left, width=0.5, base=0):
    return Glyph(text, left, left + width, base, Type(1))


def set_in(text, space=0.25, width=0.45):
    """Glyphs from left to right, with room for each space but no glyph."""
    glyphs, left = [], 0
    for char in text:
        if char != " ":
            glyphs.append(glyph(char, left, width))
        left += space if char == " " else width
    return glyphs


CELLS = [
    glyph(c, n * 0.7 - w / 2, w)
    for n, (c, w) in enumerate(zip("WIMAN", [0.68, 0.3, 0.68, 0.6, 0.6], strict=True))
]
GLYPHS = {
    "a letter drawn twice": ([glyph("A", 0), glyph("A", 0.05), glyph("B", 0.5)], ["AB"]),
    "a narrow letter and its twin": ([glyph("l", 0, 0.2), glyph("l", 0.2, 0.2)], ["ll"]),
    "an accent drawn apart": ([glyph("E", 0), glyph("\u0301", 0.1, 0.2, -0.5)], ["É"]),
    "an accent that repeats its letter": ([glyph("कि", 0), glyph("कि", 2, 0)], ["कि"]),
    "a ligature in one box": ([glyph("f", 0), glyph("f", 0), glyph("i", 0)], ["ffi"]),
    "a ligature as one code": ([glyph("\ufb01", 0), glyph("n", 0.5)], ["fin"]),
    "lam and alef": ([glyph("ا", 0), glyph("ل", 0)], ["لا"]),
    "half characters": ([glyph("\ud840", 0), glyph("\udc00", 0)], ["\U00020000"]),
    "a control code": ([glyph("a", 0), glyph("\x03", 0.5)], ["a\ufffd"]),
    "a raised letter": (
        [glyph("a", 0), glyph("b", 0.5, base=0.2), glyph("c", 0, base=1)],
        ["ab", "c"],
    ),
    "a sloping line": (
        [glyph(c, n / 2, base=n / 50) for n, c in enumerate(ascii_uppercase)],
        [ascii_uppercase],
    ),
    "a thin space": ([glyph("a", 0), glyph(" ", 0.5, 0.1), glyph("b", 0.6)], ["a b"]),
    "a wide gap": (set_in("ab cd", 0.7), ["ab|cd"]),
    "a typewriter's space": (set_in("ab cd", 0.6, 0.6), ["ab cd"]),
    "a justified line": (set_in("ab cd ef", 0.9), ["ab cd ef"]),
    "even columns": (set_in("ab cd ef", 2), ["ab|cd|ef"]),
    "cells that nearly touch": (CELLS, ["W I M A N"]),
    "a typewritten phrase with drawn spaces": (
        [glyph(c, n * 0.6, 0.45 if c == "i" else 0.54) for n, c in enumerate("big fig")],
        ["big fig"],
    ),
    "a Hebrew phrase on a Latin page": (set_in("A ab םלוע םולש"), ["A ab שלום עולם"]),
    "a Latin phrase on a Hebrew page": (set_in("ice cream ב  א", 0.3), ["א|ב ice cream"]),
}


@pytest.mark.parametrize("case", GLYPHS)
def test_glyphs_are_gathered_into_words_and_lines(case):
    glyphs, lines = GLYPHS[case]
    assert texts(lines_of(glyphs)) == lines
