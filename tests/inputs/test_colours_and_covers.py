"""Text that cannot be told from its ground, or is covered, is not read; all other text is."""

import io
import re
import struct

import docx
import pypdfium2
import pytest
import typst
import xlrd
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from helpers import ROOT
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Color, Font, GradientFill, PatternFill
from openpyxl.worksheet.table import Table
from PIL import Image
from writers import members_of, ods, ods_cell, pdf, saved, with_drawing, zipped

from wordsearch import PuzzleError
from wordsearch.inputs.formats import pdf as pdf_format
from wordsearch.inputs.formats import word
from wordsearch.inputs.formats.colours import WHITE, is_lost
from wordsearch.inputs.formats.spreadsheets import workbook_pages
from wordsearch.inputs.puzzles import read_puzzles


def words_of(pages):
    return " ".join(line.text for page in pages for line in page.lines).split()


def test_faint_grey_and_yellow_are_legible_and_near_white_is_not():
    inks = ["D9D9D9", "FFFF00", "f2f2f2", WHITE]
    assert [is_lost(ink, WHITE) for ink in inks] == [False, False, True, True]


COVER = "#place(dy: -4pt, rect(width: 60pt, height: 18pt, fill: {}))"


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("#text(white)[no] cat", "cat"),
        ("#text(luma(250))[no] #text(luma(210))[cat]", "cat"),
        ("#text(black.transparentize(100%))[no] cat", "cat"),
        ("#text(white, stroke: 0.5pt)[cat]", "cat"),
        ("#set page(fill: navy)\n#text(white)[cat] #text(navy)[no]", "cat"),
        ("#box(fill: black, inset: 4pt)[no #text(white)[cat]]", "cat"),
        ("#box(fill: gradient.linear(red, blue), inset: 4pt, text(white)[cat])", "cat"),
        ("#place[no go]" + COVER.format("white"), ""),
        ("#place[no go]" + COVER.format("white") + "#place[catkin]", "catkin"),
        ("#place[cat]" + COVER.format("yellow.transparentize(50%)"), "cat"),
        ("#place[cat]#place(dx: 0.2pt)[cat]", "cat"),
        ("#box(clip: true, height: 10pt)[cat \\ no]", "cat"),
        ("#set text(4pt)\nI . l - i 'a'", "I . l - i \u2018a\u2019"),
    ],
)
def test_a_pdf_gives_the_text_that_changes_its_looks(source, seen):
    data = typst.compile(source.encode(), ignore_system_fonts=True)
    assert words_of(pdf_format.pages(data, True)) == seen.split()


def test_a_page_of_dark_text_and_thin_frames_is_not_drawn(monkeypatch):
    monkeypatch.delattr(pdf_format, "TextMarks")
    data = typst.compile(b"#rect[cat] #rect(fill: red)", ignore_system_fonts=True)
    assert words_of(pdf_format.pages(data, True)) == ["cat"]


def test_a_layer_that_is_switched_off_is_not_read():
    data = b"""%PDF-1.5
    1 0 obj <</Type/Catalog /Pages 2 0 R
        /OCProperties <</OCGs [5 0 R] /D <</OFF [5 0 R]>>>>>> endobj
    2 0 obj <</Type/Pages /Kids [3 0 R] /Count 1>> endobj
    3 0 obj <</Type/Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents 4 0 R
        /Resources <</Properties <</Key 5 0 R>> /Font <</F 6 0 R>>>>>> endobj
    4 0 obj <<>> stream
    BT /F 12 Tf 20 90 Td (cat) Tj ET /OC /Key BDC BT /F 12 Tf 20 50 Td (no) Tj ET EMC
    endstream endobj
    5 0 obj <</Type/OCG /Name (Answers)>> endobj
    6 0 obj <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>> endobj
    trailer <</Root 1 0 R>>"""
    assert words_of(pdf_format.pages(data, True)) == ["cat"]


def test_the_reading_above_a_word_in_a_pdf_is_not_read():
    words = [(100, 100, 12, "sans", "BADGER"), (100, 119, 12, "sans", "OTTER")]
    readings = [(x + 9, y - 11, 6, "sans", "yomi") for x, y, *_ in words]
    small_print = [(100, 140, 6, "sans", "end")]
    data = pdf([words + readings + small_print])
    assert words_of(pdf_format.pages(data, True)) == ["BADGER", "OTTER", "end"]


