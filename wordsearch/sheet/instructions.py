"""Say in plain words, or by an arrow, which way words run on the paper."""

from ..model import ALL, CLASSIC, FORWARD, STRAIGHT, Direction, Directions

ARROWS = "→←↓↑↘↖↙↗"  # in the order of Direction
IN_WORDS = (
    "from left to right",
    "from right to left",
    "from top to bottom",
    "from bottom to top",
    "diagonally down to the right",
    "diagonally up to the left",
    "diagonally down to the left",
    "diagonally up to the right",
)


def in_plain_words(directions: Directions, is_mirrored: bool) -> str:
    """Return the sentence that tells a pupil which ways words run.

    Pre: there is a direction.
    """
    assert directions
    if directions == ALL:
        return "Words run across, down or diagonally, forward or backward."
    if directions == STRAIGHT:
        return "Words run across or down, forward or backward."
    across, side = ("right to left", "left") if is_mirrored else ("left to right", "right")
    if directions == CLASSIC:
        return f"Words run across ({across}) and down."
    if directions == FORWARD:
        return f"Words run across ({across}), down, or diagonally to the {side}."
    *others, last = (IN_WORDS[ALL.index(_as_seen(way, is_mirrored))] for way in directions)
    return f"Words run {', '.join(others)}{' or ' if others else ''}{last}."


def orientation(way: Direction, is_mirrored: bool, as_arrow: bool) -> str:
    """Return what a key calls a direction."""
    seen = _as_seen(way, is_mirrored)
    if as_arrow:
        return ARROWS[ALL.index(seen)]
    return seen.label if all(seen.step) else way.label  # "backward" is not "leftward"


def _as_seen(way: Direction, is_mirrored: bool) -> Direction:
    """Return the way that a direction runs on paper."""
    step = way.step[0], -way.step[1] if is_mirrored else way.step[1]
    return next(each for each in ALL if each.step == step)
