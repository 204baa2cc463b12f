"""Each rule by which a web page, a Word file or a PDF becomes lines of text."""

import io
from string import ascii_uppercase

import docx
import pytest
from docx.oxml import parse_xml
from docx.shared import Pt
from writers import pdf

from wordsearch import PuzzleError
from wordsearch.inputs.formats import pdf as pdf_format
from wordsearch.inputs.formats import web, word
from wordsearch.inputs.formats.pdf import Glyph, lines_of
from wordsearch.inputs.page import Type


def texts(lines):
    """Each line's text, with a bar for a break between cells or columns."""
    return [line.text.strip("\t ").replace("\t", "|") for line in lines]


def web_lines(html):
    (page,) = web.pages(html)
    return page.lines


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<p>a\n  b<br>c<p>d &amp; e", ["a b", "c", "d & e"]),
        ("<pre>a  b\nc</pre>", ["a  b", "c"]),
        ("<p>ca<b>t</b> <a>dog</a>", ["cat dog"]),
        ("<a><div>cat</div><div>dog</div></a>", ["cat", "dog"]),
        ("<span>cat</span><span>dog</span><span>pig</span>", ["cat|dog|pig"]),
        ("<i>cat</i>, <i>dog</i>, <i>pig</i>", ["cat, dog, pig"]),
        ("<script>a</script><style>b</style><nav>c</nav><title>d</title>e", ["e"]),
        ("<select>" + "<option>a" * 300 + "</select>b", ["b"]),
        ('<p hidden>a<p style="display: none">b<p>c', ["c"]),
        ("<p hidden>a<div>b</div>", ["b"]),
        ("<ul><li hidden>a<li>b</ul><dl><dt hidden>c<dd>d</dl>", ["b", "d"]),
        ("<img hidden>a</b></body>b", ["ab"]),
        ("<table><caption>t</caption><tbody><tr><th>a<td>b<tr><td>c<td>d", ["t", "a|b", "c|d"]),
        ("<table><tr><td>a<td>x<br>y<tr><td>b</table>", ["a", "b", "x", "y"]),
        ("<table><tr><td>a<td rowspan=2>x<tr><td>b</table>", ["a|x", "b"]),
        ("<div><p>A<p>CH<p>C</div>", ["A|CH|C"]),
        ("<div><p>A<p>CAT<p>C</div>", ["A", "CAT", "C"]),
        ("<ul><li>A<li>B<li>C</ul>", ["A", "B", "C"]),
        ("<div>x<p>A<p>B<p>C</div>", ["x", "A", "B", "C"]),
        (
            '<svg><text x=9 y=10>D</text><g><text x=10 y=2>B</text></g><text x=9 y="2px">A',
            ["A|B", "D"],
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_web_page_gives_what_a_browser_shows(html, lines):
    assert texts(web_lines(html)) == lines


@pytest.mark.parametrize(
    ("count", "declared", "width"),
    [
        (25, [], 25),
        (40, [], 40),
        (36, [9], 9),
        (36, [9, 3, 7], 9),  # others do not fit: the page's own columns, say
    ],
)
def test_boxes_of_letters_are_wrapped_as_a_style_says(count, declared, width):
    style = "".join(f"a {{grid-template-columns: repeat({n}, 1fr)}}" for n in declared)
    lines = web_lines(f"<style>{style}</style><div>{'<div>A</div>' * count}</div>")
    assert texts(lines) == ["|".join("A" * width)] * (count // width)


def boxed(letters, after):
    return "<div>" + "".join(f"<div>{letter}</div>" for letter in letters) + "</div>" + after


def test_a_square_is_read_if_the_words_of_the_page_bear_it_out():
    assert len(web_lines(boxed("RABBIT" + "OQQQQQSQQQQQE" + "Q" * 17, "<p>rabbit, rose"))) == 6 + 1


@pytest.mark.parametrize(
    "html",
    [
        boxed("XXXRABBITHORSEXXXX" + "Q" * 18, "<p>rabbit, horse"),
        boxed("RABBIT" + "Q" * 30, "<p>rabbit"),  # which nine to a row would hold too
        boxed("Q" * 49, ""),
        boxed("Q" * 80, ""),
        boxed("Q" * 36, "<style>a{columns: repeat(9)} b{columns: repeat(4)}</style>"),
        boxed("Q" * 100, "<style>a{columns: repeat(25)}</style>"),
    ],
    ids=range(6),
)
def test_rows_of_boxes_are_never_guessed(html):
    with pytest.raises(PuzzleError, match="print the page as a PDF"):
        web_lines(html)


def test_headings_and_bold_lines_of_a_web_page_have_their_type():
    lines = web_lines("<h1>a</h1><h3>b</h3><p><b>c</b><p><b>d</b> e<table><tr><th>f")
    types = [line.tokens[0].type for line in lines]
    assert [each.bold for each in types] == [True, True, True, False, True]
    assert types[0].size > types[1].size > types[2].size == types[3].size


@pytest.mark.parametrize("between", ["<hr>", "<br>", "<footer></footer>"])
def test_a_rule_or_a_blank_line_leaves_a_gap_in_a_web_page(between):
    first, second, third = web_lines(f"<div>hen</div><div>pig</div>{between}<div>cat</div>")
    assert third.y - second.y > second.y - first.y


def test_a_block_of_several_lines_is_set_apart_in_a_web_page():
    above, first, second = web_lines("<p>Farm</p><ul><li>cat<li>cow</ul>")
    assert first.y - above.y > second.y - first.y


def test_tags_that_nest_without_end_are_refused():
    with pytest.raises(PuzzleError, match="line 2: expected HTML, found tags nested"):
        web.pages("\n" + "<div>" * 5000)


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
