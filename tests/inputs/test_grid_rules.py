"""One small file for each rule that tells a grid from what is round it."""

import pytest
from writers import pdf

from wordsearch import PuzzleError
from wordsearch.inputs.formats.flow import page_of, text_pages, text_table
from wordsearch.inputs.grids.finder import has_spaced_rows
from wordsearch.inputs.page import visible
from wordsearch.inputs.puzzles import read_puzzles

ROWS = ("HORSEKUDQ", "ETCOWXZUM", "NVBPIGJCY", "SHEEPWQKZ", "QZGOATXVJ", "MKDONKEYB", "JXQVLAMBZ")
OTHER = ("WCOWYBRTL", "PIGUUNAMD", "HORSEVIIK", "TRAZMQOPE", "SHEEPLLDA", "YYBNCUWRS")
LIST = "\n\nhorse\ncow\npig\nsheep\n\n"
UNSPACED = "\n".join(ROWS)
DIGITS = ("90817", "26354", "77120")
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


def lines_drawn(lines, left=60, top=130):
    return [(left, top + 20 * n, 14, "mono", line) for n, line in enumerate(lines)]


def with_list(*texts):
    words = [(60, 420 + 15 * n, 11, "sans", word) for n, word in enumerate(LIST.split())]
    return [*texts, *words]


def grids_in(content):
    if isinstance(content, list):
        return [each.puzzle.grid for each in read_puzzles(pdf(content), "a.pdf")]
    return [each.puzzle.grid for each in read_puzzles(content)]


def without(*places):
    return [
        "".join("." if (r, c) in places else cell for c, cell in enumerate(row))
        for r, row in enumerate(ROWS)
    ]


def spaced_by(pitch, *rows):
    """The rows with their letters so many characters apart. Each keeps its indentation."""
    indents = (" " * (len(row) - len(row.lstrip())) for row in rows)
    lines = ((" " * (pitch - 1)).join(row.lstrip()) for row in rows)
    return "\n".join(indent + line for indent, line in zip(indents, lines, strict=True))


def numbered(rows, first=1):
    return "\n".join(f"{n}," + ",".join(row) for n, row in enumerate(rows, first))


