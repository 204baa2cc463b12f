"""`grade` passes right solvers, and tells each wrong one what kind of mistake it made."""

import io
import json
import os
import re
import select
import shlex
import sys
from contextlib import redirect_stdout
from functools import cache

import pytest
from helpers import PACK, PETS, PETS_KEY, PUZZLES, ROOT, refusal, run, text_of, written

from wordsearch import Puzzle, grade, load, parse, solve
from wordsearch.grader.findings import mark

STUDENT = text_of(ROOT / "tests" / "support" / "student.py")
CELL, SAID, WAYS = "return r, c", "({row},{col}) {name}", '(1, 0, "vertical")'
LETTERS, WORDS = "word[i]) for i in range(len(word))", "for word in words:"
MISTAKES = [  # the right code, the wrong code, the puzzle that catches it, and what it is told
    (CELL, "return r + c // width, c % width", "wraps-to-next-row", "extra: CAT: .*wraps"),
    (CELL, "return r, c % width", "wraps-in-its-row", "extra: CAT: .*wraps"),
    (CELL, "return r % height, c", "wraps-in-its-column", "extra: CAT: .*wraps"),
    (CELL, "return r % height, c + r // height", "wraps-to-next-column", "extra: CAT: .*wraps"),
    ("c < width and", "c < width - 1 and", "ends-at-right-edge", "missing: CAT: .*right edge"),
    ("r < height and", "r < height - 1 and", "ends-at-bottom-edge", "missing: CAT: .*bottom edge"),
    ("row in range(height)", "row in range(1, height)", "first-row", "missing: CAT: .*top edge"),
    ("col in range(width)", "col in range(1, width)", "first-column", "missing: CAT: .*left edge"),
    ("col in range(width)", "col in range(height)", "wider-than-tall", "missing: OWL: "),
    ("return 0 <= r", "return c >= width or 0 <= r", "cut-off-by-edge", "only CA fits"),
    (LETTERS, LETTERS[:-1] + " - 1)", "wrong-last-letter", r"only GOA matches, as \(1,4\) is L"),
    (LETTERS, "word[i]) for i in (0, -1)", "wrong-middle-letter", "extra: GOAT: .*only G matches"),
    (WAYS, WAYS + ', (0, -1, "horizontal")', "backward", "extra: CAT: .*backward"),
    (WAYS, WAYS + ', (-1, 0, "vertical")', "upward", "extra: CAT: .*backward"),
    (WAYS, WAYS + ', (1, 1, "diagonal")', "diagonals", "extra: CAT: .*diagonally"),
    (WAYS, '(1, 0, "horizontal")', "last-column", "orientation: CAT: .*it is vertical"),
    (SAID, "({col},{row}) {name}", "last-row", "position: CAT: .*swapped"),
    (SAID, "({row + 1},{col + 1}) {name}", "last-row", "position: CAT: .*counted from 1"),
    (SAID, "({cells[-1][0]},{cells[-1][1]}) {name}", "last-row", "position: CAT: .*last letter"),
    (SAID, "({row}, {col}) {name}", "last-row", r"^format: line 1: expected WORD \(row,c[^\n]*$"),
    (WORDS, "for word in words[1:]:", "first-word", "missing: CAT: .*first word on the list"),
    (WORDS, "for word in words[:-1]:", "last-word", "missing: CAT: .*last word on the list"),
    (WORDS, "for word in words[:1000]:", "very-many-words", "missing: CAT: .*last word"),
    ("line.strip()", "line.strip()[:width]", "very-long-word-down", "no such word"),
    ("row in range(height)", "row in range(2500 // width)", "very-large", "missing: CAT: "),
    (WORDS, "for word in [w for w in words if len(w) != 2]:", "two-letter-words", "missing: GO: "),
    ("== letter", "== letter != 'Z'", "every-letter", "missing: .*Z: "),
    ("line.strip()", "line[:-1]", "no-final-newline", "extra: CA: .*no such word"),
    ("line.strip()", "line.strip()[:255]", "very-long-word", "no such word"),
    ("continue", "break", "last-word", "missing: CAT: "),
    ("continue", "print(word, 'not found'); continue", "first-word", "format: line 2"),
    ("] = letter", "] = letter; grid[r][c] = '*'", "crossing-words", "COW: .*shares a cell"),
    ("in board:", "in [b for b in board if set(b) != {' '}]:", "blank-rows", "blank row is m"),
    ("in board:", "in grid:", "first-row", r"board: \(0,0\): expected a space, found 'X'"),
    ('print(*line, "")', 'print("".join(line))', "first-row", "format: line 2: .*a space after"),
    ('print(*line, "")', "pass", "first-row", "board: .*no row of a board"),
]  # fmt: skip
NO_BLANK_END = "while board and not any(map(str.strip, board[-1])): board.pop()"
FREEDOMS = [
    (WORDS, "for word in sorted(words, reverse=True):"),
    ('print(*line, "")', 'print(" ".join(line).rstrip(), end="\\r\\n")'),
    ("for line in board:", "print()\nfor line in board:"),
    ("for line in board:", f"{NO_BLANK_END}\nfor line in board:"),
    ('(0, 1, "horizontal"), ' + WAYS, WAYS + ', (0, 1, "horizontal")'),
]  # fmt: skip


