"""The model answer: right, plain, alone; and the very code that the demo shows running."""

import ast
import io
import re
import shutil
import sys
from random import Random

import pytest
from helpers import PACK, PETS, PETS_KEY, PUZZLES, ROOT, native, run, text_of

from wordsearch import parse, render, solve, textbook
from wordsearch.demo.narration import (
    HEART_OF_SEARCH,
    WHOLE_SEARCH,
    running_line,
    source_lines,
    variables,
)
from wordsearch.demo.steps import search_steps
from wordsearch.model import CLASSIC
from wordsearch.solver import SearchOptions

SOURCE = text_of(ROOT / "wordsearch" / "textbook.py")
PROGRAM = compile(SOURCE, "textbook.py", "exec")
COMPARISONS = ("if grid[row][col] == word[0]:", "if grid[r][c] != word[i]:")


@pytest.fixture
def answer(monkeypatch, capsys):
    """Run the model answer as a program, but in this process. Give its output and its complaint."""

    def run_on(text):
        data = text.encode() if isinstance(text, str) else text
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            exec(PROGRAM, {"__name__": "__main__"})
        except SystemExit as stop:
            return capsys.readouterr().out, stop.code
        return capsys.readouterr().out, None

    return run_on


def random_file(seed):
    random = Random(seed)
    letters, height, width = (
        random.choice(["AB", "ABC", "ABCDE"]),
        *random.choices(range(1, 9), k=2),
    )
    grid = ["".join(random.choices(letters, k=width)) for _ in range(height)]
    lengths = random.choices(range(1, max(height, width) + 1), k=random.randint(0, 8))
    return native(grid, ["".join(random.choices(letters, k=length)) for length in lengths])


def test_it_is_short_and_plain():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert (len(SOURCE.splitlines()) <= 90, imports) == (True, ["import sys"])
    assert [n for n in nodes if isinstance(n, ast.comprehension | ast.Yield | ast.Lambda)] == []


def test_it_runs_alone_with_no_package_in_reach(tmp_path):
    shutil.copy(textbook.__file__, tmp_path)
    alone = {"program": (sys.executable, "-I", "-S", "textbook.py"), "cwd": tmp_path}
    good, bad = run(stdin=PETS, **alone), run(stdin="3", **alone)
    assert (good.returncode, good.stdout) == (0, PETS_KEY)
    assert (bad.returncode, bad.stdout, bad.stderr.strip()) == (
        1,
        "",
        "line 1: expected two numbers",
    )


@pytest.mark.parametrize("path", [PUZZLES / "grinnell.txt", *PACK], ids=lambda path: path.stem)
def test_it_prints_what_the_solver_does(answer, path):
    key = render(solve(parse(text_of(path))))
    assert answer(text_of(path)) == (key, None)
    assert path not in PACK or text_of(path.with_suffix(".out")) == key


def test_it_agrees_with_the_solver_on_random_puzzles(answer):
    for text in map(random_file, range(60)):
        puzzle = parse(text)
        ours, theirs = answer(text)[0].splitlines(), render(solve(puzzle)).splitlines()
        assert sorted(ours) == sorted(theirs), text
        assert ours[-puzzle.height :] == theirs[-puzzle.height :], text


def plan_cases(heading):
    """The quoted cells of each row in one of the test plan's tables, with `/` as a line's end."""
    section = text_of(ROOT / "TESTPLAN.md").partition(f"### {heading}\n")[2].partition("\n#")[0]
    rows = [line.split("|")[2:-1] for line in section.splitlines() if line.startswith("| ")][1:]
    assert rows
    return [
        ["".join(re.findall("`(.*)`", cell)).replace("/", "\n") for cell in row] for row in rows
    ]


@pytest.mark.parametrize(("text", "located", "board"), plan_cases("Sound input"))
def test_each_sound_case_of_the_plan(answer, text, located, board):
    lines = located.splitlines() + [" ".join(row).replace(".", " ") + " " for row in board.split()]
    key = "".join(f"{line}\n" for line in lines)
    assert answer(text) == (key, None)
    assert render(solve(parse(text))) == key


@pytest.mark.parametrize(("text", "says"), plan_cases("Bad input"))
def test_each_bad_case_of_the_plan(answer, text, says):
    assert answer(text) == ("", says)


def test_bytes_that_are_no_text_are_refused(answer):
    assert answer(b"1 2\nA \xff") == ("", "line 2: expected 2 capitals")


def test_the_demo_lists_its_very_lines():
    lines = SOURCE.splitlines()
    listing = [text for text in source_lines(WHOLE_SEARCH) if text]
    assert [text[: text.index("(")] for text in listing if text[0] != " "] == [
        f"def {name}" for name in WHOLE_SEARCH
    ]
    in_order = iter(lines)
    assert all(text in in_order for text in listing if text[0] == " ")


def traced(puzzle):
    """Each line that the model answer runs, with the values that it has there."""
    lines, events = SOURCE.splitlines(), []

    def trace(frame, event, _):
        if event == "line" and frame.f_code.co_filename == textbook.__file__:
            events.append((lines[frame.f_lineno - 1].strip(), dict(frame.f_locals)))
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        for word in dict.fromkeys(puzzle.words):
            textbook.search(puzzle.grid, word, {})
    finally:
        sys.settrace(before)
    return events


def test_each_lit_line_runs_in_that_order_with_those_values():
    shown = [text.strip() for text in source_lines(HEART_OF_SEARCH)]
    for puzzle in map(parse, [text_of(PUZZLES / "farm.txt"), *map(random_file, range(30))]):
        events = traced(puzzle)
        unmatched = iter(events)
        _, *steps, last = search_steps(puzzle, SearchOptions(CLASSIC), every_cell=True)
        for step in steps:
            line = running_line(step)
            values = [
                value.replace("=", "==") for group in variables(step, puzzle) for value in group
            ]
            assert shown.count(line) == 1
            assert any(
                text == line and all(eval(value, {}, at) for value in values)
                for text, at in unmatched
            ), step
        assert last.comparisons == sum(text in COMPARISONS for text, _ in events)
