"""What a person sees in a file is read, and nothing else; an error names the true cause."""

import struct
import sys
from datetime import datetime, time
from random import Random
from string import ascii_uppercase

import docx
import pypdfium2
import pytest
import typst
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from helpers import ROOT
from in_process import refusal, run
from openpyxl import Workbook
from writers import members_of, ods, ods_cell, pdf, saved, zipped

from wordsearch import PuzzleError
from wordsearch.inputs.formats import pdf as pdf_format
from wordsearch.inputs.formats import word
from wordsearch.inputs.formats.spreadsheets import workbook_pages
from wordsearch.inputs.puzzles import read_puzzles

EXAMPLES = ROOT / "tests" / "worksheets"
SCANS = "wordsearch.inputs.pictures.scans"
GRID = ("WHALEIMQ", "ZCORALIW", "KIJTIDEM", "SHELLWIV", "BXPNGUFY", "MANCHORI", "IWDRJKOT")
WORDS = ["ANCHOR", "CORAL", "SHELL", "TIDE", "WHALE"]
RIGHT = [(GRID, WORDS)]


def read(content, name):
    return [(w.puzzle.grid, sorted(w.puzzle.words)) for w in read_puzzles(content, name)]


def cells_of(pages):
    return [line.cells for page in pages for line in page.lines]


def texts_of(pages):
    return [line.text.strip() for page in pages for line in page.lines]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (7, "000", "007"),
        (7, "@", "7"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "00.00", "02.50"),
        (1234.5, "#,##0.00_);[Red](#,##0.00)", "1,234.50"),
        (3, '"Week "0', "Week 3"),
        (5, '"$"#,##0', "$5"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "# ?/?", "0.5"),
        (datetime(2024, 1, 5), "dd/mm/yyyy", "05/01/2024"),
        (datetime(2024, 1, 5), "[$-409]mmmm\\ d\\,\\ yyyy;@", "January 5, 2024"),
        (datetime(2024, 1, 5), "DDDD", "Friday"),
        (datetime(2024, 1, 5), '"day" d', "day 5"),
        (time(9, 5), "h:mm", "9:05"),
        (time(21, 5), "h:mm AM/PM", "9:05 PM"),
        (time(0, 7, 5), "mm:ss", "07:05"),
        (2.5, "0", "3"),
        ("secret", ";;;", None),
    ],
)
def test_a_cell_gives_what_it_shows(value, code, shown):
    book = Workbook()
    book.active.cell(1, 1, value).number_format = code
    assert texts_of(workbook_pages(saved(book), True)) == ([shown] if shown else [])


def workbook(column_of=lambda row, column: column + 1, listed=True):
    book = Workbook()
    for row, letters in enumerate(GRID, 1):
        for column, letter in enumerate(letters):
            book.active.cell(row, column_of(row, column), letter)
    for row, entry in enumerate(WORDS if listed else (), 10):
        book.active.cell(row, 1, entry.lower())
    return book, book.active


def test_hidden_sheets_rows_and_columns_are_not_read():
    book, sheet = workbook(lambda row, column: column + (1 if column < 4 else 3))
    sheet["E1"], sheet["F2"], sheet["F11"] = "Q", "#REF!", "bucket"
    sheet.column_dimensions.group("E", "F", hidden=True)
    sheet.insert_rows(4, 5)
    for row in range(4, 9):
        sheet.cell(row, 1, "#N/A")
        sheet.row_dimensions[row].hidden = True
    for state in "hidden", "veryHidden":
        book.create_sheet().sheet_state = state
        book.worksheets[-1]["A1"] = "#N/A"
    assert read(saved(book), "a.xlsx") == RIGHT


def test_a_gap_beside_many_hidden_rows_is_still_a_gap():
    book = Workbook()
    for row, text in (1, "a"), (20, "b"), (21, "c"):
        book.active.cell(row, 1, text)
    book.active.row_dimensions.group(3, 19, hidden=True)
    a, b, c = workbook_pages(saved(book), True)[0].lines
    assert b.y - a.y > c.y - b.y


def test_a_sliver_of_a_column_changes_nothing_but_its_text_is_read():
    book, sheet = workbook(lambda row, column: column + (2 if column < 4 else 3))
    sheet.column_dimensions["A"].width = sheet.column_dimensions["F"].width = 0.4
    assert read(saved(book), "a.xlsx") == RIGHT


def test_a_narrow_column_with_text_keeps_its_place():
    book = Workbook()
    book.active.append(["cat", "cow"])
    book.active.column_dimensions["A"].width = 0.4
    assert cells_of(workbook_pages(saved(book), True)) == [{0: "cat", 1: "cow"}]


