"""Marks follow the rubric, and each mistake is charged once, to its own part."""

import io
import json
import re
import shlex
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

import pytest
from helpers import PACK, ROOT, WORD_SEARCH, text_of, written
from in_process import refusal, run

from wordsearch.grader.assignments import expected_output, marks_for
from wordsearch.grader.reports import feedback
from wordsearch.grader.rubric import load_pack
from wordsearch.grader.runs import ProgramRun

GRINNELL, JHU = load_pack("grinnell"), load_pack("jhu")
TEXTBOOK = ROOT / "wordsearch" / "textbook.py"
CHECKS = """
lines = sys.stdin.read().splitlines(keepends=True)
size = lines[0].split() if lines else []
if len(size) != 2 or not "".join(size).isdigit() or "0" in size:
    sys.exit("bad header")
if len(lines) <= int(size[0]) or any(c.isdigit() for line in lines[1:] for c in line):
    sys.exit("bad grid")
"""
READ = "lines = sys.stdin.read().splitlines(keepends=True)\n"
STUDENT = text_of(ROOT / "tests" / "support" / "student.py").replace(READ, CHECKS)
SAID, WORDS, BOARD = "({row},{col}) {name}", "for word in words:", "for line in board:"
LETTERS, LINE = "word[i]) for i in range(len(word))", 'print(f"{word} ({row},{col}) {name}")'
ROW, SIZE, CELL = 'print(*line, "")', "height, width = map(int, lines[0].split())", "return r, c"
ACROSS, DOWN, LIST, KEY = "horizontal", "vertical", "located list", "solution board"
MISTAKES = [  # the right code, the wrong code, and the points that it loses
    (WORDS, "for word in sorted(words):", {}),
    (ROW, 'print(" ".join(line).rstrip(), end="\\r\\n")', {}),
    (BOARD, f"print()\n{BOARD}", {}),
    (WORDS, f"print('Words found:')\n{WORDS}", {LIST: 1}),
    (BOARD, f"print('\\n=====\\nSOLUTION\\n=====\\n')\n{BOARD}", {LIST: 1}),
    (WORDS, f"print('Enter a puzzle: ', end='')\n{WORDS}", {LIST: 1}),
    (WORDS, f"[print(*row) for row in grid]\n{WORDS}", {LIST: 1}),
    ("continue", "print(word, 'is not there'); continue", {LIST: 1}),
    ("continue", "print(word, '(-1,-1) horizontal'); continue", {LIST: 1}),
    (SAID, "({row}, {col}) {name}", {LIST: 1}),
    (SAID, "({col},{row}) {name}", {LIST: 1}),
    (SAID, "({row + 1},{col + 1}) {name}", {LIST: 1}),
    (SAID, "({col + 1},{row + 1}) {name}", {LIST: 1}),
    (SAID, "({cells[-1][0]},{cells[-1][1]}) {name}", {LIST: 1}),
    (SAID, "({row * width + col},0) {name}", {LIST: 1}),
    (SAID, "({row},{col}) horizontal", {LIST: 1}),
    (SAID, "({row},{col})", {LIST: 1}),
    (LINE, 'print(f"Found {word.lower()} at row {row}, column {col}, {name}ly")', {LIST: 1}),
    (LINE, "pass", {LIST: 2}),
    (ROW, "pass", {KEY: 3}),
    ("in board:", "in grid:", {KEY: 2}),
    (ROW, 'print("".join(line))', {KEY: 1}),
    ('[[" "]', '[["."]', {KEY: 1}),
    ("in board:", "in [b for b in board if set(b) != {' '}]:", {KEY: 1}),
    ("line.strip()", "line.strip()[:9]", {"reads words": 1}),
    (BOARD, f"input()\n{BOARD}", {KEY: 3}),
    (', (1, 0, "vertical")', "", {DOWN: 3}),
    ('(0, 1, "horizontal"), ', "", {ACROSS: 3}),
    (LETTERS, LETTERS[:-1] + " - 1)", {ACROSS: 2, DOWN: 2}),
    (LETTERS, "word[i]) for i in (0, -1)", {ACROSS: 2, DOWN: 2}),
    (CELL, "return r, c % width", {ACROSS: 1}),
    (CELL, "return r % height, c", {DOWN: 1}),
    ('"vertical")', '"vertical"), (0, -1, "horizontal")', {ACROSS: 1}),
    ("c < width and", "c < width - 1 and", {ACROSS: 1, DOWN: 1}),
    ("row in range(height)", "row in range(1, height)", {ACROSS: 1, DOWN: 1}),
    ("] = letter", "] = letter; grid[r][c] = '*'", {ACROSS: 1, DOWN: 1}),
    ("0 <= r < height and 0 <= c < width and ", "", {ACROSS: 1, DOWN: 1}),
    (WORDS, "for word in words[:50]:", {"reads words": 1}),
    (WORDS, "for word in words[1:]:", {"reads words": 1}),
    (WORDS, "for word in words[:-1]:", {"reads words": 1}),
    (WORDS, "for word in words[:1]:", {"reads words": 2}),
    ("continue", "break", {"reads words": 1}),
    ("line.strip()", "line[:-1]", {"reads words": 1}),
    ("line.strip()", "line.strip()[:30]", {"reads words": 1}),
    (WORDS, f"assert len(words) <= 50\n{WORDS}", {"reads words": 1}),
    (WORDS, f"assert max(height, width) <= 100\n{WORDS}", {"board size": 1}),
    (WORDS, f"assert max(height, width) <= 20\n{WORDS}", {"board size": 1}),
    (SIZE, "width, height = map(int, lines[0].split())", {"dimensions": 2}),
    (SIZE, "height = width = 16", {"dimensions": 2, "board size": 1}),
    (SIZE, "height, width = int(lines[0][0]), int(lines[0][2])", {"dimensions": 1}),
    ('sys.exit("bad grid")', "pass", {"verifies input": 1}),
    ('sys.exit("bad header")', "assert False", {"verifies input": 1}),
    ('sys.exit("bad header")', "print('bad header'); sys.exit(0)", {}),
    (CHECKS, READ, {"verifies input": 2}),
    (f"{ROW}\n", f"{ROW}\nsys.exit(1)\n", {"verifies input": 1}),
]  # fmt: skip


