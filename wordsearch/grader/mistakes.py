"""Explain a fault in a located list by the mistake that most likely made it."""

from collections.abc import Iterable, Sequence

from ..letters import alphabet_of, letters_of
from ..model import ALL, STRAIGHT, Cell, Direction, Finding, Match, Solution
from ..renderer import cell_name, place_name
from .answer import Claim

WALL = "|"  # stands for a cell beyond the edge
MOST_NEIGHBOURS = 100  # matches that are tried for a shared cell, so a long list stays quick


class Explainer:
    """Explains the faults in answers to one puzzle, whose cells are numbered from `origin`."""

    def __init__(self, solution: Solution, origin: int) -> None:
        """Prepare to compare letters as the solver does."""
        self._solution, self._puzzle, self._origin = solution, solution.puzzle, origin
        self._alphabet = alphabet_of(self._puzzle.grid, self._puzzle.words)
        self._rows = self._alphabet.compared_rows(self._puzzle.grid)

    def omission(self, match: Match) -> Finding:
        """Say where an unlisted word is, and what about it often trips a program."""
        rows, columns = {match.row, match.end_row}, {match.column, match.end_column}
        touches = {
            "top": 0 in rows,
            "bottom": self._puzzle.height - 1 in rows,
            "left": 0 in columns,
            "right": self._puzzle.width - 1 in columns,
        }
        edges = [edge for edge in touches if touches[edge]]
        remarks = [f"not listed, but it is at {place_name(match, self._origin)}"]
        if edges:
            remarks.append(f"it touches the {' and '.join(edges)} edge{'s' if edges[1:] else ''}")
        remarks += self._likely_causes(match)
        return Finding("missing", match.word, "; ".join(remarks))

    def false_claim(self, claim: Claim, unlisted: list[Match]) -> Finding:
        """Explain a false claim. If it is a try at one of the `unlisted` places, remove that."""
        word, said = claim.word, f"listed at {claim.place}, but"
        for match in unlisted:
            if self._start(claim) == (match.row, match.column):
                unlisted.remove(match)
                return Finding("orientation", word, f"{said} it is {match.direction.label}")
            slips = self._slips(claim, match)
            if slips:
                unlisted.remove(match)
                right = place_name(match, self._origin)
                return Finding("position", word, f"{said} it is at {right}; {', or '.join(slips)}")
        if word not in self._puzzle.words:
            return Finding("extra", word, f"{said} no such word is on the list")
        others = self._alphabet.other_spellings([word], self._puzzle.grid)
        spellings = [self._alphabet.spelling(word), *(spelling for _, spelling in others)]
        broken_rule = self._broken_rule(claim, spellings)
        if broken_rule:
            return Finding("extra", word, f"{said} {broken_rule}, which does not count")
        if unlisted:
            right = place_name(unlisted.pop(0), self._origin)
            return Finding("position", word, f"{said} it is at {right}")
        return Finding("extra", word, f"{said} {self._what_is_there(claim, spellings[0])}")

    def _likely_causes(self, match: Match) -> list[str]:
        """Return what is tricky about `match` in the grid or, failing that, in the list."""
        causes = []
        if self._read(match.cells) != self._alphabet.capitals(letters_of(match.word)):
            causes.append(f"the grid spells it {self._read(match.cells)}")
        to_the_edge = max(match.row, match.column) + 1
        backward = match._replace(direction=match.direction.opposite, length=to_the_edge)
        behind = self._read(backward.cells)
        if behind[0] in set(behind[1:]):
            causes.append("the same letter begins a false start before it")
        cells = set(match.cells)
        others = [other for other in self._solution.matches[:MOST_NEIGHBOURS] if other != match]
        if any(cells.intersection(other.cells) for other in others):
            causes.append("it shares a cell with another word")
        if causes:
            return causes
        if match.word == self._puzzle.words[0]:
            return ["it is the first word on the list"]
        return ["it is the last word on the list"] if match.word == self._puzzle.words[-1] else []

    def _slips(self, claim: Claim, match: Match) -> list[str]:
        """Name each usual slip that turns the place of `match` into the one claimed."""
        other_origin = 1 - self._origin
        shift = other_origin - self._origin
        down, across = match.direction.step
        miscounted = f"rows and columns are counted from {other_origin}"
        slips = {
            "row and column are swapped": (match.column, match.row),
            miscounted: (match.row + shift, match.column + shift),
            "that is the last letter's place": (match.end_row, match.end_column),
            "that is just past the last letter": (match.end_row + down, match.end_column + across),
        }
        return [slip for slip, cell in slips.items() if cell == self._start(claim)]

    def _broken_rule(self, claim: Claim, spellings: list[str]) -> str | None:
        """Say how the word can be read from the claimed place by breaking a rule, if it can."""
        for letters in spellings:
            for way in _claimed_first(claim):
                cells = Match(claim.word, *self._start(claim), way, len(letters)).cells
                there = self._read(cells)
                if there == letters and way not in self._solution.directions:
                    how = "backward" if way in STRAIGHT else "diagonally"
                    return f"it runs {how} from there ({way.value})"
                if there != letters and there == letters[::-1]:
                    return "it runs backward, ending there"
                if there != letters and letters in self._read_round_edges(cells):
                    return "it wraps round an edge"
        return None

    def _what_is_there(self, claim: Claim, letters: str) -> str:
        """Say how far the grid agrees with a claim that is false."""
        cells = Match(claim.word, *self._start(claim), _claimed_first(claim)[0], len(letters)).cells
        there = self._read(cells)
        agreed = next((i for i, letter in enumerate(letters) if there[i] != letter), None)
        if agreed is None:
            return "that is not an orientation of the assignment"
        matched = letters[:agreed]
        if there[agreed] == WALL:
            return f"only {matched} fits before the edge" if matched else "that is off the grid"
        cell = f"{cell_name(cells[agreed], self._origin)} is {there[agreed]}, not {letters[agreed]}"
        return f"only {matched} matches, as {cell}" if matched else cell

    def _start(self, claim: Claim) -> Cell:
        """Return the claimed cell, counted from 0."""
        return claim.row - self._origin, claim.column - self._origin

    def _read(self, cells: Iterable[Cell]) -> str:
        """Return the letters in these cells, with WALL for one that is off the grid."""
        height, width = self._puzzle.height, self._puzzle.width
        return "".join(
            self._rows[row][column] if 0 <= row < height and 0 <= column < width else WALL
            for row, column in cells
        )

    def _read_round_edges(self, cells: Sequence[Cell]) -> set[str]:
        """Return what the cells would spell if lines ran on: into themselves, or into the next."""
        height, width = self._puzzle.height, self._puzzle.width
        return {
            self._read((row % height, column % width) for row, column in cells),
            self._read((row + column // width, column % width) for row, column in cells),
            self._read((row % height, column + row // height) for row, column in cells),
        }


def _claimed_first(claim: Claim) -> list[Direction]:
    """Return every direction, beginning with the one that the claim names."""
    return sorted(ALL, key=lambda way: way.label != claim.orientation)
