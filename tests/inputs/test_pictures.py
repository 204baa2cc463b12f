"""Grids that are pictures: read rightly, with their doubts told, or else refused."""

import io
import json
import os
import re
import struct
import sys
from importlib.util import find_spec
from random import Random

import pytest

if not (find_spec("rapidocr") or os.environ.get("REQUIRE_PICTURES")):
    pytest.skip("needs the pictures extra", allow_module_level=True)

import docx
import numpy as np
import pypdfium2
from helpers import ROOT, native, refusal, run, text_of, written
from openpyxl import Workbook
from openpyxl.drawing.image import Image as SheetImage
from photographed import TRAITS, photograph
from pictured import COLOURS, Look, damaged, printed, random_puzzle
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont
from privacy import home_of_its_own
from terminal import Terminal
from writers import members_of, ods, pdf, zipped

from wordsearch import Puzzle, PuzzleError, make, parse
from wordsearch.checker.findings import recognition_notes
from wordsearch.errors import LimitError
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.lists.sources import list_source
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.model import ALL
from wordsearch.solver import SearchOptions

EXAMPLES = ROOT / "tests" / "worksheets" / "pictures"
PHOTOS = EXAMPLES.parent / "photos"
PUZZLE = random_puzzle(Random(2), (8, 9))
OTHER = random_puzzle(Random(3), (9, 9))
GRID, WORDS = PUZZLE.grid, PUZZLE.words


def page(grid=GRID, words=WORDS, **look):
    return printed(grid, words, None, Look(**look))


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def read(data, name="a.png", words=None):
    readings = read_puzzles(data, name, ReadOptions(words and list_source("\n".join(words))))
    return [(each.puzzle.grid, sorted(each.puzzle.words)) for each in readings]


RIGHT = [(GRID, sorted(WORDS))]


@pytest.mark.parametrize(
    "case", json.loads(text_of(EXAMPLES / "cases.json")), ids=lambda case: case["file"]
)
def test_example_pictures(case):
    if "says" in case:
        assert case["says"] in refusal(case["file"], cwd=EXAMPLES)
        return
    clean = parse(text_of(EXAMPLES.parent / "clean" / case["same_as"][0]))
    data = (EXAMPLES / case["file"]).read_bytes()
    assert read(data, case["file"]) == [(clean.grid, sorted(clean.words))]


@pytest.mark.parametrize(
    "case", json.loads(text_of(PHOTOS / "cases.json")), ids=lambda case: case["file"]
)
def test_example_photos(case):
    if "says" in case:
        for more in case["args"], []:  # with its list typed, and with none
            assert case["says"] in refusal(case["file"], *more, cwd=PHOTOS)
        return
    clean = parse(text_of(PHOTOS.parent / "clean" / case["same_as"][0]))
    assert read((PHOTOS / case["file"]).read_bytes()) == [(clean.grid, sorted(clean.words))]


def dejavu():
    """A font that has Polish, Greek and Cyrillic."""
    try:
        return ImageFont.truetype("DejaVuSans.ttf").path
    except OSError:
        (pytest.fail if os.environ.get("REQUIRE_PICTURES") else pytest.skip)("needs DejaVu Sans")


@pytest.mark.parametrize("trait", TRAITS)
def test_a_small_blurred_picture_is_read_whatever_its_trait(trait):
    puzzle, data = photograph(trait, 21, [dejavu()])
    if trait in ("Cyrillic", "Greek"):
        with pytest.raises(PuzzleError, match="Latin alphabet"):
            read(data)
    else:
        assert read(data) == [(puzzle.grid, sorted(puzzle.words))]