def test_text_is_found_inside_a_form_and_on_a_turned_page():
    inner = pypdfium2.PdfDocument(pdf([[(100, 100, 20, "sans", "cat")]]))
    book = pypdfium2.PdfDocument.new()
    form = inner.page_as_xobject(0, book).as_pageobject()
    form.transform(pypdfium2.PdfMatrix().scale(0.5, 0.5).translate(90, 20))
    page = book.new_page(600, 800)
    page.insert_obj(form)
    page.gen_content()
    page.set_rotation(90)
    assert words_of(pdf_format.pages(saved(book), True)) == ["cat"]


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(runs, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def table(*cells, settings=""):
    rows = "".join(f"<w:tr><w:tc>{cell}</w:tc></w:tr>" for cell in cells)
    return f"<w:tbl><w:tblPr>{settings}</w:tblPr>{rows}</w:tbl>"


def shape(fill, content="", behind=0, left=0, width=0):
    box = f"<s:txbx><w:txbxContent>{content}</w:txbxContent></s:txbx>"
    own = f'<s:wsp xmlns:s="urn:s"><s:spPr><a:prstGeom prst="rect"/>{fill}</s:spPr>{box}</s:wsp>'
    drawing = f"<wp:positionH><wp:posOffset>{left * 12700}</wp:posOffset></wp:positionH>"
    drawing += f'<wp:extent cx="{width * 12700}" cy="400000"/><wp:wrapNone/>'
    drawing += f"<a:graphicData>{own}</a:graphicData>"
    anchor = f'<wp:anchor behindDoc="{behind}">{drawing}</wp:anchor>'
    return paragraph(f"<w:r><w:drawing>{anchor}</w:drawing></w:r>")


def solid(colour):
    return f'<a:solidFill><a:schemeClr val="{colour}"/></a:solidFill>'


def word_words(body, paper=""):
    document = docx.Document()
    names = nsdecls("w", "w14", "wp", "a") + ' xmlns:v="urn:v"'
    document.styles.add_style("Pale", 1).font.color.rgb = docx.shared.RGBColor.from_string(WHITE)
    document.element.body[:0] = parse_xml(f"<w:body {names}>{body}</w:body>")
    if paper:
        document.element.insert(0, parse_xml(f'<w:background {names} w:color="{paper}"/>'))
    return words_of(word.pages(saved(document), True))


PALE, DARK = '<w:color w:val="FFFFFF"/>', '<w:shd w:val="clear" w:fill="102040"/>'
CAT, NO = paragraph(run("cat", PALE)), paragraph(run("no", PALE))
THEMED = '<w:color w:val="000000" w:themeColor="background1" {}/>'
DECIMAL = '<w:tblGrid><w:gridCol w:w="864.5"/></w:tblGrid>'
RUBY = f"<w:r><w:ruby><w:rt>{run('no')}</w:rt><w:rubyBase>{run('a')}</w:rubyBase></w:ruby></w:r>"


@pytest.mark.parametrize(
    ("body", "seen"),
    [
        (NO, ""),
        (paragraph(run("no", THEMED.format(""))), ""),
        (paragraph(run("cat", THEMED.format('w:themeShade="80"'))), "cat"),
        (paragraph(run("no"), '<w:pStyle w:val="Pale"/>'), ""),
        (paragraph(run("no", "<w14:textFill><w14:noFill/></w14:textFill>")), ""),
        (paragraph(run("cat", PALE + "<w:outline/>")), "cat"),
        (paragraph(run("cat", PALE + DARK)), "cat"),
        (paragraph(run("cat", PALE + '<w:highlight w:val="darkBlue"/>')), "cat"),
        (paragraph(run("no", '<w:color w:val="000000"/><w:highlight w:val="black"/>')), ""),
        (paragraph(run("cat", PALE) + run("no", '<w:color w:val="102040"/>'), DARK), "cat"),
        (paragraph(run("cat"), '<w:shd w:val="clear" w:fill="000000"/>'), "cat"),
        (table(f"<w:tcPr>{DARK}</w:tcPr>{CAT}", NO), "cat"),
        (table(CAT, settings=DARK), "cat"),
        (table(CAT, NO, settings='<w:tblStyle w:val="LightList-Accent1"/>'), "cat"),
        (shape(solid("tx1"), CAT), "cat"),
        (shape(solid("bg1"), NO), ""),
        (shape("<a:noFill/>", NO), ""),
        (shape(solid("tx1"), behind=1) + CAT + paragraph("") * 9 + NO, "cat"),
        (shape(solid("bg1") + f"<a:ln>{solid('tx1')}</a:ln>") + paragraph(run("cat")), "cat"),
        (paragraph(run("c") + RUBY + run("t")), "cat"),
        (paragraph(run("cat") + "<w:r><w:ptab/></w:r>" + run("cow")), "cat cow"),
        (paragraph(run("ca"), "<w:rPr><w:del/></w:rPr>") + paragraph(run("t")), "cat"),
        (table(paragraph(run("cat"))).replace("<w:tr>", DECIMAL + "<w:tr>"), "cat"),
    ],
)
def test_a_word_file_gives_the_text_that_shows(body, seen):
    assert word_words(body) == seen.split()


def test_white_text_shows_on_a_dark_page():
    assert word_words(CAT + paragraph(run("no", '<w:color w:val="000000"/>')), "000000") == ["cat"]


def test_a_white_patch_in_a_word_file_is_refused():
    with pytest.raises(PuzzleError, match=r"shape that may cover .* as a PDF"):
        word_words(shape(solid("bg1") + "<a:ln><a:noFill/></a:ln>") + paragraph(run("cat")))


def old_shape(style):
    rectangle = f'<v:rect style="position:absolute;width:2in;height:40pt;{style}"/>'
    return paragraph(f"<w:r><w:pict>{rectangle}</w:pict></w:r>")


BLUE, WORD = solid("accent1"), paragraph(run("cat"))
CENTRED = paragraph(run("cat"), '<w:jc w:val="center"/>')


@pytest.mark.parametrize(
    "body",
    [
        shape(BLUE, width=90) + WORD,
        shape(BLUE, width=90) + table(WORD),
        shape(BLUE, left=200, width=90) + CENTRED,
        shape("<a:noFill/><a:blip/>", width=90) + WORD,
        old_shape("z-index:2") + WORD,
    ],
)
def test_word_text_under_a_picture_or_a_filled_shape_is_refused(body):
    with pytest.raises(PuzzleError, match=r"may cover some; move it, or save it as a PDF"):
        word_words(body)


@pytest.mark.parametrize(
    "body",
    [
        shape(BLUE, left=200, width=90) + WORD,
        shape(BLUE, width=90) + CENTRED,
        shape(BLUE, width=90) + paragraph("") + WORD,
        shape(BLUE, width=90, behind=1) + WORD,
        shape("<a:noFill/>", width=90) + WORD,
        old_shape("z-index:-2") + WORD,
        old_shape("margin-left:3in") + WORD,
    ],
)
def test_word_text_beside_a_drawing_or_in_front_of_it_is_read(body):
    assert word_words(body) == ["cat"]


def book_of(*texts, ink=None, fill=None):
    book = Workbook()
    for row, text in enumerate(texts, 1):
        cell = book.active.cell(row, 1, text)
        cell.font, cell.fill = Font(color=ink), fill or PatternFill()
    return book


def sheet_words(data):
    return words_of(workbook_pages(data, True))


@pytest.mark.parametrize(
    ("ink", "fill", "is_seen"),
    [
        ("FFFFFF", None, False),
        (Color(theme=0), None, False),
        (Color(indexed=9), None, False),
        (Color(theme=0, tint=-0.5), None, True),
        (Color(theme=1), None, True),
        (Color(theme=0), PatternFill("solid", Color(theme=4)), True),
        (Color(theme=4), PatternFill("solid", Color(theme=4)), False),
        (None, PatternFill("solid", "000000"), False),
        ("FFFFFF", GradientFill(stop=("000000", "0000FF")), True),
    ],
)
def test_a_cell_is_read_if_its_ink_shows_on_its_fill(ink, fill, is_seen):
    assert sheet_words(saved(book_of("cat", ink=ink, fill=fill))) == (["cat"] if is_seen else [])


def test_each_run_of_a_cell_has_its_own_ink():
    text = CellRichText("no ", TextBlock(InlineFont(color="000000"), "cat"))
    assert sheet_words(saved(book_of(text, ink="FFFFFF"))) == ["cat"]


def test_white_text_that_a_table_s_style_may_show_is_refused():
    book = book_of("cat", "cow", ink="FFFFFF")
    book.active.add_table(Table(displayName="words", ref="A1:A2"))
    with pytest.raises(PuzzleError, match=r"cell A1: .* a table's style"):
        sheet_words(saved(book))


def with_rule(ink, cells="A2", **change):
    book = book_of("cat", "cow", ink=ink)
    book.active.conditional_formatting.add(cells, FormulaRule(["B1"], **change))
    return saved(book)


@pytest.mark.parametrize(
    ("ink", "change"),
    [
        ("FFFFFF", {"font": Font(color="000000")}),
        ("000000", {"font": Font(color=Color(theme=0))}),
        ("000000", {"fill": PatternFill(bgColor="000000")}),
    ],
)
def test_a_cell_that_a_rule_may_show_or_hide_is_refused(ink, change):
    with pytest.raises(PuzzleError, match=r"cell A2: .* conditional formatting .* as a PDF"):
        sheet_words(with_rule(ink, **change))


def test_a_rule_that_only_highlights_or_is_for_other_cells_changes_nothing():
    assert sheet_words(with_rule("000000", fill=PatternFill(bgColor="FFFF00"))) == ["cat", "cow"]
    assert sheet_words(with_rule("000000", "B1:B9", font=Font(color="FFFFFF"))) == ["cat", "cow"]


def test_a_picture_on_a_sheet_is_refused_only_if_it_is_over_text():
    book = book_of(None, "cat")
    Image.new("RGB", (80, 80)).save(picture := io.BytesIO(), "png")
    book.active.add_image(SheetImage(io.BytesIO(picture.getvalue())), "A1")
    with pytest.raises(PuzzleError, match=r"cell A2: .* may cover"):
        sheet_words(saved(book))
    book = book_of(None, "cat")
    book.active.add_image(SheetImage(picture), "A1")
    book.active.row_dimensions[1].height = 70
    assert sheet_words(saved(book)) == ["cat"]


def test_what_a_merged_cell_covers_is_not_read():
    members = members_of(saved(book_of("cat", "no", "cow")))
    merged = b'</sheetData><mergeCells><mergeCell ref="A1:B2"/></mergeCells>'
    name = "xl/worksheets/sheet1.xml"
    members[name] = members[name].replace(b"</sheetData>", merged)
    assert sheet_words(zipped(members)) == ["cat", "cow"]


def test_a_workbook_with_every_sheet_hidden_is_not_taken_for_a_picture():
    members = members_of(saved(book_of("cat")))
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace(b'"visible"', b'"hidden"')
    with pytest.raises(PuzzleError, match="grid"):
        read_puzzles(zipped(members), "a.xlsx")


def box(top, fill, *runs, hidden=0):
    corners = f"<from><col>0</col><row>{top}</row></from><to><col>2</col><row>{top + 1}</row></to>"
    text = "".join(
        f"<a:p><a:r><a:rPr>{ink}</a:rPr><a:t>{own}</a:t></a:r></a:p>" for own, ink in runs
    )
    own = f'<nvSpPr><cNvPr hidden="{hidden}"/></nvSpPr><spPr><a:prstGeom prst="rect"/>{fill}</spPr>'
    own = f"<sp>{own}<txBody>{text}</txBody></sp>"
    return f"<twoCellAnchor>{corners}{own}<clientData/></twoCellAnchor>"


@pytest.mark.parametrize(
    ("drawing", "seen"),
    [
        (box(5, "", ("hen", ""), ("pig", "")), "cat cow hen pig"),
        (box(5, "", ("no", ""), hidden=1), "cat cow"),
        (box(5, solid("tx1"), ("hen", solid("bg1")), ("no", solid("tx1"))), "cat cow hen"),
        (box(1, "<a:noFill/>"), "cat cow"),
    ],
)
def test_a_shape_on_a_sheet_gives_its_text(drawing, seen):
    assert sheet_words(with_drawing(saved(book_of("cat", "cow")), drawing)) == seen.split()


def test_a_filled_shape_over_a_cell_is_refused():
    with pytest.raises(PuzzleError, match=r"cell A2: .* may cover"):
        sheet_words(with_drawing(saved(book_of("cat", "cow")), box(1, solid("bg1"))))


def test_a_picture_placed_in_a_cell_is_no_error():
    members = members_of(saved(book_of("cat", "#VALUE!")))
    name = "xl/worksheets/sheet1.xml"
    members[name] = members[name].replace(b't="e"', b't="e" vm="1"')
    members["xl/richData/rdrichvaluestructure.xml"] = '<s t="_localImage"/>'
    assert sheet_words(zipped(members)) == ["cat"]


def test_an_ods_file_gives_the_text_that_shows_and_its_text_boxes():
    space = "urn:oasis:names:tc:opendocument:xmlns"
    names = f'xmlns:s="{space}:style:1.0" xmlns:f="{space}:xsl-fo-compatible:1.0"'
    styles = f'<s:style {names} s:name="pale"><s:text-properties f:color="#ffffff"/></s:style>'
    styles += f'<s:style {names} s:name="dark" s:parent-style-name="pale">'
    styles += '<s:table-cell-properties f:background-color="#000080"/></s:style>'
    cells = ods_cell("no").replace("cell", 'cell table:style-name="pale"', 1)
    cells += ods_cell("cat").replace("cell", 'cell table:style-name="dark"', 1)
    text_box = f'<d:text-box xmlns:d="{space}:drawing:1.0"><text:p>hen</text:p></d:text-box>'
    content = members_of(ods([], f"<table:table-row>{cells}</table:table-row>{text_box}"))
    content = content["content.xml"].decode().replace("<office:body>", styles + "<office:body>")
    assert sheet_words(zipped({"content.xml": content})) == ["cat", "hen"]


def test_an_ods_cell_under_a_shape_or_a_hiding_rule_is_refused():
    space = "urn:oasis:names:tc:opendocument:xmlns"
    names = f'xmlns:s="{space}:style:1.0" xmlns:f="{space}:xsl-fo-compatible:1.0"'
    styles = f'<s:style {names} s:name="pale"><s:text-properties f:color="#ffffff"/></s:style>'
    styles += f'<s:style {names} s:name="ruled"><s:map s:apply-style-name="pale"/></s:style>'
    ruled = ods_cell("no").replace("cell", 'cell table:style-name="ruled"', 1)
    cover = f'<d:rect xmlns:d="{space}:drawing:1.0" xmlns:g="{space}:svg-compatible:1.0"'
    covered = ods_cell("no").replace(
        "</text:p>", f'</text:p>{cover} g:width="1in" g:height="1cm"/>'
    )
    for cell, says in (ruled, "conditional formatting"), (covered, "may cover"):
        content = members_of(ods([], f"<table:table-row>{cell}</table:table-row>"))["content.xml"]
        content = content.decode().replace("<office:body>", styles + "<office:body>")
        with pytest.raises(PuzzleError, match=f"cell A1: .*{says}"):
            sheet_words(zipped({"content.xml": content}))


def record(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def old_workbook():
    """The records of an XLS file."""
    book = xlrd.open_workbook(ROOT / "tests/worksheets/old-excel.xls", on_demand=True)
    return bytes(book.mem[book.base : book.base + book.stream_len])


def test_an_old_workbook_in_white_ink_shows_only_its_shaded_title():
    data = old_workbook()
    white = re.sub(rb"(?s)(\x31\0.\0.\0..)..", lambda font: font[1] + b"\x09\0", data)
    assert sheet_words(white) == ["Office", "Halloween", "Contest"]


@pytest.mark.parametrize(("kind", "seen"), [(6, ["hen"]), (0x19, [])], ids=["box", "comment"])
def test_an_old_workbook_gives_its_text_boxes(kind, seen):
    data = old_workbook()
    end = data.rindex(record(0x0A, b""))
    added = record(0x5D, struct.pack("<HHHHH12x4x", 0x15, 18, kind, 1, 0))
    added += record(0x1B6, struct.pack("<10xHH4x", 3, 8)) + record(0x3C, b"\0hen")
    added += record(0x3C, bytes(8))
    assert sheet_words(data[:end] + added + data[end:]) == sheet_words(data) + seen
