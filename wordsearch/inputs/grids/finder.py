"""Decide which stacks are puzzles, which are their keys, and which are broken grids."""

from collections.abc import Sequence
from math import inf

from ...model import HOLE, PuzzleError, joined
from ...reader import read_setting
from ...wording import excerpt
from ..lists.evidence import Lookup, are_words
from ..page import KnownGrid, Line, Page
from .grids import (
    Candidate,
    Doubt,
    Found,
    Grid,
    KeyGrid,
    counts,
    grid_of,
    usual_width,
)
from .headed import Promise, further_row, headed_grids
from .keys import are_pieces_of_keys, is_key, repeats
from .runs import Run, runs_in
from .stacks import Stack, has_text_between, row_of, stacks_of
from .unspaced import unspaced_candidates, unspaced_grids


def find_grids(pages: Sequence[Page], lookup: Lookup) -> Found:
    """Return the grids. Raise PuzzleError if there is none, or if one is broken."""
    headed = [headed_grids(page) for page in pages]
    candidates = [
        candidate
        for page, under_headers in zip(pages, headed, strict=True)
        for candidate in _candidates(page, under_headers.grids, under_headers.taken)
    ]
    promises = [(page, p) for page, each in zip(pages, headed, strict=True) for p in each.promises]
    for page, promise in promises:
        _keep_promise(promise, page, candidates)
    found = _sorted_out(candidates, lookup)
    if not found.grids:
        found = _without_spaced_grids(pages, candidates, lookup)
    rows = {row.line for grid in found.grids for row in grid.stack}
    return found._replace(headers=set().union(*(each.taken for each in headed)) - rows)


def _candidates(page: Page, headed: list[Grid], taken: set[Line]) -> list[Candidate]:
    """Return a page's stacks of spaced rows in reading order, those under headers among them."""
    if page.grids:
        return _across_then_down(sorted((_known(g, page) for g in page.grids), key=_top))
    lines = (line for line in page.lines if not (line in taken or read_setting(line.text)))
    runs = [run for line in lines for run in runs_in(line, page)]
    stacks = _rejoined(stacks_of(runs, page), page)
    candidates = [Candidate(page, stack, _outcome(stack, page)) for stack in stacks]
    candidates += [Candidate(page, grid.stack, grid) for grid in headed]
    candidates.sort(key=lambda each: (each.stack[0].line.y, each.stack[0].xs[0]))
    return _across_then_down(candidates) if page.drawn else candidates


def _top(candidate: Candidate) -> float:
    """Return where the candidate's first row is."""
    return candidate.stack[0].line.y


def _known(grid: KnownGrid, page: Page) -> Candidate:
    """Return a grid that came with its page, with its rows spread over its box."""
    rows, box = grid
    across, down = (box.right - box.left) / len(rows[0]), (box.bottom - box.top) / len(rows)
    xs = [box.left + across * (column + 0.5) for column in range(len(rows[0]))]
    lines = [Line("", box.top + down * (row + 0.75)) for row in range(len(rows))]
    stack = [row_of([Run(a, b, xs, 0.7 * across)]) for a, b in zip(lines, rows, strict=True)]
    return Candidate(page, stack, Grid(rows, page, stack))


