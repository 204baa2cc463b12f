"""One small file for each rule that tells a grid from what is round it."""

import pytest
from writers import pdf

from wordsearch import PuzzleError
from wordsearch.inputs import read_puzzles
from wordsearch.inputs.page import visible

ROWS = ("HORSEKUDQ", "ETCOWXZUM", "NVBPIGJCY", "SHEEPWQKZ", "QZGOATXVJ", "MKDONKEYB", "JXQVLAMBZ")
OTHER = ("WCOWYBRTL", "PIGUUNAMD", "HORSEVIIK", "TRAZMQOPE", "SHEEPLLDA", "YYBNCUWRS")
LIST = "\n\nhorse\ncow\npig\nsheep\n\n"
UNSPACED = "\n".join(ROWS)
HINDI = ("किताबक", "मछलीरा", "पानीगल")


def spaced(rows, before=""):
    """The rows with spaced letters. `{}` in `before` is a letter that counts them."""
    labels = "ABCDEFGH"
    lines = (before.format(labels[n]) + " ".join(row) for n, row in enumerate(rows))
    return "\n".join(lines)


def beside(texts):
    return "\n".join(f"{' '.join(row)}      {text}" for row, text in zip(ROWS, texts, strict=True))


def drawn(rows=ROWS, left=60, top=130, size=14):
    cells = [(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)]
    return [(left + 20 * c, top + 20 * r, size, "mono", x) for r, c, x in cells if x != "."]


def with_list(*texts):
    words = [(60, 420 + 15 * n, 11, "sans", word) for n, word in enumerate(LIST.split())]
    return [*texts, *words]


def grids_in(content):
    if isinstance(content, list):
        return [each.puzzle.grid for each in read_puzzles(pdf(content), "a.pdf")]
    return [each.puzzle.grid for each in read_puzzles(content)]


GRID = spaced(ROWS)
SAME_GRID = {
    "letters down the side": spaced(ROWS, before="{} ") + LIST,
    "letters down the side, set off": beside("ABCDEFG") + LIST,
    "numbers that run from the right": "9 8 7 6 5 4 3 2 1\n" + GRID + LIST,
    "labels after a corner": "# 1 2 3 4 5 6 7 8 9\n" + spaced(ROWS, before="{} ") + LIST,
    "labels above a gap": "1 2 3 4 5 6 7 8 9\nStart here\n" + GRID + LIST,
    "bullets beside the grid": beside("ooooooo") + LIST,
    "counts beside the grid": beside("3535464") + LIST,
    "dashes under the grid": GRID + "\n- - - ' - - - - -" + LIST,
    "blanks under the grid": GRID + "\n_ _ _ _ _ _ _ _ _" + LIST,
    "a list of spaced-out words": GRID
    + LIST
    + "S H E E P\nG O A T\nH O R S E\nD O N K E Y\nL A M B",
    "a small table of letters": GRID + LIST + "Marks\n\nA B C\nD E",
    "a spaced title above a remark": "F  A  R  M  Y  A  R  D  S\nby Year 2\n\n" + GRID + LIST,
    "a key with stars": GRID + LIST + spaced(r[:5] + "****" for r in ROWS),
    "Excel's separator line": "sep=;\n" + GRID.replace(" ", ";") + LIST,
    "an unspaced key": UNSPACED + LIST + "Key\n\n" + UNSPACED.lower(),
    "an even list": UNSPACED + "\n\nHORSE\nSHEEP\nHORSE\nSHEEP\nHORSE\nSHEEP",
    "a small even block": UNSPACED + LIST + "XY\nQW",
    "a row that is a listed word": UNSPACED + "\n\nHORSEKUDQ" + LIST,
    "a title in small letters": "farmyards\n\n" + UNSPACED + LIST,
    "a title of another length": "FARMYARD\n\n" + UNSPACED + LIST,
    "two listed words as wide as rows": UNSPACED + "\nQDUKESROH  ZKQWPEEHS",
    "two names as wide as rows": "Elizabeth  Alexander\n" + UNSPACED + LIST,
    "a long line of prose": "Find all of the animals that are hidden in these rows\n\n"
    + UNSPACED
    + LIST,
    "numbers in a list": GRID + LIST + "12 13\nplus",
    "a watermark": [with_list(*drawn(), (70, 200, 60, "sans", "DRAFT"))],
    "small letters under the grid": [with_list(*drawn(), *drawn(["QWX"], top=270, size=9))],
    "a spaced heading on the next page": [
        with_list(*drawn()),
        drawn(["THEENDNOW"], left=300, top=270),
    ],
}


@pytest.mark.parametrize("name", SAME_GRID)
def test_what_is_round_a_grid_is_no_part_of_it(name):
    assert grids_in(SAME_GRID[name]) == [ROWS]


