"""`check` names each planted mistake, and nothing else."""

import codecs
import json

import oracle
import pytest
from helpers import PETS, PUZZLES, native, random_search, written
from in_process import run

from wordsearch import Puzzle, check, solve
from wordsearch.checker.findings import proofread, rude_notes, unwanted_words
from wordsearch.checker.nesting import Nesting
from wordsearch.model import CLASSIC, choose_directions, language_codes
from wordsearch.solver import SearchOptions


def findings(rows, words, *options):
    done = run("check", *options, stdin=native(rows.split(), words.split()))
    lines = [line.removeprefix("<stdin>: ") for line in done.stdout.splitlines()]
    assert done.returncode == (lines != ["ok"])
    return lines


@pytest.mark.parametrize(
    ("rows", "words", "begins"),
    [
        ("CATX", "COW", "missing: COW: not in the grid"),
        ("COTX", "CAT", "missing: CAT"),
        ("XGOAD", "GOAT", "typo: GOAT: (0,4) is D and needs to be T"),
        ("BOAT", "GOAT", "typo: GOAT: (0,0) is B and needs to be G"),
        ("XTAC", "CAT", "direction: CAT: only at (0,3) horizontal backward"),
        ("CAT AXX TXX", "CAT", "repeated: CAT: at (0,0) horizontal, (0,0) vertical"),
        ("BEAR", "BEAR EAR", "nested: EAR: only inside BEAR, at (0,1) horizontal"),
        ("CATX", "CAT cat", "duplicate: CAT: entries 1, 2"),
        ("CATX NMAD", "CAT", "unwanted: DAMN: at (1,3) horizontal backward"),
    ],
)
def test_a_planted_mistake_is_named(rows, words, begins):
    (finding,) = findings(rows, words)
    assert finding.startswith(begins)


@pytest.mark.parametrize(
    ("rows", "words", "options"),
    [
        ("CLASS", "CLASS", ""),
        ("BEAR EARX", "BEAR EAR", ""),
        ("LEVEL", "LEVEL", "-d all"),
        ("CAT XXX TAC", "CAT", ""),
        ("CAFE", "CAFÉ", "--ignore-accents"),
    ],
)
def test_no_false_alarm(rows, words, options):
    assert findings(rows, words, *options.split()) == ["ok"]


def test_a_typo_is_found_whenever_one_changed_cell_would_place_the_word():
    for seed in range(120):
        puzzle, directions = random_search(seed)
        puzzle = puzzle._replace(words=puzzle.words[:4])
        names = [way.value for way in directions]
        reported = proofread(puzzle, SearchOptions(choose_directions(directions)), [])
        absent = {word for word in puzzle.words if not oracle.occurrences(puzzle.grid, word)}
        expected = {w for w in absent if len(w) >= 4 and one_cell_off(puzzle.grid, w, names)}
        assert {f.word for f in reported if f.kind == "typo"} == expected, f"seed {seed}"


def one_cell_off(grid, word, names):
    others = set("".join(grid))
    near = (word[:i] + other + word[i + 1 :] for i in range(len(word)) for other in others)
    return any(oracle.occurrences(grid, changed, names) for changed in near)


def test_more_words_to_avoid_and_counting_from_one(tmp_path):
    avoid = written(tmp_path / "avoid", "dog, hen")
    output = run("check", "--avoid", avoid, "--one-based", stdin=PETS).stdout
    assert output.startswith("<stdin>: unwanted: DOG: at (3,4) horizontal backward")


def test_a_batch_as_json_and_a_bad_file_outranks_findings():
    done = run("check", "--json", "farm.txt", "-", "absent", stdin=PETS + "COW", cwd=PUZZLES)
    duplicate = {"kind": "duplicate", "word": "COW", "detail": "entries 2, 3; keep just one"}
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"source": "farm.txt", "findings": []},
        {"source": "<stdin>", "findings": [duplicate]},
    ]
    assert done.returncode == 2


def test_our_own_puzzles_are_clean():
    names = ["farm.txt", "greek.txt", "heart.txt", "message.txt", "planets.txt"]
    output = run("check", "-d", "all", *names, cwd=PUZZLES).stdout
    assert output.splitlines() == [f"{name}: ok" for name in names]


@pytest.mark.parametrize("rows", ["BOAT XXXX GOAX", "GOAX XXXX BOAT"])
def test_the_typo_to_mend_is_the_one_that_breaks_no_word(rows):
    (finding,) = findings(rows, "BOAT GOAT")
    assert "is X and needs to be T" in finding
    assert "uses that cell" not in finding


def test_a_typo_names_the_word_that_its_cure_would_break():
    assert "needs to be G (but BOAT uses that cell)" in findings("BOAT", "BOAT GOAT")[0]


def test_duplicates_are_told_by_their_letters():
    done = run("check", "--ignore-accents", stdin="1 6\nT S H I R T\nT-SHIRT\nT SHÍRT")
    assert done.stdout == "<stdin>: duplicate: T-SHIRT: entries 1, 2; keep just one\n"


