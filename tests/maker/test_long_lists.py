"""What `make` shows of the lists that it took, and how it deals out a long one."""

from itertools import product
from random import Random

import pytest
from helpers import written
from in_process import refusal, run

from wordsearch import check, load, make, solve
from wordsearch.maker.strips import STRIP_CELLS

WORDS = ["".join(letters) for letters in product("BDG", "AOU", "LMN", "KP")][:45]
LETTER = "Hi all,\n\nPets\n- cat = it purrs\n- Great Dane = it barks\n\nMany thanks,\nJo\n"


def test_with_an_output_it_shows_the_words_and_what_it_passed_over(tmp_path):
    command = ["make", "--seed", 1, "-o", tmp_path / "a.html"]
    assert run(*command, stdin=LETTER).stderr.splitlines() == [
        "Pets (2 words and 2 clues): cat, Great Dane",
        "skipped, as not entries: 'Hi all,', 'Many thanks,', 'Jo'",
    ]
    assert run(*command, "-q", stdin=LETTER).stderr == ""


def test_a_book_has_a_line_for_each_puzzle(tmp_path):
    weeks = written(tmp_path / "weeks.txt", "Week 1\ncat\ndog\nWeek 2\noak\nelm\nGood luck!")
    done = run("make", weeks, "--seed", 1, "--book", "-o", tmp_path / "book.html")
    assert done.stderr.splitlines() == [
        "Week 1 (2 words): cat, dog",
        "Week 2 (2 words): oak, elm; skipped, as not entries: 'Good luck!'",
    ]


@pytest.mark.parametrize(("most", "sizes"), [(20, [15] * 3), (12, [12, 11, 11, 11]), (99, [45])])
def test_a_list_is_dealt_out_evenly_and_in_order(most, sizes):
    made = make({word: word.lower() for word in WORDS}, per_puzzle=most, seed=1)
    assert [len(each.listed) for each in made] == sizes
    assert [pair for each in made for pair in each.clues] == [(w, w.lower()) for w in WORDS]


def test_with_a_count_each_puzzle_has_a_fresh_choice():
    made = make(WORDS, per_puzzle=8, count=5, seed=1)
    assert [len(set(each.listed) & set(WORDS)) for each in made] == [8] * 5
    assert len({each.listed for each in made}) == 5
    assert made == make(WORDS, per_puzzle=8, count=5, seed=1)


def test_a_long_list_gets_a_note_whose_cure_works(tmp_path):
    assert "add --per-puzzle 20" in run("make", *WORDS).stderr
    done = run("make", *WORDS, "--per-puzzle", 20, "--seed", 1, "-o", tmp_path / "set")
    assert [line.partition(":")[0] for line in done.stderr.splitlines()] == ["15 words"] * 3
    files = sorted(tmp_path.glob("set/*.txt"))
    assert [word for file in files for word in load(file)[0].listed] == WORDS


def test_a_share_must_have_a_word():
    assert "--per-puzzle" in refusal("make", *WORDS, "--per-puzzle", 0)
    with pytest.raises(ValueError, match="per_puzzle"):
        make(WORDS, per_puzzle=0)


def test_a_huge_list_is_laid_in_strips_and_is_sound():
    random = Random(1)
    words = sorted({"".join(random.choices("BCDGHKLMNPRSTW", k=7)) for _ in range(1300)})
    made = make(words, level="medium", seed=1)
    matches = solve(made).matches
    assert made.puzzle.height * made.puzzle.width > 2 * STRIP_CELLS and not check(made)
    assert len(matches) == len(words) and len({match.direction for match in matches}) == 4
