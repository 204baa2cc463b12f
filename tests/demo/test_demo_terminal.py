"""The demo on a real pseudo-terminal, with the puzzle on stdin."""

import signal
import sys

import pytest
from helpers import PETS, PETS_KEY, without_escapes
from terminal import Terminal

RIGHT, LEFT = "\x1b[C", "\x1b[D"
STILL = ("demo", "--speed", "0.001")  # so that only keys move it
OWN_SCREEN, OLD_SCREEN, SHOW_CURSOR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h"


def restored(terminal):
    after = terminal.output.rpartition(OWN_SCREEN)[2]
    return OLD_SCREEN in after and SHOW_CURSOR in after and terminal.modes() == terminal.first_modes


def test_each_key_does_its_job():
    script = [
        (" ", "paused"),
        (" ", "playing"),
        (RIGHT, "Looking for CAT"),
        (RIGHT * 2, "(0,1) is A, a match"),
        (LEFT, "(0,0) is C: start here"),
        ("n", "Looking for COW"),
        ("p", "Looking for CAT"),
        ("r", "2 words to find"),
        ("+", "(0.002/s)"),
        ("+" * 9, "(1.024/s)"),
        ("-", "(0.512/s)"),
        ("+" * 9 + " ", "The one-pass solver takes"),
    ]
    with Terminal(*STILL, stdin=PETS) as terminal:
        terminal.shows("2 words to find", "playing", "space play/pause", "q quit")
        for keys, result in script:
            terminal.press(keys)
            terminal.shows(result)
        terminal.press("q")
        assert terminal.finish() == 0
        assert without_escapes(terminal.output).endswith(PETS_KEY)


def test_with_no_speed_it_opens_paused():
    with Terminal("demo", stdin=PETS) as terminal:
        terminal.shows("2 words to find", "paused")
        terminal.press(" ")
        terminal.shows("playing", "Looking for CAT")


@pytest.mark.parametrize("term", ["dumb", "unknown"])
def test_a_terminal_that_cannot_be_drawn_on_gets_the_narration(monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    with Terminal("demo", stdin=PETS) as terminal:
        assert terminal.finish() == 0
        assert terminal.output.startswith("2 words to find in 3 by 4 cells.\nLooking for CAT")


def test_reveal_gives_one_answer_at_each_key_press():
    with Terminal("demo", "--reveal", stdin=PETS) as terminal:
        terminal.shows("found: 0")
        for keys, result in ((" ", "CAT at (0,0)"), ("x", "COW at (0,0)"), (LEFT, "found: 1")):
            terminal.press(keys)
            terminal.shows(result)


@pytest.mark.parametrize(
    ("leave", "status"),
    [
        (lambda terminal: terminal.press("q"), 0),
        (lambda terminal: terminal.press("\x03"), 130),
        (lambda terminal: terminal.process.send_signal(signal.SIGTERM), 143),
    ],
    ids=["q", "Ctrl-C", "SIGTERM"],
)
def test_the_terminal_is_restored(leave, status):
    with Terminal(*STILL, stdin=PETS) as terminal:
        terminal.shows("q quit")
        assert terminal.modes() != terminal.first_modes
        leave(terminal)
        assert terminal.finish() == status
        assert restored(terminal)
        assert "Traceback" not in terminal.output


BROKEN_PLAYER = """
from wordsearch.cli import main
from wordsearch.demo.player import Player
Player.press = lambda *_: 1 / 0
main()
"""


def test_the_terminal_is_restored_after_an_exception():
    with Terminal(*STILL, stdin=PETS, program=(sys.executable, "-c", BROKEN_PLAYER)) as terminal:
        terminal.shows("q quit")
        terminal.press(" ")
        assert terminal.finish() == 1
        assert restored(terminal)
        assert "ZeroDivisionError" in terminal.output.rpartition(OLD_SCREEN)[2]


def test_a_resized_window_is_drawn_again(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    with Terminal(*STILL, stdin=PETS) as terminal:
        terminal.shows("q quit")
        terminal.resize(12, 30)
        terminal.shows("space play/pause   ← → step  …")
        assert max(map(len, terminal.frame.splitlines())) == 30


@pytest.mark.parametrize("options", [[], ["--reveal"]])
def test_with_no_keyboard_it_plays_by_itself(options):
    with Terminal("demo", "--speed", 200, *options, stdin=PETS, keyboard=False) as terminal:
        assert terminal.finish() == 0
        assert "no keyboard: playing by itself" in terminal.output
        assert without_escapes(terminal.output).endswith(PETS_KEY)
        assert restored(terminal)
