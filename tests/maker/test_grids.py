"""What holds of every made grid: no rude word, an even filler, and levels in order."""

import codecs
import os
import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import helpers
import oracle
import pytest
from classroom import ANIMALS, copies, leftover

from wordsearch import Puzzle, check, make, solve
from wordsearch.checker.findings import proofread
from wordsearch.errors import LimitError
from wordsearch.maker.board import Board, Piece
from wordsearch.maker.plan import CannotFitError
from wordsearch.maker.request import Request
from wordsearch.maker.shapes import Frame
from wordsearch.model import ALL, DIAGONAL, Match, language_codes
from wordsearch.solver import SearchOptions

FRENCH = "école château cerclé cahier nuage fenêtre lapin cochon loup".split()
SHORT_WORDS = {
    "numbers": [str(number) for number in range(1, 51)],
    "states": """AL AK AZ AR CA CO CT DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV
        NH NJ NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY""".split(),
    "numerals": "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split(),
    "sight words": """THE OF AND A TO IN IS YOU THAT IT HE WAS FOR ON ARE AS WITH HIS THEY I AT BE
        OR ONE BY NOT WE AN DO IF UP SO GO NO MY HER HIM SIT NOW""".split(),
}


def rude(worksheet):
    options = SearchOptions(ALL)
    found = (proofread(worksheet.puzzle, options, language=each) for each in language_codes())
    return {finding.word for each in found for finding in each if finding.kind == "unwanted"}


@pytest.mark.parametrize("filler", ["words", "alphabet", "ÇONLEAT"])
def test_no_grid_spells_a_rude_word_of_any_language(filler):
    made = make(FRENCH, "all", size=30, seed=1, filler=filler)
    assert rude(made) == set()
    rows = [row.replace("Ç", "C") for row in made.puzzle.grid]
    assert not oracle.occurrences(rows, codecs.decode("PBA", "rot13"))


@pytest.mark.parametrize("size", [None, 20])
def test_a_word_is_laid_across_a_rude_word_in_the_message(size):
    for seed in range(3):
        made = make(ANIMALS[:8], seed=seed, size=size, message="Congratulations, class! A title")
        assert leftover(made.puzzle).startswith("CONGRATULATIONSCLASSATITLE")
        assert rude(made) == set()


def test_a_listed_or_bonus_word_may_hold_a_rude_one():
    made = make(["class", "cucumber", "damn"], bonus=["title"], seed=1, shape="heart")
    assert (copies(made.puzzle), rude(made)) == ([1] * 4, set())


def test_the_filler_of_a_list_with_few_letters_is_even_and_has_no_runs():
    for seed in range(5):
        puzzle = make(["cat", "hat", "bat", "mat"], size=15, seed=seed).puzzle
        counts = Counter(leftover(puzzle))
        assert len(counts) >= 10 and max(counts.values()) < 0.22 * counts.total()
        assert not any(oracle.occurrences(puzzle.grid, letter * 3) for letter in counts)


def test_a_script_with_no_table_borrows_its_own_letters():
    puzzle = make(["կատու", "շուն"], size=12, seed=1, filler="alphabet").puzzle
    assert len(set(leftover(puzzle))) > 20 and re.fullmatch("[Ա-Ֆ]+", leftover(puzzle))


def test_the_filler_spells_no_copy_that_lacks_only_an_accent():
    puzzle = make(["été", "thé"], size=25, seed=1).puzzle
    assert len(oracle.occurrences([row.replace("É", "E") for row in puzzle.grid], "ETE")) == 1


def test_a_grid_made_without_accents_needs_no_flag_later():
    made = make(["bär", "öl", "käse"], size=25, seed=1, ignore_accents=True, filler="BAEROLZ")
    assert "".join(made.puzzle.grid).isascii() and check(made) == ()