@cache
def solution_of(path):
    return solve(parse(text_of(path)))


def verdict(right, wrong, path, monkeypatch):
    assert STUDENT.count(right) == 1
    monkeypatch.setattr(sys, "stdin", io.StringIO(text_of(path)))
    with redirect_stdout(io.StringIO()) as output:
        exec(STUDENT.replace(right, wrong), {})
    return "\n".join(": ".join(finding) for finding in mark(output.getvalue(), solution_of(path)))


@pytest.mark.parametrize(("right", "wrong", "puzzle", "told"), MISTAKES)
def test_a_wrong_solver_is_told_its_mistake(monkeypatch, right, wrong, puzzle, told):
    path = PUZZLES / "assignment" / f"{puzzle}.txt"
    assert re.search(told, verdict(right, wrong, path, monkeypatch))


@pytest.mark.parametrize(("right", "other"), FREEDOMS)
def test_a_right_solver_passes_the_pack_in_any_style(monkeypatch, right, other):
    assert {verdict(right, other, path, monkeypatch) for path in PACK} == {""}


@pytest.mark.parametrize(
    ("output", "kinds"),
    [
        ("", ["missing", "missing", "board"]),
        ("CAT (0,0) horizontal\n" + PETS_KEY, ["extra"]),
        ("Solving...\n" * 50 + PETS_KEY, ["format"] * 3),
        (PETS_KEY + "X\n", ["board"]),
        ("Enter the size: " + PETS_KEY, ["format"]),
        (PETS_KEY[21:] + PETS_KEY[:21], ["format"]),
        (PETS_KEY.replace("CAT", "cat"), ["format"]),
        (PETS_KEY.replace("CAT (0,0)", "Found CAT at row 0, column 0:"), ["format"]),
        (PETS_KEY.replace("CAT (0,0) horizontal", "1. CAT 0 0 H"), ["format"]),
        (PETS_KEY.replace("CAT", "Cat"), ["format"]),
        (PETS_KEY.replace("horizontal", "Horizontal"), ["format"]),
        (PETS_KEY.replace("horizontal", "across"), ["orientation"]),
        (PETS_KEY.replace("COW (0,0)", "COW (9,-9)"), ["position"]),
        (PETS_KEY.replace("\nC A", "\n\n\nC A"), ["board"]),
    ],
)
def test_other_faults(output, kinds):
    assert [finding.kind for finding in mark(output, solve(parse(PETS)))] == kinds


@pytest.mark.parametrize(
    ("listed", "told"),
    [
        ("ÁRBOL (0,0) horizontal\nBÄR (1,0) horizontal\n", "^$"),
        ("ÁRBOL (0,0) horizontal\n", "^missing: BÄR: .*the grid spells it BAER$"),
        ("ÁRBOL (2,4) horizontal\nBÄR (1,0) horizontal\n", "^extra: ÁRBOL: .*runs backward"),
        ("ÁRBOL (0,0) horizontal\nBÄR (3,3) horizontal\n", "^extra: BÄR: .*runs backward"),
    ],
)
def test_a_word_is_marked_as_the_grid_spells_it(listed, told):
    solution = solve(Puzzle(["ARBOL", "BAERX", "LOBRA", "REABX"], ["ÁRBOL", "BÄR"]))
    findings = mark(listed + "A R B O L\nB A E R\n", solution)
    assert re.search(told, "\n".join(": ".join(finding) for finding in findings))


@pytest.mark.parametrize(("row", "is_blamed"), [("CACAT", True), ("XACAT", False)])
def test_a_false_start_is_blamed_only_where_there_is_one(row, is_blamed):
    missing, _ = mark("", solve(Puzzle([row], ["CAT"])))
    assert ("false start" in missing.detail) == is_blamed


def test_a_word_that_is_listed_twice_may_be_found_once_or_twice():
    solution, line = solve(Puzzle(["CAT"], ["CAT", "CAT"])), "CAT (0,0) horizontal\n"
    assert [len(mark(line * n + "C A T \n", solution)) for n in (1, 2, 3)] == [0, 0, 1]


def test_a_flood_of_faults_is_cut_short_and_counted():
    solution = solve(parse(PETS))
    assert mark("Solving...\n" * 5 + PETS_KEY, solution)[-1].detail.endswith("(and 2 more lines)")
    assert "more" not in mark("Solving...\n" * 3 + PETS_KEY, solution)[-1].detail
    guesses = "".join(f"CAT ({n},9) horizontal\n" for n in range(30))
    assert len(mark(guesses + PETS_KEY, solution)) == 20


