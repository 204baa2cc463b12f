"""Say what is wrong with a puzzle, and what to do about it.

The *unwanted* words are swearing, sexual words, slurs, and the user's own. `rude_words/` has a
model-written list for each language, a word a line. Pupils read this code, so the lists are in
ROT13: each letter from A to Z stands for the one 13 places on.
"""

import codecs
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from ..errors import abbreviated, excerpt
from ..letters import in_capitals
from ..model import ALL, PUZZLE_SIZE, Cell, Finding, Match, Puzzle, Solution, joined
from ..renderer import cell_name, leftover_letters, place_name, words_by_cell
from ..solver import SearchOptions, Solver, by_word
from .message import message_cells
from .nesting import Nesting
from .typos import NearSearch, Typo

MOST_NOTES = 3  # on one grid; a large one that was filled at random has dozens of rude words


def proofread(
    puzzle: Puzzle,
    options: SearchOptions,
    avoid: Iterable[str] = (),
    origin: int = 0,
    language: str | None = None,
    message: str | None = None,
) -> list[Finding]:
    """Return every finding: absent and misplaced words, the message, duplicates, unwanted words.

    The unwanted words are those to `avoid`, and the rude ones of English and of `language`.
    """
    solution = options.solve(puzzle)
    findings = [*_absent(solution, options, origin), *misplaced(solution, origin)]
    if message and not message_cells(message, solution, options.letters):
        unused = excerpt(leftover_letters(solution), len(message))
        detail = f"the unused letters begin {unused}; correct the message or the grid"
        findings.append(Finding("message", message, detail))
    findings += _duplicates(puzzle, options)
    return findings + _unwanted(solution, options, language, avoid, origin)


def is_sound(solution: Solution) -> bool:
    """Tell whether every word has one place of its own."""
    return not (solution.missing or any(misplaced(solution, 0)))


def misplaced(solution: Solution, origin: int) -> Iterator[Finding]:
    """Yield a finding for each word that is repeated, or stands only inside a longer one."""
    nesting = Nesting(solution.matches)
    for word, matches in by_word(solution.matches).items():
        own = [match for match in matches if not nesting.host(match, longer=True)]
        if len(own) > 1:
            cure = "change a letter in all but one"
            yield Finding("repeated", word, f"at {_place_names(own, origin)}; {cure}")
        elif not own and (host := nesting.host(matches[0], longer=True)):
            where = f"only inside {host.word}, at {place_name(matches[0], origin)}"
            cure = "give it its own place, or take it off the list"
            yield Finding("nested", word, f"{where}; {cure}")


def recognition_notes(
    puzzle: Puzzle, doubts: dict[Cell, str], options: SearchOptions, origin: int
) -> Iterator[str]:
    """Yield notes on a grid read from a picture: its doubtful letters, and words one letter out.

    `doubts` has the other letters that a cell might be.
    """
    cure = "to correct any, run `wordsearch convert` on this file, and edit what it prints"
    yield f"the letters were recognised from a picture, so some may be wrong; {cure}"
    if doubts:
        yield "doubtful: " + ", ".join(
            f"{cell_name((y, x), origin)} {' or '.join([puzzle.grid[y][x], *others])}"
            for (y, x), others in doubts.items()
        )
    if len(puzzle.words) > PUZZLE_SIZE:
        return
    every_way = options.with_directions(ALL)
    near = NearSearch(puzzle, every_way)
    solution = every_way.solve(puzzle)
    users = words_by_cell(solution.matches)
    typos: dict[str, None] = {}
    for match, cell, there, needed in near.typos(solution.missing):
        place = cell_name(cell, origin)
        if users.get(cell) and doubts.get(cell) is None:  # another word confirms that cell
            has = f"has {needed} where the grid has {there}"
            typos[f"{match.word} {has}, so the slip is likely the list's"] = None
        else:
            typos[f"{match.word} needs {needed} at {place}, which was read as {there}"] = None
    if typos:
        lead = "not found, by one letter that may be wrong in the list or in the grid"
        yield f"{lead}: {abbreviated(typos, len(typos))}"


def _absent(solution: Solution, options: SearchOptions, origin: int) -> Iterator[Finding]:
    """Yield a finding for each word that is missing in the chosen directions."""
    if not solution.missing:
        return
    puzzle = solution.puzzle
    any_way = solution if solution.directions == ALL else options.with_directions(ALL).solve(puzzle)
    elsewhere = by_word(any_way.matches)
    near = NearSearch(puzzle, options)
    typos = _typo_details(near.typos(any_way.missing), solution, origin)
    unexplained = [word for word in any_way.missing if not typos.get(word)]
    slips = near.slips(unexplained)
    for word in solution.missing:
        if matches := elsewhere.get(word):
            cure = f"move it, or add {matches[0].direction.value} to --directions"
            yield Finding("direction", word, f"only at {_place_names(matches, origin)}; {cure}")
        elif detail := typos.get(word):
            yield Finding("typo", word, detail)
        elif slip := slips.get(word):
            kind, matches = slip
            spelt = dict.fromkeys(_spelt(puzzle, match, origin) for match in matches)
            has = f"the grid has {abbreviated(spelt, len(spelt))}, with {kind}"
            yield Finding("missing", word, f"{has}; correct the grid or the list")
        else:
            yield Finding("missing", word, "not in the grid; put it in, or take it off the list")