GRID = spaced(ROWS)
ASIDE = " " * 40
SAME_GRID = {
    "words one space from the rows": "\n".join(" ".join(row) + " farm" for row in ROWS) + LIST,
    "grades under the grid": GRID + "\n" + " " * 30 + "Your grade    A B C" + LIST,
    "a sum under the grid": GRID + "\n1+1+1+1+1" + LIST,
    "a title in two short words": "OUR FARMYA\n" + GRID + LIST,
    "a word that runs into the title": "XXXXXXXQX\n" + GRID + LIST + "qux",
    "a list of five numbers above": "12 15 18 21 24\n\n"
    + " " * 40
    + GRID.replace("\n", "\n" + " " * 40)
    + LIST,
    "letters under the list, in a column": GRID + LIST + "Marks\n\nw\nx\nq",
    "indented unspaced rows": UNSPACED.replace("\n", "\n" + " " * 12, 1) + LIST,
    "a list beside some unspaced rows": UNSPACED.replace("\n", "    horse\n", 1).replace(
        "CY", "CY    sheep"
    )
    + LIST,
    "a heading over an unspaced grid's list": UNSPACED + "\n\nFARMYARDS\nhorse\ncow\npig",
    "a title under a name": "Ann Lee\nFARMYARDS\n\n" + UNSPACED + LIST,
    "a ragged list as wide as nothing": UNSPACED + LIST + "ELEPHANT\nKANGAROO\nANTELOPE\nYAK",
    "a header over a spaced title": "7 9\nF A R M\n\nGo on\n" + GRID + LIST,
    "a key that has lost letters": GRID + LIST + spaced(ROWS)[2:],
    "cells in other forms": GRID.replace(" ", ",").replace("H", "\u200bH") + LIST,
    "semicolons with spaces": GRID.replace(" ", "; ") + LIST,
    "a word to the right of the next line": [
        with_list(*drawn(), (300, 270, 14, "mono", "QW XZ Q WX ZQ"))
    ],
    "a word to the left of the next line": [
        with_list(*drawn(left=300), (60, 270, 14, "mono", "QW XZ Q WX ZQ"))
    ],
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
    "phrases close beside the grid": "\n".join(" ".join(row) + "  EL GATO" for row in ROWS) + LIST,
    "initials beside the grid": beside(["A B", "", "", "", "", "", "C D"]) + LIST,
    "a spreadsheet's row numbers": numbered(ROWS, first=97) + LIST,
    "letters over numbered rows": "R,A,B,C,D,E,F,G,H,I\n" + numbered(ROWS) + LIST,
    "a list of spaced-out words beside each row": beside(
        map(" ".join, "LAMB DONKEY GOAT SHEEP PIG COW HORSE".split())
    )
    + LIST,
    "two lettered answers beside the grid": beside(["", "f", "a", "", "", "", ""]) + LIST,
    "a spaced title far above": [with_list(*drawn(top=200), *drawn(["FARMYARDS"], 70, 40))],
    "a spaced title in larger type": [with_list(*drawn(), *drawn(["FARM"], top=108, size=20))],
    "a spaced word with its own label": GRID + LIST + "Code word:   Q W X Z Q W X Z Q",
    "a title in ones and twos": "A B-C DE F G\n" + GRID + LIST,
    "a letter in larger type": [
        with_list(*drawn(without((3, 8))), (220, 190, 16, "mono", "Z")),
    ],
    "a caption over a remark": "Farm\n7 x 9\nFind the animals\n\n" + UNSPACED + LIST,
    "two numbers over a remark": "Farm\n12 2026\nFind the animals\n\n" + GRID + LIST,
    "two numbers after a header's list": f"7 9\n{UNSPACED}{LIST}12 13\nplus",
    "a header under a spaced title": "F A R M\n7 9\n" + GRID + LIST,
    "a header under two words": "A B\n7x9\n" + GRID + LIST,
    "a count over unspaced rows": "4\n" + UNSPACED + LIST,
    "a count of two digits over unspaced rows": "12\n" + UNSPACED + LIST,
    "a letter under unspaced rows": UNSPACED + "\nx" + LIST,
    "an address under unspaced rows": UNSPACED + LIST + "www.example.org/" + "puzzles/" * 8,
    "a sentence that begins with one letter": "I "
    + "can find all the animals " * 4
    + "\n\n"
    + UNSPACED
    + LIST,
    "a long line of even words": UNSPACED + LIST + "cat dog hen yak emu " * 5,
    "lines to write on": UNSPACED + LIST + spaced(["." * 20] * 4),
    "a small table under unspaced rows": UNSPACED + LIST + "A B C D\nE F G H I J K",
    "a list of words that run across": UNSPACED + "\n\nHORSE\nSHEEP\nDONKE",
    "an absent word as wide as the rows, among others": UNSPACED + "\n\nCHAMELEON   COW\n\nPIG",
    "a key with numbered columns": GRID + LIST + "# 2 3 4 5\n" + spaced(r[:5] for r in ROWS),
    "a key with a slip": GRID + LIST + "Key\n\n" + GRID.replace("T C O", "T CO "),
    "a key beside the grid's end": [with_list(*drawn(), *drawn(ROWS[:3], 400, 270))],
    "one row of a key on the next page": [with_list(*drawn()), drawn(["HORSE##DQ"], top=270)],
    "a key with a stray star": GRID + LIST + "Key\n\n" + GRID + " *",
    "long words in two sentences": UNSPACED + LIST + "The CHAMELEONS hide\nThe CROCODILES swim",
    "one row of a key": GRID + LIST + "Key\n\nH O R S E . . D Q",
    "a key under letters": GRID + LIST + spaced(["ABCDEFGHI", *(r[:5] + "****" for r in ROWS)]),
    "a narrow even block": UNSPACED + LIST + "FA\nFB\nFC\nFD\nFE\nFG\nFH",
    "an unspaced key with holes": UNSPACED + LIST + "Key\n\n" + UNSPACED.replace("Q", "."),
    "long words over their clues": UNSPACED + LIST + "CHAMELEON\nA lizard\nCROCODILE\nA reptile",
    "a list between the lines of unspaced rows": [
        [*lines_drawn(ROWS), *lines_drawn(LIST.split(), left=300, top=140)]
    ],
    "a small table with an empty cell": GRID + LIST + "Marks\n\nF,F,F\nF,,F\nF,F,F",
    "a number too long to count": GRID + LIST + "1 2 3 4 5 6 7 8 9 " + "9" * 5000,
    "marks beside the grid": beside(["10", "12", "15", "10", "10", "12", "15"]) + LIST,
    "dotted lines to finish words on": GRID + LIST + spaced(["FAR" + "." * 17] * 8),
}


