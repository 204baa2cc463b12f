"""Write answer keys and worksheets as PDF or HTML, or one grid as SVG.

One layout decides every position and size, as `marks.py`'s plain values. The formats only draw.

options.py       what can be chosen
contents.py      what stands on a key and on a puzzle page, with `instructions.py`
drawing.py       the grid, with `outline.py` for a shape
columns.py       the list
measure.py       how wide text is, and where it wraps
pen.py           text set down a page, and on to the next
layout.py        how large each part is, and where it stands
pages.py         the pages in order, and keys that share one
web.py, pdf.py   the marks as HTML and SVG, and as PDF by `pages.typ`, in the type of `fonts.py`
documents.py     all of these, from puzzles to a file's bytes
notebook.py      one key, for a notebook to show
"""

from .contents import Solved
from .documents import ENDINGS, content_notes, is_our_page, key_html, require_writable, sheet_bytes
from .options import PageOptions

__all__ = (
    "ENDINGS",
    "PageOptions",
    "Solved",
    "content_notes",
    "is_our_page",
    "key_html",
    "require_writable",
    "sheet_bytes",
)