def test_counting_from_one_is_right_when_it_is_asked_for():
    solution = solve(parse(PETS))
    assert mark(PETS_KEY.replace("(0,0)", "(1,1)"), solution, origin=1) == []
    assert mark(PETS_KEY, solution, origin=1)[0].detail.endswith("are counted from 0")


def python(code):
    return shlex.join([sys.executable, "-c", code])


def test_the_model_answer_passes_the_pack():
    command = shlex.join([sys.executable, "-S", str(ROOT / "wordsearch" / "textbook.py")])
    done = run("grade", PUZZLES / "assignment", PUZZLES / "farm.txt", "--run", command)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "49 of 49 passed")
    assert "farm.txt: not strictly the assignment's form" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="these use signals")
@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("while True: pass", "timeout: .*: still running after 0.5 s"),
        (
            "import sys\nwhile True: print('x' * 99, file=sys.stderr)",
            "timeout: .*: (still|endless)",
        ),
        ("while True: print('x' * 9999)", "timeout: .*: endless output"),
        (
            "[][0]",
            "crash: .*: exit status 1; it said .*line 1.*, 'IndexError: list index out of range'",
        ),
        ("import os; os.kill(os.getpid(), 9)", r"crash: .*: ended by signal 9 \(Killed"),
        ("import os; os.write(1, bytes(range(128, 256)))", "format: line 1: "),
    ],
)
def test_a_program_that_misbehaves_gets_a_clear_line(code, told):
    seconds = "0.5" if "still" in told else "60"
    done = run("grade", "--run", python(code), "--timeout", seconds, stdin="1 1\nA\n")
    assert done.returncode == 1
    assert re.fullmatch(f"<stdin>: {told}.*\n0 of 1 passed\n", done.stdout)


def test_after_three_timeouts_the_rest_are_not_run():
    done = run("grade", *PACK[:9], "--run", python("while True: pass"), "--timeout", "0.1")
    assert (done.stdout.count("timeout"), done.stdout.splitlines()[-1]) == (3, "0 of 9 passed")
    assert "6 puzzles could not be tried" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="this uses a named pipe")
def test_the_programs_children_are_ended(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reading = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    run("grade", "--run", "sh -c 'exec 3>pipe; echo up >&3; sleep 99 &'", stdin=PETS, cwd=tmp_path)
    assert os.read(reading, 9) == b"up\n"
    # A killed child runs no more, but it closes its files only when the system next turns to it.
    assert select.select([reading], [], [], 30)[0] and os.read(reading, 9) == b""
    os.close(reading)


def test_saved_output_is_marked(tmp_path):
    right = written(tmp_path / "right", PETS_KEY.replace("\n", "\r\n"))
    assert run("grade", "--answer", right, stdin=PETS).stdout == "<stdin>: ok\n1 of 1 passed\n"
    done = run(
        "grade", written(tmp_path / "p", PETS), "--answer", "-", "--json", stdin=PETS_KEY[21:]
    )
    assert [finding["kind"] for finding in json.loads(done.stdout)["findings"]] == ["missing"]
    assert (done.returncode, done.stderr) == (1, "0 of 1 passed\n")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([], "expected either --run"),
        (["--run", "./absent"], "./absent: cannot run: No such file"),
        (["--run", "'open"], "quotes closed"),
        (["--run", ""], "expected a command"),
        (["--run", "true", "--run", "false"], "expected --run once"),
        (["--run", "true", "-o", "results.json"], "expected --assignment with --output"),
        (["--assignment", "jhu", "--class", "."], "expected --output with --class"),
        (["--assignment", "jhu", "--run", "true", "-"], "expected no FILE"),
        (["--assignment", "jhu", "--run", "true", "-o", "marks.csv"], "ends in .json"),
        ([PUZZLES / "assignment", "--answer", "-", "-q"], "expected one puzzle for --answer"),
    ],
)
def test_bad_usage(arguments, says):
    assert says in refusal("grade", *arguments, stdin=PETS)


def test_a_file_named_grade_is_reached_by_its_path(tmp_path):
    written(tmp_path / "grade", PETS)
    assert run("./grade", cwd=tmp_path).stdout == PETS_KEY
    assert run("grade", "grade", "--answer", "-", stdin=PETS_KEY, cwd=tmp_path).returncode == 0


def test_the_library_grades_as_the_command_does(tmp_path):
    puzzles = load(written(tmp_path / "pets.txt", PETS))
    right, wrong = (grade(puzzles, answer=text) for text in (PETS_KEY, PETS_KEY[21:]))
    assert (right.passed, right.inputs, wrong.passed) == (1, 1, 0)
    ((name, (finding,)),) = wrong.findings
    assert (name, finding.kind, finding.word) == (str(tmp_path / "pets.txt"), "missing", "CAT")
    assert grade([parse(PETS)], run=[sys.executable, "-m", "wordsearch"]).passed == 1
    assert grade(assignment="jhu", run="false").marks[""].total == 0
    with pytest.raises(ValueError, match="either --run COMMAND or --answer"):
        grade(puzzles)
