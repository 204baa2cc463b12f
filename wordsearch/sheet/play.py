"""Write puzzles as a page to solve on a screen. It says what the pupil's paper page would."""

from collections.abc import Sequence
from itertools import product
from zlib import crc32

from ..browser.page import cell_number, compact_json, page_bytes, require_screen_size
from ..errors import PuzzleError, printable
from ..languages.phrases import USUAL_LANGUAGE, phrases_in, phrases_under
from ..letters import on_paper, small_cells
from ..model import HOLE
from ..renderer import used_cells
from .book import book_title, levels_of
from .contents import Solved, instructions
from .options import PageOptions

PREFIX = "play_"  # of the names of this page's phrases


def require_playable(solved: Solved) -> None:
    """Raise PuzzleError unless the puzzle suits a screen, and has a word to find."""
    require_screen_size(solved.worksheet.puzzle)
    if set(solved.listed) <= set(solved.solution.missing):
        raise PuzzleError("expected a word to find, but no listed word is in the grid")


def play_bytes(puzzles: Sequence[Solved], options: PageOptions, own_style: str) -> bytes:
    """Return the page, with a list to choose from if there are several puzzles.

    Pre: there is a puzzle, and each is playable.
    """
    assert puzzles
    languages = [solved.worksheet.language or USUAL_LANGUAGE for solved in puzzles]
    records = []
    levels = levels_of(puzzles)
    for index, (solved, language) in enumerate(zip(puzzles, languages, strict=True)):
        level = f"{solved.phrases[levels[index]]} · " if levels[index] else ""
        record = _puzzle_record(solved, options) | {"name": f"{index + 1}. {level}{solved.title}"}
        # Progress belongs to just this puzzle, so any change to it starts afresh.
        record["id"] = f"wordsearch-{crc32(compact_json(record).encode()):08x}"
        records.append(record | {"language": language})
    data = {"puzzles": records, "phrases": {code: _phrases(code) for code in languages}}
    titles = {solved.title for solved in puzzles}
    title = titles.pop() if len(titles) == 1 else book_title(puzzles, options)
    return page_bytes(["board", "play"], title, languages[0], data, own_style)


def _puzzle_record(solved: Solved, options: PageOptions) -> dict[str, object]:
    """Return what the script needs of one puzzle."""
    puzzle, bonus = solved.worksheet.puzzle, solved.worksheet.bonus
    listed, shown, clues = solved.listed, solved.shown, solved.clues
    no_clue = "" if options.list == "none" else None  # "" is a bare blank, and None shows the word
    entries = [
        {"text": shown[word], "clue": clues.get(word, no_clue), "bonus": False} for word in listed
    ]
    entries += [{"text": shown[word], "clue": None, "bonus": True} for word in bonus]
    numbers = {word: number for number, word in enumerate([*listed, *bonus])}
    places = [
        {"entry": numbers[match.word], "cells": [cell_number(cell, puzzle) for cell in match.cells]}
        for match in solved.solution.matches
    ]
    letters = small_cells(puzzle.grid, puzzle.words) if options.lowercase else {}
    letters[HOLE] = ""
    used = used_cells(solved.solution)
    unused = [
        cell_number((row, column), puzzle)
        for row, column in product(range(puzzle.height), range(puzzle.width))
        if not used[row][column] and puzzle.grid[row][column] != HOLE
    ]
    return {
        "title": printable(options.title) if options.title else solved.title,
        "instructions": "\n".join(instructions(solved, options)),
        "rows": [[letters.get(cell, on_paper(cell)) for cell in row] for row in puzzle.grid],
        "mirrored": solved.is_mirrored,
        "entries": entries,
        "bank": solved.bank,
        "places": places,
        "message": printable(solved.worksheet.message or ""),
        "messageCells": unused[: solved.message_blanks.count("_")],
    }


def _phrases(language: str) -> dict[str, str]:
    """Return the phrases of this page, by the names that the script has for them."""
    table = phrases_in(language)
    return phrases_under(PREFIX, language) | {"bonus": table["bonus"], "bank": table["bank"]}
