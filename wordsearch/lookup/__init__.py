"""The JHU assignment: its functions are named here, and `__main__.py` is its program."""

from .functions import MAX_SIZE, find_all, find_down, find_left, find_right, find_up, populate_grid

__all__ = (
    "MAX_SIZE",
    "find_all",
    "find_down",
    "find_left",
    "find_right",
    "find_up",
    "populate_grid",
)