@pytest.mark.parametrize("wide", [lambda row: 3, lambda row: row], ids=["one column", "uneven"])
def test_a_merged_letter_changes_nothing(wide):
    book, sheet = workbook(lambda row, column: column + (1 if column < wide(row) else 2))
    for row in range(1, len(GRID) + 1):
        sheet.merge_cells(None, row, wide(row), row, wide(row) + 1)
    assert read(saved(book), "a.xlsx") == RIGHT


@pytest.mark.parametrize("between", ["\n", ", "])
@pytest.mark.parametrize("side", [0, 1])
def test_a_list_may_be_in_a_cell_that_spans_the_rows(between, side):
    listed = between.join(WORDS).lower()
    book, sheet = workbook(lambda row, column: column + 2, listed=False)
    column = (1, 10)[side]
    sheet.cell(1, column, listed)
    sheet.merge_cells(None, 1, column, len(GRID), column)
    assert read(saved(book), "a.xlsx") == RIGHT

    document = docx.Document()
    table = document.add_table(len(GRID), 9)
    for row, letters in zip(table.rows, GRID, strict=True):
        for cell, letter in zip(row.cells[1 - side :], letters, strict=False):
            cell.text = letter
    table.cell(0, 8 * side).merge(table.cell(len(GRID) - 1, 8 * side)).text = listed
    assert read(saved(document), "a.docx") == RIGHT

    rows = ["".join(f"<td>{letter}" for letter in letters) for letters in GRID]
    tall = "<td rowspan=7 colspan=2>" + listed.replace("\n", "<br>")
    rows[0] = rows[0] + tall if side else tall + rows[0]
    assert read("<table><tr>" + "<tr>".join(rows), "a.html") == RIGHT


def test_an_old_workbook_is_read_as_it_is_seen():
    pages = workbook_pages((EXAMPLES / "partly-hidden.xls").read_bytes(), True)
    assert cells_of(pages) == [{0: "A", 1: "B", 2: "C"}, {0: "007", 1: "5 Jan 2024", 2: "True"}]


def test_an_ods_file_is_read_as_it_is_seen():
    styles = (
        '<s:style s:name="off"><s:table-properties table:display="false"/></s:style>'
        '<s:style s:name="thin"><s:table-column-properties s:column-width="0.05cm"/></s:style>'
    ).replace("<s:style", '<s:style xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0"')
    columns = '<table:table-column table:number-columns-repeated="3"/>'
    columns += '<table:table-column table:visibility="collapse"/>'
    columns += '<table:table-column table:style-name="thin"/>'
    cells = ods_cell("A").replace("cell", 'cell table:number-columns-spanned="2"', 1)
    cells += ods_cell("no").replace("table-cell", "covered-table-cell")
    cells += "".join(map(ods_cell, ["B", "no", "", "C"]))
    hidden = f'<table:table-row table:visibility="filter">{ods_cell("no")}</table:table-row>'
    rows = f"{columns}<table:table-row>{cells}</table:table-row>{hidden}</table:table>"
    rows += f'<table:table table:style-name="off"><table:table-row>{ods_cell("no")}'
    members = members_of(ods([], rows + "</table:table-row>"))
    content = members["content.xml"].decode().replace("<office:body>", styles + "<office:body>")
    pages = workbook_pages(zipped({"content.xml": content}), True)
    assert cells_of(pages) == [{0: "A", 1: "B", 2: "C"}]


def test_an_error_value_names_its_cell():
    book, sheet = workbook()
    sheet["AB3"] = "#DIV/0!"
    for data, says in (
        (saved(book), "sheet 'Sheet', cell AB3: .* #DIV/0!"),
        (ods([["cat"], ["", "#N/A"]]), "sheet 'Week 1', cell B2: .* #N/A"),
        ((EXAMPLES / "error-value.xls").read_bytes(), "sheet 'Week 1', cell B2: .* #N/A"),
    ):
        with pytest.raises(PuzzleError, match=says):
            read_puzzles(data, "a.xlsx")


