"""Say what is wrong with a puzzle, and what to do about it."""

from collections.abc import Iterable, Iterator

from ..model import ALL, PUZZLE_SIZE, Cell, Finding, Match, Puzzle, Solution
from ..renderer import cell_name, place_name
from ..solver import SearchOptions, by_word
from ..wording import abbreviated
from .typos import NearSearch, Typo
from .unwanted import Nesting, place_names, unwanted_findings, unwanted_words

NOT_THERE = "not in the grid; put it in, or take it off the list"


def proofread(
    puzzle: Puzzle,
    options: SearchOptions,
    avoid: Iterable[str] = (),
    origin: int = 0,
    language: str = "en",
) -> list[Finding]:
    """Return every finding: absent words, then misplaced, duplicate and unwanted ones.

    The unwanted words are those to `avoid`, and the rude ones of English and of `language`.
    """
    unwanted = unwanted_words(["en", language], avoid)
    solution = options.solve(puzzle)
    return [
        *_absent(solution, options, origin),
        *misplaced(solution, origin),
        *_duplicates(puzzle, options),
        *unwanted_findings(puzzle, unwanted, options, origin),
    ]


def misplaced(solution: Solution, origin: int) -> Iterator[Finding]:
    """Yield a finding for each word that has several places of its own, or none."""
    nesting = Nesting(solution.matches)
    for word, matches in by_word(solution.matches).items():
        own = [match for match in matches if not nesting.host(match, longer=True)]
        if len(own) > 1:
            cure = "change a letter in all but one"
            yield Finding("repeated", word, f"at {place_names(own, origin)}; {cure}")
        elif not own and (host := nesting.host(matches[0], longer=True)):
            where = f"only inside {host.word}, at {place_name(matches[0], origin)}"
            cure = "give it its own place, or take it off the list"
            yield Finding("nested", word, f"{where}; {cure}")


def recognition_notes(
    puzzle: Puzzle, doubts: dict[Cell, str], options: SearchOptions, origin: int
) -> Iterator[str]:
    """Yield the notes on a grid from a picture: which letters are in doubt, and which stop a word.

    `doubts` has the other letters that a cell might be.
    """
    cure = "to correct any, run `wordsearch convert` on this file, and edit what it prints"
    yield f"the letters were recognised from a picture, so some may be wrong; {cure}"
    if doubts:
        yield "doubtful: " + ", ".join(
            f"{cell_name(cell, origin)} {' or '.join([_letter_at(puzzle, cell), *others])}"
            for cell, others in doubts.items()
        )
    if len(puzzle.words) > PUZZLE_SIZE:
        return
    every_way = options.with_directions(ALL)
    near = NearSearch(puzzle, every_way)
    absent = near.spellings(every_way.solve(puzzle).missing)
    typos = dict.fromkeys(
        f"{match.word} needs {needed} at {cell_name(cell, origin)}, "
        f"which was read as {_letter_at(puzzle, cell)}"
        for match, cell, needed in near.typos(absent)
    )
    if typos:
        yield f"one cell keeps a word from being found: {abbreviated(typos, len(typos))}"


def _absent(solution: Solution, options: SearchOptions, origin: int) -> Iterator[Finding]:
    """Yield a finding for each word that is missing in the chosen directions."""
    if not solution.missing:
        return
    puzzle = solution.puzzle
    anyway = solution if solution.directions == ALL else options.with_directions(ALL).solve(puzzle)
    elsewhere = by_word(anyway.matches)
    near = NearSearch(puzzle, options)
    typos = _typo_details(near.typos(near.spellings(anyway.missing)), solution, origin)
    unexplained = [word for word in anyway.missing if not typos.get(word)]
    slips = _slip_details(near.slips(unexplained), puzzle, origin)
    for word in solution.missing:
        if matches := elsewhere.get(word):
            cure = f"move it, or add {matches[0].direction.value} to --directions"
            yield Finding("direction", word, f"only at {place_names(matches, origin)}; {cure}")
        elif detail := typos.get(word):
            yield Finding("typo", word, detail)
        else:
            yield Finding("missing", word, slips.get(word, NOT_THERE))


def _typo_details(typos: Iterable[Typo], solution: Solution, origin: int) -> dict[str, str]:
    """Say how to mend each word that has a typo, at the cell that the fewest other words use."""
    puzzle, users = solution.puzzle, _words_by_cell(solution.matches)
    details: dict[str, str] = {}
    for match, cell, needed in sorted(typos, key=lambda typo: len(users.get(typo.cell, ()))):
        if match.word not in details:
            there = _letter_at(puzzle, cell)
            cure = f"{cell_name(cell, origin)} is {there} and needs to be {needed}"
            if broken := users.get(cell):
                cure += f" (but {abbreviated(broken, len(broken))} uses that cell)"
            spelt = _spelt(puzzle, match, origin)
            details[match.word] = f"{cure}, unless the slip is the list's: the grid has {spelt}"
    return details


def _words_by_cell(matches: Iterable[Match]) -> dict[Cell, dict[str, None]]:
    """Map each cell to the words that use it, in order."""
    users: dict[Cell, dict[str, None]] = {}
    for match in matches:
        for cell in match.cells:
            users.setdefault(cell, {})[match.word] = None
    return users


def _slip_details(slips: list[tuple[Match, str]], puzzle: Puzzle, origin: int) -> dict[str, str]:
    """Say where the grid nearly has each word: at every place of its first kind of slip."""
    kinds: dict[str, str] = {}
    places: dict[str, dict[str, None]] = {}
    for match, kind in slips:
        if kinds.setdefault(match.word, kind) == kind:
            places.setdefault(match.word, {})[_spelt(puzzle, match, origin)] = None
    return {
        word: f"the grid has {abbreviated(spelt, len(spelt))}, with {kinds[word]}; "
        "correct the grid or the list"
        for word, spelt in places.items()
    }


def _duplicates(puzzle: Puzzle, options: SearchOptions) -> list[Finding]:
    """Return a finding for each entry that is the same word as a later one."""
    alphabet = options.alphabet(puzzle)
    numbers: dict[str, list[int]] = {}
    for number, entry in enumerate(puzzle.words, 1):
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


def _letter_at(puzzle: Puzzle, cell: Cell) -> str:
    """Return what the grid has in `cell`."""
    row, column = cell
    return puzzle.grid[row][column]
