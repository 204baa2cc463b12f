"""Say what is wrong with a puzzle, and what to do about it."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from ..letters import Alphabet
from ..model import ALL, Finding, Match, Puzzle, Solution
from ..renderer import cell_name, place_name
from ..solver import SearchOptions, by_word
from ..wording import abbreviated
from .cover import Cover
from .nesting import Nesting
from .slips import Slip, find_slips
from .typos import Typo, find_typos


def swear_words() -> list[str]:
    """Return the built-in list of English words that no grid should spell."""
    return files(__package__).joinpath("unwanted.txt").read_text(encoding="utf-8").splitlines()


def proofread(
    puzzle: Puzzle, options: SearchOptions, unwanted: Sequence[str], origin: int = 0
) -> list[Finding]:
    """Return every finding: absent words, then misplaced, duplicate and unwanted ones."""
    every_way = options.with_directions(ALL)
    chosen = options.solve(puzzle)
    anyway = chosen if chosen.directions == ALL else every_way.solve(puzzle)
    intruders = every_way.solve(Puzzle(puzzle.grid, unwanted)).matches
    return [
        *_absent(chosen, anyway, options, origin),
        *_misplaced(chosen, origin),
        *_duplicates(puzzle.words, options.alphabet(puzzle)),
        *_unwanted(intruders, anyway.matches, origin),
    ]


def _absent(
    chosen: Solution, anyway: Solution, options: SearchOptions, origin: int
) -> Iterator[Finding]:
    """Yield a finding for each word that is missing in the chosen directions.

    Pre: `anyway` is solved in all directions.
    """
    assert anyway.directions == ALL
    elsewhere = by_word(anyway.matches)
    mends = _mends(chosen, anyway.missing, options, origin)
    slips = _slips(chosen.puzzle, [w for w in anyway.missing if not mends.get(w)], options, origin)
    for word in chosen.missing:
        if matches := elsewhere.get(word):
            cure = f"move it, or add {matches[0].direction.value} to --directions"
            yield Finding("direction", word, f"only at {_places(matches, origin)}; {cure}")
        elif mend := mends.get(word):
            yield Finding("typo", word, mend)
        elif slip := slips.get(word):
            yield Finding("missing", word, f"the grid has {slip}; correct the grid or the list")
        else:
            yield Finding("missing", word, "not in the grid; put it in, or take it off the list")


def _mends(
    chosen: Solution, absent: Sequence[str], options: SearchOptions, origin: int
) -> dict[str, str]:
    """Say how to mend each absent word that has a typo, at a cell that the fewest words use."""
    best: dict[str, Typo] = {}
    cover = None  # made at the first typo, as most puzzles have none
    for typo in find_typos(chosen.puzzle, absent, options):
        cover = cover or Cover(chosen.matches)
        rival = best.setdefault(typo.match.word, typo)
        if len(cover.at(typo.cell)) < len(cover.at(rival.cell)):
            best[typo.match.word] = typo
    return {word: _mend(chosen.puzzle, typo, cover, origin) for word, typo in best.items() if cover}


def _mend(puzzle: Puzzle, typo: Typo, cover: Cover, origin: int) -> str:
    """Name the cell to change, any word that the change would break, and what the grid spells."""
    row, column = typo.cell
    there, users = puzzle.grid[row][column], by_word(cover.at(typo.cell))
    return (
        f"{cell_name(typo.cell, origin)} is {there} and needs to be {typo.needed}"
        + (f" (but {abbreviated(users, len(users))} uses that cell)" if users else "")
        + f", unless the slip is the list's: the grid has {_spelt(puzzle, typo.match, origin)}"
    )


def _slips(
    puzzle: Puzzle, absent: Sequence[str], options: SearchOptions, origin: int
) -> dict[str, str]:
    """Say where the grid nearly has each absent word: every place, of its most telling kind."""
    places: dict[str, dict[Slip, None]] = {}
    for slip in find_slips(puzzle, absent, options):
        earlier = places.setdefault(slip.match.word, {})
        if next(iter(earlier), slip).how == slip.how:
            earlier[slip] = None
    return {
        word: abbreviated((_spelt(puzzle, match, origin) for match, _ in slips), len(slips))
        + f", with {next(iter(slips)).how}"
        for word, slips in places.items()
    }


def _spelt(puzzle: Puzzle, match: Match, origin: int) -> str:
    """Say what the grid spells at the place of `match`, and where that is."""
    letters = "".join(puzzle.grid[row][column] for row, column in match.cells)
    return f"{letters} at {place_name(match, origin)}"


def _misplaced(chosen: Solution, origin: int) -> Iterator[Finding]:
    """Yield a finding for each word that has several places of its own, or none."""
    nesting = Nesting(chosen.matches)
    for word, matches in by_word(chosen.matches).items():
        own = [match for match in matches if not nesting.longer_round(match)]
        if len(own) > 1:
            cure = "change a letter in all but one"
            yield Finding("repeated", word, f"at {_places(own, origin)}; {cure}")
        elif not own and (host := nesting.longer_round(matches[0])):
            where = f"only inside {host.word}, at {place_name(matches[0], origin)}"
            cure = "give it its own place, or take it off the list"
            yield Finding("nested", word, f"{where}; {cure}")


def _duplicates(words: Sequence[str], alphabet: Alphabet) -> Iterator[Finding]:
    """Yield a finding for each entry that is the same word as a later one."""
    spelt = alphabet.spellings(words)
    numbers: dict[str, list[int]] = {}
    for number, word in enumerate(words, 1):
        numbers.setdefault(spelt[word] if word.isalnum() else alphabet.word(word), []).append(
            number
        )
    yield from (_duplicate(words[at[0] - 1], at) for at in numbers.values() if len(at) > 1)


def _duplicate(word: str, numbers: list[int]) -> Finding:
    """Return the finding for a word that the list has at these numbers."""
    entries = abbreviated(map(str, numbers), len(numbers))
    return Finding("duplicate", word, f"entries {entries}; keep just one")


def _unwanted(
    intruders: Sequence[Match], listed: Sequence[Match], origin: int
) -> Iterator[Finding]:
    """Yield a finding for each unwanted word that stands outside the listed ones."""
    nesting = Nesting(listed if intruders else ())
    for word, matches in by_word(m for m in intruders if not nesting.holds(m)).items():
        yield Finding("unwanted", word, f"at {_places(matches, origin)}; change one of its letters")


def _places(matches: Sequence[Match], origin: int) -> str:
    """Say where the first few matches are."""
    return abbreviated((place_name(match, origin) for match in matches), len(matches))
