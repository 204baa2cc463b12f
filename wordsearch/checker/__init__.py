"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?"""

from .findings import proofread, recognition_notes, rude_notes
from .strict import strict_findings

__all__ = ("proofread", "recognition_notes", "rude_notes", "strict_findings")