@pytest.mark.parametrize(
    "words",
    ["Bär Löwe Tür Größe Äpfel Fuß", "żaba łąka gęś koń źrebak ćma róża", "niño araña perro señor"],
)
@pytest.mark.parametrize("is_lower", [False, True])
def test_the_letters_of_other_languages_are_read(words, is_lower):
    grid, listed, _ = make(words.split(), filler=words.replace(" ", "") + "DGSU", seed=1).puzzle
    image = printed(grid, listed, dejavu(), Look(size=32, is_lower=is_lower))
    assert read(saved(image)) == [(grid, sorted(listed))]


@pytest.mark.parametrize("angle", [45, 90, 180, 270, 313])
def test_a_page_is_read_at_any_angle(angle):
    assert read(saved(page().rotate(angle, Image.BICUBIC, True, fillcolor="white"))) == RIGHT


def test_a_curled_page_gives_no_letter_an_accent_or_a_tail():
    puzzle = make(["niño", "araña", "cielo", "iris"], size=14, filler="AEICDRSU", seed=1).puzzle
    flat = np.asarray(printed(puzzle.grid, puzzle.words, dejavu(), Look()))
    drops = np.rint(26 * np.sin(np.linspace(0, np.pi, flat.shape[1]))).astype(int)
    curled = np.stack([np.roll(flat[:, x], drop, 0) for x, drop in enumerate(drops)], 1)
    assert read(saved(Image.fromarray(curled)))[0][0] == puzzle.grid


def test_a_row_at_the_edge_is_not_lost_under_a_highlighter_or_in_red_ink():
    marks = Image.new("RGB", page().size, "white")
    ImageDraw.Draw(marks).rectangle((96, 198, 464, 228), "#ffff40")
    assert read(saved(ImageChops.multiply(page(), marks))) == RIGHT
    ImageDraw.Draw(marks).rectangle((0, 0, *marks.size), "black")
    ImageDraw.Draw(marks).rectangle((96, 194, 464, 232), "red")
    assert read(saved(ImageChops.lighter(page(), marks))) == RIGHT


def test_words_that_all_begin_with_o_keep_it():
    puzzle = make(["otter", "owl", "octopus", "orange", "ocean"], filler="DRSULW", seed=1).puzzle
    assert read(saved(page(puzzle.grid, puzzle.words))) == [(puzzle.grid, sorted(puzzle.words))]


def test_half_a_line_under_the_list_is_no_entry():
    image = page(words=[*WORDS[:6], "NEXT PAGE"])
    foot = ImageChops.invert(image).getbbox()[3]
    assert read(saved(image.crop((0, 0, image.width, foot - 4)))) == [(GRID, sorted(WORDS[:6]))]


def test_a_column_of_spaced_words_is_the_list_and_no_second_grid():
    puzzle = make("apple lemon melon grape mango peach guava olive".split(), seed=1, size=9).puzzle
    image, listed = page(puzzle.grid, ()), page(puzzle.words, (), size=20)
    both = Image.new("RGB", (image.width + 200, image.height), "white")
    both.paste(image, (0, 0))
    both.paste(listed.crop((70, 150, 300, 460)), (560, 190))
    assert read(saved(both)) == [(puzzle.grid, sorted(puzzle.words))]


def test_a_word_that_the_edge_cuts_is_named():
    image = page(list_beside=True)
    right = ImageChops.invert(image).getbbox()[2]
    (worksheet,) = read_puzzles(saved(image.crop((0, 0, right - 6, image.height))), "a.png")
    assert any(note.startswith("the picture's edge touches '") for note in worksheet.notes)


@pytest.mark.parametrize(
    "look",
    [
        Look(size=12, rules="cells", list_beside=True),
        Look(is_lower=True, colours=COLOURS[-3], pitch=(2.1, 1.4)),
        Look(colours=COLOURS[-2], rules="frame", tilt=-3.5, keystone=0.02, quality=60),
        Look(colours=COLOURS[-4], shade=0.4, blur=0.8, noise=6, quality=70, is_sideways=True),
        Look(rules="rings", pitch=(2, 2)),
    ],
    ids=[
        "small and ruled",
        "pale and lower case",
        "coloured and tilted",
        "dark and turned",
        "rings",
    ],
)
def test_a_damaged_picture_gives_its_puzzle_back(look):
    assert read(damaged(printed(GRID, WORDS, None, look), look)) == RIGHT


