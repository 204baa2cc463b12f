"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?"""

from .findings import proofread, recognition_notes, rude_notes
from .message import message_cells
from .strict import strict_findings

__all__ = ("message_cells", "proofread", "recognition_notes", "rude_notes", "strict_findings")