def test_nesting_agrees_with_comparing_every_pair_of_matches():
    for seed in range(150):
        puzzle, directions = random_search(seed)
        matches = solve(puzzle, directions).matches[:120]
        hosts = {match: set(match.cells) for match in matches[::2]}
        nesting = Nesting(hosts)
        for match in matches:
            cells, host = set(match.cells), nesting.host(match, longer=True)
            assert bool(nesting.host(match)) == any(cells <= other for other in hosts.values()), (
                seed
            )
            assert bool(host) == any(cells < other for other in hosts.values()), seed
            assert host is None or cells < hosts[host], seed


def test_a_swear_word_inside_a_word_that_runs_the_wrong_way_is_no_further_finding():
    assert [finding.split(":")[0] for finding in findings("DENMAD", "DAMNED")] == ["direction"]


def test_a_typo_in_a_phrase_names_the_letter_needed():
    assert "(0,3) is X and needs to be I" in findings("TSHXRT", "T-SHIRT")[0]


def test_findings_anywhere_in_a_batch_set_the_exit_status():
    assert run("check", "flawed.txt", "farm.txt", cwd=PUZZLES).returncode == 1


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("Pets\n" + PETS, 1, "expected the header '3 4' alone, found 'Pets'"),
        (PETS.replace("3 4", "3x4"), 1, "expected the header"),
        ("\ufeff" + PETS, 1, "byte-order mark"),
        (PETS.replace("\n", "\r\n"), 1, "CR LF"),
        (PETS.replace("O X U X", "O X U X "), 3, "with space at its end"),
        (PETS.replace("O X U X", "O  X U X"), 3, "one space apart"),
        (PETS.replace("O X U X", "O x U X"), 3, "capitals"),
        (PETS.replace("O X U X", "O . U X"), 3, "capitals"),
        (PETS.replace("CAT", "\nCAT"), 5, "no blank line"),
        (PETS + "\n", 7, "no blank line"),
        (PETS + "hen", 7, "one word of capitals"),
        (PETS + "OX, HEN", 7, "one word of capitals"),
        (PETS + "HORSE", 7, "at most 4 letters"),
        (PETS + "C\nU\nA\nO", 10, "at most once in the grid, found O 2 times"),
    ],
)
def test_strict_names_the_line_that_strays_from_the_assignment(text, line, says):
    found = json.loads(run("check", "--strict", "--json", stdin=text).stdout)["findings"]
    (fault,) = (finding for finding in found if finding["kind"] == "format")
    assert (fault["word"], says in fault["detail"]) == (f"line {line}", True)
    assert ": format: " not in run("check", stdin=text).stdout


@pytest.mark.parametrize(
    ("row", "word", "detail"),
    [
        ("XCHIKENX", "CHICKEN", "CHIKEN at (0,1) horizontal, with a letter dropped"),
        ("XCHICKEN", "CHIKEN", "CHICKEN at (0,1) horizontal, with a letter added"),
        ("DONKYEXX", "DONKEY", "DONKYE at (0,0) horizontal, with two letters swapped"),
        ("XXTUKREY", "TURKEY", "TUKREY at (0,2) horizontal, with two letters swapped"),
        ("XXTERKUY", "TURKEY", "TERKUY at (0,2) horizontal, with two letters swapped"),
        ("XXXDONKE", "DONKEY", "DONKE at (0,3) horizontal, with a letter dropped"),
        (
            ["कि", "ब", "ता", "घ", "र"],
            "किताबघर",
            "किबताघर at (0,0) horizontal, with two letters swapped",
        ),
    ],
)
def test_a_missing_word_shows_where_the_grid_nearly_has_it(row, word, detail):
    (finding,) = proofread(Puzzle([row], [word]), SearchOptions(CLASSIC), [])
    assert finding == ("missing", word, f"the grid has {detail}; correct the grid or the list")


@pytest.mark.parametrize(("row", "word"), [("CHI.KEN", "CHIKEN"), ("XGOT", "GOAT"), ("CTA", "CAT")])
def test_a_hole_or_a_short_likeness_is_no_slip(row, word):
    (finding,) = proofread(Puzzle([row], [word]), SearchOptions(CLASSIC), [])
    assert finding.detail.startswith("not in the grid")


def test_a_typo_says_what_the_grid_spells_as_the_slip_may_be_the_lists():
    (finding,) = proofread(Puzzle(["BECAUSE"], ["BECOUSE"]), SearchOptions(CLASSIC), [])
    assert finding.detail == (
        "(0,3) is A and needs to be O, unless the slip is the list's: "
        "the grid has BECAUSE at (0,0) horizontal"
    )


