"""Have Typst draw a document's marks as a PDF or a PNG, and ask it about fonts.

Users' text is never markup: `pages.typ` gets it as data.
"""

import json
import os
import re
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from importlib.resources import files
from io import BytesIO
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from zlib import crc32

import typst
from pypdfium2 import PdfDocument

from ..errors import PuzzleError, abbreviated, excerpt, most_like
from ..languages.fonts import Font, ems, font_names
from ..letters import reads_from_right
from ..saving import png_chunk
from .marks import Document, Mark, Rectangle, Stroke, Text, layers

DOTS_AN_INCH, METRES_AN_INCH = 300, 0.0254
PNG_HEAD = 33  # bytes: its signature, and its first chunk
# Typst keeps half a megabyte for each page of the last ten parts that it has set.
FIRST_PART, PAGES_A_PART = 64, 10  # so that a class set is one part
GLANCE = 0.1  # seconds between looks for a Ctrl-C
FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
# Text like that on a page, by which another font's width is compared with ours.
SPECIMENS = ("ELEPHANT TIGER CHICKEN OWL RABBIT", "Words run across, (10,2) and down.", "_" * 9)
MEASURE = """#let (font, texts) = json(bytes(sys.inputs.job))
#context [#metadata(texts.map(each => measure(text(1pt, font: font, each)).width.pt()))<widths>]"""


def pdf_bytes(document: Document) -> bytes:
    """Return the PDF, the same every time. Raise PuzzleError for a letter that no font has."""
    pages = iter(document.pages)
    parts: list[bytes] = []
    with _fonts_with(document.font.file) as fonts:
        while some := list(islice(pages, PAGES_A_PART if parts else FIRST_PART)):
            part = document._replace(pages=some)
            # Under PDF/A a missing letter is an error, and not a box.
            parts.append(_compiled(part, fonts, pdf_standards="a-2b", pdf_tags=False, timestamp=0))
    return parts[0] if len(parts) == 1 else _joined(parts)


def _joined(parts: list[bytes]) -> bytes:
    """Return the first PDF, with the pages of the others after its own. Empty `parts`."""
    file = BytesIO()
    with PdfDocument(parts.pop(0)) as whole:
        while parts:
            with PdfDocument(parts.pop(0)) as part:
                whole.import_pages(part)
        whole.save(file)
    data = file.getvalue()
    checksum = b"%08x" % crc32(memoryview(data)[: data.rindex(b"trailer")])
    end = data.rindex(b">]")  # of the random id that PDFium gives each file
    return data.replace(data[end - 4 * len(checksum) : end], 4 * checksum)


def png_bytes(document: Document) -> bytes:
    """Return a document of one page as a picture. Raise PuzzleError as for a PDF."""
    pdf_bytes(document)  # only for that error: a PNG would show a box in silence
    with _fonts_with(document.font.file) as fonts:
        png = _compiled(document, fonts, format="png", ppi=DOTS_AN_INCH)
    dots_a_metre = round(DOTS_AN_INCH / METRES_AN_INCH).to_bytes(4, "big")
    return png[:PNG_HEAD] + png_chunk(b"pHYs" + 2 * dots_a_metre + b"\1") + png[PNG_HEAD:]


def find_font(wanted: str) -> Font:
    """Return the font with this name or in this file. Raise PuzzleError if there is none."""
    is_file = wanted.lower().endswith(FONT_ENDINGS) or os.path.isfile(wanted)
    try:
        data = Path(wanted).read_bytes() if is_file else b""
    except OSError as error:
        raise PuzzleError(f"cannot read the font {excerpt(wanted)}: {error.strerror}") from None
    with _folders_with(data) as folders:
        known = typst.Fonts(not is_file, not is_file, folders).families()
        names = known if is_file else [name for name in known if name.lower() == wanted.lower()]
        if not names and is_file:
            raise PuzzleError(f"expected a .ttf or .otf font in {excerpt(wanted)}, found none")
        if not names:
            likeliest = most_like(wanted, map(str.lower, known))
            known.sort(key=lambda name: name.lower() != likeliest)
            cure = f"give its file, or one of: {abbreviated(known, len(known))}"
            raise PuzzleError(f"no installed font is named {excerpt(wanted)}; {cure}")
        job = {"job": json.dumps([names[0], SPECIMENS])}
        said = typst.query(
            MEASURE.encode(), "<widths>", "value", font_paths=folders, sys_inputs=job
        )
    widths = zip(json.loads(said)[0], SPECIMENS, strict=True)
    return Font(names[0], data, max(1, *(width / ems(text) for width, text in widths)))


