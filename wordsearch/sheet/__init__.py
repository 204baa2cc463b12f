"""Write answer keys and worksheets as PDF or HTML, or one grid as SVG.

One layout decides every position and size, as `marks.py`'s plain values. The formats only draw.

options.py       what can be chosen
contents.py      what stands on a key and on a pupil's page, with our words for it
fonts.py         the type: which fonts, how wide text is, and where it wraps
pen.py           text set down a page, and on to the next
drawing.py       the grid, its rings and its outline
columns.py       the list
layout.py        how large each part of one puzzle or key is, and where it stands
pages.py         the pages in order, and keys that share one
web.py, pdf.py   the marks as HTML and SVG, and as PDF by `pages.typ`
documents.py     all of these, from puzzles to a file's bytes
"""

from .contents import Solved, content_notes
from .documents import ENDINGS, is_our_page, key_html, require_writable, sheet_bytes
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
