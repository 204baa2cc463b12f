"""A bare list, line by line: `read_list`, corrected readings, and what holds for every list."""

import io
import json
from pathlib import Path
from random import Random

import pytest
from helpers import lists_in

from wordsearch import PuzzleError, make, read_list
from wordsearch.inputs.lists.word_lists import KINDS
from wordsearch.inputs.native import convert
from wordsearch.inputs.puzzles import read_puzzles

TYPED = Path(__file__).parents[1] / "lists" / "as-typed"
TEXTS = [
    case["file"]
    for case in json.loads((TYPED / "cases.json").read_text(encoding="utf-8"))
    if case["file"].endswith(".txt")
]
LETTER = "Hi all,\n\nSea Life\ncod - a fish\n  of the north\neel - a long fish\n\nMany thanks,\nJo"
WORDS = "otter,heron,sea lion,badger,polar bear,lynx,ox,año,café,t-shirt,o'clock,newt".split(",")
GRAMMAR = ["", "", " (f)", " [m]", " (a kind)", " /θruː/", " (2)", ", -e"]
CLUES = ["it swims", "a big one, mostly", "lives here.  Often there", "not (very) tame"]
GREETINGS = ["Hi all,", "Dear parents,", "Good morning everyone,", "Here are this week's words:"]
SIGN_OFFS = ["Many thanks,\nJo", "Good luck!", "Kind regards,\nMrs Patel", "Test on Friday!"]
MARKERS = ["{}. ", "{}) ", "({}) ", "{} ", "- ", "• "]


def lines_of(text):
    return read_list(io.BytesIO(text.encode()))


def a_list(random):
    """Some words, and lines that hold them in one shape."""
    words = random.sample(WORDS, random.randint(4, 9))
    words.sort(key=lambda word: " " in word)  # a lone phrase at the top could be a title
    words = list(map(random.choice([str.lower, str.capitalize, str.upper]), words))
    separator = random.choice(["", "", " = ", ": ", " - ", " → "])
    tails = [separator and separator + random.choice(CLUES) for _ in words]
    return words, [w + random.choice(GRAMMAR) + tail for w, tail in zip(words, tails, strict=True)]


def test_each_line_has_its_kind_and_its_number():
    assert [(line.number, line.kind) for line in lines_of(LETTER)] == [
        (1, "passed over"),
        (3, "title"),
        (4, "entry"),
        (5, "clue"),
        (6, "entry"),
        (8, "passed over"),
        (9, "passed over"),
    ]
    made = make(lines_of(LETTER), seed=1)
    assert (made.puzzle.title, made.clues[0]) == ("Sea Life", ("COD", "a fish of the north"))


@pytest.mark.parametrize(
    ("kind", "title", "words"),
    [
        ("entry", None, ("CASTLES AND KNIGHTS", "MOAT")),
        ("title", "Castles and Knights", ("MOAT", "KEEP")),
        ("passed over", None, ("MOAT", "KEEP")),
    ],
)
def test_make_takes_a_corrected_reading(kind, title, words):
    first, *rest = lines_of("Castles and Knights\nMoat\nKeep\nTurret\nTower")
    assert first.kind == "doubtful" and "put = after it" in first.doubt
    with pytest.raises(PuzzleError, match="line 1: expected an entry or a heading"):
        make([first, *rest])
    made = make([first._replace(kind=kind), *rest], seed=1)
    assert (made.puzzle.title, made.listed[:2]) == (title, words)


def test_an_entry_can_be_struck_out_and_a_kind_must_be_known():
    cat, dog, hen = lines_of("cat\ndog\nhen")
    assert make([cat, dog._replace(kind="passed over"), hen]).listed == ("CAT", "HEN")
    with pytest.raises(ValueError, match="found 'word'"):
        make([cat._replace(kind="word")])


@pytest.mark.parametrize("name", TEXTS)
def test_every_line_is_labelled_once(name):
    typed = (TYPED / name).read_text(encoding="utf-8").splitlines()
    lines = read_list(TYPED / name)
    assert {line.kind for line in lines} <= set(KINDS)
    assert [line.number for line in lines] == [n for n, text in enumerate(typed, 1) if text.strip()]


@pytest.mark.parametrize("seed", range(150))
def test_what_stands_round_a_list_changes_no_word(seed):
    random = Random(seed)
    words, lines = a_list(random)
    marker = random.choice(["", *MARKERS])
    body = random.choice(["\n", "\n\n"]).join(
        marker.format(number) + line for number, line in enumerate(lines, 1)
    )
    parts = [random.choice(["", *GREETINGS]), body, random.choice(["", *SIGN_OFFS])]
    for text in "\n".join(lines), random.choice(["\n", "\n\n"]).join(parts):
        assert [each.words for each in lists_in(text)] == [words], text


@pytest.mark.parametrize("seed", range(100))
def test_no_word_joins_two_fields(seed):
    random = Random(seed)
    fields = random.sample([word for word in WORDS if " " not in word], 8)
    marks = [", ", "; ", "\t", " - ", " / ", "\n", "\n\n", " | ", "\n• ", " → "]
    marks.append(random.choice([" = ", ": "]))  # before =, a colon is the entry's own
    text = "".join(field + random.choice(marks) for field in fields)
    taken = {
        entry.word for line in lines_of(text) if line.kind == "entry" for entry in line.entries
    }
    assert all(sum(field in word for field in fields) == 1 for word in taken), text


@pytest.mark.parametrize("seed", range(40))
def test_what_make_writes_reads_back_the_same(seed):
    _, lines = a_list(Random(seed))
    made = make(lines_of("\n".join(["Title: Zoo", *lines, "alto/a ="])), seed=seed)
    (read,) = read_puzzles(convert(made))
    assert (read.puzzle, read.clues, read.grammar) == (made.puzzle, made.clues, made.grammar)
    assert dict(read.grammar)["ALTO"] == "/a"


@pytest.mark.parametrize(
    ("first", "kind"),
    [
        ("Under the sea:", "title"),
        ("On the farm:", "title"),
        ("Things to eat:", "title"),
        ("Learn for Friday:", "passed over"),
        ("Here they are:", "passed over"),
    ],
)
def test_a_name_before_a_colon_is_a_title_and_talk_is_not(tmp_path, first, kind):
    (tmp_path / "a.txt").write_text(f"{first}\ncod\nhen\nplum\n")
    assert read_list(tmp_path / "a.txt")[0].kind == kind


def test_an_entry_that_runs_into_the_next_sentence_is_doubtful(tmp_path):
    (tmp_path / "a.txt").write_text(
        "Hi all, the words are oak, ash, elm and birch. Test on Friday!"
    )
    (tmp_path / "b.txt").write_text("St. Louis, Dallas, Mt. Vernon, Boston")
    assert [read_list(tmp_path / name)[0].kind for name in ("a.txt", "b.txt")] == [
        "doubtful",
        "entry",
    ]


@pytest.mark.parametrize(
    ("last", "kind"),
    [
        ("hen. Please learn them", "doubtful"),
        ("goat! Good luck", "doubtful"),
        ("Prof. Plum", "entry"),
        ("Mrs. Doubtfire", "entry"),
        ("Kramer vs. Kramer", "entry"),
    ],
)
def test_a_short_word_may_end_a_sentence_but_an_abbreviation_does_not(tmp_path, last, kind):
    (tmp_path / "a.txt").write_text(f"cat, dog, {last}\n")
    assert read_list(tmp_path / "a.txt")[0].kind == kind