def run_of(code, stdin, monkeypatch):
    """What the code does with this input, without the cost of a process."""
    monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        try:
            exec(code, {})
        except SystemExit as end:
            return ProgramRun(1 if end.code else 0, output.getvalue(), str(end.code))
        except Exception:
            return ProgramRun(1, output.getvalue(), traceback.format_exc())
    return ProgramRun(0, output.getvalue())


def marks_of(source, monkeypatch):
    code = compile(source, "student.py", "exec")
    runs = [run_of(code, case.stdin, monkeypatch) for case in GRINNELL.cases]
    return marks_for(dict(enumerate(runs)), GRINNELL)


def lost(marks, pack):
    return {
        part: most - got for part, most in pack.parts.items() if (got := marks.points[part]) < most
    }


@pytest.mark.parametrize(("right", "wrong", "points"), MISTAKES)
def test_a_mistake_is_charged_once_to_its_part(monkeypatch, right, wrong, points):
    assert STUDENT.count(right) == 1
    assert lost(marks_of(STUDENT.replace(right, wrong), monkeypatch), GRINNELL) == points


def test_mistakes_in_different_parts_add_up(monkeypatch):
    source = STUDENT.replace(', (1, 0, "vertical")', "").replace(SAID, "({col},{row}) {name}")
    source = source.replace(WORDS, "for word in words[:50]:").replace('[[" "]', '[["-"]')
    expected = {"reads words": 1, DOWN: 3, LIST: 1, KEY: 1}
    assert lost(marks_of(source, monkeypatch), GRINNELL) == expected


@pytest.mark.parametrize(
    "source",
    [
        "",
        "raise SystemExit('bad input')",
        "[][0]",
        "import sys; print(sys.stdin.read())",
        "import sys; print(*(w for w in sys.stdin.read().split() if len(w) > 2), sep='\\n')",
        "import sys\nfor word in sys.stdin.read().split(): print(word, '(0,0) horizontal')",
        f"print({text_of(ROOT / 'tests' / 'cases' / 'grinnell.out')!r})",
    ],
)
def test_nothing_is_earned_by_doing_nothing(monkeypatch, source):
    assert marks_of(source, monkeypatch).total == 0


def test_a_prompt_is_no_message_about_a_bad_input(monkeypatch):
    unchecked = STUDENT.replace('sys.exit("bad header")', "print('Size:', size); sys.exit(0)")
    unchecked = unchecked.replace(SIZE, f"print('Size:', size); {SIZE}").replace(", size)", ")")
    assert lost(marks_of(unchecked, monkeypatch), GRINNELL) == {LIST: 1, "verifies input": 1}


def test_feedback_has_the_smallest_input_and_the_likely_cause(monkeypatch):
    marks = marks_of(STUDENT.replace(CELL, "return r, c % width"), monkeypatch)
    text = feedback("a student", marks, GRINNELL)
    assert "horizontal: 2 of 3" in text and "total: 20 of 21" in text
    assert "it wraps round an edge" in text and "The input (wraps-in-its-row):\n    | 4 5\n" in text
    assert re.search(r"Expected:\n    \| DOG .*Got:\n    \| CAT ", text, re.DOTALL)