@contextmanager
def _folders_with(font_file: bytes) -> Iterator[list[Any]]:
    """Yield a temporary folder that holds the font, if any, as Typst only searches folders."""
    if not font_file:
        yield []
        return
    with TemporaryDirectory() as folder:
        Path(folder, "font.ttf").write_bytes(font_file)
        yield [folder]


@contextmanager
def _fonts_with(font_file: bytes) -> Iterator[typst.Fonts]:
    """Yield the installed fonts, and any in this file."""
    with _folders_with(font_file) as folders:
        yield typst.Fonts(True, True, folders)


def _compiled(document: Document, fonts: typst.Fonts, **options: Any) -> bytes:
    """Return what Typst makes of the document, with these options."""
    data = {
        "title": document.title,
        "language": document.language,
        "size": [document.width, document.height],
        "probe": SPECIMENS[0],  # by whose width Typst knows whether it has the font that we assume
        "probe-width": 0 if document.font.name else ems(SPECIMENS[0]),
        "fonts": font_names(document.font.name, document.language),
    }
    inputs = {str(number): _page_json(marks) for number, marks in enumerate(document.pages)}
    inputs["document"] = json.dumps(data)
    source = files(__package__).joinpath("pages.typ").read_bytes()
    try:
        return _compile_in_thread(source, font_paths=fonts, sys_inputs=inputs, **options)
    except typst.TypstError as error:
        raise PuzzleError(_cause(error.message)) from None


def _page_json(marks: list[Mark]) -> str:
    """Return a page for `pages.typ`. A grid's row is one mark there, which saves memory."""
    bands, texts, over = layers(marks)
    levels = groupby((text for text in texts if text.pitch), key=lambda text: text.y)
    rows = [_row(sorted(cells, key=lambda text: text.x)) for _, cells in levels]
    lines = []
    for text, x, y, size, room, align, bold, _, _ in (each for each in texts if not each.pitch):
        is_plain = text.isascii() and (text.isupper() or not bold)  # so that its width is known
        lines.append([is_plain, text, x, y, size, room, align, bold, reads_from_right(text)])
    frames = [mark for mark in over if isinstance(mark, Rectangle)]
    strokes = [mark for mark in over if isinstance(mark, Stroke)]
    return json.dumps([bands, lines, rows, frames, strokes])


def _row(cells: list[Text]) -> list[object]:
    """Return the cells of one row, from left to right, as one mark."""
    first, letters = cells[0], [(cell.text, cell.bold, cell.shade) for cell in cells]
    return [letters, first.x, first.y, first.size, first.pitch]


def _compile_in_thread(source: bytes, **options: Any) -> bytes:
    """Run Typst in another thread, since it never looks for a Ctrl-C, and return what it makes."""
    result: Future[bytes] = Future()

    def work() -> None:
        """Compile, and hand over its result or its error."""
        try:
            result.set_result(typst.compile(source, None, **options))
        except BaseException as error:  # a panic in Rust is no Exception
            result.set_exception(error)

    Thread(target=work, daemon=True).start()
    while not result.done():
        wait([result], GLANCE)
    return result.result()


def _cause(message: str) -> str:
    """Turn Typst's error into ours, which names the letter if a font lacks one."""
    found = re.search(r'the text `"(.+?)"` could not be displayed', message)
    if not found:
        return f"cannot write these pages as a PDF ({message.splitlines()[0]}); write .html"
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
    letter = f"{text} (U+{ord(text[0]):04X})"
    return f"no installed font has {letter}; install one that does, such as Noto's, or take it out"
