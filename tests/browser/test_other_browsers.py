"""One puzzle is played, and one demo stepped, in Firefox and in WebKit."""

import pytest
from drivers import eventually, firefox, webkit
from helpers import PUZZLES
from in_process import run
from screens import MEASURE, science

from wordsearch import solve, write_sheet

RIGHT_ARROW = "\ue014"


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


def out_of_view(browser, *selectors):
    return browser.run(f"return ({MEASURE})(arguments[0])[1]", selectors)


def test_a_puzzle_is_played_to_its_message(other, tmp_path):
    made = science(6, message="Good work")
    write_sheet(made, tmp_path / "play.html", play=True)
    other.open(tmp_path / "play.html")
    assert out_of_view(other, ".cell", "li", "button", "#how") == []
    for number, match in enumerate(solve(made).matches):
        ends = match.cells[0], match.cells[-1]
        first, last = (f".row:nth-child({r + 2}) > :nth-child({c + 1})" for r, c in ends)
        for selectors in [[first, last]] if number % 2 else [[last], [first]]:
            other.drag(*selectors)
        assert eventually(lambda word=match.word: word in other.text("#news"))
    other.open(tmp_path / "play.html")
    assert other.text("#message") == "Good work" and out_of_view(other, "#message") == []


def test_a_demo_is_stepped_as_the_terminal_tells_it(other, tmp_path):
    told = run("demo", PUZZLES / "farm.txt").stdout.splitlines()
    run("demo", PUZZLES / "farm.txt", "-o", tmp_path / "demo.html")
    other.open(tmp_path / "demo.html")
    other.drag("#step")
    for line in told[1:12]:
        assert eventually(lambda line=line: other.text("#narration") == line)
        assert out_of_view(other, ".cell", "li", ".running", "#values", "#narration") == []
        other.press(RIGHT_ARROW)