@pytest.mark.parametrize("name", SAME_GRID)
def test_what_is_round_a_grid_is_no_part_of_it(name):
    assert grids_in(SAME_GRID[name]) == [ROWS]


PATCHED = (*ROWS[:4], "QZG..TXVJ", "MKD..KEYB", ROWS[6])
WIDE = tuple(row * 3 for row in ROWS)
GRIDS = {
    "digits that count down to five": (
        "8 7 6 5\n1 9 9 2\n4 4 0 3\n\n199",
        [("8765", "1992", "4403")],
    ),
    "a column of digits that count on": ("5 9 1\n6 2 2\n7 0 4\n\n591", [("591", "622", "704")]),
    "two columns, of which one counts": ("A X\nB Y\nC Q\nD W\n\nxyq", [("AX", "BY", "CQ", "DW")]),
    "a long column that a word runs into": (spaced(ROWS, before="{} ") + LIST + "ahorse", [ROWS]),
    "labels of two digits": (" ".join(map(str, range(1, 28))) + "\n" + spaced(WIDE) + LIST, [WIDE]),
    "a blank row in the middle": (spaced(ROWS[:3]) + "\n\n" + spaced(ROWS[3:6]) + LIST, [ROWS[:6]]),
    "unspaced letters among digits": ("A1B2\nC3D4\nE5F6\n\na1b, c3d", [("A1B2", "C3D4", "E5F6")]),
    "two whole grids with a gap between": (
        "cow, pig, horse\n\n"
        + spaced(r[:6] for r in ROWS)
        + "\n\n"
        + spaced(r[:6] for r in OTHER)
        + LIST,
        [tuple(r[:6] for r in ROWS), tuple(r[:6] for r in OTHER)],
    ),
    "a shape over a word": (
        ",,A\n,C,A,T\nH,O,R,S,E\n,W,X,X\n,,X\n,,cat\n,,cow",
        [("..A..", ".CAT.", "HORSE", ".WXX.", "..X..")],
    ),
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
    "a header over rows that look like headers": ("2x2\n1 2\n3 4\n12\n2", [("12", "34")]),
    "a header over labels, in a second puzzle": (
        GRID + LIST + "6 9\n1 2 3 4 5 6 7 8 9\n" + spaced(OTHER) + LIST,
        [ROWS, OTHER],
    ),
    "digits with a blank row in the middle": (
        "9 0 8 1\n2 6 3 5\n\n7 7 1 2\n4 4 0 3\n\n908, 263",
        [("9081", "2635", "7712", "4403")],
    ),
    "a last row that repeats one, after a blank row": (
        spaced(ROWS) + "\n\n" + spaced(ROWS[:1]) + LIST,
        [(*ROWS, ROWS[0])],
    ),
    "a heading in large type beside digits": (
        [[*drawn(DIGITS), (200, 130, 20, "sans", "Numbers"), (200, 200, 11, "sans", "9081, 6354")]],
        [DIGITS],
    ),
    "long numbers in columns": (spaced(DIGITS) + "\n\n90817 26354\n11111 22222", [DIGITS]),
    "a long column of digits that count on": (
        spaced(f"{n}70" for n in range(3, 9)) + "\n\n777",
        [tuple(f"{n}70" for n in range(3, 9))],
    ),
    "a word that runs into labels on two sides": (
        "  A B C D\n1 N X X X\n2 T X X X\n3 X X X X\n\nant",
        [("NXXX", "TXXX", "XXXX")],
    ),
    "labels over some columns of digits": (
        "1 2 3\n7 9 9 4\n5 4 0 2\n\n123, 994",
        [("7994", "5402")],
    ),
    "a small grid under a title with a slip": (
        "F A R M Y A RD S\n\nCAT\nXOX\nXXW\n\ncat, cow",
        [("CAT", "XOX", "XXW")],
    ),
    "two columns of syllables": ("कि ता\nपा नी\n\nपानी", [(("कि", "ता"), ("पा", "नी"))]),
    "a phrase's blank in the second column": (
        "A _ C A T X\nQ W X Z Q W\nZ Q W X Z Q\nX Z Q W X Z\n\na cat",
        [("A.CATX", "QWXZQW", "ZQWXZQ", "XZQWXZ")],
    ),
    "syllables with a list beside them": (
        "कि ता ब      किम\nम छ ली      मछली",
        [(("कि", "ता", "ब"), ("म", "छ", "ली"))],
    ),
    "a shape between remarks": (
        "        Q\n\n\nMy      A\n      C A T\n    H O R S E    cat\n      W X X\n"
        "        X        horse",
        [("..A..", ".CAT.", "HORSE", ".WXX.", "..X..")],
    ),
    "a small grid over a ragged list": (
        "CAT\nXOX\nXXW\n\nCAT\nOX\nDOG\nPIG",
        [("CAT", "XOX", "XXW")],
    ),
    "wide unspaced rows": ("\n".join(r * 4 for r in ROWS) + LIST, [tuple(r * 4 for r in ROWS)]),
    "a first row that is set off, and that a short word needs": (
        "C X X X\n\n\nO Q Z Q\nW Z Q Z\nX Q X Z\n\ncow",
        [("CXXX", "OQZQ", "WZQZ", "XQXZ")],
    ),
}