@pytest.mark.parametrize("seed", range(24))
def test_a_harder_level_has_no_smaller_a_grid_and_no_fewer_diagonals(seed):
    random = Random(seed)
    words = random.sample(ANIMALS, random.randint(1, 16))
    options = random.choice(
        [{}, {"size": 11}, {"size": (6, 20)}, {"shape": "star"}, {"message": "Well done"}]
    )
    made = [make(words, seed=seed, level=level, **options) for level in ("easy", "medium", "hard")]
    heights, widths = [m.puzzle.height for m in made], [m.puzzle.width for m in made]
    diagonals = [sum(match.direction in DIAGONAL for match in solve(m).matches) for m in made]
    assert [heights, widths, diagonals] == [sorted(heights), sorted(widths), sorted(diagonals)]


def test_a_harder_level_keeps_the_room_that_an_easier_one_turned_out_to_need():
    for seed in range(8):  # so few words round a message fit their first size only by luck
        options = {"seed": seed, "message": "Hi"}
        made = [make(ANIMALS[:4], level=level, **options).puzzle for level in ("easy", "medium")]
        assert made[0].height <= made[1].height and made[0].width <= made[1].width


@pytest.mark.parametrize(("count", "size", "ways"), [(12, 8, "classic"), (40, 13, "all")])
def test_a_list_with_about_a_letter_for_every_cell_fits(count, size, ways):
    assert copies(make(ANIMALS[:count], ways, size=size, seed=1).puzzle) == [1] * count


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        (["elephant", "cat"], {"size": 5}, "2 words in 5x5: ELEPHANT is too long; try --size 8"),
        (["horse"], {"size": "4x9", "directions": "down"}, "HORSE is too long"),
        (["ox"], {"size": 6, "filler": "X"}, "try --filler alphabet"),
    ],
)
def test_a_refusal_names_its_cause(words, options, message):
    with pytest.raises(CannotFitError, match=message):
        make(words, seed=1, **options)


@pytest.mark.parametrize("options", [{}, {"level": "hard"}, {"shape": "heart"}], ids=str)
@pytest.mark.parametrize("name", SHORT_WORDS)
def test_a_list_of_short_words_fits_and_no_word_is_spelt_twice(name, options):
    for seed in range(2):
        made = make(SHORT_WORDS[name], seed=seed, **options)
        assert made.puzzle.words == tuple(SHORT_WORDS[name]) and not check(made)
        assert made.puzzle.height <= 21


@pytest.mark.parametrize("seed", range(6))
def test_the_letters_of_different_words_never_touch_to_spell_a_word_of_two(seed):
    pieces = [Piece(word, word, ALL) for word in SHORT_WORDS["states"]]
    board = Board(Frame(12, 12, frozenset()), pieces, Random(seed), spare=0, is_snug=False)
    assert board.settle(50_000, diagonals=0) and len(board.letters) < 100  # some cross
    rows = ["".join(board.letters.get((r, c), ".") for c in range(12)) for r in range(12)]
    assert all(
        board.holds(*m.cells) for m in solve(Puzzle(rows, SHORT_WORDS["states"]), ALL).matches
    )


def test_the_size_that_is_suggested_for_short_words_is_hardly_more_than_they_need():
    with pytest.raises(CannotFitError, match=r"try --size (14|15|16)$") as refusal:
        make(SHORT_WORDS["numbers"], size=12, seed=1)
    assert not check(make(SHORT_WORDS["numbers"], size=str(refusal.value)[-2:], seed=1))


def test_a_seed_makes_the_same_puzzle_whatever_the_hash_seed():
    arguments = ("make", *FRENCH, "--level", "hard", "--message", "Bonne année", "--seed", 5)
    environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "12")
    first, second = (helpers.run(*arguments, env=each).stdout for each in environments)
    assert first == second != ""


def laid_as(piece, way, lowest):
    """The match of a piece on a board of width 7."""
    step = way.step[0] * 8 + way.step[1]
    first = lowest if step > 0 else lowest - step * (len(piece.cells) - 1)
    return Match(piece.word, *divmod(first, 8), way, len(piece.cells))