def test_a_grid_on_a_clear_ground_takes_its_list_from_elsewhere():
    ink = page(words=()).convert("L").point(lambda shade: 255 - shade)
    clear = Image.merge("LA", [Image.new("L", ink.size), ink])
    assert read(saved(clear, "WEBP", lossless=True), "a.webp", WORDS) == RIGHT


@pytest.mark.parametrize("top", ["123456789", "ABCDEFGHI"])
def test_labels_are_not_cells(top):
    rows = [" " + top, *(f"{number}{row}" for number, row in enumerate(GRID, 1))]
    assert read(saved(page(rows))) == RIGHT


def test_two_puzzles_on_one_picture():
    left, right = page(), page(OTHER.grid, OTHER.words)
    both = Image.new("RGB", (2 * left.width, right.height), "white")
    both.paste(left, (0, 0))
    both.paste(right, (left.width, 0))
    assert read(saved(both)) == [*RIGHT, (OTHER.grid, sorted(OTHER.words))]


def changed(row, column, letter):
    return [*GRID[:row], GRID[row][:column] + letter + GRID[row][column + 1 :], *GRID[row + 1 :]]


def covered(image):
    ImageDraw.Draw(image).ellipse((200, 280, 300, 380), "red")
    return image


def scribbled(image):
    """Most of the last row is joined up by a pen."""
    ImageDraw.Draw(image).line([(105 + 20 * n, 490 + 14 * (n % 2)) for n in range(13)], "black", 3)
    return image


NOT_RECTANGLES = {
    "letters outside it, at its bottom": lambda: scribbled(page()),
    "no letter in row 4, column 5": lambda: page(changed(3, 4, " ")),
    "no letter in row 1, column 1": lambda: page(changed(0, 0, " ")),
    "1 letter outside it, at its right": lambda: page([GRID[0], GRID[1] + "K", *GRID[2:]]),
    "[23] letters outside it, at its bottom": lambda: page([*GRID, "KLM"]),
    "stands apart, at its bottom": lambda: page([*GRID, "", "KLMHETRWA"], ()),
    "": lambda: page([(GRID[0] + GRID[1])[: n + 3].ljust(14) for n in range(12)]),  # a triangle
    "cuts through, at its right": lambda: page().crop((0, 0, 442, 760)),
    "cuts through, at its top": lambda: page().crop((0, 215, 720, 760)),
    "cuts through, at its top .the": lambda: page().crop((0, 215, 720, 760)).rotate(90, 0, True),
    "the first in row 3, column": lambda: covered(page()),
}


@pytest.mark.parametrize("where", NOT_RECTANGLES)
def test_what_is_not_a_full_rectangle_is_refused_and_never_cropped(where):
    with pytest.raises(PuzzleError, match=f"expected a grid that is a full rectangle.*{where}"):
        read(saved(NOT_RECTANGLES[where]()), words=WORDS)


@pytest.mark.parametrize("mark", "-# ")
@pytest.mark.parametrize("every", [2, 30])
def test_a_grid_with_marks_or_blanks_is_to_be_typed(mark, every):
    rows = [
        "".join(letter if (9 * r + c + 9) % every else mark for c, letter in enumerate(row))
        for r, row in enumerate(GRID)
    ]
    with pytest.raises(PuzzleError, match=r"blank cells and hyphens .* type such a grid"):
        read(saved(page(rows)))


def test_unreadable_cells_are_refused():
    numbers = ["".join(Random(row).choices("0123456789", k=9)) for row in range(8)]
    for image in page().filter(ImageFilter.GaussianBlur(5.5)), page(numbers), page(["O" * 9] * 8):
        with pytest.raises(PuzzleError, match="Latin"):
            read(saved(image), words=WORDS)


