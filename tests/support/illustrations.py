"""Make the README's pictures from the product's own output. Run this file to write them anew."""

import re
import tempfile
from html import escape
from pathlib import Path

from helpers import PUZZLES, text_of
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from wordsearch import load, parse, solve, write_sheet
from wordsearch.demo.player import Player
from wordsearch.demo.screen import Screen
from wordsearch.demo.steps import Kind, search_steps
from wordsearch.model import CLASSIC
from wordsearch.renderer import render
from wordsearch.solver import SearchOptions
from wordsearch.terminal.colours import Highlighter

FOLDER = PUZZLES / "illustrations"
WIDE, TALL = 9, 19  # a terminal's cell, in pixels
PAPER, INK = "#1c1c1c", "#d9d9d9"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}"'


def console(**options):
    return Console(force_terminal=True, color_system="256", legacy_windows=False, **options)


def cell(char, style, row, column):
    """One character of a terminal, on its ground."""
    ink, paper = (
        colour.get_truecolor(MONOKAI).hex if colour and not colour.is_default else usual
        for colour, usual in ((style.color, INK), (style.bgcolor, PAPER))
    )
    ink, paper = (paper, ink) if style.reverse else (ink, paper)
    x, y = (column + 1) * WIDE, row * TALL + WIDE
    ground = f'<path d="M{x} {y}h{WIDE}v{TALL}H{x}" fill="{paper}"/>' * (paper != PAPER)
    looks = f' fill="{ink}"' * (ink != INK) + ' font-weight="bold"' * bool(style.bold)
    looks += ' text-decoration="underline"' * bool(style.underline)
    return ground + f'<text x="{x}" y="{y + 14}"{looks}>{escape(char)}</text>' * (char != " ")


def terminal(text):
    """A styled text as a dark terminal shows it."""
    lines, screen = text.split("\n"), console()
    width, height = (max(map(len, lines)) + 2) * WIDE, len(lines) * TALL + 2 * WIDE
    cells = (
        cell(char, line.get_style_at_offset(screen, column), row, column)
        for row, line in enumerate(lines)
        for column, char in enumerate(line.plain)
    )
    return (
        f'{SVG.format(width, height)} font-family="monospace" font-size="15" fill="{INK}"'
        f' shape-rendering="crispEdges"><rect width="100%" height="100%" fill="{PAPER}"/>'
        f"{''.join(cells)}</svg>\n"
    )


def key():
    solution = solve(parse(text_of(PUZZLES / "farm.txt")))
    lines = render(solution, painter=Highlighter(solution, console()))
    return terminal(Text.from_ansi("$ wordsearch < puzzles/farm.txt\n" + "".join(lines).rstrip()))


def demo_frame(coloured):
    puzzle = parse(text_of(PUZZLES / "farm.txt"))
    player = Player(search_steps(puzzle, SearchOptions(CLASSIC)), None, reveal=False)
    while (player.step.word, player.step.kind) != ("COW", Kind.MISMATCH):
        player.forward()
    return Screen(solve(puzzle), 0, console(no_color=not coloured), True).frame(player, 90, 25)


def pages():
    """A worksheet and its key, side by side."""
    with tempfile.TemporaryDirectory() as folder:
        write_sheet(load(PUZZLES / "planets.txt"), Path(folder, "a.html"), pages="both")
        left, right = re.findall("<svg.*?</svg>", text_of(Path(folder, "a.html")))
    return (
        f'{SVG.format(1680, 1087)}><rect width="100%" height="100%" fill="#ccc"/>'
        f'<g transform="translate(16 16)">{left}</g><g transform="translate(848 16)">{right}</g>'
        "</svg>\n"
    )


def illustrations():
    return {"key.svg": key(), "demo.svg": terminal(demo_frame(True)), "pages.svg": pages()}


if __name__ == "__main__":
    for name, text in illustrations().items():
        (FOLDER / name).write_bytes(text.encode())
