"""`make` hides each word exactly once, by the brute-force search's count."""

import re
from collections import Counter
from itertools import product

import oracle
import pytest
from classroom import ANIMALS, copies
from helpers import text_of, written
from in_process import refusal, run

from wordsearch import check, make, parse


def made(*arguments, directions="all", stdin=""):
    """A puzzle from the command, which `check` passes."""
    done = run("make", *arguments, "-d", directions, "--seed", 1, stdin=stdin)
    assert run("check", "-d", directions, stdin=done.stdout).stdout == "<stdin>: ok\n"
    return parse(done.stdout)


@pytest.mark.parametrize(("count", "side"), [(20, 12), (40, 15)])
def test_each_seed_has_every_word_once_in_fair_directions(count, side):
    uses = Counter()
    for seed in range(30):
        puzzle = make(ANIMALS[:count], "all", seed=seed, size=side).puzzle
        places = {word: oracle.occurrences(puzzle.grid, word) for word in ANIMALS[:count]}
        assert [len(found) for found in places.values()] == [1] * count, f"seed {seed}"
        cells = [cell for word, (at,) in places.items() for cell in oracle.cells_of(word, *at)]
        assert len(set(cells)) < len(cells), "no words cross"
        assert {name for ((_, _, name),) in places.values()} == set(oracle.STEPS)
        uses.update(name for ((_, _, name),) in places.values())
    assert max(uses.values()) < 1.5 * min(uses.values())


@pytest.mark.parametrize("directions", ["classic", "all"])
@pytest.mark.parametrize(
    "words",
    [
        ["LEVEL", "NOON", "KAYAK"],
        ["ICE CREAM", "HOT DOG", "PIE"],
        ["NIÑO", "CAMIÓN", "ÁRBOL", "PINGÜINO"],
        ["ΓΑΤΑ", "ΣΚΥΛΟΣ", "ΑΛΟΓΟ", "ΨΑΡΙ"],
        ["КОШКА", "СОБАКА", "ЁЖИК", "ЗАЙКА"],
    ],
    ids=["palindromes", "phrases", "Spanish", "Greek", "Russian"],
)
def test_lists_of_every_kind(words, directions):
    puzzle = made(*(word.lower() for word in words), directions=directions)
    assert (list(puzzle.words), copies(puzzle)) == (words, [1] * len(words))
    own = set("".join(words))
    assert set("".join(puzzle.grid)) <= own or len(own) < 10


def test_a_word_inside_another_gets_its_own_place():
    assert copies(made("bear", "ear")) == [1, 2]


def test_mirrored_words_share_a_place_where_they_can():
    assert copies(made("was", "saw", "dog")) == [1, 1, 1]
    classic = made("was", "saw", directions="classic")
    assert [len(oracle.occurrences(classic.grid, w, ["right", "down"])) for w in classic.words] == [
        1,
        1,
    ]


@pytest.mark.parametrize(("height", "width"), [(5, 20), (20, 5), (1, 60), (60, 60)])
def test_sizes(height, width):
    puzzle = made(*ANIMALS[:8], "--size", f"{height}x{width}")
    assert (puzzle.height, puzzle.width, copies(puzzle)) == (height, width, [1] * 8)


def test_words_come_from_a_file_or_stdin_and_one_line_is_several(tmp_path):
    path = written(tmp_path / "list", "cat\nguinea pig\n")
    assert made("--words", path).words == ("CAT", "GUINEA PIG")
    assert made(stdin="cat dog hen\n").words == ("CAT", "DOG", "HEN")


def test_an_argument_with_a_colon_is_kept_whole():
    assert made("Jaws: Two", "Answer key: x", "10:30").words == (
        "JAWS TWO",
        "ANSWER KEY X",
        "10:30",
    )


def test_words_to_avoid_are_kept_out_of_the_filler(tmp_path):
    arguments = ("stone", "rain", "--size", 40)
    assert oracle.occurrences(made(*arguments).grid, "TEA")
    avoid = written(tmp_path / "avoid", "tea")
    assert not oracle.occurrences(made(*arguments, "--avoid", avoid).grid, "TEA")


