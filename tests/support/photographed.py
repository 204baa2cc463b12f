"""Draw small, blurred worksheets, each with one trait of the pictures that people really take."""

from random import Random
from string import ascii_uppercase

import numpy as np
from pictured import WORDS, Look, damaged
from PIL import Image, ImageChops, ImageDraw, ImageFont

from wordsearch import make, solve

TRAITS = (
    *("close title", "close list", "ticks", "spaced list", "title and author", "half a line"),
    *("highlighter", "turned", "slanted", "menu", "crossword", "German", "Polish"),
    *("Cyrillic", "Greek"),
)
PHRASES = ["ice cream", "sea lion", "polar bear", "fire truck", "hot dog", "full moon"]
OTHER_WORDS = {
    "German": "bär löwe tür käse vögel mühle apfel schön grün hütte größe äpfel öl übung",
    "Polish": "żaba łąka gęś koń źrebak ćma ślimak róża mąka żółw książka pięć słoń",
    "Cyrillic": "кошка мост река трава ветер сахар комета море ракета сова корова метро",
    "Greek": "νερο μητερα κοτα ζωνη τομη αετοσ κυμα ονομα πατατα βουνο χιονι μηκοσ",
}
MARKERS = ["#ffff40", "#58c85c", "#ff80c0", "#ffa030", "#60c8ff", "#c0ff60", "#c8c8c8"]
TITLES = ["Find a Word", "WORD SEARCH", "A Day Out", "I Spy", "Puzzle 7", "My Big Word Hunt"]
MENU = ["Home", "Games", "Log in", "Print", "Share", "About us", "Contact"]
CLUES = ["Across", "1. A kind of tree", "4. Not cold", "6. Tiny", "Down", "2. You sit on it"]
SHARP = 3  # times; a page is drawn this much larger, and then shrunk


class Sheet:
    """A page being drawn. Lengths are in ems of the grid's letters."""

    def __init__(self, em, font):
        self.em, self.font = em * SHARP, font
        self.image = Image.new("RGB", (90 * self.em, 70 * self.em), "white")
        self.pen = ImageDraw.Draw(self.image)

    def face(self, size):
        size *= self.em
        return ImageFont.truetype(self.font, size) if self.font else ImageFont.load_default(size)

    def text(self, x, y, text, size=1, anchor="ls", spacing=0, colour="black"):
        for piece in text if spacing else [text]:
            self.pen.text((x * self.em, y * self.em), piece, colour, self.face(size), anchor)
            x += self.face(size).getlength(piece) / self.em + spacing * size

    def shape(self, kind, *corners, **style):
        getattr(self.pen, kind)([at * self.em for at in corners], **style)

    def inked(self):
        return ImageChops.invert(self.image).getbbox()