@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_is_read_whole(name):
    content, grids = GRIDS[name]
    assert grids_in(content) == grids


REFUSED = {
    "a shape that is mostly gaps": (",A,,B,,C\nD,,E,,F,,G\nH,,I,,J,,K\n,L,,M,,N\n\nab", "grid"),
    "a shape with a letter off its column": (
        "  A B C\nD E F G H\nI J K L M\n N O P\n\ndef",
        "grid",
    ),
    "a shape whose top row only counts": (",0,1,2\nD,E,F,G,H\nI,J,K,L,M\n,N,O,P\n\nijk", "grid"),
    "a shape with two letters in a cell": (",A,B,C\nD,E,FX,G,H\nI,J,K,L,M\n,N,O,P\n\nijk", "grid"),
    "two rows on one line after a remark": (
        GRID + "\nsee over\n" + " ".join("QWXZQWXZQ" * 2) + LIST,
        "further row",
    ),
    "two unspaced rows after a remark": (
        "\n".join(WIDE) + "\n\nsee over\n\n" + "\n".join(r * 3 for r in OTHER[:2]),
        "word list|another",
    ),
    "a short row in a square": ("3 3\nA B C\nD E\nF G H\nab", "3 rows of 3$"),
    "a number too long to be a label": ("A B\n" + "9" * 5000 + " 1\nab", "expected"),
    "a letter lost in a PDF": ([with_list(*drawn(without((4, 4))))], "an empty cell"),
    "two letters lost across": ([with_list(*drawn(without((4, 4), (4, 5))))], "an empty cell"),
    "two letters lost down": ([with_list(*drawn(without((4, 4), (5, 4))))], "an empty cell"),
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
    "a header written twice": ("7 9\n7 9\n" + GRID + LIST, "header"),
    "a wrong header under a spaced title": ("F A R M\n\n7 8\n" + UNSPACED + LIST, "header says"),
    "a header with two rows too few": ("5 9\n" + GRID + LIST, "further row"),
    "a row under a header's list": (
        "7x9\n" + GRID + LIST + spaced(OTHER[:1]),
        "correct the header",
    ),
    "a slip over a setting": ("7 l9\nTitle: Farm\n" + GRID + LIST, "header"),
    "a header of decimals": ("7.0 9.0\n" + GRID + LIST, "header"),
    "a first row that stands aside": (ASIDE + GRID + LIST, "further row"),
    "a row that stands aside, with its word": (
        beside(["cow"] * 7).replace("\nS", f"\n{ASIDE}S") + LIST,
        "further row",
    ),
    "a second grid with two letters in a cell": (
        GRID
        + LIST
        + spaced(r[:6] for r in OTHER).replace("Q O", "QO").replace("Z M", "ZM Q")
        + LIST,
        "one letter a cell",
    ),
    "a column that stands apart, under labels": (
        "1 2 3 4 5 6 7 8\n" + "\n".join(f"{' '.join(r[:-1])}      {r[-1]}" for r in ROWS) + LIST,
        "further column",
    ),
    "a needed first row that is spoilt": ("?" + UNSPACED[1:] + LIST + "otvh", "further row"),
    "a needed first row with a letter beside it": (
        UNSPACED.replace("\n", " x\n", 1) + LIST + "otvh",
        "further row",
    ),
    "a needed row beyond a remark and a gap": (
        UNSPACED.replace("\nJ", "\n\nsee over\n\nJ") + LIST + "sqmj",
        "further row",
    ),
    "a last unspaced row that stands aside": (
        "\n".join(f"{row}    cow" for row in ROWS[:-1]) + f"\n{ASIDE}{ROWS[-1]}" + LIST,
        "further row",
    ),
    "a ragged grid over a small even list": (GRID.replace("T C", "TC") + "\n\nCOW\nPIG", "row 2"),
    "a short first row, over its key": (UNSPACED[1:] + LIST + UNSPACED.replace("Q", "."), "row 1"),
    "rows that are cut into on one side": (
        "    A B C\n    D E F\nG H I J K\nL M N O\n\nghi",
        "row",
    ),
    "a flat shape": (
        f"  {spaced(WIDE[:1])}\n{spaced([WIDE[1] + 'QQ'])}\n  {spaced(WIDE[2:3])}{LIST}",
        "row",
    ),
    "a shape that is riddled with gaps": (
        ",Q,B,C,D,E,F\n" + "G,H,,I,,J,K,L\n" * 7 + ",M,N,,O,P,Q\n\nabc",
        "row",
    ),
    "a table's row that is shifted": ("C,A,T\n,O,X,U\nW,P,G\n\ncat", "row 2 .* empty cell"),
    "a shape with a row that is a little off": (
        spaced_by(5, "     ABC", "DEFGH", "IJKLM", "       NOP") + "\n\ndef",
        "row",
    ),
    "a shape with two letters in one column": (
        spaced_by(8, "        ABC", "DEFGH", "IJKLM") + "\n        N      O X      P\n\ndef",
        "row",
    ),
    "a row that has left its label": (
        "1 A B C\n2          D E F\n3 G H I\n4 J K L\n\nabc",
        "row",
    ),
    "an empty first cell": (",A,T\nO,X,U\n\nat", "row 1 .* empty cell"),
    "a mark for a cell": ("2 3\nC ? T\nO X U\ncat", "a letter or digit"),
    "an empty PDF": ([[]], "none in its text"),
    "only dotted lines": (spaced(["....."] * 4) + LIST, "expected a grid"),
    "a wrong header under two lines": ("Farm\nYear two\n7 8\n" + UNSPACED + LIST, "header says"),
    "a ragged grid in a PDF": ([with_list(*drawn(without((4, 8))))], "found 8$"),
    "ragged unspaced rows in a PDF": ([with_list(*lines_drawn(UNSPACED[:-1].split()))], "found 8$"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_grid_that_may_have_lost_cells_is_refused(name):
    content, says = REFUSED[name]
    with pytest.raises(PuzzleError, match=says):
        grids_in(content)


@pytest.mark.parametrize("blank", "._*-")
def test_an_unspaced_key_adds_no_words_whatever_its_blanks(blank):
    key = UNSPACED.translate(str.maketrans("QXZJVKUDMB", blank * 10))
    (worksheet,) = read_puzzles(f"{UNSPACED}{LIST}Solution\n\n{key}".upper())
    assert worksheet.puzzle.grid == ROWS
    assert set(worksheet.puzzle.words) - {"SOLUTION"} == {"HORSE", "COW", "PIG", "SHEEP"}


def test_a_keys_blanks_are_no_text_beside_a_list():
    key = "\n".join(f"+ + {row[2]} + + +      horse" for row in ROWS)
    (worksheet,) = read_puzzles(GRID + LIST + key)
    assert (worksheet.puzzle.words, worksheet.notes) == (("HORSE", "COW", "PIG", "SHEEP"), ())


@pytest.mark.parametrize(
    ("text", "has_rows"),
    [
        (GRID, True),
        ("कि ता पा नी\n" * 3, True),
        ("A B C D E", False),
        ("I saw a cat\n" * 9, False),
        (GRID.replace("Q", "%"), False),
    ],
)
def test_text_has_spaced_rows_if_it_has_many_lone_letters_that_are_not_garbled(text, has_rows):
    assert has_spaced_rows(text_pages(text)) == has_rows


def test_unspaced_syllables_are_cells():
    (grid,) = grids_in("\n".join(HINDI) + "\n\nकिताब, मछली")
    assert grid[0] == ("कि", "ता", "ब", "क")


def test_only_a_joiner_inside_a_word_is_kept_of_what_is_not_drawn():
    assert visible("A\ufe0f\u200d\u0645\u200c\u06cc\u200c") == "A\u0645\u200c\u06cc"


def test_a_tables_cells_are_normalised_and_may_have_no_control_code():
    (line,) = page_of(text_table([(1, {0: "e\u0301", 1: "x"})])).lines
    assert line.cells == {0: "é", 1: "x"}
    with pytest.raises(PuzzleError, match="control character"):
        page_of(text_table([(1, {0: "a\x1b", 1: "x"})]))