def test_the_noted_seed_makes_the_same_puzzle_again():
    first = run("make", *ANIMALS[:10], "tiger")
    dropped, seed = first.stderr.splitlines()
    assert dropped == "dropped, as duplicates: TIGER"
    assert run("make", *ANIMALS[:10], "--seed", seed.split()[1]).stdout == first.stdout


@pytest.mark.parametrize(("words", "size"), [(["ELEPHANT"], "5"), (ANIMALS[:12], "6")])
def test_an_impossible_request_suggests_a_size_that_works(words, size):
    message = refusal("make", *words, "--size", size, "--seed", 1, status=1)
    assert message.startswith("cannot fit")
    assert made(*words, "--size", message.split()[-1], directions="classic").words == tuple(words)


def test_no_words_is_an_error():
    assert refusal("make", stdin="\n") == "<stdin>: expected words to hide, found none"


def test_a_class_set_is_all_different_and_overwrites_nothing(tmp_path):
    arguments = ("make", *ANIMALS[:10], "--count", 30, "-o", tmp_path / "class")
    assert run(*arguments).returncode == 0
    texts = [text_of(path) for path in sorted((tmp_path / "class").iterdir())]
    assert len({parse(text).grid for text in texts}) == 30
    assert run("check", tmp_path / "class").stdout.count(": ok\n") == 30
    assert "has puzzle-01.txt already" in refusal(*arguments)
    assert texts == [text_of(path) for path in sorted((tmp_path / "class").iterdir())]


def test_no_second_copy_stands_in_a_direction_that_was_not_chosen():
    words = ["CAT", "HAT", "BAT"]
    for seed in range(20):
        puzzle = make(words, seed=seed, size=9).puzzle
        assert copies(puzzle) == [1, 1, 1], f"seed {seed}"


@pytest.mark.parametrize(
    "words",
    [["1", "2", "3", "ONE", "TWO", "THREE"], ["2", "CAT", "DOG"], ["1 DOG", "2 CATS"]],
)
def test_numbers_among_the_arguments_are_words(words):
    assert list(made(*words).words) == words


def test_an_argument_that_is_changed_or_dropped_is_noted():
    done = run("make", "1. cat", "hen,pig", "?", "ox", "goat", "--min-length", 3, "--seed", 1)
    assert parse(done.stdout).words == ("CAT", "HEN", "PIG", "GOAT")
    assert done.stderr.splitlines() == [
        "read '1. cat' as CAT, 'hen,pig' as HEN and PIG, '?' as no word",
        "dropped, as too short: OX",
    ]


def test_a_list_that_uses_up_its_alphabet_gets_filler_from_another():
    assert copies(made(*"0123456789", "--size", 20)) == [1] * 10
    pairs = made(*(f"{number:02}" for number in range(100)), "--size", 50, directions="classic")
    assert len(pairs.words) == 100


def test_a_list_far_too_long_is_told_how_much_of_it_fits():
    words = ["".join(parts) for parts in product("BCDFGHJKLM", "AEIOU", ANIMALS, "SY")]
    message = refusal("make", "--size", 15, "--seed", 1, stdin="\n".join(words), status=1)
    fewer = int(re.fullmatch(r"cannot fit 4,000 words in 15x15; the first (\d+) do.*", message)[1])
    assert copies(made(*words[:fewer], "--size", 15, directions="classic")) == [1] * fewer


def test_more_grids_than_a_size_allows_are_refused(tmp_path):
    arguments = ("make", "cat", "--size", "1x3", "--count", 2, "-o", tmp_path / "set")
    assert refusal(*arguments, status=1).startswith("cannot make 2 different grids")
    assert list(tmp_path.iterdir()) == []


def test_words_that_differ_by_an_ignored_accent_are_duplicates():
    done = run("make", "papa", "papá", "--ignore-accents", "--seed", 1)
    assert done.stderr == "dropped, as duplicates: PAPÁ\n"


@pytest.mark.parametrize("words", [["1.5", "15", "1/5"], ["C++", "C#", "Java"]])
def test_entries_that_differ_by_a_sign_all_stay_on_the_list(words):
    made = make(words, seed=1)
    assert (made.listed, check(made)) == (tuple(word.upper() for word in words), ())
