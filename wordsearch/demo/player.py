"""Move through the steps. They are values, so going back is only looking at an earlier one."""

from collections.abc import Iterator

from ..model import Match
from .steps import Kind, Step

SPEED, REVEAL_SPEED = 2.0, 1.0  # steps a second
SLOWEST, FASTEST = 0.25, 100_000.0  # that the keys can choose


class Player:
    """The steps seen so far, which one is showing, and whether it moves on by itself."""

    def __init__(self, steps: Iterator[Step], speed: float | None, reveal: bool) -> None:
        """Show the first step, and wait there for a key unless the search was given a speed.

        Pre: `steps` run from READY to KEY.
        """
        self._unseen = steps
        self._seen = [next(steps)]
        self._matches: list[Match] = []
        self._index = 0
        self.speed = speed or (REVEAL_SPEED if reveal else SPEED)
        self.reveal, self.paused = reveal, reveal or speed is None
        assert self.step.kind is Kind.READY

    @property
    def step(self) -> Step:
        """Return the step that is showing."""
        return self._seen[self._index]

    @property
    def matches(self) -> list[Match]:
        """Return what had been found by the step that is showing."""
        return self._matches[: self.step.found]

    @property
    def finished(self) -> bool:
        """Tell whether the answer key is showing."""
        return self.step.kind is Kind.KEY

    def forward(self) -> None:
        """Show the next step, if there is one."""
        if self.finished:
            return
        self._index += 1
        if self._index == len(self._seen):
            self._seen.append(next(self._unseen))
            if self.step.match:
                self._matches.append(self.step.match)

    def press(self, key: str) -> None:
        """Do the job of `key`, which is a character, "left" or "right"."""
        if key == "r":
            self.paused, self._index = True, 0
        elif key == "left" or (key == "p" and self.reveal):
            self.paused, self._index = True, max(0, self._index - 1)
        elif key == "right" or self.reveal:
            self.paused = True
            self.forward()
        elif key == " ":
            self.paused = not self.paused
        elif key == "n":
            self.forward()
            while self.step.kind not in {Kind.WORD, Kind.KEY}:
                self.forward()
        elif key == "p":
            starts = [i for i in range(self._index + 1) if self._seen[i].kind is Kind.WORD]
            if len(starts) > 1 and not self.finished:
                starts.pop()  # that of the word in hand
            self._index = starts[-1] if starts else 0
        elif key in {"+", "="}:  # one key, with and without shift
            self.speed = min(self.speed * 2, max(self.speed, FASTEST))
        elif key in {"-", "_"}:
            self.speed = max(self.speed / 2, min(self.speed, SLOWEST))
