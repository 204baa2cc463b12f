"""Draw a random puzzle as a picture, with random faults, for the tests and the benchmark."""

import io
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from wordsearch.inputs.files import WordList
from wordsearch.maker.plan import Plan
from wordsearch.maker.request import Request

WORDS = """
apple bridge candle dolphin engine forest garden hammer island jungle kitten lemon marble needle
orange pillow quartz rocket silver tunnel umbrella violin window yellow zebra castle desert feather
glacier honey igloo jacket ladder meadow oyster pepper quilt river saddle tulip valley wizard box
""".split()
COLOURS = [
    *[("white", ["black"])] * 5,
    ("black", ["white"]),
    ("#203050", ["#ffe080"]),
    ("white", ["#a8a8a8"]),
    ("#fff4d0", ["#d02020", "#2050d0", "#109040", "#e08000"]),
    ("#bfe4f5", ["#204060"]),
]


class Look(NamedTuple):
    """How a page is printed, and what then happens to it."""

    size: int = 24  # pixels to the em
    pitch: tuple[float, float] = (1.7, 1.7)
    colours: tuple = COLOURS[0]
    is_lower: bool = False
    rules: str = ""  # "cells", "frame" or "rings"
    list_beside: bool = False
    tilt: float = 0
    keystone: float = 0
    shade: float = 0
    blur: float = 0
    noise: float = 0
    quality: int = 0  # of a JPEG
    is_sideways: bool = False  # with a tag that says so


def random_look(random):
    across = random.uniform(1.25, 2.2)
    look = Look(
        random.choice([11, 13, 16, 20, 24, 32, 44]),
        (across, random.choice([across, across, random.uniform(1.3, 2)])),
        random.choice(COLOURS),
        random.random() < 0.25,
        random.choice(["", "cells", "frame"]),
        random.random() < 0.3,
    )
    if look.size < 16 or random.random() < 0.25:  # a screenshot
        return look._replace(quality=random.choice([0, 0, 80]))
    return look._replace(
        tilt=random.uniform(-4, 4),
        keystone=random.choice([0, 0, random.uniform(0, 0.03)]),
        shade=random.uniform(0, 0.45),
        blur=random.uniform(0, 0.04) * look.size,
        noise=random.uniform(0, 8),
        quality=random.randint(45, 90),
        is_sideways=random.random() < 0.2,
    )


def random_puzzle(random, size=None):
    size = size or (random.randint(9, 18), random.randint(9, 18))
    request = Request(seed=random.randrange(999), size=size, level="medium", filler=ascii_uppercase)
    words = WordList(random.sample(WORDS, random.randint(6, 10)), {}, [])
    return next(Plan(words, request).worksheets()).puzzle


def printed(grid, words, font, look):
    """A page with a title, the grid, in which a space is an empty cell, and the list."""
    em, (paper, inks) = look.size, look.colours
    across, down = (em * pitch for pitch in look.pitch)
    left, top = 4 * em, 8 * em
    right, bottom = left + across * len(grid[0]), top + down * len(grid)
    width = max(right + (13 if look.list_beside else 4) * em, 30 * em)
    page = Image.new("RGB", (int(width), int(max(bottom + 10 * em, 28 * em))), paper)
    pen, face = (
        ImageDraw.Draw(page),
        ImageFont.truetype(font, em) if font else ImageFont.load_default(em),
    )
    if words:
        pen.text((left, 3 * em), "Word hunt", inks[0], face.font_variant(size=1.8 * em))
        pen.text((left, 5.6 * em), "Circle each word that you find.", inks[0], face)
    for r, row in enumerate(grid):
        for c, letter in enumerate(row.lower() if look.is_lower else row):
            x, y = left + c * across, top + r * down
            place = (x + across / 2, y + down / 2 + em / 3)
            pen.text(place, letter, inks[(r + c) % len(inks)], face, anchor="ms")
            if look.rules == "cells":
                pen.rectangle((x, y, x + across, y + down), outline=inks[0], width=1 + em // 30)
            if look.rules == "rings":
                pen.ellipse((x + 2, y + 2, x + across - 2, y + down - 2), outline=inks[0], width=2)
    if look.rules == "frame":
        pen.rectangle((left - 4, top - 4, right + 4, bottom + 4), outline=inks[0], width=2)
    for n, word in enumerate(words):
        below = (left + n % 3 * 8 * em, bottom + (1.5 + n // 3 * 1.5) * em)
        place = (right + 2 * em, top + n * 1.5 * em) if look.list_beside else below
        pen.text(place, word.lower() if look.is_lower else word, inks[0], face)
    return page


def damaged(page, look, seed=0):
    """The bytes of a PNG or JPEG of the page."""
    paper, (width, height) = look.colours[0], page.size
    if look.keystone:
        slant = look.keystone * width
        corners = (-slant, 0, 0, height, width, height, width + slant, 0)
        page = page.transform(page.size, Image.QUAD, corners, Image.BICUBIC, fillcolor=paper)
    page = page.rotate(look.tilt, Image.BICUBIC, fillcolor=paper)
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(look.blur)), float)
    light = 1 - look.shade * np.add.outer(np.linspace(0, 0.7, height), np.linspace(0, 0.3, width))
    noise = np.random.default_rng(seed).normal(0, look.noise, (height, width, 1))
    page = Image.fromarray(np.clip(pixels * light[..., None] + noise, 0, 255).astype(np.uint8))
    tags, file = Image.Exif(), io.BytesIO()
    if look.is_sideways:
        page, tags[0x0112] = page.rotate(90, expand=True), 6
    page.save(file, "JPEG" if look.quality else "PNG", quality=look.quality, exif=tags)
    return file.getvalue()


def random_picture(seed, fonts):
    """A puzzle, the bytes of its picture, its look and its font."""
    random = Random(seed)
    puzzle, look, font = random_puzzle(random), random_look(random), random.choice(fonts)
    return puzzle, damaged(printed(puzzle.grid, puzzle.words, font, look), look, seed), look, font
