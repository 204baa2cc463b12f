"""Read what a solver printed for one sound puzzle of the Grinnell pack, and turn it into trials.

Output is first read for what it means: a word is located if a line gives its place, in any words
and with any usual slip, or if the board shows it. Only then is its form looked at, and only for
the words that were located, so that a word which is missed does not spoil the board too.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product, zip_longest

from ..errors import excerpt
from ..model import CLASSIC, Match, Solution
from ..reader import read
from ..renderer import place_name, render
from ..solver import solve
from .findings import PROMPT, Claim, edges_touched, mark, position_slips, read_claim
from .rubric import Case, Trait, Trial
from .runs import ProgramRun

SAMPLE_SIDE = 16  # of the grid that the assignment prints
BOUNDS = (10, 16, 64, 256)  # between the sizes in the pack; a fixed array ends near one of them
FALSE_MATCHES = ("partial", "strays")  # the mistakes of listing a word that is not there
HABITUAL = 1 / 4  # a style is a habit if it is seen this often, relative to the commonest one
WORDING = r"[a-z]{2}|:"  # small letters or a colon, which no row of a board has

# How a line gives a match: its true orientation, any slip in its place, and the printed one.
LineStyle = tuple[str, str, str]


@cache  # a class has one pack
def solution_of(text: str) -> Solution:
    """Return the solution of a sound input."""
    return solve(read(text))


def _claims_in(case: Case, run: ProgramRun) -> dict[str, Claim]:
    """Map each line that gives a word's place to what it says."""
    words = set(solution_of(case.stdin).puzzle.words)
    numbered = {line.rstrip(): None for line in run.output.splitlines() if re.search(r"\d", line)}
    claims = {line: claim for line in numbered if (claim := read_claim(line, words))}
    # Beside lines that have an orientation, one with none is only a remark.
    return {line: claim for line, claim in claims.items() if claim.orientation} or claims


def _styles(claim: Claim, match: Match) -> set[LineStyle]:
    """Return each style in which `claim` could be giving `match`."""
    if claim.word != match.word:
        return set()
    start, way = (claim.row, claim.column), match.direction.label
    slips = position_slips(start, match)
    if start == (match.row, match.column):
        slips.append("")
    printed = way if match.length == 1 else claim.orientation  # one letter runs any way
    return {(way, slip, printed) for slip in slips}


def habits_of(runs: Sequence[tuple[Case, ProgramRun]]) -> set[LineStyle]:
    """Return the right styles, and any that these runs often have. A rare one is just chance."""
    seen: Counter[LineStyle] = Counter()
    for case, run in runs:
        for claim, match in product(
            _claims_in(case, run).values(), solution_of(case.stdin).matches
        ):
            seen.update(_styles(claim, match))
    right = {(way.label, "", way.label) for way in CLASSIC}
    return right | {style for style in seen if seen[style] >= HABITUAL * max(seen.values())}