@pytest.mark.parametrize("seed", range(12))
def test_a_crowded_board_keeps_its_words_whole_apart_and_out_of_the_holes(seed):
    random = Random(seed)
    words = {"".join(random.choices("ABC", k=random.choice([1, 3, 4, 5]))) for _ in range(12)}
    holes = frozenset(random.sample(list(product(range(6), range(7))), 4))
    pieces = [Piece(word, word, ALL) for word in sorted(words)]
    board = Board(Frame(6, 7, holes), pieces, random, spare=6, is_snug=False)
    assert board.settle(50_000, diagonals=4)
    letters, matches = board.letters, [laid_as(piece, *spot) for piece, spot in board.laid.items()]
    assert {match.word for match in matches} == words
    assert all(board.holds(match.cells[0], match.cells[-1]) for match in matches)
    assert all("".join(letters[cell] for cell in m.cells) == m.word for m in matches)
    assert set(letters) == {cell for match in matches for cell in match.cells}
    assert set(letters) <= set(product(range(6), range(7))) - holes and len(letters) <= 38 - 6
    assert sum(match.direction in DIAGONAL for match in matches) == board.diagonals >= 4
    for one, other in product(matches, repeat=2):
        shared = len(set(one.cells) & set(other.cells))
        assert one is other or shared <= (min(one.length, other.length) > 1)


def test_a_request_keeps_each_value_in_one_form():
    request = Request("All", "10x20", level=" Hard", bonus={"yak", "emu"}, letters="ch,ll")
    assert request == replace(request) == replace(request, size=(10, 20), directions=ALL)
    assert (request.level.name, request.bonus) == ("hard", ("emu", "yak"))
    with pytest.raises(LimitError):
        Request(count=10_001, no_limits=False)
    with pytest.raises(LimitError):
        Request(size=6000, no_limits=False)
    assert Request(count=10_001, size=6000, no_limits=True).count == 10_001


def used_by_quarter(made, middle):
    """The word cells of each quarter, with an odd middle line in the first half or the second."""
    height, width = made.puzzle.height + middle, made.puzzle.width + middle
    cells = {cell for match in solve(made).matches for cell in match.cells}
    counts = Counter((row < height // 2, column < width // 2) for row, column in cells)
    return [counts[quarter] for quarter in product([True, False], repeat=2)]


def side_by_side(one, other):
    near = {(r + y, c + x) for r, c in other.cells for y, x in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    is_parallel = one.direction in (other.direction, other.direction.opposite)
    return one != other and is_parallel and len(near & set(one.cells)) > 2


@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
@pytest.mark.parametrize(("count", "size"), [(7, None), (20, None), (10, 20), (40, 15)])
def test_the_emptiest_quarter_has_half_as_much_as_the_fullest(level, count, size):
    for seed, middle in product(range(6), [0, 1]):
        made = make(ANIMALS[:count], level=level, size=size, seed=seed)
        quarters = used_by_quarter(made, middle)
        assert 2 * min(quarters) >= max(quarters)


@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
def test_words_cross_and_few_lie_side_by_side(level):
    beside = crossings = 0
    for seed in range(10):
        matches = solve(make(ANIMALS[:20], level=level, seed=seed)).matches
        beside += sum(any(side_by_side(one, other) for other in matches) for one in matches)
        cells = [cell for match in matches for cell in match.cells]
        crossings += len(cells) - len(set(cells))
    assert beside <= 0.2 * 200 and crossings >= 0.5 * 200


@pytest.mark.parametrize("options", [{}, {"size": 13}, {"shape": "heart"}, {"level": "hard"}])
def test_a_pupil_who_has_found_no_bonus_word_can_read_the_message(options):
    for seed in range(4):
        made = make(
            ANIMALS[:10], bonus=["parrot", "emu"], message="Well done", seed=seed, **options
        )
        assert leftover(made.puzzle).startswith("WELLDONE")
        assert leftover(made.puzzle._replace(words=made.listed)).startswith("WELLDONE")


def test_a_messages_digits_are_not_lent_to_the_filler():
    made = make(ANIMALS[:6], message="Class 5", size=15, seed=1)
    assert "".join(made.puzzle.grid).count("5") == 1
