"""Read pages back without our own reader: a PDF by PDFium, and HTML by an XML parser."""

import io
import re
from typing import NamedTuple
from xml.etree import ElementTree

import pypdfium2
from helpers import PETS, run, text_of, written

from wordsearch import load, write_sheet
from wordsearch.sheet.pages import lay_out

SVG = "{http://www.w3.org/2000/svg}"


class Line(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    bold: bool


def lines_of(svg):
    return [
        Line(
            text.text or "",
            *(float(text.get(name)) for name in ("x", "y", "font-size")),
            "font-weight" in text.attrib,
        )
        for text in svg.iter(f"{SVG}text")
    ]


def svgs_of(path):
    return [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", text_of(path))]


def sheet(folder, *arguments, stdin=PETS):
    """The lines of each page of the HTML that these arguments give."""
    done = run("sheet", *arguments, "-o", folder / "out.html", stdin=stdin)
    assert done.returncode == 0, done.stderr
    return [lines_of(svg) for svg in svgs_of(folder / "out.html")]


def write_pages(path, *puzzles, **options):
    """Write puzzles, each a path or a file's text, by the library. Return the notes."""
    source = path.with_name("puzzle.txt")
    files = (written(source, each) if isinstance(each, str) else each for each in puzzles or [PETS])
    return write_sheet([load(file)[0] for file in files], path, **options)


def html_pages(folder, *puzzles, **options):
    """The lines of each page of the HTML that the library writes."""
    write_pages(folder / "out.html", *puzzles, **options)
    return [lines_of(svg) for svg in svgs_of(folder / "out.html")]


def texts(*pages):
    return [line.text for page in pages for line in page]


def squeezed(text):
    return sorted("".join(text.split()))


def pdf_texts(path, size=(612, 792), margin=30):
    """The text of each page, having checked its size, and that no ink is in its margins."""
    found = []
    for page in pypdfium2.PdfDocument(path):
        assert tuple(map(round, page.get_size())) == size
        bitmap = page.render(grayscale=True)
        data = bytes(bitmap.buffer)
        rows = [data[i : i + bitmap.width] for i in range(0, len(data), bitmap.stride)]
        edges = rows[:margin] + rows[-margin:] + [row[:margin] + row[-margin:] for row in rows]
        assert b"".join(edges).strip(b"\xff") == b""
        found.append(page.get_textpage().get_text_range())
    assert all(found[:-1])  # only a book's last page may be blank
    return found


def bare_pages(pdf, indexes=None):
    """The pages of a PDF, as another program would copy them: with no seal."""
    copy = pypdfium2.PdfDocument.new()
    copy.import_pages(pypdfium2.PdfDocument(pdf), indexes)
    copy.save(file := io.BytesIO())
    return file.getvalue()


def laid_out(puzzles, options):
    """The marks of each page, and the notes."""
    pages, notes = lay_out(puzzles, options)
    return list(pages), notes
