"""The `solve` command: its output, its options, batches and notes."""

import json
import shlex
import sys

import pytest
from helpers import CASES, PETS, PETS_KEY, PUZZLES, ROOT, native, refusal, run, text_of, written

import wordsearch


def test_the_grinnell_sample():
    done = run(stdin=text_of(PUZZLES / "grinnell.txt"))
    assert (done.returncode, done.stdout) == (0, text_of(CASES / "grinnell.out"))
    assert done.stderr == "not found: APPLE, TIGER, HOUSE, SLEEP, PIANO\n"


def test_a_piped_run_loads_only_what_it_uses():
    program = (sys.executable, "-v", "-m", "wordsearch")
    log = run(stdin=PETS, program=program).stderr
    loaded = {line.split("'")[1] for line in log.splitlines() if line.startswith("import '")}
    assert "wordsearch.solver" in loaded
    others = {f"wordsearch.{part}" for part in ("sheet", "demo", "checker", "maker", "lookup")}
    assert (
        loaded & {"rich", "argparse", "dataclasses", "wordsearch.inputs.puzzles", *others} == set()
    )


@pytest.mark.parametrize(
    "arguments", [["-"], ["solve"], ["solve", "--", "-"], ["-q", "--"], ["-d", "down,RIGHT"]]
)
def test_other_ways_to_ask_for_the_same(arguments):
    assert run(*arguments, stdin=PETS).stdout == PETS_KEY


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--board none", "CAT (0,0) horizontal\nCOW (0,0) vertical\n"),
        ("--board none --one-based -d right", "CAT (1,1) horizontal\n"),
        ("--board none -d up --leftover", "leftover: CATXOXUXWGOD\n"),
        ("--leftover", PETS_KEY + "leftover: XXUXGOD\n"),
        (
            "--board full -d down",
            "COW (0,0) vertical\n  0 1 2 3 \n0 C a t x \n1 O x u x \n2 W g o d \n",
        ),
    ],
)
def test_output_options(arguments, expected):
    assert run(*arguments.split(), stdin=PETS).stdout == expected


def test_every_cell_is_padded_to_match_double_width_letters():
    output = run(stdin="2 2\n山 川\nA B\n山A").stdout
    assert output == "山A (0,0) vertical\n山    \nA     \n"


def test_json_counts_from_zero():
    done = run("--json", "--one-based", "--leftover", stdin="Pets\n2 3\nC A T\nX Y Z\nCAT\nDOG")
    match = {"word": "CAT", "row": 0, "column": 0, "end_row": 0, "end_column": 2}
    assert json.loads(done.stdout) == {
        "source": "<stdin>",
        "title": "Pets",
        "height": 2,
        "width": 3,
        "matches": [match | {"direction": "right"}],
        "missing": ["DOG"],
        "leftover": "XYZ",
    }


def test_words_from_a_file_replace_the_list_and_short_ones_can_be_skipped(tmp_path):
    words = written(tmp_path / "words", "at\ndog\no-x\n")
    done = run("-w", words, "--min-length", 3, "-d", "straight", "--board", "none", stdin=PETS)
    assert (done.stdout, done.stderr) == ("DOG (2,3) horizontal backward\n", "")


def test_a_batch_goes_on_past_a_bad_file(tmp_path):
    (tmp_path / "set").mkdir()
    files = {
        "c.csv": PETS + "HEN",
        "b.txt": "2 2\nA B",
        "a.txt": PETS,
        "README.md": "",
        ".a.txt": "",
    }
    for name, text in files.items():
        written(tmp_path / "set" / name, text)
    done = run("set", "absent.txt", cwd=tmp_path)
    assert done.returncode == 2
    assert done.stdout == f"==> set/a.txt <==\n{PETS_KEY}\n==> set/c.csv <==\n{PETS_KEY}"
    assert done.stderr.splitlines() == [
        "wordsearch: set/b.txt:1: expected the header's 2 rows, found 1",
        "set/c.csv: not found: HEN",
        "wordsearch: absent.txt: cannot read: No such file or directory",
    ]
    lines = run("--json", "set", cwd=tmp_path).stdout.splitlines()
    assert [json.loads(line)["source"] for line in lines] == ["set/a.txt", "set/c.csv"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (PETS + "DOG\nHEN", "not found: DOG, HEN; --directions all would find 1 of them"),
        (PETS.replace("U", "Á") + "CÁT", "not found: CÁT; --ignore-accents would find 1 of them"),
        (
            PETS.replace("U", "Ó") + "DÓG",
            "not found: DÓG; --directions all with --ignore-accents would find 1 of them",
        ),
        (native(["AB"], "CDEFGHIJKLMN"), "not found: C, D, E, F, G, H, I, J, K, L and 2 more"),
        (native(["AB"], "CDEFGHIJKL"), "not found: C, D, E, F, G, H, I, J, K, L"),
        ("1 2\nA B", "no words to find: the list is empty"),
        (
            PETS + "Look for all of these pets.",
            "skipped, as not entries: 'Look for all of these pets.'",
        ),
    ],
)
def test_notes_go_to_stderr_unless_quiet(text, note):
    done, quiet = run(stdin=text), run("-q", stdin=text)
    assert (done.returncode, done.stderr) == (0, note + "\n")
    assert (quiet.stdout, quiet.stderr) == (done.stdout, "")


