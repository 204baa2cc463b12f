"""Read the puzzles, or the word list, in any file that is not in the native form.

`puzzles.py` is the way in. `formats/` and `pictures/` make a file into pages; `grids/`, `layout/`
and `lists/` find what is on them.
"""

from .puzzles import entries_source, list_source, lists_in, read_puzzles, reject_unread_kind

__all__ = ("entries_source", "list_source", "lists_in", "read_puzzles", "reject_unread_kind")