def test_an_apostrophe_makes_another_word():
    puzzle = Puzzle(["ITS"], ["ITS", "IT'S", "IT’S", "I-TS"])
    found = proofread(puzzle, SearchOptions(CLASSIC), [])
    assert [(f.word, f.detail[:12]) for f in found] == [
        ("ITS", "entries 1, 4"),
        ("IT'S", "entries 2, 3"),
    ]


def test_the_sample_and_the_whole_pack_are_ok_under_strict():
    done = run("check", "--strict", PUZZLES / "grinnell.txt", PUZZLES / "assignment")
    assert (done.returncode, done.stdout.count(": ok\n")) == (0, 49)


def test_strict_reports_a_repeated_word_and_nothing_that_the_assignment_allows():
    rows, words = "CATNMAD AXXBEAR TXXGODX", "CAT BEAR EAR DOG HEN BEAN BEAR"
    assert len(findings(rows, words)) == 7
    (finding,) = findings(rows, words, "--strict", "-d", "all")
    assert finding.startswith("repeated: CAT: at (0,0) horizontal, (0,0) vertical")


def unwanted(rows, words=(), **options):
    found = proofread(Puzzle(rows.split(), words), SearchOptions(CLASSIC), **options)
    return [finding.word for finding in found if finding.kind == "unwanted"]


@pytest.mark.parametrize(
    ("language", "hidden"),
    [("es", "ZVREQN"), ("fr", "ZREQR"), ("de", "NEFPU"), ("pt", "OBFGN"), ("it", "PNMMB")],
)
def test_a_rude_word_counts_in_its_own_language_and_english_in_all(language, hidden):
    word = codecs.decode(hidden, "rot13")
    rows = f"{word[::-1]:X<8} {'DAMN':X<8}"
    assert unwanted(rows) == ["DAMN"]
    assert unwanted(rows, language=language) == ["DAMN", word]
    assert unwanted(rows, [word], language=language) == ["DAMN"]


def test_rude_and_avoided_words_are_found_whatever_the_accents():
    assert unwanted("DÁMN") == ["DAMN"]
    assert unwanted("PÂTE XXÉX", avoid=["pâté"]) == ["PÂTÉ"]


def test_a_place_is_told_once_and_a_rude_word_may_overhang_a_listed_one():
    assert unwanted("BUTTS") == ["BUTTS"]
    assert unwanted("BUTTS", ["BUTT"]) == ["BUTTS"]
    assert len(unwanted(codecs.decode("FPURVFFR", "rot13"), language="de")) == 1


def test_the_lists_are_capitals_and_an_unknown_language_is_named():
    for language in language_codes():
        words = unwanted_words([language])
        assert len(words) > 80 and all(word.isalpha() and word[0].isupper() for word in words)
    with pytest.raises(ValueError, match=r"language: expected .*en, es.*found 'xx'"):
        check(Puzzle(["CAT"], []), language="xx")


def test_the_notes_for_a_page_name_a_few_rude_words():
    options = SearchOptions(CLASSIC)
    assert rude_notes(options.solve(Puzzle(["CLASS"], ["CLASS"])), options) == []
    assert rude_notes(options.solve(Puzzle(["XNMAD"], [])), options, origin=1) == [
        "the grid spells the rude word D*** at (1,5) horizontal backward; change one of its letters"
    ]
    many = rude_notes(options.solve(Puzzle(["DAMN.CRAP.FART.BUM.POO"], [])), options)
    assert len(many) == 4 and "more rude words" in many[-1]


@pytest.mark.parametrize(
    ("rows", "word", "begins"),
    [
        ("CAFX", "CAFÉ", "(0,3) is X and needs to be E,"),
        ("CAFXÉ", "CAFÉ", "(0,3) is X and needs to be É,"),
        ("CAFEXÉ", "CAFÉ", "(0,3) is E and needs to be É,"),
        ("KAESX", "KÄSE", "(0,4) is X and needs to be E,"),
    ],
)
def test_a_typo_asks_only_for_accents_that_the_grid_has(rows, word, begins):
    (finding,) = findings(rows, word)
    assert finding.startswith(f"typo: {word}: {begins}")


def test_a_typo_does_not_run_off_the_end_of_a_row():
    assert findings("XXGOA XXXXX", "GOAT")[0].startswith("missing")


def test_the_samples_slur_is_reported_in_english():
    slur = codecs.decode("AVT", "rot13")
    assert f"unwanted: {slur}: at (11,6) vertical" in run("check", PUZZLES / "grinnell.txt").stdout


@pytest.mark.parametrize(
    ("message", "is_true"), [("Hi, Zoë!", True), ("hi", True), ("Hi Zoey", False), ("Zoe", False)]
)
def test_the_unused_letters_must_begin_with_the_message(message, is_true):
    done = run("check", stdin=f"Message: {message}\n2 4\nH C A T\nI Z O E\nCAT\n")
    assert done.returncode == (0 if is_true else 1)
    assert done.stdout.startswith("<stdin>: ok" if is_true else f"<stdin>: message: {message}: ")