class Answer:
    """What one run on a sound puzzle printed, read for its meaning."""

    def __init__(self, case: Case, run: ProgramRun, habits: set[LineStyle]) -> None:
        """Find the rows of a board among the lines, and see which words are located."""
        self.case, self.run, self.claims = case, run, _claims_in(case, run)
        self.failure, self.solution = run.failure(), solution_of(case.stdin)
        self._words = set(self.solution.puzzle.words)
        self._lines = [line.rstrip() for line in run.output.splitlines()]
        self._board = [line for line in self._lines if self._could_be_a_row(line)]
        self.letter_rows = _letter_rows(self._board)
        matches = self.solution.matches
        pairs = product(self.claims.values(), matches)
        self._placed = {claim: match for claim, match in pairs if _styles(claim, match) & habits}
        self.located = [m for m in matches if m in self._placed.values() or self._is_shown(m)]
        self.is_complete = len(self.located) == len(matches)
        shown = {match.word for match in self.located if match not in self._placed.values()}
        others = [claim for claim in self.claims.values() if claim not in self._placed]
        self.false_claims = [claim for claim in others if claim.word not in shown]

    def search_trials(self, always_fails: bool) -> Iterator[Trial]:
        """Yield a trial for each word that is there, and each false claim that the case invites.

        A failure is no crash in the search if the program `always_fails`, even when it is right.
        """
        case, run, matches = self.case, self.run, self.solution.matches
        own = "" if case.catches in FALSE_MATCHES else case.catches
        is_cut_short = not self.is_complete or not (matches or always_fails)
        if self.failure and is_cut_short:
            traits = [trait for match in matches for trait in self._size_traits(match.word)]
            traits = list(dict.fromkeys(self._grid_traits() + traits))
            yield Trial(case, run, own or "crashes", self.failure.detail, traits)
            return
        for match in matches:
            traits = self._grid_traits() + self._size_traits(match.word) + self._word_traits(match)
            if match in self.located:
                yield Trial(case, run, traits=traits)
            else:
                mistake = own or f"misses {match.direction.label}"
                yield Trial(case, run, mistake, self.explain(match.word), traits)
        if case.catches in FALSE_MATCHES:
            for claim in (claim for claim in self.false_claims if claim.word in self._words):
                way = "vertical" if claim.orientation.startswith("vertical") else "horizontal"
                mistake = f"{case.catches} {way}"
                yield Trial(case, run, mistake, self.explain(claim.word), self._grid_traits())

    def form_trials(self, has_list: bool, has_board: bool) -> list[Trial]:
        """Return a failed trial for each kind of fault in how the located words are shown."""
        key = render(self.solution._replace(matches=tuple(self.located))).splitlines()
        rows = "\n".join(row.rstrip() for row in key[len(self.located) :]).rstrip().split("\n")
        faults = self._list_faults() if has_list else {"no list": "No line gives a word's place."}
        is_laid_out = _has_block(self._lines, rows)
        if not has_board:
            faults["no board"] = self.failure.detail if self.failure else "No row of it is there."
        elif not is_laid_out and _has_block(self.letter_rows, _letter_rows(rows)):
            faults["board layout"] = "The letters are right, but not their spaces or blank rows."
        elif not is_laid_out:
            faults["board letters"] = "The board should have the located words, and nothing else."
        elif self.failure:
            faults["bad ending" if self.run.has_crashed else "failing status"] = self.failure.detail
        first = min(map(self._lines.index, self.claims), default=0)
        if is_laid_out and not _has_block(self._lines[first:], rows):
            faults["board first"] = "The board is printed before the list."
        board = set(rows if is_laid_out else self._board)
        for line in self._lines:
            if line and line not in self.claims and line not in board:
                faults.setdefault("extra lines", f"{excerpt(line)} is not asked for.")
        traits = self._grid_traits()  # a grid that was misread spoils the form too
        failed = Trial(self.case, self.run, traits=traits, is_evidence=False)
        return [failed._replace(mistake=name, detail=detail) for name, detail in faults.items()]

    def explain(self, word: str) -> str:
        """Say what went wrong with one word."""
        if self.failure:
            return self.failure.detail
        own = [each for each in mark(self.run.output, self.solution) if each.word == word]
        return f"{word}: {own[0].detail}" if own else f"{word} is wrong."

    def _list_faults(self) -> dict[str, str]:
        """Map each mistake in the list to its first example."""
        faults: dict[str, str] = {}
        unlisted = {match.word: match for match in self.located}
        for line, claim in self.claims.items():
            match = self._placed.get(claim) or unlisted.get(claim.word)
            unlisted.pop(claim.word, None)
            text = re.sub(PROMPT, "", line)
            start = claim.row, claim.column
            if match and match.length == 1 and start == (match.row, match.column):
                pass  # the assignment does not say how one letter runs, or how often to list it
            elif not match or claim.place != place_name(match, 0):
                faults.setdefault("wrong place", self.explain(claim.word))
            elif self._lines.count(line) > 1:
                faults.setdefault("line form", f"{excerpt(line)} is printed more than once.")
            if text != line:
                faults.setdefault("extra lines", f"The prompt in {excerpt(line)} is not asked for.")
            right = f"{claim.word} {claim.place}"
            if claim.orientation and text != right:
                faults.setdefault("line form", f"{excerpt(text)} should be {excerpt(right)}.")
        if any(match.length > 1 for match in unlisted.values()):
            faults.setdefault("wrong place", f"{min(unlisted)} is on the board, but not listed.")
        return faults

    def _could_be_a_row(self, line: str) -> bool:
        """Tell whether a line has only what a row of a board may, however that is laid out."""
        if line in self.claims or re.search(WORDING, line):
            return False
        if not re.search("[A-Z]{2}", line):
            return True
        letters = re.sub("[^A-Z]", "", line)  # unspaced, and so a heading unless a row has them
        return any(_is_subsequence(letters, row) for row in self.solution.puzzle.grid)

    def _is_shown(self, match: Match) -> bool:
        """Tell whether a word that is not listed is on the board, and was not found in pieces."""
        pieces = [claim.word for claim in self.claims.values() if claim.word not in self._words]
        return not any(map(match.word.startswith, pieces)) and self._is_on_board(match)

    def _is_on_board(self, match: Match) -> bool:
        """Tell whether the board has this word, and is not just the whole grid."""
        grid = ["".join(row) for row in self.solution.puzzle.grid]
        if _has_block(self.letter_rows, grid):
            return grid == [match.word]
        lines = _letter_rows([line for line in self._board if line not in self._words])
        if match.direction.step[0]:
            lines = list(map("".join, zip_longest(*self._board, fillvalue=" ")))
        return any(match.word in line for line in lines)

    def _grid_traits(self) -> list[Trait]:
        """Return the traits of this grid's size that often trip a program."""
        height, width = self.solution.puzzle.height, self.solution.puzzle.width
        traits = {
            ("the grid is not 16 by 16", "one size"): (height, width) != (SAMPLE_SIDE, SAMPLE_SIDE),
            ("the grid is not square", "height and width"): height != width,
            ("the grid is wider than it is high", "height and width"): height < width,
            ("the grid is higher than it is wide", "height and width"): height > width,
            ("the header has a number of two digits", "one digit"): max(height, width) > 9,
        }
        for bound in BOUNDS:
            traits[f"a side is over {bound}", "grid bound"] = max(height, width) > bound
            traits[f"there are over {bound} rows", "grid bound"] = height > bound
            traits[f"there are over {bound} columns", "grid bound"] = width > bound
        return [trait for trait in traits if traits[trait]]

    def _size_traits(self, word: str) -> list[Trait]:
        """Return a trait for each likely fixed bound that this word, or its number, is beyond."""
        puzzle = self.solution.puzzle
        number = puzzle.words.index(word) + 1
        traits = [(f"a word has over {n} letters", "list bound") for n in BOUNDS if len(word) > n]
        for side, length in ("wide", puzzle.width), ("high", puzzle.height):
            if len(word) > length:
                traits.append((f"a word is longer than the grid is {side}", "list bound"))
        return traits + [(f"there are over {n} words", "list bound") for n in BOUNDS if number > n]

    def _word_traits(self, match: Match) -> list[Trait]:
        """Return the traits of a word's place, in the grid or the list, that may trip a program."""
        puzzle, missing, way = self.solution.puzzle, self.solution.missing, match.direction.label
        earlier = set(puzzle.words[: puzzle.words.index(match.word)])
        is_last = match.word == puzzle.words[-1]
        traits = {
            (f"a word is {way}", f"no {way}"): True,
            ("a word is the first on the list", "word lost"): not earlier,
            ("a word is the last on the list", "word lost"): is_last,
            ("a word is not the first on the list", "one word"): bool(earlier),
            ("a word is not the last on the list", "one word"): not is_last,
            ("a word comes after one that is found", "one word"): not earlier.issubset(missing),
            ("a word comes after one that is absent", "word lost"): not earlier.isdisjoint(missing),
        }
        edges = edges_touched(match, puzzle)
        at_edges = [(f"a {way} word {edge}", f"misses {way}") for edge in edges]
        return [trait for trait in traits if traits[trait]] + at_edges


def _is_subsequence(letters: str, row: Sequence[str]) -> bool:
    """Tell whether `row` has these letters in this order, perhaps with others between."""
    rest = iter(row)
    return all(letter in rest for letter in letters)


def _letter_rows(lines: Sequence[str]) -> list[str]:
    """Return just the capitals of each line that has any."""
    return list(filter(None, (re.sub("[^A-Z]", "", line) for line in lines)))


def _has_block(lines: Sequence[str], wanted: Sequence[str]) -> bool:
    """Tell whether `lines` has the wanted lines one after another."""
    return "\n".join(["", *wanted, ""]) in "\n".join(["", *lines, ""])