def test_a_word_file_gives_the_list_from_its_text():
    document = docx.Document()
    document.add_heading("Odds and ends")
    document.add_picture(io.BytesIO(saved(page(words=()))))
    accented = WORDS[0].replace("E", "É", 1).replace("O", "Ó", 1)
    for word in [*WORDS[1:], accented, "Café"]:
        document.add_paragraph(word)
    document.save(file := io.BytesIO())
    (worksheet,) = read_puzzles(file.getvalue(), "a.docx")
    assert worksheet.puzzle[:2] == (GRID, (*WORDS[1:], accented, "CAFÉ"))
    assert accented != WORDS[0] and " needs " not in "".join(worksheet.notes)  # no cell is blamed


def typeset(grid):
    cells = [
        (100 + 30 * column, 100 + 30 * row, 18, "sans", letter)
        for row, letters in enumerate(grid)
        for column, letter in enumerate(letters)
    ]
    listed = [(100, 400 + 22 * number, 14, "sans", word) for number, word in enumerate(WORDS)]
    return cells + listed


def test_a_pdf_whose_text_is_garbled_is_read_by_its_looks():
    assert read(pdf([typeset(GRID)], garbled=True), "a.pdf") == RIGHT


def test_the_text_that_a_scanner_hides_is_not_trusted():
    scan = pypdfium2.PdfDocument(pdf([typeset(changed(2, 2, "Q"))], hidden=True))
    image, first = pypdfium2.PdfImage.new(scan), scan[0]
    image.set_bitmap(pypdfium2.PdfBitmap.from_pil(picture := page()))
    image.set_matrix(pypdfium2.PdfMatrix().scale(*picture.size))
    first.insert_obj(image)
    first.gen_content()
    scan.save(file := io.BytesIO())
    assert GRID[2][2] != "Q" and read(file.getvalue(), "a.pdf") == RIGHT


def scanned(*pages):
    return saved(pages[0], "PDF", save_all=True, append_images=pages[1:])


def bound(*files):
    book = pypdfium2.PdfDocument.new()
    for data in files:
        book.import_pages(pypdfium2.PdfDocument(data))
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_book_is_refused_for_a_grid_that_cannot_be_read():
    spoilt = page([OTHER.grid[0][:4] + " " + OTHER.grid[0][5:], *OTHER.grid[1:]], OTHER.words)
    with pytest.raises(PuzzleError, match=r"^page 2: .* full rectangle.* leave this one out"):
        read(bound(pdf([typeset(GRID)]), scanned(spoilt)), "a.pdf")


def test_a_key_that_cannot_be_read_is_passed_over():
    assert read(scanned(covered(page()), page()), "a.pdf") == RIGHT


def test_a_pdf_gives_its_typed_and_its_pictured_puzzles_in_order():
    data = bound(scanned(page(OTHER.grid, OTHER.words)), pdf([typeset(GRID)]))
    pictured, typed = read_puzzles(data, "a.pdf")
    assert (pictured.puzzle.grid, typed.puzzle.grid) == (OTHER.grid, GRID)
    assert sorted(pictured.puzzle.words) == sorted(OTHER.words)
    assert "recognised" in pictured.notes[-1] and "recognised" not in "".join(typed.notes)


def test_a_word_file_gives_its_typed_and_its_pictured_puzzles():
    document = docx.Document()
    for line in [*map(" ".join, GRID), "", *WORDS]:
        document.add_paragraph(line)
    document.add_picture(io.BytesIO(saved(page(OTHER.grid, OTHER.words))))
    document.save(file := io.BytesIO())
    assert read(file.getvalue(), "a.docx") == [*RIGHT, (OTHER.grid, sorted(OTHER.words))]


def typed_workbook(picture):
    book = Workbook()
    for row in [*GRID, "", *([word] for word in WORDS)]:
        book.active.append(list(row))
    book.active.add_image(SheetImage(io.BytesIO(picture)), "N1")
    book.save(file := io.BytesIO())
    return file.getvalue()


