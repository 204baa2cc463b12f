"""Write answer keys and worksheets as PDF or HTML, or one grid as SVG or PNG.

One layout decides every position and size, as `marks.py`'s plain values. The formats only draw.
`play.py` writes a page to solve on a screen instead.
"""

from .contents import Solved, content_notes
from .documents import ENDINGS, key_html, require_writable, sheet_bytes
from .options import PageOptions
from .play import require_playable

__all__ = (
    "ENDINGS",
    "PageOptions",
    "Solved",
    "content_notes",
    "key_html",
    "require_playable",
    "require_writable",
    "sheet_bytes",
)
