"""The app's Python side, with no browser: it gives what the commands give."""

import io
import json
import re

import openpyxl
import pytest
from helpers import PETS, PUZZLES, ROOT, text_of
from in_process import run

from wordsearch import make, write_sheet
from wordsearch.app.bridge import answer
from wordsearch.languages.phrases import phrases_in
from wordsearch.model import language_codes

TEXTS = "words source title shape size message list language per_puzzle bonus columns".split()
FORM = dict.fromkeys(TEXTS, "") | {"mode": "make", "speech": "en", "level": "easy", "seed": "1"}
FORM["directions"] = ""
FORM |= {"paper": "a4", "pages": "both", "solved_pages": "key", "puzzles_per_page": "1"}
FORM |= dict.fromkeys(["different", "lowercase", "large_print", "sort"], False) | {"copies": "1"}
LIST = "Pets:\ncat = It purrs\ndog = It barks\nhamster\n"


def ask(job="show", upload=b"", name="", kinds=None, puzzles=(), encoding=None, **form):
    request = {"job": job, "form": FORM | form, "kinds": kinds or {}, "puzzles": puzzles}
    request |= {"chosen": 0, "encoding": encoding, "name": name, "labels": {"size": "Size"}}
    return json.loads(answer(json.dumps(request), upload))


def pages(reply):
    return re.findall("<svg.*?</svg>", reply["html"])


def test_the_pages_and_the_file_are_the_commands_own(tmp_path):
    flags = "make --level hard --seed 7 --shape heart --message Hello".split()
    run(*flags, "--paper", "a4", "--one-based", "-o", tmp_path / "a.html", stdin=LIST)
    form = {"words": LIST, "level": "hard", "seed": "7", "shape": "heart", "message": "Hello"}
    assert pages(ask(**form)) == pages({"html": text_of(tmp_path / "a.html")})
    assert ask("puzzle", **form)["file"] == run(*flags, stdin=LIST).stdout
    assert 'id="board"' in ask("play", **form)["file"]


def test_a_title_or_a_clue_keeps_the_grid_and_a_new_number_does_not():
    def grid(words=LIST, **form):
        return re.findall(r"(?m)^\w(?: \w)+$", ask("puzzle", words=words, **form)["file"])

    assert grid() == grid(LIST.replace("purrs", "miaows"), title="Friends") != grid(seed="2")


def test_each_line_shows_what_it_was_taken_for_and_can_be_given_another_kind():
    words = "Hi all,\n\ncat\ndog\nit barks\n"
    lines = ask(words=words)["lines"]
    assert [line["kind"] for line in lines] == ["passed over", "entry", "entry", "entry"]
    saved = ask("puzzle", words=words, kinds={"Hi all,": "heading", "it barks": "clue"})["file"]
    assert saved.startswith("Title: Hi all,") and saved.endswith("cat\ndog = it barks\n")


def test_a_doubtful_line_is_a_question_and_the_rest_is_shown():
    reply = ask(words="cat\ndog\n\nReview 1\nhen\ncow\nApollo 11\npig\n")
    assert "doubtful" in [line["kind"] for line in reply["lines"]]
    assert "error" not in reply and pages(reply)


def test_a_doubtful_table_offers_its_readings():
    table = "perro\tdog\ngato\tcat\nvaca\tcow\n"
    assert ask(words=table)["lines"][0]["columns"] == ["word,clue", "words", "lists"]
    assert "perro = dog" in ask("puzzle", words=table, columns="word,clue")["file"]


@pytest.mark.parametrize(
    ("form", "count"),
    [
        ({"copies": "30"}, 31),
        ({"copies": "30", "different": True}, 38),
        ({"copies": "30", "puzzles_per_page": "2", "pages": "puzzle"}, 15),
        ({"per_puzzle": "2"}, 4),
    ],
)
def test_copies_come_with_as_few_keys_as_they_need(form, count):
    assert len(pages(ask(words=LIST, **form))) == count


def test_an_error_is_the_librarys_own_with_a_label_for_its_flag_and_loses_no_line():
    reply = ask(words="elephant\ncat", size="5")
    assert reply["error"]["text"].endswith("ELEPHANT is too long; try “Size” = 9")
    assert len(reply["lines"]) == 2 and "html" not in reply
    assert "small enough" in ask(words="cat", size="99999")["error"]["text"]


def test_a_puzzle_is_read_corrected_and_checked():
    (puzzle,) = ask("read", mode="solve", source="Pets\n\nH O R S E\nX O X X X\n\nHOUSE, OO")[
        "puzzles"
    ]
    assert (puzzle["heading"], puzzle["grid"]) == ("Pets", "H O R S E\nX O X X X")
    (finding,) = ask(mode="solve", puzzles=[puzzle])["findings"]
    assert finding.startswith("HOUSE: (1,3) is R and needs to be U")
    reply = ask(mode="solve", puzzles=[puzzle | {"grid": "h o u s e\nx o x x x"}])
    assert reply["findings"] == [] and "(1,1) horizontal" in reply["html"]
    assert "row 2" in ask(mode="solve", puzzles=[puzzle | {"grid": "A B\nC\nD E"}])["error"]["text"]
    assert 'id="narration"' in ask("demo", mode="solve", puzzles=[puzzle])["file"]