def typed_pdf(picture, points=150, strips=1):
    book, whole = pypdfium2.PdfDocument(pdf([typeset(GRID)])), Image.open(io.BytesIO(picture))
    first, high = book[0], whole.height // strips
    for n in range(strips):
        image = pypdfium2.PdfImage.new(book)
        strip = whole.crop((0, n * high, whole.width, (n + 1) * high))
        image.set_bitmap(pypdfium2.PdfBitmap.from_pil(strip))
        matrix = pypdfium2.PdfMatrix().scale(points, points / strips)
        image.set_matrix(matrix.translate(500, 600 - n * points / strips))
        first.insert_obj(image)
    first.gen_content()
    book.save(file := io.BytesIO())
    return file.getvalue()


def typed_ods(picture):
    link = 'xmlns:x="http://www.w3.org/1999/xlink" x:href="Pictures/a.png"'
    image = f'<d:image xmlns:d="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" {link}/>'
    members = members_of(ods([*GRID, "", *([word] for word in WORDS)], image))
    return zipped(members | {"Pictures/a.png": picture})


BESIDE = {
    "a.xlsx": typed_workbook,
    "a.ods": typed_ods,
    "a.pdf": typed_pdf,
    "strips.pdf": lambda picture: typed_pdf(picture, 300, 10),
}


@pytest.mark.parametrize("name", BESIDE)
def test_a_pictured_puzzle_beside_a_typed_one_is_read_or_asks_for_the_extra(name, monkeypatch):
    data = BESIDE[name](saved(page(OTHER.grid, OTHER.words)))
    assert read(data, name) == [*RIGHT, (OTHER.grid, sorted(OTHER.words))]
    monkeypatch.setitem(sys.modules, "wordsearch.inputs.pictures.scans", None)
    with pytest.raises(PuzzleError, match=r"looks like a grid.*\[pictures\]"):
        read(data, name)


