"""Recognise any number of patterns in one pass over a line: an Aho-Corasick automaton.

The naive scan tries every pattern at every position, letter by letter. Three ideas turn that into
one step a letter, however many patterns there are.

1. Share beginnings. CAT and CAR both begin CA, so follow them together. A *state* stands for a
   beginning of some pattern, and has a *row* that gives the next state for each letter.

2. Never go back. With CART and ARM, reading CARM leaves CART at the M. Starting again at the A
   would read letters twice. But we know what we just read, so we know its longest proper ending
   that also begins a pattern: AR. That state is CAR's *fallback*. For any letter that does not
   continue CAR, its row says what AR's row says; and any pattern that ends at AR ends at CAR too.
   So a state is a copy of its fallback, with its own continuations written over it.

3. Build on demand. A dictionary has far more beginnings than a grid ever spells. A state starts
   as a stub, which knows only its patterns and its fallback, and is built when first reached.

A row with a slot for every letter is the quickest to read, but costs states x alphabet. So with a
large alphabet, such as Chinese, a row holds only its own continuations, and asks its fallback for
the rest.

A letter here is whatever fills one cell, which may be several characters, as CH is. Patterns are
never cut into cells: CHAT continues by CH if the line has that cell, and by C if it has that one.

Invariant: after each letter, the current state is the longest ending of the line so far that
begins a pattern, and its ENDS slot holds every pattern that ends at that letter.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import length_hint
from typing import Any

# A State is a bare list, as the scan's whole cost is subscripting it. (Or it is a SparseRow.)
#   built:  [what ends here, state after code 1, state after code 2, ...]
#   stub:   [STUB, fallback, patterns that have this beginning, its characters, its cells]
# With CAT and CAR, the state CA is first [STUB, root, ["CAT", "CAR"], 2, 2]. Once built, it is a
# copy of the root's row, with new stubs for CAT and CAR in the slots of T and R.
State = Any
ENDS, FALLBACK, PATTERNS = 0, 1, 2
STUB = "stub"
WALL = 1  # the code of whatever is in no pattern; letters have the codes above it
LARGE_ALPHABET = 100  # more letters than this get sparse rows

Hit = tuple[str, int]  # a pattern, and the number of cells that spell it


class SparseRow(dict[int, State]):
    """A state that leaves out the slots which it would have copied from its fallback."""

    __slots__ = ("fallback",)
    fallback: State

    def __missing__(self, code: int) -> State:
        """Return the next state that the nearest fallback gives for `code`."""
        row = self.fallback
        while (state := row.get(code)) is None:
            row = row.fallback
        return state


class Automaton:
    """A set of patterns, ready to be looked for in lines of letter codes."""

    def __init__(self, patterns: Iterable[str], codes: Mapping[str, int]) -> None:
        """Build the state of the empty beginning, and leave all others for later.

        Pre: the patterns are distinct, and none is empty. The codes count on from WALL.
        """
        self._codes: dict[int, dict[str, int]] = {}  # by how many characters a letter has
        for letter, code in codes.items():
            self._codes.setdefault(len(letter), {})[letter] = code
        self._is_sparse = len(codes) > LARGE_ALPHABET
        stub: State = [STUB, None, list(patterns), 0, 0]
        self._root: State = SparseRow(enumerate(stub)) if self._is_sparse else stub
        start_again: State = [frozenset(), *[self._root] * (WALL + len(codes))]
        self._root[FALLBACK] = dict(enumerate(start_again)) if self._is_sparse else start_again
        self._build(self._root)
        assert not self._root[ENDS]

    def scan(self, line: Sequence[int]) -> Iterator[tuple[int, frozenset[Hit]]]:
        """Yield each position in `line` at which patterns end, with those patterns.

        Pre: the line is written in this automaton's codes.
        """
        state = self._root
        last = len(line) - 1
        unread = iter(line)  # it knows how much is left, which spares the loop a counter
        for code in unread:
            state = state[code]
            if state[0]:  # ENDS, without looking its name up; it is true of a stub too
                if state[ENDS] is STUB:
                    self._reach(state)
                if state[ENDS]:
                    yield last - length_hint(unread), state[ENDS]

    def _reach(self, state: State) -> None:
        """Build `state`, after any stubs on its chain of fallbacks.

        Pre: it is a stub.
        """
        assert state[ENDS] is STUB
        waiting = [state]
        while waiting:
            fallback = waiting[-1][FALLBACK]
            if fallback[ENDS] is STUB:
                waiting.append(fallback)
            else:
                self._build(waiting.pop())

    def _build(self, state: State) -> None:
        """Turn a stub into a built state, with a new stub for each continuation.

        Pre: its fallback is built.
        """
        _, fallback, patterns, read, cells = state.values() if self._is_sparse else state
        assert fallback[ENDS] is not STUB
        if self._is_sparse:
            state.clear()
            state.fallback, state[ENDS] = fallback, fallback[ENDS]
        else:
            state[:] = fallback
        for size, codes in self._codes.items():
            end = read + size
            for pattern in patterns:
                code = codes.get(pattern[read:end])  # a letter with no code is never read
                if code and state[code] is fallback[code]:
                    stub = [STUB, fallback[code], [pattern], end, cells + 1]
                    state[code] = SparseRow(enumerate(stub)) if self._is_sparse else stub
                elif code:
                    state[code][PATTERNS].append(pattern)
                elif len(pattern) == read:
                    state[ENDS] = fallback[ENDS] | {(pattern, cells)}