PATCHED = (*ROWS[:4], "QZG..TXVJ", "MKD..KEYB", ROWS[6])
GRIDS = {
    "a row that runs on in the alphabet": (
        "A B C D E F\nG H I J K L\nM N O P Q R\n\nhij",
        [("ABCDEF", "GHIJKL", "MNOPQR")],
    ),
    "a row from inside the alphabet": (
        "K L M N O P\nC A T X X X\nX X X X X X\n\ncat",
        [("KLMNOP", "CATXXX", "XXXXXX")],
    ),
    "a row of A B C": ("A B C\nC O W\nX X X\n\ncow", [("ABC", "COW", "XXX")]),
    "digits that count from five": ("5 6 7 8\n1 9 9 2\n4 4 0 3\n\n199", [("5678", "1992", "4403")]),
    "a row after a stray letter": (
        "X A B C D E F\nC A T X X X X\nX X X X X X Q\n\ncat",
        [("XABCDEF", "CATXXXX", "XXXXXXQ")],
    ),
    "a short column that a word needs": (
        "A N T\nB X X\nC X Y\nD X Z\n\nant",
        [("ANT", "BXX", "CXY", "DXZ")],
    ),
    "counting digits that a number needs": ("1 2 3\n7 9 9\n5 4 0\n\n175", [("123", "799", "540")]),
    "a long row that a word runs into": (
        "A B C D E F\nN X X X X X\nT X X X X X\n\nant",
        [("NXXXXX", "TXXXXX")],
    ),
    "a patch for a picture": ([with_list(*drawn(PATCHED))], [PATCHED]),
    "two unspaced puzzles": (UNSPACED + LIST + "\n".join(OTHER) + LIST, [ROWS, OTHER]),
    "unspaced puzzles of two widths": (
        UNSPACED + LIST + "\n".join(r[:6] for r in OTHER) + LIST,
        [ROWS, tuple(r[:6] for r in OTHER)],
    ),
    "unspaced digits": ("90817\n26354\n77120\n\n908, 263", [("90817", "26354", "77120")]),
    "a flat grid over its key": (
        spaced(ROWS[:3]) + "\n\n" + spaced(r[:6] + "..." for r in ROWS[:3]) + LIST,
        [ROWS[:3]],
    ),
    "a header after a bare grid's rows": (
        "2 2\nA B\nC D\n2 2\nE F\nG H\nef",
        [("AB", "CD"), ("EF", "GH")],
    ),
    "a small puzzle that a large one holds": (
        "7x9\n" + GRID + LIST + "2x3\nH O R\nE T C\nhor",
        [ROWS, ("HOR", "ETC")],
    ),
    "a column of single letters": ("3x1\nC\nA\nT\ncat", [("C", "A", "T")]),
    "an unspaced list under a header": ("2 3\nCAT\nOXU\nCOW\nHORSE\n\nPIG", [("CAT", "OXU")]),
}


@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_is_read_whole(name):
    content, grids = GRIDS[name]
    assert grids_in(content) == grids


def without(*places):
    return [
        "".join("." if (r, c) in places else cell for c, cell in enumerate(row))
        for r, row in enumerate(ROWS)
    ]


REFUSED = {
    "a letter lost in a PDF": ([with_list(*drawn(without((4, 4))))], "expected 9 cells"),
    "two letters lost across": ([with_list(*drawn(without((4, 4), (4, 5))))], "expected 9 cells"),
    "two letters lost down": ([with_list(*drawn(without((4, 4), (5, 4))))], "expected 9 cells"),
    "a row that stands aside": (
        GRID + "\n\n" + " " * 40 + "Q W X Z Q W X Z Q" + LIST,
        "further row",
    ),
    "a row beside a row": (beside(["", "", "Q W X Z Q W X Z Q", "", "", "", ""]) + LIST, "row"),
    "a row without its label": (
        spaced(ROWS, before="{} ") + "\nsee over\nQ W X Z Q W X Z Q" + LIST,
        "further row",
    ),
    "a ragged second unspaced grid": (
        UNSPACED + LIST + "\n".join(OTHER)[:-1] + LIST,
        "expected 9 cells",
    ),
    "a ragged second spaced grid": (
        GRID + LIST + spaced(r[:6] for r in OTHER)[:-2] + LIST,
        "expected 6 cells",
    ),
    "a header of no columns": ("3 0\nA B\nC D", "at least 1"),
    "a wrong header under a title": ("Farm\n8 9\n" + GRID + LIST, "header"),
    "a wrong header over unspaced rows": ("Farm\n7 8\n" + UNSPACED + LIST, "the header says"),
    "a slip over digits": ("2 3 3\n9081\n2635\n\n908, 263", "header"),
    "a header and a bare grid's end": ("2 3\nA B C", "found 1"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_grid_that_may_have_lost_cells_is_refused(name):
    content, says = REFUSED[name]
    with pytest.raises(PuzzleError, match=says):
        grids_in(content)


def test_unspaced_syllables_are_cells():
    (grid,) = grids_in("\n".join(HINDI) + "\n\nकिताब, मछली")
    assert grid[0] == ("कि", "ता", "ब", "क")


def test_only_a_joiner_inside_a_word_is_kept_of_what_is_not_drawn():
    assert visible("A\ufe0f\u200d\u0645\u200c\u06cc\u200c") == "A\u0645\u200c\u06cc"
