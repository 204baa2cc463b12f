"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?"""

from .checking import check

__all__ = ("check",)