def word_file(body):
    document = docx.Document()
    for name, kind in ("Key", WD_STYLE_TYPE.PARAGRAPH), ("Hint", WD_STYLE_TYPE.CHARACTER):
        document.styles.add_style(name, kind).font.hidden = True
    document.styles.add_style("Subkey", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Key"]
    document.element.body[:0] = parse_xml(f"<w:body {nsdecls('w')}>{body}</w:body>")
    return saved(document)


def run_of(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


SUBKEY = '<w:pPr><w:pStyle w:val="Subkey"/></w:pPr>'


@pytest.mark.parametrize(
    ("paragraph", "seen"),
    [
        (run_of("ca") + run_of("r", "<w:vanish/>") + run_of("t"), ["cat"]),
        (run_of("no", '<w:rStyle w:val="Hint"/>'), []),
        (SUBKEY + run_of("no"), []),
        (SUBKEY + run_of("no") + run_of("cat", '<w:vanish w:val="false"/>'), ["cat"]),
        (f"<w:moveFrom>{run_of('no')}</w:moveFrom><w:moveTo>{run_of('cat')}</w:moveTo>", ["cat"]),
        (f"{run_of('c')}<w:del><w:r><w:tab/></w:r></w:del><w:ins>{run_of('at')}</w:ins>", ["cat"]),
        (f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:del>{run_of('no')}</w:del>", []),
    ],
)
def test_hidden_and_deleted_text_in_word_is_not_read_and_leaves_no_gap(paragraph, seen):
    body = "".join(f"<w:p>{each}</w:p>" for each in (run_of("a"), paragraph, run_of("z")))
    (page,) = word.pages(word_file(body), True)
    assert texts_of([page]) == ["a", *seen, "z"]
    assert page.lines[1].follows(page.lines[0])


def word_table(widths, rows):
    """Each row is its settings, and the text and the span of each cell."""
    cell = '<w:tc><w:tcPr><w:gridSpan w:val="{}"/></w:tcPr><w:p>{}</w:p></w:tc>'.format
    body = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    body = f"<w:tblGrid>{body}</w:tblGrid>"
    for settings, cells in rows:
        own = "".join(cell(span, run_of(text)) for text, span in cells)
        body += f"<w:tr><w:trPr>{settings}</w:trPr>{own}</w:tr>"
    return word_file(f"<w:tbl>{body}</w:tbl>")


BEFORE, AFTER = '<w:gridBefore w:val="1"/>', '<w:gridAfter w:val="1"/>'
A, B, C = ("A", 1), ("B", 1), ("C", 1)


@pytest.mark.parametrize(
    ("widths", "rows", "columns"),
    [
        ([9, 400, 400, 9], [(AFTER, [("A", 2), B]), (BEFORE, [A, ("B", 2)])], [[0, 1], [0, 1]]),
        ([400] * 3, [(BEFORE + AFTER, [B]), ("", [A, B, C])], [[1], [0, 1, 2]]),
        ([400, 9, 400], [("", [A, ("", 1), B]), ("", [("A", 2), B])], [[0, 1], [0, 1]]),
        ([400] * 4, [("", [("", 2), A, B]), ("", [("", 1), ("", 1), A, B])], [[2, 3], [2, 3]]),
        ([400] * 4, [("", [("A", 2), B, C]), ("", [("cat", 3), A])], [[0, 1, 2], [0, 3]]),
        ([900] * 3, [("", [("cat", 2), B]), ("", [("cow", 1), ("B", 2)])], [[0, 1], [0, 1]]),
        ([400] * 2, [("<w:del/>", [A, B]), ("", [A, B])], [[0, 1]]),
    ],
)
def test_the_padding_of_a_word_table_moves_no_cell(widths, rows, columns):
    assert list(map(list, cells_of(word.pages(word_table(widths, rows), True)))) == columns


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_named_with_a_cure_that_works(encoding):
    data = "2 3\nC A T\nD O G\nCAT\n".encode(encoding)
    said = refusal(stdin=data)
    assert "found UTF-16 text" in said
    assert run(*said.split()[-2:], stdin=data).stdout.startswith("CAT (0,0)")


def test_a_password_or_a_strict_word_file_is_named():
    xls = bytearray((EXAMPLES / "error-value.xls").read_bytes())
    struct.pack_into("<H", xls, xls.index(b"\x09\x08\x10\0") + 20, 0x2F)  # a FILEPASS record
    locked = {"content.xml": b"\x8f\0", "META-INF/manifest.xml": "<manifest:encryption-data/>"}
    plain, strict = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml"
    members = members_of(word_file(""))
    members["_rels/.rels"] = members["_rels/.rels"].replace(plain, strict + b"/officeDocument")
    for data, name, says in (
        (bytes(xls), "a.xls", "password-protected"),
        (zipped(locked), "a.ods", "password-protected"),
        (zipped(members), "a.docx", "saved as Strict .* ordinary"),
    ):
        with pytest.raises(PuzzleError, match=says):
            read_puzzles(data, name)


def test_text_outside_the_crop_box_is_not_read():
    places = [(450, 450), (50, 450), (850, 450), (450, 50), (450, 850)]
    book = pypdfium2.PdfDocument(pdf([[(x, y, 12, "sans", f"at{x}") for x, y in places]]))
    book[0].set_cropbox(100, 100, 800, 800)
    assert texts_of(pdf_format.pages(saved(book), True)) == ["at450"]


FITTED = {
    "to its width": "text(size: calc.min(30pt, 20pt * (13pt / wide)), it)",
    "only if too wide": "text(size: calc.min(20pt, 20pt * (16pt / wide)), it)",
    "stretched": "scale(x: 100% * (22pt / wide), it)",
    "to fill it": "scale(x: 100% * (26pt / wide), y: 150%, it)",
}


@pytest.mark.parametrize("way", FITTED)
def test_a_pdf_may_have_each_letter_scaled_to_fit_its_cell(way):
    source = f"""#set text(size: 20pt)
    #let fit(it) = context {{ let wide = measure(it).width; {FITTED[way]} }}
    #grid(columns: (26pt,) * 8, rows: 26pt, align: center + horizon,
      .."{"".join(GRID)}".clusters().map(fit))
    #text(size: 12pt)[{", ".join(WORDS).lower()}]"""
    assert read(typst.compile(source.encode(), ignore_system_fonts=True), "a.pdf") == RIGHT


def prose(seed):
    random = Random(seed)
    words = "the a pupils I read of many long books (NASA) in class, 1999 and then wrote.".split()
    lines = [" ".join(random.choices(words, k=12)) for _ in range(30)]
    return [(50, 50 + 14 * n, 11, "serif", line) for n, line in enumerate(["Chapter", *lines])]


def test_a_pdf_of_prose_is_refused_without_recognition_or_placing_its_letters(monkeypatch):
    monkeypatch.setitem(sys.modules, SCANS, None)
    data = pdf([[(50, 50, 30, "bold", "A report")], prose(1), prose(2)])
    with pytest.raises(PuzzleError, match="grid") as caught:
        read_puzzles(data, "a.pdf")
    assert "picture" not in str(caught.value)
    with pytest.raises(PuzzleError, match=r"found none in its text$"):
        read_puzzles(pdf([prose(1)]), "a.pdf")
    assert texts_of(pdf_format.pages(data, True, for_a_grid=True)) == ["A report"]
    assert len(texts_of(pdf_format.pages(data, True))) == 63


@pytest.mark.parametrize("between", ["", " "])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_grid_among_prose_is_found_and_then_all_the_prose_is_read(between, case):
    rows = [(50, 520 + 20 * n, 12, "mono", case(between.join(r))) for n, r in enumerate(GRID)]
    data = pdf([prose(1) + rows + [(50, 720, 12, "sans", ", ".join(WORDS).lower())], prose(2)])
    assert read(data, "a.pdf") == RIGHT
    assert all(page.lines for page in pdf_format.pages(data, True, for_a_grid=True))


def test_a_pdf_with_nothing_drawn_is_refused_without_recognition(monkeypatch):
    monkeypatch.setitem(sys.modules, SCANS, None)
    with pytest.raises(PuzzleError, match=r"found none in its text$"):
        read_puzzles(pdf([[(50, 50, 30, "bold", "A report")]]), "a.pdf")


def test_only_a_page_that_may_draw_letters_needs_a_look():
    def needs_a_look(data):
        return bool(pdf_format.pages(data, True)[0].likeness)

    def drawing(shape):
        return typst.compile(f"#grid(columns: 8, ..({shape},) * 56)".encode())

    letters = [[(50, 50, 12, "sans", ascii_uppercase)]]
    assert needs_a_look(pdf(letters, garbled=True)) and not needs_a_look(pdf(letters))
    assert needs_a_look(drawing("circle(radius: 5pt)"))
    assert not needs_a_look(drawing("rect(width: 9pt, height: 9pt)"))


@pytest.mark.parametrize(("strips", "needs_a_look"), [(1, False), (5, True)])
def test_a_scan_in_strips_needs_a_look_and_a_banner_does_not(strips, needs_a_look):
    book = pypdfium2.PdfDocument(pdf([[]]))
    page = book[0]
    for number in range(strips):
        image = pypdfium2.PdfImage.new(book)
        image.set_bitmap(pypdfium2.PdfBitmap.new_native(400, 40, pypdfium2.raw.FPDFBitmap_Gray))
        image.set_matrix(pypdfium2.PdfMatrix().scale(400, 40).translate(0, 40 * number))
        page.insert_obj(image)
    page.gen_content()
    assert bool(pdf_format.pages(saved(book), True)[0].likeness) == needs_a_look