@pytest.mark.parametrize("name", BESIDE)
def test_a_logo_or_a_pattern_needs_no_extra(name, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordsearch.inputs.pictures.scans", None)
    logo = Image.new("RGB", (600, 600), "white")
    ImageDraw.Draw(logo).text((20, 20), "Hill School\nWe learn", "navy", font_size=50)
    for n in range(50):
        x, y = 30 + n % 10 * 55, 250 + n // 10 * 55
        ImageDraw.Draw(logo).ellipse((x, y, x + 20, y + 20), "red")
    assert read(BESIDE[name](saved(logo)), name) == RIGHT


def test_a_windows_drawing_is_refused_only_if_it_has_much_text():
    header = struct.pack("<II32x4s", 1, 44, b" EMF")
    assert read(typed_ods(header + struct.pack("<II", 86, 8) * 99), "a.ods") == RIGHT
    with pytest.raises(PuzzleError, match=r"Windows drawing .* as a PDF"):
        read(typed_ods(header + struct.pack("<II", 84, 8) * 99), "a.ods")


def test_a_list_in_another_alphabet_shows_that_the_grid_only_looks_latin():
    with pytest.raises(PuzzleError, match=r"found a list in another; .* type the grid"):
        read(saved(page(words=())), words=["МОСТ", "КОТ", "OK"])


def test_no_letter_is_changed_to_fit_a_word_and_convert_gives_a_file_to_correct(tmp_path):
    word, row, column, *_ = next(
        line.replace("(", "").replace(",", " ").replace(")", "").split()
        for line in run("-d", "all", stdin=native(GRID, WORDS)).stdout.splitlines()
    )
    (tmp_path / "a.png").write_bytes(saved(page(grid := changed(int(row), int(column), "Q"))))
    with home_of_its_own(tmp_path / "home") as options:
        done = run("convert", tmp_path / "a.png", **options)
    assert (done.returncode, parse(done.stdout).grid) == (0, tuple(grid))
    assert "recognised from a picture" in done.stderr and "wordsearch convert" in done.stderr
    assert f"{word} needs {word[0]} at ({row},{column}), which was read as Q" in done.stderr


def test_doubtful_cells_are_named_with_their_rivals():
    doubts = {(0, 1): "Q", (1, 0): ""}
    notes = recognition_notes(Puzzle(["GO", "AT"], ["GO"]), doubts, SearchOptions(ALL), 1)
    assert list(notes)[1:] == ["doubtful: (1,2) O or Q, (2,1) A"]


def test_a_cell_that_another_word_bears_out_is_not_blamed_for_a_slip_in_the_list():
    puzzle = Puzzle(["GOAT", "XXXO", "XXXP"], ["GOAD", "TOP"])
    *_, sure = recognition_notes(puzzle, {}, SearchOptions(ALL), 0)
    *_, doubted = recognition_notes(puzzle, {(0, 3): "D"}, SearchOptions(ALL), 0)
    assert sure.endswith("GOAD has D where the grid has T, so the slip is likely the list's")
    assert doubted.endswith(
        "in the list or in the grid: GOAD needs D at (0,3), which was read as T"
    )


def doubtful_cells(image):
    (worksheet,) = read_puzzles(saved(image), "a.png")
    return set(re.findall(r"\(\d+,\d+\)", "".join(worksheet.notes[1:2])))


def test_a_smudged_letter_is_doubtful():
    image, cell = page(), (176, 230, 220, 276)
    image.paste(Image.blend(image, page(changed(1, 2, "&")), 0.6).crop(cell), cell)
    assert "(1,2)" in doubtful_cells(image) - doubtful_cells(page())


def test_a_terminal_shows_which_page_is_being_read(tmp_path):
    (tmp_path / "a.pdf").write_bytes(scanned(page(), page(OTHER.grid, OTHER.words), page()))
    with Terminal(tmp_path / "a.pdf") as terminal:
        terminal.shows(" s] reading page 3 of 3 of /")
        assert terminal.finish() == 0


def test_a_bad_picture_gets_one_line(tmp_path):
    assert "expected a picture" in refusal(written(tmp_path / "a.png", "text"))
    assert "expected a list as text" in refusal("-w", EXAMPLES / "screenshot.png")
    for data in saved(page())[:900], saved(Image.new("RGB", (1, 1))), saved(page(words=())):
        with pytest.raises(PuzzleError, match=r"expected a (picture|grid|word list)"):
            read(data)


def test_a_huge_picture_is_refused_before_it_is_unpacked():
    with pytest.raises(LimitError, match="at most 50 megapixels"):
        read(saved(Image.new("1", (8000, 8000))))


def test_other_files_do_not_import_the_extra():
    report = "import sys, wordsearch.cli as c; c.main(); sys.exit('numpy' in sys.modules)"
    program = (sys.executable, "-c", report)
    assert run(EXAMPLES.parent / "table.pdf", program=program).returncode == 0


AT_THE_MOMENT_OF_IMPORT = """
import os, sys

class Stop:
    def find_spec(name, path, target=None):
        if name in ("onnxruntime", "rapidocr"):  # neither is ever loaded here
            print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
            os._exit(0)

sys.meta_path.insert(0, Stop)
"""


@pytest.mark.parametrize("before", [None, "0"])
@pytest.mark.parametrize(
    "use",
    ["from wordsearch.cli import main; main()", "import wordsearch; wordsearch.load(sys.argv[1])"],
)
def test_telemetry_is_off_before_onnxruntime_is_imported(use, before):
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    environment |= {"ORT_DISABLE_TELEMETRY": before} if before else {}
    program = (sys.executable, "-c", AT_THE_MOMENT_OF_IMPORT + use)
    assert run(EXAMPLES / "screenshot.png", program=program, env=environment).stdout == "1\n"
