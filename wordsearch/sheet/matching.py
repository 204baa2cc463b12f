"""Make panels match, as they should if they share a page or a book."""

from collections.abc import Sequence
from statistics import mode

from .contents import PageContent
from .layout import Panel

ROOMY = 0.75  # of a cell: the largest type that does not look crowded in it


def match_proportions(contents: Sequence[PageContent]) -> None:
    """Give all the drawings the proportions that most of them have."""
    tallness = mode(each.drawing.height / each.drawing.width for each in contents)
    for content in contents:
        content.drawing.widen_to(tallness)


def match_throughout(panels: Sequence[Panel]) -> None:
    """Give a book's puzzles, or its keys, one size of type, and one frame for each size of room."""
    if not panels:
        return
    _match_type(panels)
    for to_a_page in {panel.scale.to_a_page for panel in panels}:
        _match_frames([panel for panel in panels if panel.scale.to_a_page == to_a_page])
    _match_letters(panels)


def match_on_each_page(pages: Sequence[Sequence[Panel]]) -> None:
    """Give the panels that share a page one size of type and of frame."""
    for panels in pages:
        if len(panels) > 1:
            _match_type(panels)
            _match_frames(panels)


def _match_type(panels: Sequence[Panel]) -> None:
    """Fit each panel to the smallest type that any of their lists has."""
    font = min(panel.fit.font for panel in panels)
    for panel in panels:
        panel.refit(font)


def _match_frames(panels: Sequence[Panel]) -> None:
    """Give the grids one size and one place in their rooms, unless that spoils a grid's letters."""
    _match_heads(panels)
    side = min(panel.fit.cell * panel.content.drawing.longer_side for panel in panels)
    beside = max(panel.fit.beside for panel in panels)
    for panel in panels:
        cell = side / panel.content.drawing.longer_side
        if panel.letter_size(cell) >= min(panel.scale.letters, panel.fit.letter):
            own_beside = beside if panel.fit.beside else 0
            panel.fit = panel.fit._replace(
                cell=cell, letter=panel.letter_size(cell), beside=own_beside
            )


def _match_heads(panels: Sequence[Panel]) -> None:
    """Leave the height of the fullest heading above each grid that can spare it."""
    head = max(panel.head_height(panel.fit.font) for panel in panels)
    for panel in panels:
        own_fit, panel.least_head = panel.fit, head
        panel.refit(own_fit.font)
        if panel.has_small_letters and panel.fit.letter < own_fit.letter:
            panel.fit, panel.least_head = own_fit, 0


def _match_letters(panels: Sequence[Panel]) -> None:
    """Give the grids one size of letter: the most that the fullest can have without crowding."""
    roomy = min(p.content.drawing.letter_size(p.fit.cell, ROOMY * p.fit.cell) for p in panels)
    letter = max(panels[0].scale.letters, roomy)
    for panel in panels:
        size = panel.content.drawing.letter_size(panel.fit.cell, letter)
        panel.fit = panel.fit._replace(letter=min(letter, size))