def test_an_error_in_a_pasted_puzzle_has_its_line():
    assert ask("read", mode="solve", source=PETS.replace("O X U X", "O X"))["error"]["line"] == 3


def test_a_rude_word_is_not_spelt_out():
    (puzzle,) = ask("read", mode="solve", source="2 4\nD A M N\nC A T S\nCATS")["puzzles"]
    reply = ask(mode="solve", puzzles=[puzzle])
    assert reply["findings"] == [] and "D***" in reply["notes"][0]


def test_our_own_pdf_opens_with_its_clues_and_its_message(tmp_path):
    made = make({"otter": "It swims", "heron": "It wades"}, message="Hi", seed=1)
    write_sheet(made, tmp_path / "a.pdf")
    (puzzle,) = ask("open", (tmp_path / "a.pdf").read_bytes(), "a.PDF", mode="solve")["puzzles"]
    assert "OTTER = It swims" in puzzle["entries"].upper().replace("IT SWIMS", "It swims")
    assert "Message: Hi" in ask(mode="solve", puzzles=[puzzle])["html"]


def test_a_list_that_is_opened_becomes_text_that_reads_the_same():
    table = b"Term,Definition\notter,It swims\nheron,It wades\n"
    opened = ask("open", table, "a.csv")
    saved = ask("puzzle", words=opened["text"], kinds=opened["kinds"])["file"]
    assert saved.endswith("otter = It swims\nheron = It wades\n")
    spelling = (PUZZLES / "lists/spelling.txt").read_bytes()
    assert ask("open", spelling, "spelling.txt")["text"] == spelling.decode()


@pytest.mark.parametrize(("name", "advice"), [("a.docx", "word_file"), ("a.JPG", "picture")])
def test_a_word_file_or_a_picture_gets_advice(name, advice):
    assert ask("open", b"", name, mode="solve") == {"advice": advice}


def test_the_page_and_the_tables_have_the_same_phrases():
    folder = ROOT / "wordsearch/browser"
    source = (
        text_of(folder / "app.js")
        + text_of(folder / "app.html")
        + text_of(ROOT / "wordsearch/app/bridge.py")
    )
    own = [name.removeprefix("app_") for name in phrases_in("en") if name.startswith("app_")]
    assert [name for name in own if not re.search(rf'"{name}"|\.{name}\b', source)] == []
    used = re.findall(r'(?:phrase\(|data-(?:phrase|label|hint|options)=)"(\w+)"', source)
    assert set(used) - {"name"} <= set(own)


@pytest.mark.parametrize("code", language_codes())
def test_each_languages_example_makes_a_titled_puzzle_and_its_choices_are_complete(code):
    table = phrases_in(code)
    reply = ask(words=table["app_example"], speech=code)
    assert [line["kind"] for line in reply["lines"]] == ["title"] + ["entry"] * 10
    assert table["key"] in reply["html"] and reply["notes"] == []
    assert all(table[name].count("|") == text.count("|") for name, text in phrases_in("en").items())


@pytest.mark.parametrize(("saved", "offered"), [("cp1252", "cp1252"), ("utf-16", "utf-16")])
def test_a_file_that_is_not_utf_8_is_opened_once_a_person_says_so(saved, offered):
    data = "niño\nárbol\n".encode(saved)
    assert ask("open", data, "a.csv") == {"advice": "encoding", "encoding": offered}
    assert ask("open", data, "a.csv", encoding=offered)["text"] == "niño\nárbol\n"


def test_a_doubtful_pair_that_is_called_words_is_two_and_a_missing_clue_is_noted():
    line = "big, large = grande"
    reply = ask(words=f"small = chico\n{line}\ntall\n", kinds={line: "entry"})
    assert reply["lines"][1]["entries"] == [["big", "grande"], ["large", "grande"]]
    assert reply["notes"] == ["these have no clue, so pupils are given the word: TALL"]


def test_a_sheets_usual_name_is_no_title():
    book = openpyxl.Workbook()
    for word in "otter", "heron", "stoat":
        book.active.append([word])
    book.save(file := io.BytesIO())
    assert ask("open", file.getvalue(), "a.xlsx")["text"] == "otter\nheron\nstoat\n"


def test_what_became_of_the_list_is_noted_without_a_flag():
    words = "\n".join(["cat", "cat", *(f"{a}o{b}ed" for a in "bdglmrw" for b in "bdglmr")])
    dropped, many = ask(words=words)["notes"]
    assert dropped == "dropped, as duplicates: CAT" and many.endswith("“per-puzzle” = 20")


def test_the_directions_can_be_chosen():
    (puzzle,) = ask("read", mode="solve", source=PETS + "DOG\nELK\nYAK\n")["puzzles"]
    for ways, count in ("", 3), ("all", 2):
        assert len(ask(mode="solve", puzzles=[puzzle], directions=ways)["findings"]) == count


def test_a_row_may_be_added_with_no_spaces_and_a_short_one_is_named_with_no_word_of_a_header():
    (puzzle,) = ask("read", mode="solve", source=PETS)["puzzles"]
    longer = puzzle | {"grid": puzzle["grid"] + "\nhens", "entries": "CAT\nHENS"}
    assert ask(mode="solve", puzzles=[longer])["findings"] == []
    said = ask(mode="solve", puzzles=[longer | {"grid": puzzle["grid"] + "\nhen"}])["error"]["text"]
    assert "row 4" in said and "header" not in said
