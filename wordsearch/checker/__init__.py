"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..letters import spelling, spellings
from ..model import ALL, Match, Puzzle, Solution
from ..renderer import cell_name, place
from ..renderer.notes import some
from ..solver import Rules, by_word
from .cover import Cover
from .typos import Typo, find_typos


class Finding(NamedTuple):
    """Something for the author to change; `detail` says where and how."""

    kind: str
    word: str
    detail: str


def check(puzzle: Puzzle, rules: Rules, unwanted: Sequence[str], origin: int = 0) -> list[Finding]:
    """Post: every finding: absent words, then misplaced, duplicate and unwanted ones."""
    chosen = rules.solve(puzzle)
    anyway = chosen if chosen.directions == ALL else rules.toward(ALL).solve(puzzle)
    cover = Cover(chosen.matches)
    listed = cover if anyway is chosen else Cover(anyway.matches)
    intruders = rules.toward(ALL).solve(Puzzle(puzzle.grid, tuple(unwanted))).matches
    return [
        *_absent(chosen, anyway, cover, rules, origin),
        *_misplaced(chosen, cover, origin),
        *_duplicates(puzzle.words, rules.ignore_accents),
        *_unwanted(intruders, listed, origin),
    ]


def _absent(
    chosen: Solution, anyway: Solution, cover: Cover, rules: Rules, origin: int
) -> Iterator[Finding]:
    """Pre: `anyway` is solved in all directions. Post: yields a finding for each missing word."""
    assert anyway.directions == ALL
    elsewhere = by_word(anyway.matches)
    typos = _best_typos(anyway, cover, rules)
    for word in chosen.missing:
        if matches := elsewhere.get(word):
            cure = f"move it, or add {matches[0].direction.value} to --directions"
            yield Finding("direction", word, f"only at {_places(matches, origin)}; {cure}")
        elif typo := typos.get(word):
            yield Finding("typo", word, _mend(chosen.puzzle, typo, cover, origin))
        else:
            yield Finding("missing", word, "not in the grid; put it in, or take it off the list")


def _best_typos(anyway: Solution, cover: Cover, rules: Rules) -> dict[str, Typo]:
    """Post: for each word that has a typo, the first whose cell is used by the fewest words."""
    best: dict[str, Typo] = {}
    for typo in find_typos(anyway.puzzle, spellings(anyway.missing, rules.ignore_accents), rules):
        rival = best.setdefault(typo.match.word, typo)
        best[typo.match.word] = min(rival, typo, key=lambda each: len(cover.at(each.cell)))
    return best


def _mend(puzzle: Puzzle, typo: Typo, cover: Cover, origin: int) -> str:
    """Post: the cell to change, from what to what, and any word that the change would break."""
    row, column = typo.cell
    needed = spelling(typo.match.word)[typo.offset]
    users = list(by_word(cover.at(typo.cell)))
    return (
        f"{cell_name(typo.cell, origin)} is {puzzle.grid[row][column]} and needs to be {needed}, "
        f"for the word to run from {place(typo.match, origin)}"
        + (f"; but {some(users)} uses that cell" if users else "")
    )


def _misplaced(chosen: Solution, cover: Cover, origin: int) -> Iterator[Finding]:
    """Post: yields a finding for each word with several places of its own, or with none."""
    for word, matches in by_word(chosen.matches).items():
        own = [match for match in matches if not _host(match, cover)]
        if len(own) > 1:
            cure = "change a letter in all but one"
            yield Finding("repeated", word, f"at {_places(own, origin)}; {cure}")
        elif not own and (host := _host(matches[0], cover)):
            where = f"only inside {host.word}, at {place(matches[0], origin)}"
            yield Finding(
                "nested", word, f"{where}; give it its own place, or take it off the list"
            )


def _host(match: Match, cover: Cover) -> Match | None:
    """Post: a longer match that `match` lies inside, if there is one."""
    return next((other for other in cover.around(match) if other.length > match.length), None)


def _duplicates(words: Sequence[str], ignore_accents: bool) -> Iterator[Finding]:
    """Post: yields a finding for each entry that has the same letters as a later one."""
    numbers: dict[str, list[int]] = {}
    for number, word in enumerate(words, 1):
        numbers.setdefault(spelling(word, ignore_accents), []).append(number)
    yield from (
        Finding("duplicate", words[at[0] - 1], f"entries {some([*map(str, at)])}; keep just one")
        for at in numbers.values()
        if len(at) > 1
    )


def _unwanted(intruders: Sequence[Match], listed: Cover, origin: int) -> Iterator[Finding]:
    """Post: yields a finding for each unwanted word that stands outside the listed ones."""
    for word, matches in by_word(m for m in intruders if not listed.around(m)).items():
        yield Finding("unwanted", word, f"at {_places(matches, origin)}; change one of its letters")


def _places(matches: Sequence[Match], origin: int) -> str:
    """Post: where the first few matches are."""
    return some([place(match, origin) for match in matches])