def _across_then_down(candidates: list[Candidate]) -> list[Candidate]:
    """Put those that begin level with the upper half of an earlier one in order from the left."""
    bands: list[list[Candidate]] = []
    middle = -inf
    for each in candidates:
        if each.stack[0].line.y > middle:
            bands.append([])
        bands[-1].append(each)
        middle = max(middle, each.stack[len(each.stack) // 2].line.y)
    return [each for band in bands for each in sorted(band, key=lambda each: each.stack[0].xs[0])]


def _rejoined(stacks: list[Stack], page: Page) -> list[Stack]:
    """Join the stacks that are only the parts of one grid with a blank row inside."""
    joined: list[Stack] = []
    for stack in stacks:
        above = next((each for each in joined[:-9:-1] if _is_same_grid(each, stack, page)), None)
        if above is None:
            joined.append(list(stack))
        else:
            above += stack
    return joined


def _is_same_grid(upper: Stack, lower: Stack, page: Page) -> bool:
    """Tell whether `lower` goes on with `upper`: just as wide, right under it, and not its key."""
    last, first = upper[-1], lower[0]
    width, size = len(last.cells), last.runs[0].size
    under = first.runs[0].left < last.runs[-1].right and last.runs[0].left < first.runs[-1].right
    if width != len(first.cells) or first.line.y <= last.line.y or not under:
        return False
    if page.drawn and not (abs(first.xs[0] - last.xs[0]) < size and first.runs[0].size == size):
        return False
    near = not page.drawn or first.line.y - last.line.y < 7 * size
    two_grids = min(len(upper), len(lower)) >= max(0.75 * width, 3)
    if two_grids or not near or has_text_between(last, first, page):
        return False
    return len(lower) != len(upper) or len(upper) == 1 or not repeats(lower, upper)


def _outcome(stack: Stack, page: Page) -> Grid | PuzzleError:
    """Return the grid of a stack, in doubt if one row at its edge stands apart; or its error."""
    try:
        grid = grid_of(stack, page)
    except PuzzleError as error:
        return error
    if len(stack) == len(grid.rows) > 2 and not grid.is_shaped:
        ys = [row.line.y for row in stack]
        if ys[1] - ys[0] > 1.4 * (ys[-1] - ys[1]) / (len(ys) - 2):
            found = excerpt(stack[0].line.text.strip())
            cause = f"expected a row or a title, found {found}, which could be either; "
            doubt = page.error(cause + "close up its letters, or the gap under it", stack[0].line)
            return grid._replace(doubts=(Doubt(grid.rows[1:], doubt),))
    return grid


def _keep_promise(promise: Promise, page: Page, candidates: list[Candidate]) -> None:
    """Raise the header's error, unless the next grid has its size once its labels are off."""
    for index, (on, stack, outcome) in enumerate(candidates):
        if on is page and stack[0].line.y > promise.line.y and len(stack) > 1 < usual_width(stack):
            if isinstance(outcome, Grid) and outcome.size == promise.size:
                kept = outcome._replace(has_header=True, doubts=())
                candidates[index] = Candidate(page, stack, kept)
                return
            break
    raise promise.error


def _sorted_out(candidates: list[Candidate], lookup: Lookup) -> Found:
    """Return the sound grids and their keys. Raise PuzzleError for what is left of another."""
    found = Found([], [], set())
    sound = [each for each in candidates if _is_sound(each.outcome)]
    others = [each for each in candidates if not _is_sound(each.outcome)]
    fullest_first = sorted(sound, key=lambda each: -each.letters) if len(sound) > 1 else sound
    for each in [*fullest_first, *others]:
        if puzzle := next((grid for grid in found.grids if is_key(each, grid)), None):
            found.keys.append(KeyGrid(each.page, each.stack, puzzle))
        elif isinstance(each.outcome, Grid) and _is_sound(each.outcome):
            found.grids.append(each.outcome)
        elif found.grids and are_pieces_of_keys(each.stack, found.grids):
            found.keys.append(KeyGrid(each.page, each.stack, found.grids[0]))
        elif found.grids:
            _require_harmless(each, found.grids, lookup)
    order = {id(each.outcome): index for index, each in enumerate(sound)}
    found.grids.sort(key=lambda grid: order[id(grid)])
    return found


def _is_sound(outcome: Grid | PuzzleError) -> bool:
    """Tell whether this is a grid: one under a header, or else of two or more rows and columns."""
    if not isinstance(outcome, Grid) or outcome.has_header:
        return isinstance(outcome, Grid)
    cells = joined(outcome.rows)
    return min(outcome.size) > 1 and cells.count(HOLE) < 0.8 * len(cells)  # and no dotted lines


def _require_harmless(candidate: Candidate, grids: list[Grid], lookup: Lookup) -> None:
    """Raise PuzzleError if the leftover stack is a broken grid, or a lost row or column of one."""
    page, stack, outcome = candidate
    for grid in grids:
        if _is_lost_row(candidate, grid) and not are_words(candidate.texts, grid.rows, lookup):
            cure = "correct the header" if grid.has_header else "move it up to them"
            raise further_row(stack[0].line, grid.size[0], cure, page)
        if _is_lost_column(candidate, grid):
            cause = "expected a list or labels beside the grid, found a further column of letters"
            raise page.error(f"{cause}; close the gap, or remove it", stack[0].line)
    smallest = min(height * width for height, width in (grid.size for grid in grids))
    is_large = len(stack) > 1 and candidate.letters > smallest / 3
    is_list = (are_words(candidate.texts, grid.rows, lookup) for grid in grids if grid.page is page)
    if isinstance(outcome, PuzzleError) and is_large and not any(is_list):
        raise outcome


def _is_lost_row(candidate: Candidate, grid: Grid) -> bool:
    """Tell whether the candidate is a row like the grid's, and stands where no title would."""
    first, model = candidate.stack[0], grid.stack[-1]
    if len(candidate.stack) > 1 or counts(first.cells) or counts(first.cells[1:]):
        return False
    if candidate.page.drawn:
        alike = first.runs[0].size == model.runs[0].size and abs(first.xs[0] - model.xs[0]) < 5
        return alike and len(first.cells) == len(model.cells)
    below = candidate.page is grid.page and first.line.y > grid.stack[0].line.y
    return (
        below
        and len(first.cells) == len(model.cells)
        and len(first.line.tokens) == len(first.cells)
    )


def _is_lost_column(candidate: Candidate, grid: Grid) -> bool:
    """Tell whether the candidate is one more letter beside each row, and is no label or bullet."""
    cells = [cell for row in candidate.stack for cell in row.cells]
    beside = [row.line for row in candidate.stack] == [row.line for row in grid.stack]
    varied = "".join(cells).isalpha() and len(set(cells)) > 1 and not counts(cells)
    return beside and varied and len(cells) == len(grid.stack)


def _without_spaced_grids(pages: Sequence[Page], spaced: list[Candidate], lookup: Lookup) -> Found:
    """Return the grids of unspaced rows, or raise the error of what came nearest to a grid."""
    broken = (each for each in spaced if isinstance(each.outcome, PuzzleError) and each.stack[1:])
    worst = max(broken, key=lambda each: each.letters, default=None)
    blocks = unspaced_candidates(pages)
    widest = blocks[0] if blocks else worst
    if (
        worst
        and widest
        and not (isinstance(widest.outcome, Grid) and widest.letters > 2 * worst.letters)
    ):
        widest = worst
    if widest is None:
        raise _no_grid(pages)
    if isinstance(widest.outcome, PuzzleError):
        raise widest.outcome
    found = unspaced_grids(widest.outcome, blocks[1:], lookup)
    numbers = {id(page): number for number, page in enumerate(pages)}
    found.grids.sort(key=lambda grid: (numbers[id(grid.page)], grid.stack[0].line.y))
    return found


def _no_grid(pages: Sequence[Page]) -> PuzzleError:
    """Return the error for a file in which nothing looks like a grid."""
    first = next((line for page in pages for line in page.lines), None)
    if any(page.name for page in pages) or (first and first.number is None):
        found = "none in its text" if first else "no text"
        return PuzzleError(f"expected a grid of letters, found {found}")
    if first is None:
        return PuzzleError("expected a header 'H W', a grid and words, found empty input", 1)
    cause = f"expected a grid of two or more rows, found only text such as {excerpt(first.text)}"
    return PuzzleError(f"{cause}; a grid of one row or column needs a header 'H W'", first.number)