def jhu_marks(change):
    runs = [change(case, ProgramRun(case.status % 256, case.expected)) for case in JHU.cases]
    return marks_for(dict(enumerate(runs)), JHU)


def edited(pattern, new):
    return lambda case, run: run._replace(output=re.sub(pattern, new, run.output))


@pytest.mark.parametrize(
    ("change", "points"),
    [
        (edited("^$", ""), {}),
        (edited(r".* U\n", ""), {"up": 2}),
        (edited(r".* 0 R\n", ""), {"right": 1}),
        (edited(r"(\d) (\d)", r"\2 \1"), {"order": 1}),
        (edited(r"(\d) (\d)", r"(\1, \2)"), {"order": 1}),
        (edited(r"(?m)^(\w+)(?= \d)", lambda word: word[1].upper()), {"case": 1}),
        (edited(r"(.* R\n)(.* L\n)", r"\2\1"), {"order": 1}),
        (edited(r".*Not Found\n", ""), {"not found": 2}),
        (edited("Not Found", "not found"), {"order": 1}),
        (edited(r"(.* R\n)", r"\1\1"), {"order": 1}),
        (edited(r"\.\n", "\n"), {"no argument": 1}),
        (edited(r"open\.", "open"), {"cannot open": 1}),
        (edited(r"(?m)^(\w+) .*\n((?:\1 .*\n)*)", lambda m: m[0].removesuffix(m[2])), {"order": 2}),
        (edited(r"[a-z]+ 0 [1-9] .\n", ""), {"right": 1, "down": 1}),
        (
            lambda case, run: ProgramRun(254, "Invalid grid.\n") if "after" in case.name else run,
            {"invalid grid": 1},
        ),
        (edited("Invalid grid", "Bad grid"), {"invalid grid": 1}),
        (
            lambda _, run: run._replace(status=min(run.status, 1)),
            {"cannot open": 1, "invalid grid": 1},
        ),
        (
            lambda case, run: ProgramRun(0, "") if "eleven" in case.name else run,
            {"invalid grid": 1},
        ),
        (lambda case, run: ProgramRun(0, "") if case.status == -2 else run, {"invalid grid": 2}),
        (lambda _, run: ProgramRun(0, ""), dict(JHU.parts)),
        (lambda _, run: ProgramRun(254, "Invalid grid.\n"), dict(JHU.parts)),
    ],
)
def test_a_jhu_mistake_is_charged_to_its_part(change, points):
    assert lost(jhu_marks(change), JHU) == points


def test_the_model_answer_has_full_marks_in_a_file_that_gradescope_reads(tmp_path):
    arguments = ["grade", "--assignment", "grinnell", "-o", "results.json", "--run"]
    done = run(*arguments, shlex.join([sys.executable, "-S", str(TEXTBOOK)]), cwd=tmp_path)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "total: 21 of 21")
    results = json.loads(text_of(tmp_path / "results.json"))
    assert results.keys() == {"score", "output", "tests", "extra_data"} and results["score"] == 21
    assert [(test["name"], test["score"], test["max_score"]) for test in results["tests"]] == [
        (part, most, most) for part, most in GRINNELL.parts.items()
    ]
    assert run(*arguments, "true", "--build", "echo no; false", cwd=tmp_path).returncode == 1
    results = json.loads(text_of(tmp_path / "results.json"))  # ours, and so it was replaced
    assert (results["score"], results["tests"][0]["output"]) == (0, "The build said:\n    | no\n")
    written(tmp_path / "results.json", text_of(tmp_path / "results.json").replace('": 0', '": 1'))
    assert "pass --force" in refusal(*arguments, "true", cwd=tmp_path)


def test_results_that_the_program_wrote_itself_are_replaced(tmp_path):
    cheat = shlex.join(["sh", "-c", """echo '{"score": 21}' > results.json"""])
    run("grade", "--assignment", "grinnell", "-o", "results.json", "--run", cheat, cwd=tmp_path)
    assert json.loads(text_of(tmp_path / "results.json"))["score"] == 0


def test_word_search_has_full_marks():
    done = run("grade", "--assignment", "jhu", "--run", shlex.join(WORD_SEARCH))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "total: 20 of 20")


def test_the_installed_pack_has_each_puzzle_of_the_folder():
    installed = {case.name: (case.stdin, expected_output(case)) for case in GRINNELL.cases}
    in_folder = {path.stem: (text_of(path), text_of(path.with_suffix(".out"))) for path in PACK}
    assert in_folder.items() <= installed.items()


@pytest.mark.parametrize("pack", [GRINNELL, JHU], ids=lambda pack: pack.name)
def test_the_manual_has_each_part_with_its_points(pack):
    manual = text_of(ROOT / "wordsearch" / "docs" / "rubrics.md")
    assert [part for part, most in pack.parts.items() if f"| {part} | {most} |" not in manual] == []
