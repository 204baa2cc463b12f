"""Write answer keys and worksheets as PDF or HTML, or one grid as SVG or PNG.

writing.py    `write_sheet`, whose options are in `options.py`
contents.py   what a page says
pages.py      where everything stands, as the plain values of `marks.py`; `layout.py`,
              `columns.py`, `drawing.py`, `matching.py` and `book.py` each do a part
documents.py  draws those marks as HTML or SVG, or has `typesetter.py` draw them as PDF or PNG
play.py       a page to solve on a screen instead
"""

from .documents import key_html
from .writing import write_sheet

__all__ = ("key_html", "write_sheet")
