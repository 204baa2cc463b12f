"""Join the sources, the reader and the solver, which know nothing of each other.

puzzles.py     the puzzles or the word list in a file
documents.py   a document's text, or else its pictures
"""

from .formats.refusals import reject_unread_kind
from .puzzles import entries_source, list_source, read_puzzles

__all__ = ("entries_source", "list_source", "read_puzzles", "reject_unread_kind")
