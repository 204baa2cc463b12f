"""Write small PDFs and spreadsheets from scratch, so that the tests need no office program."""

import io
import zipfile
from html import escape

FONTS = {"sans": "Helvetica", "bold": "Helvetica-Bold", "serif": "Times-Roman", "mono": "Courier"}


def pdf(pages, turned=False, garbled=False, hidden=False):
    """Each page is a list of (x, y from the top, size, font, text).

    If `garbled`, the capitals look right, but the fonts say that they are digits and marks.
    """
    lie = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <41> <5a> <0024>"
    lie += " endbfrange"
    own_map = "/ToUnicode 3 0 R" if garbled else ""
    fonts = " ".join(
        f"/{name} <</Type/Font/Subtype/Type1/BaseFont/{base}/Encoding/WinAnsiEncoding{own_map}>>"
        for name, base in FONTS.items()
    )
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        f"<</Length {len(lie)}>>\nstream\n{lie}\nendstream",
    ]
    for texts in pages:
        stream = ("0 1 -1 0 900 0 cm\n" if turned else "") + "\n".join(map(drawn, texts))
        stream = "3 Tr\n" * hidden + stream
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
        own = f"/MediaBox[0 0 900 900]/Resources<</Font<<{fonts}>>>>/Contents {len(objects)} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R{own}>>")
    kids = [f"{number} 0 R" for number in range(5, len(objects) + 1, 2)]
    objects[1] = f"<</Type/Pages/Kids[{' '.join(kids)}]/Count {len(kids)}>>"
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    return (file + table + end).encode()


def drawn(text):
    x, y, size, font, string = text
    return f"BT /{font} {size} Tf {x:.2f} {900 - y:.2f} Td <{string.encode('cp1252').hex()}> Tj ET"


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def ods(rows, after=""):
    """One sheet of text cells; `after` is raw XML to follow its rows."""
    space = "urn:oasis:names:tc:opendocument:xmlns"
    names = " ".join(f'xmlns:{name}="{space}:{name}:1.0"' for name in ("office", "table", "text"))
    body = "".join(
        f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows
    )
    sheet = f'<table:table table:name="Week 1">{body}{after}</table:table>'
    content = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}>{content}</office:document-content>",
        }
    )


def ods_cell(text):
    value = f' office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
    return "<table:table-cell" + (value if text else "/>")


def xlsx(cells):
    """One sheet, of a value for each (row, column), counted from 1."""
    from openpyxl import Workbook

    book = Workbook()
    for (row, column), value in cells.items():
        book.active.cell(row, column, value)
    book.save(data := io.BytesIO())
    return data.getvalue()


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def members_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def with_drawing(workbook, anchors):
    """An XLSX file whose first sheet has these shapes, given as raw XML."""
    space = "http://schemas.openxmlformats.org"
    link = f'Id="d" Type="{space}/officeDocument/2006/relationships/drawing" Target="/xl/d.xml"'
    links = f'<Relationships xmlns="{space}/package/2006/relationships"><Relationship {link}/>'
    names = f'xmlns="{space}/drawingml/2006/spreadsheetDrawing"'
    names += f' xmlns:a="{space}/drawingml/2006/main"'
    members = members_of(workbook)
    members["xl/worksheets/_rels/sheet1.xml.rels"] = links + "</Relationships>"
    return zipped(members | {"xl/d.xml": f"<wsDr {names}>{anchors}</wsDr>"})