def test_a_dictionary_gets_no_hint():
    words = ["DOG", *(f"Z{n}" for n in range(600))]
    assert run(stdin=PETS + "\n".join(words)).stderr.endswith("Z8 and 591 more\n")


@pytest.mark.parametrize(("word", "why"), [("HEN", "is missing"), ("X", "repeated word")])
def test_a_spoilt_leftover_is_warned_of(word, why):
    assert why in run("--leftover", stdin=PETS + word).stderr


def test_version_and_help():
    assert run("--version").stdout == f"wordsearch {wordsearch.__version__}\n"
    for command in ("solve", "sheet", "demo", "check", "make", "grade"):
        assert f"examples:\n  wordsearch {command} " in run(command, "--help").stdout
        assert f"\n  {command} " in run("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("-d sideways", "found 'sideways'"),
        ("--min-length 0", "at least 1, found '0'"),
        ("--encoding klingon", "unknown 'klingon'"),
        ("--encoding rot13", "unknown 'rot13'"),
        ("--colour", "unknown option --colour; did you mean --color?"),
        ("--words -", "it has been read"),
        ("demo --speed 0", "above 0"),
        ("make --size 3x", "N or HxW"),
        ("sheet", "-o"),
        ("-d all check", "the command first"),
        ("dmeo -", "named 'dmeo'; did you mean demo?"),
        ("-q Shet - -o key.html", "did you mean sheet?"),
        ("--one-base", "did you mean --one-based?"),
        ("check --avod=list", "did you mean --avoid?"),
        ("make cat --count 10001 -o set", "at most 10,000 puzzles"),
    ],
)
def test_bad_usage_is_one_line(arguments, says):
    assert says in refusal(*arguments.split(), stdin=PETS)


def test_help_is_a_command_even_beside_a_file_of_that_name(tmp_path):
    assert run("help").stdout == run("--help").stdout
    assert run("help", "make").stdout == run("make", "--help").stdout
    written(tmp_path / "help", PETS)
    assert run("help", cwd=tmp_path).stdout == run("--help").stdout
    assert run("./help", cwd=tmp_path).stdout == PETS_KEY


def test_a_flag_that_does_nothing_is_accepted_but_not_listed():
    assert "--one-based" in run("check", "--help").stdout
    assert "--one-based" not in run("convert", "--help").stdout
    assert run("make", "cat", "--one-based", "--color", "never").returncode == 0


def test_files_may_stand_on_both_sides_of_flags_and_of_two_dashes(tmp_path):
    for name in ("a.txt", "-b.txt", "dmeo"):
        written(tmp_path / name, PETS)
    lines = run("dmeo", "--json", "a.txt", "-q", "--", "-b.txt", cwd=tmp_path).stdout.splitlines()
    assert [json.loads(line)["source"] for line in lines] == ["dmeo", "a.txt", "-b.txt"]


def test_a_full_board_counts_from_one_if_asked_and_a_hole_is_not_left_over():
    output = run("--board", "full", "--one-based", "--leftover", stdin="1 3\nA . B\nA").stdout
    assert output == "A (1,1) horizontal\n  1 2 3 \n1 A . b \nleftover: B\n"


def test_only_the_assignments_form_is_searched_right_and_down(tmp_path):
    headed = PETS + "DOG\n"
    assert "DOG" not in run(stdin=headed).stdout
    bare = run(stdin=headed.removeprefix("3 4\n"))
    assert "DOG (2,3) horizontal backward" in bare.stdout
    assert bare.stderr == "directions: straight, as the words run\n"
    assert run("sheet", "-o", tmp_path / "key.html", stdin=headed).stderr == bare.stderr


def test_a_made_puzzle_tells_its_directions_to_the_next_command():
    made = run("make", "horse", "goat", "sheep", "duck", "-d", "up,left", "--seed", 1).stdout
    assert json.loads(run("--json", stdin=made).stdout)["missing"] == []


def test_the_model_answer_passes_a_puzzle_with_a_title_and_a_phrase():
    command = shlex.join([sys.executable, str(ROOT / "wordsearch" / "textbook.py")])
    done = run("grade", PUZZLES / "planets.txt", "-d", "classic", "--run", command)
    assert done.stdout.endswith("1 of 1 passed\n")