def photograph(trait, seed, fonts):
    """A puzzle, and the bytes of its picture."""
    random = Random(f"{trait} {seed}")
    words = random.sample(OTHER_WORDS.get(trait, "").split() or WORDS, random.randint(6, 10))
    words += [] if trait in OTHER_WORDS else random.sample(PHRASES, 2)
    random.shuffle(words)
    filler = None if trait in OTHER_WORDS else ascii_uppercase
    made = make(words, "all", size=random.randint(10, 15), seed=seed, filler=filler)
    em = random.choice([13, 15, 18, 22, 28])
    image = drawn(made, trait, Sheet(em, random.choice(fonts)), random)
    image = image.resize((image.width // SHARP, image.height // SHARP), Image.LANCZOS)
    look = Look(blur=random.uniform(0.01, 0.04) * em, quality=random.randint(55, 90))
    if random.random() < 0.5 and trait != "half a line":  # a photo, and not a screenshot
        look = look._replace(tilt=random.uniform(-2, 2), shade=random.uniform(0, 0.35), noise=4)
    return made.puzzle, damaged(image, look, seed)


def drawn(made, trait, sheet, random):
    grid, pitch = made.puzzle.grid, random.uniform(1.3, 1.9)
    left, top, side = 14, 9, pitch * len(grid)
    is_ruled = random.random() < 0.3
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            x, y = left + column * pitch, top + row * pitch
            sheet.text(x + pitch / 2, y + pitch / 2 + 0.35, letter, anchor="ms")
            if is_ruled:
                sheet.shape("rectangle", x, y, x + pitch, y + pitch, outline="#444", width=2)
    above = pitch / 2 - 0.35 if trait == "close title" else 2.5
    if trait != "title and author":
        size = random.choice([1, 1.2, 1.5])
        sheet.text(left + side / 2, top - max(0.4, above), random.choice(TITLES), size, "ms")
    right, bottom = draw_list(made.puzzle.words, trait, sheet, random, (left, top, side, pitch))
    if trait == "highlighter":
        highlight(made, sheet, random, (left, top, pitch))
    if trait == "menu":
        x, y = random.choice(
            [(right + 2, top + 1), (right + 3, bottom - 5), (left - 7, bottom - 6)]
        )
        for number, item in enumerate(random.sample(MENU, 5)):
            sheet.text(x, y + 1.5 * number, item, 0.9, colour=random.choice(["#000", "#137"]))
    if trait == "crossword":
        draw_crossword(sheet, random, right + 2, top)
    margin = 2 * sheet.em
    x0, y0, x1, y1 = sheet.inked()
    if trait == "half a line":
        sheet.text(left, bottom + 1.5, random.choice(["More puzzles", "NEXT PAGE", "Have fun"]))
        y1 = int((bottom + random.uniform(1.1, 1.3)) * sheet.em) - margin
    image = sheet.image.crop((x0 - margin, y0 - margin, x1 + margin, y1 + margin))
    if trait == "turned":
        angle = random.choice([90, 180, 270, random.uniform(0, 360), random.uniform(0, 360)])
        image = image.rotate(angle, Image.BICUBIC, True, fillcolor=random.choice(["#fff", "#864"]))
    if trait == "slanted":  # a page on a desk, taken from where its reader sits
        (w, h), lean = image.size, random.uniform(0.08, 0.25) * image.width
        corners = (-lean, -0.1 * h, -0.02 * w, 1.05 * h, 1.04 * w, 1.02 * h, w + lean, -0.03 * h)
        image = image.transform(
            (w, h), Image.PERSPECTIVE, _seen(corners, w, h), Image.BICUBIC, fillcolor="#753"
        )
    return image


def _seen(corners, width, height):
    """The coefficients by which a picture's corners show these four points of the page."""
    rows = []
    places = [(0, 0), (0, height), (width, height), (width, 0)]
    for (x, y), u, v in zip(places, corners[::2], corners[1::2], strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.linalg.solve(np.array(rows), corners).tolist()


def draw_list(words, trait, sheet, random, place):
    """Draw the list below the grid or beside it, and return where its right and its foot are."""
    left, top, side, pitch = place
    size, case = (
        random.uniform(0.75, 1),
        random.choice([str.upper, str.upper, str.title, str.lower]),
    )
    spacing = random.uniform(0.2, 0.7) if trait == "spaced list" else 0
    case = str.upper if spacing else case
    is_beside = random.random() < 0.5 or trait == "title and author"
    line = random.choice([1.5 * size, pitch])
    gap = pitch / 2 - 0.35 if trait == "close list" else 1.8
    x, y = (left + side + max(0.4, gap), top + 1) if is_beside else (left, top + side + gap + 0.8)
    if trait == "title and author":
        sheet.text(x, y, case(random.choice(TITLES)), size * random.choice([1.15, 1.3, 1.6]))
        sheet.text(
            x, y + line, random.choice(["by A. Teacher", "By Room Nine", "Made by Class 4"]), size
        )
        y += 2 * line
    tick, tick_size = random.choice(["ellipse", "rectangle"]), size * random.uniform(0.65, 0.95)
    indent = tick_size + size * random.uniform(0.12, 0.6) if trait == "ticks" else 0
    columns, column_width = 1 if is_beside else 3, size * (10 + 10 * spacing)
    for number, word in enumerate(words):
        at, base = x + number % columns * column_width, y + number // columns * line
        if trait == "ticks":
            box = (
                at,
                base - 0.35 * size - tick_size / 2,
                at + tick_size,
                base - 0.35 * size + tick_size / 2,
            )
            sheet.shape(tick, *box, outline="black", width=max(2, sheet.em // 16))
        sheet.text(
            at + indent, base, word if case is str.upper else case(word), size, spacing=spacing
        )
    return max(left + side, x + columns * column_width - 2.5 * size), max(base, top + side)


def highlight(made, sheet, random, place):
    left, top, pitch = place
    marks = Image.new("RGB", sheet.image.size, "white")
    colours = random.sample(MARKERS, random.choice([1, 1, 3]))
    for match in random.sample(solve(made).matches, random.randint(2, 7)):
        ends = [complex(column, row) for row, column in (match.cells[0], match.cells[-1])]
        beyond = (ends[1] - ends[0]) / abs(ends[1] - ends[0]) * random.uniform(0, 0.4)
        ends = [(end + 0.5 + 0.5j) * pitch for end in (ends[0] - beyond, ends[1] + beyond)]
        points = [((left + end.real) * sheet.em, (top + end.imag) * sheet.em) for end in ends]
        width = int(random.uniform(0.6, 1.15) * sheet.em)
        ImageDraw.Draw(marks).line(points, random.choice(colours), width)
    sheet.image = ImageChops.multiply(sheet.image, marks)


def draw_crossword(sheet, random, left, top):
    for number in range(64):
        x, y = left + number % 8 * 1.8, top + number // 8 * 1.8
        is_black = random.random() < 0.2
        fill = "black" if is_black else None
        sheet.shape("rectangle", x, y, x + 1.8, y + 1.8, fill=fill, outline="black", width=3)
        if not is_black and random.random() < 0.4:
            sheet.text(x + 0.15, y + 0.6, str(number // 2 + 1), 0.55)
    for number, clue in enumerate(CLUES):
        sheet.text(left, top + 16 + 1.4 * number, clue, 0.85)