def _typo_details(typos: Iterable[Typo], solution: Solution, origin: int) -> dict[str, str]:
    """Say how to mend each word that has a typo, at the cell that the fewest other words use."""
    puzzle, users = solution.puzzle, words_by_cell(solution.matches)
    details: dict[str, str] = {}
    for match, cell, there, needed in sorted(typos, key=lambda typo: len(users.get(typo.cell, ()))):
        if match.word not in details:
            cure = f"{cell_name(cell, origin)} is {there} and needs to be {needed}"
            if broken := users.get(cell):
                cure += f" (but {abbreviated(broken, len(broken))} uses that cell)"
            spelt = _spelt(puzzle, match, origin)
            details[match.word] = f"{cure}, unless the slip is the list's: the grid has {spelt}"
    return details


def _duplicates(puzzle: Puzzle, options: SearchOptions) -> list[Finding]:
    """Return a finding for each word that is on the list more than once."""
    alphabet = options.alphabet(puzzle)
    numbers: dict[str, list[int]] = {}
    spellings = alphabet.spellings(puzzle.words)
    uses = Counter(map(spellings.__getitem__, puzzle.words))
    for number, entry in enumerate(puzzle.words, 1):
        if uses[spellings[entry]] > 1:
            numbers.setdefault(alphabet.word(entry), []).append(number)
    twins = {puzzle.words[at[0] - 1]: at for at in numbers.values() if len(at) > 1}
    return [
        Finding("duplicate", word, f"entries {abbreviated(map(str, at), len(at))}; keep just one")
        for word, at in twins.items()
    ]


def _spelt(puzzle: Puzzle, match: Match, origin: int) -> str:
    """Say what the grid spells at the place of `match`, and where that is."""
    letters = "".join([puzzle.grid[row][column] for row, column in match.cells])
    return f"{letters} at {place_name(match, origin)}"


def unwanted_words(languages: Iterable[str], avoid: Iterable[str] = ()) -> list[str]:
    """Return the words to `avoid`, and the rude words of the languages, in capitals."""
    _, words = in_capitals((), tuple(avoid))
    for language in languages:
        path = files(__package__) / "rude_words" / f"{language}.txt"
        if path.is_file():  # a language may have its phrases, and no list yet
            words += codecs.decode(path.read_text(encoding="utf-8"), "rot13").splitlines()
    return list(dict.fromkeys(words))


def as_a_pupil_sees(options: SearchOptions) -> SearchOptions:
    """Return how to find all that a pupil might see: in any direction, and whatever the accents."""
    return options._replace(directions=ALL, ignore_accents=True)


def _unwanted(
    solution: Solution,
    options: SearchOptions,
    language: str | None,
    avoid: Iterable[str],
    origin: int,
    solver: Solver | None = None,
) -> list[Finding]:
    """Return a finding for each unwanted word that the grid spells outside its listed words."""
    puzzle, seeing = solution.puzzle, as_a_pupil_sees(options)
    unwanted = unwanted_words(dict.fromkeys(["en", language or "en"]), avoid)
    matches = (solver or Solver()).solve(Puzzle(puzzle.grid, unwanted), seeing).matches
    if not matches:
        return []
    if solution.directions != ALL or not joined([*puzzle.grid, *puzzle.words]).isascii():
        solution = seeing.solve(puzzle)
    listed, others = Nesting(solution.matches), Nesting(matches)
    by_place: dict[tuple[object, ...], Match] = {}  # each is told once, under its longest word
    for match in matches:
        if not (listed.host(match) or others.host(match, longer=True)):
            by_place.setdefault((match.row, match.column, match.direction), match)
    return [
        Finding("unwanted", word, f"at {_place_names(places, origin)}; change one of its letters")
        for word, places in by_word(by_place.values()).items()
    ]


def rude_notes(
    solution: Solution,
    options: SearchOptions,
    language: str | None = None,
    origin: int = 0,
    solver: Solver | None = None,
) -> list[str]:
    """Return a note for each rude word, of English or `language`, outside the listed words.

    Many grids are quicker with one `solver`.
    """
    notes = []
    for _, word, detail in _unwanted(solution, options, language, (), origin, solver):
        masked = word[0] + "*" * (len(word) - 1)  # as a note may be on a projector
        notes.append(f"the grid spells the rude word {masked} {detail}")
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = ["the grid spells more rude words; `wordsearch check` lists them"]
    return notes


def _place_names(matches: Sequence[Match], origin: int) -> str:
    """Say where the first few matches are."""
    return abbreviated((place_name(match, origin) for match in matches), len(matches))
