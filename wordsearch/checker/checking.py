"""`check`, which the command and the library both call."""

from collections.abc import Iterable

from ..model import Finding, Puzzle, Wanted, Worksheet, as_language, as_strings, as_worksheet
from ..solver import search_options, with_settings
from .findings import proofread
from .strict import strict_findings


def check(
    puzzle: Puzzle | Worksheet,
    directions: Wanted | None = None,
    *,
    avoid: Iterable[str] = (),
    language: str | None = None,
    one_based: bool = False,
    strict: bool = False,
    ignore_accents: bool = False,
    max_matches: int | None = None,
    letters: str | Iterable[str] = (),
) -> tuple[Finding, ...]:
    """Return what is wrong with a puzzle: nothing, if it is sound. It is searched as by `solve`."""
    worksheet = with_settings(as_worksheet(puzzle), directions, ignore_accents, letters)
    options = search_options(worksheet, ignore_accents, max_matches)
    origin = 1 if one_based else 0
    if strict:
        return tuple(strict_findings(worksheet.text, worksheet.puzzle, options, origin))
    language = as_language(language) or worksheet.language
    avoid = as_strings(avoid, "avoid")
    return tuple(proofread(worksheet.puzzle, options, avoid, origin, language, worksheet.message))
