"""Read the puzzles, or the word list, in any file that is not in the native form.

puzzles.py    the way in: which reader a kind of file goes to
documents.py  a document's typed grids and its pictured ones, together
formats/      each kind of file as pages of lines, which `page.py` describes
pictures/     a picture as such a page
grids/        the grids on the pages
layout/       which text belongs to which grid
lists/        the entries in that text
"""

from .formats.refusals import reject_unread_kind
from .puzzles import entries_source, list_source, read_puzzles

__all__ = ("entries_source", "list_source", "read_puzzles", "reject_unread_kind")
