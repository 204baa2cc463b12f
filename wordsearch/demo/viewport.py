"""Choose the part of a grid, or of a list, that a window shows."""


def window(total: int, room: int, anchor: int, focus: int) -> range:
    """Return up to `room` neighbouring indexes, with `focus` among them.

    The window follows `anchor` in jumps of half its size, so the picture is mostly still, and then
    slides just enough to take in `focus`.

    Pre: `anchor` and `focus` are below `total`.
    """
    assert 0 <= anchor < total
    assert 0 <= focus < total
    size = max(1, min(room, total))
    jump = max(1, size // 2)
    start = anchor // jump * jump - size // 4
    start = min(max(start, focus - size + 1), focus)
    start = min(max(start, 0), total - size)
    return range(start, start + size)
