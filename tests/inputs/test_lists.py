"""How a block of text becomes entries and clues, beside a grid and with none."""

import subprocess
import sys

import pytest
from helpers import ROOT, lists_in

from wordsearch import PuzzleError, parse
from wordsearch.inputs.lists.entries import read_entries
from wordsearch.inputs.lists.items import Evidence
from wordsearch.inputs.lists.word_lists import dictionary_words, typed_words
from wordsearch.inputs.puzzles import read_puzzles

# Hen, owl, yak and emu are not in it. No and ox are, as if by chance.
ROWS = (
    "CATQDOGQ",
    "RAMQCOWQ",
    "PIGQNOXQ",
    "SEAHORSE",
    "WHALEQQQ",
    "GOATDUCK",
    "CLUEGAME",
    "RAMANDOX",
)
GRID = "".join(" ".join(row) + "\n" for row in ROWS)
FACTS = "Cat=It can purr|Dog=It can bark|Cow=It can moo"
LONG_CLUE = "It is the largest animal that has ever"


def reading(text):
    """Read a block whose fields are set apart by tabs."""
    rows = [line.split("\t") for line in text.splitlines()]
    return read_entries(rows, Evidence(ROWS, [rows]))


def entries(text):
    items, _, _ = reading(text)
    return "|".join(f"{item.text}={item.clue}" if item.clue else item.text for item in items)


def words_of(text):
    """Read a puzzle as a worksheet, even one that the native reader would take."""
    (worksheet,) = read_puzzles(text)
    return list(worksheet.puzzle.words)


def shown(listed):
    return "|".join(f"{w}={listed.clues[w]}" if w in listed.clues else w for w in listed.words)


def bare(text, name=""):
    return lists_in(text, name)[0]


@pytest.mark.parametrize("header", ["", "8x8\n"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title, str.capitalize])
@pytest.mark.parametrize(
    "phrase",
    ["red hen", "guinea pig", "great white shark", "cat and dog", "cat dog", "shopping list"],
)
def test_an_absent_phrase_is_a_missing_word_wherever_it_stands(header, case, phrase):
    for place in range(4):
        listed = ["cat", "dog", "ram"]
        listed.insert(place, phrase)
        for between in ("\n", ", ", "\t"):
            text = header + GRID + "\n" + between.join(map(case, listed))
            assert words_of(text) == [word.upper() for word in listed], text


@pytest.mark.parametrize(
    "text",
    [
        "CAT\nDOG\nRAM\nGreat White Shark",
        "CAT\nGreat white shark\nDOG\nRAM",
        "cat\ndog\nram\nStatue of Liberty",
        "great white shark\nCAT\nDOG\nRAM",
        "great white shark\nbig brown bear\nlittle red hen\ncat",
        "great white shark\nbig brown bear",
        "CAT\nDOG\nTHE LION THE WITCH AND THE WARDROBE",
        "Cat\nDog\nSnow White and the Seven Dwarfs",
        "CAT\nThe Very Hungry Little Caterpillar\nDOG",
        "Cat\nMamma Mia!\nApollo 13\nDog\nMartin Luther King Jr.",
        "CAT\nDOG\nMAMMA MIA!\nAPOLLO 13",
        "cat\ndog\nram\ncow\nwhale\nbig goat with tiny duck",
        "cat.\nhen.\ndog.",
        "cat\ndog\ngood luck",
        "sea\nhorse\nsea horse",
        "Cat\nDog\n3 bears",
        "Hen\ncat\nDOG",
        "Hen\nCat\nDog\nRam\nR2D2",
        "CAT\nDOG\nGo Fish",
        "Red hen",
        "Cat q dog q\nThe hen and the owl",
        "E. coli\nCat\nDog\nI. Newton",
        "1 hen",
        "Term\nCat\nDog",
        "1 hen\n2 owls\ncat\ndog\nram",
        "cat\nhen\ndog\nowl\nram\nyak\ncow\nemu\ngoat",
        "Cat\nDOG\nRAM",
        "Hedgehog\nCat\nDog",
        "list\ncat\ndog",
        "hen\nowl\ncat\nyak\ndog\nemu\nram\nelk",
    ],
)
def test_each_line_is_one_entry(text):
    assert entries(text) == text.replace("\n", "|")


@pytest.mark.parametrize(
    "entry", ["GREAT WHITE PIG", "Word bank", "cat dog", "Jaws: Two", "Go, dog, go."]
)
def test_an_equals_sign_states_one_entry_outright(entry):
    assert entries(f"{entry} =\nram\ncow") == f"{entry}|ram|cow"
    assert entries(f"ram\ncow\n{entry} = a clue") == f"ram|cow|{entry}=a clue"
    assert entries(f"{entry} =") == entry


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "heading",
    "Wordlist|Vocabulary|Vocabulaire|Words|Wörter|Suchwörter|Word bank|Can you find".split("|"),
)
def test_a_heading_that_announces_the_list_is_no_entry(heading, case):
    for header in ("", "8x8\n")[: 1 if case is str.upper else 2]:  # or it is the assignment's form
        text = header + GRID + case(f"{heading}\nHen\nCat\nDog\n")
        assert words_of(text) == ["HEN", "CAT", "DOG"]


@pytest.mark.parametrize(
    ("text", "expected", "skipped"),
    [
        ("Farm animals\nCAT\nDOG", "CAT|DOG", "Farm animals"),
        ("- Paris\n- cat\n- dog", "Paris|cat|dog", ""),
        ("Paris\ncat", "Paris|cat", ""),
        ("ANIMALS\nCAT\tDOG\tRAM\nCOW\tPIG", "CAT|DOG|RAM|COW|PIG", "ANIMALS"),
        ("Animals\nCat: a pet\nDog: a pal", "Cat=a pet|Dog=a pal", "Animals"),
        ("Animals\n- Cat\n- Dog", "Cat|Dog", "Animals"),
        ("Zahl\tTier\n1\tCat\n2\tDog", "Cat|Dog", "Zahl|Tier"),
        ("Pet\tFact\nCat\tIt can purr\nDog\tIt can bark\nCow\tIt can moo", FACTS, "Pet"),
        ("CAT\nDOG\nGood luck", "CAT|DOG", "Good luck"),
        ("Cat\nDog\nThanks, Mrs Patel", "Cat|Dog", "Thanks, Mrs Patel"),
        ("cat\ndog\nThanks, Ann", "cat|dog", "Thanks, Ann"),
        ("Pets\ncat\ndog\nFarm\nram\ncow\nhen", "cat|dog|ram|cow|hen", "Pets|Farm"),
        ("1. Pets\n- cat\n- dog\n2. Farm\n- ram\n- cow", "cat|dog|ram|cow", "Pets|Farm"),
        ("Week 1\nCAT\nDOG\nWeek 2\nRAM\nCOW", "CAT|DOG|RAM|COW", "Week 1|Week 2"),
        ("Cat\ndog\nram\nHen\ncow\npig", "Cat|dog|ram|Hen|cow|pig", ""),
        ("Pets\ncat\ndog\nGoat\nram\ncow", "Pets|cat|dog|Goat|ram|cow", ""),
        ("cat\ndog\nScore = ____", "cat|dog", "Score"),
        ("cat\ndog\nlook at it again, then rest.", "cat|dog", "look at it again, then rest."),
        ("CAT\nDOG\nYOU DID IT!", "CAT|DOG", "YOU DID IT!"),
        ("Hen\tOwl\nCat\tDog\tRam", "Hen|Owl|Cat|Dog|Ram", ""),
        ("Clue game\nCAT\nDOG", "Clue game|CAT|DOG", ""),
        ("CAT\tDOG\nRAM\tMcCoy's", "CAT|DOG|RAM|McCoy's", ""),
        ("Term\tMeaning\nCat\tPet\nDog\tPal\nCow\tMoo", "Cat=Pet|Dog=Pal|Cow=Moo", "Term"),
        ("cat dog\nram cow\nnow rest a while.", "cat|dog|ram|cow", "now rest a while."),
        ("CAT\tDOG\nMcCoy's", "CAT|DOG|McCoy's", ""),
        ("cat\ndog\n12 = a dozen", "cat|dog|12=a dozen", ""),
        ("cat\ndog\nLook at that! = a cry", "cat|dog|Look at that!=a cry", ""),
        ("cat\ndog\n3 + 4 + 5 + 6 + 7", "cat|dog", "3 + 4 + 5 + 6 + 7"),
        ("Words\tcat\tdog", "cat|dog", "Words"),
        ("No.\tAnimal\n1\tCat\n2\tDog\n3\tRam", "Cat|Dog|Ram", "No.|Animal"),
        ("list\tcat\ndog\tram", "list|cat|dog|ram", ""),
        ("cat\ndog\nEnjoy!", "cat|dog", "Enjoy!"),
        ("cat\nwith an adult.\ndog", "cat|dog", "with an adult."),
        ("cat\nNow colour in each animal\ndog", "cat|dog", "Now colour in each animal"),
        ("CAT\nDOG\nCIRCLE ALL OF THE WORDS", "CAT|DOG", "CIRCLE ALL OF THE WORDS"),
        ("cat\ndog\nDrawn By Class Four Today", "cat|dog", "Drawn By Class Four Today"),
        ("cat\nwww.example.org\ndog", "cat|dog", "www.example.org"),
        ("Cat\nDog\nPage 1\t1/2", "Cat|Dog", "Page 1|1/2"),
        ("Name ____\nCat\nDog", "Cat|Dog", "Name"),
        ("Hen ____\nCat ____\nDog ____", "Hen|Cat|Dog", ""),
        ("Words: cat, cow\nTags: fun, free", "cat|cow", "Tags|fun|free"),
        ("Have some fun", "", "Have some fun"),
        ("2\ncat\ndog\n17", "cat|dog", "17"),
        ("Find the cat, and then rest.", "", "Find the cat, and then rest."),
        ("When you have done, rest, relax", "", "When you have done, rest, relax"),
    ],
)
def test_furniture_is_skipped_and_named(text, expected, skipped):
    assert entries(text) == expected
    assert "|".join(item.text for item in reading(text)[1]) == skipped


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("❄ cat ❄ hen", "cat|hen"),
        ("- 1. cat 2. hen", "cat|hen"),
        ("a.\tcat\no\then", "cat|hen"),
        ("1 cat\n2 hen\n3 dog", "cat|hen|dog"),
        ("a. cat\nb. hen", "cat|hen"),
        ("i. cat\nii. hen", "cat|hen"),
        ("14 cat\n27 dog\n101 dalmatians", "cat|dog|101 dalmatians"),
        ("C A T\nD O G", "CAT|DOG"),
        ('"cat, **dog**, hen"', "cat|dog|hen"),
        ("cat, dog and hen.", "cat|dog|hen"),
        ("cat, hen, and owl", "cat|hen|owl"),
        ("Hen, owl, yak.", "Hen|owl|yak"),
        ("Cat, dog, the little red hen.", "Cat|dog|the little red hen"),
        ("clue game, cat", "clue game|cat"),
        ("shopping list, word hen, cat", "shopping list|word hen|cat"),
        ("word hen, cat", "word hen|cat"),
        ("cat, ram and ox", "cat|ram and ox"),
        ("cat, hen and owl", "cat|hen and owl"),
        ("Pets: cat - dog - ram", "cat|dog|ram"),
        ("cat, dog, and ?", "cat|dog"),
        ("cat, U.S.A.", "cat|U.S.A."),
        ("Find cat, dog", "cat|dog"),
        ("wild cat, dog, ram", "wild cat|dog|ram"),
        ("whale, q\ncat", "whale|q|cat"),
        ("cat, great white shark, big brown bear", "cat|great white shark|big brown bear"),
        ("sea - horse\ncat", "sea - horse|cat"),
        ("cat - dog - hen - ram", "cat|dog|hen|ram"),
        ("cat, dog, sea\nhorse, ram", "cat|dog|sea horse|ram"),
        ("cat, dog, sea,\nhorse, ram", "cat|dog|sea|horse|ram"),
        ("Little Red Hen, Big Brown Bear", "Little Red Hen|Big Brown Bear"),
    ],
)
def test_bullets_numbering_and_separators(text, expected):
    assert entries(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat (3)\ndog (a pal)\nram - ____", "cat|dog=a pal|ram"),
        ("cat - a pet - or so - it seems", "cat=a pet - or so - it seems"),
        ("Pets, mostly: cat, dog", "cat|dog"),
        ("cat: dog\nram: a sheep", "cat=dog|ram=a sheep"),
        ("Pets:\ncat: a pet\ndog: a pal", "cat=a pet|dog=a pal"),
        (
            "hen: it runs from a cat or a dog\nram: a sheep",
            "hen=it runs from a cat or a dog|ram=a sheep",
        ),
        (
            "hen: a farm bird, tame\nowl: a night bird, wise",
            "hen=a farm bird, tame|owl=a night bird, wise",
        ),
        ("cat (3) ____\nhen ____", "cat|hen"),
        ("cat: a pet,\ndog: a pal,\nram", "cat=a pet,|dog=a pal,|ram"),
        ("cat: a pet, tame,\ndog", "cat=a pet, tame,|dog"),
        ("12 = a dozen\ncat", "12=a dozen|cat"),
        (
            "Hen: bird\nCat: it can purr\nDog: it can bark",
            "Hen=bird|Cat=it can purr|Dog=it can bark",
        ),
        ("Red hen: a bird\nCat: pet\nDog: pal", "Red hen=a bird|Cat=pet|Dog=pal"),
        ("cat: 9\ndog: 12", "cat=9|dog=12"),
        ("Pets:\ncat: pet\ndog: pal\nram: male", "cat=pet|dog=pal|ram=male"),
        ("(cat)\ndog", "cat|dog"),
        ("cat (gato), hen (gallina)", "cat=gato|hen=gallina"),
        ("cat, dog (a pal), hen", "cat|dog=a pal|hen"),
        ("cat: sign = 1\ndog: pal", "cat=sign = 1|dog=pal"),
        ("cat: pet, feline\nhen: bird, fowl", "cat=pet, feline|hen=bird, fowl"),
        ("Pets: cat\nFarm: cow\nBirds: hen, owl", "cat|cow|hen|owl"),
        ("Pets: cat\nFarm: cow\nram: a sheep", "cat|cow|ram=a sheep"),
        ("Sea: whale\nFarm: cow\nPets: cat", "whale|cow|cat"),
        ("Sea: whale duck\ncat: a pet", "whale|duck|cat=a pet"),
        ("Pets - cat, dog\nram - cow, pig", "cat|dog|ram=cow, pig"),
        ("Hint: look up\ncat: a pet\ndog: a pal", "cat=a pet|dog=a pal"),
        ("hen: a bird\nowl: a wise one", "hen=a bird|owl=a wise one"),
        ("Birds: hen, owl", "hen|owl"),
        ("cat, a pet\nram, a sheep, male\ncow, moos", "cat=a pet|ram=a sheep, male|cow=moos"),
        (f"Whale = {LONG_CLUE}\nlived, by far\nCat", f"Whale={LONG_CLUE} lived, by far|Cat"),
        (f"whale = {LONG_CLUE}\nred hen\ncat", f"whale={LONG_CLUE}|red hen|cat"),
        (f"whale: {LONG_CLUE}\ncat", f"whale={LONG_CLUE}|cat"),
        (f"Whale: {LONG_CLUE}\nHen\nCat", f"Whale={LONG_CLUE}|Hen|Cat"),
        (f"Whale: {LONG_CLUE}\nlived\nat sea", f"Whale={LONG_CLUE} lived at sea"),
        (f"whale: {LONG_CLUE}\nlived\ncat", f"whale={LONG_CLUE} lived|cat"),
        (f"whale: {LONG_CLUE}\nhen: a bird", f"whale={LONG_CLUE}|hen=a bird"),
        (
            "cat, dog, ram, cow, pig, whale, goat, duck\nhen",
            "cat|dog|ram|cow|pig|whale|goat|duck|hen",
        ),
        ("Whale: big\nred hen\nCat", "Whale=big|red hen|Cat"),
    ],
)
def test_clues_and_labels(text, expected):
    assert entries(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\tgato\nhen\tpollo\ncow\tvaca", "cat=gato|hen=pollo|cow=vaca"),
        ("1\tgato\tcat\n2\tcerdo\tpig\n3\tvaca\tcow", "cat=gato|pig=cerdo|cow=vaca"),
        ("cat\tNo\ndog\tNo\nram\tNo", "cat|dog|ram"),
        ("cat\tnoun\tpet\ndog\tverb\tpal\nram\tname\tmale", "cat|dog|ram"),
        ("cat\then\ndog\towl", "cat|hen|dog|owl"),
        ("cat\then\ndog\tcow\nram\towl", "cat|hen|dog|cow|ram|owl"),
        ("cat\then\nyak\temu\nelk\towl", "cat|hen|yak|emu|elk|owl"),
        ("cat\npet\ndog\npal\nram\nmale\ncow\nmoo", "cat=pet|dog=pal|ram=male|cow=moo"),
        ("cat\npet, tame\ndog\npal\nram\nmale\ncow\nmoo", "cat=pet, tame|dog=pal|ram=male|cow=moo"),
        ("cat / gato\nhen / pollo\ncow / vaca", "cat=gato|hen=pollo|cow=vaca"),
        ("cat\nhen\ndog\nowl\nram\nyak", "cat|hen|dog|owl|ram|yak"),
        ("cat\nhen\ndog\npig\nram\nyak\ncow\nowl", "cat|hen|dog|pig|ram|yak|cow|owl"),
        ("gato = cat\nvaca = cow\npollo = hen", "cat=gato|cow=vaca|hen=pollo"),
        ("cat = dog\nhen = cow\nowl = pig", "cat=dog|hen=cow|owl=pig"),
        ("cat dog hen\nsea horse owl\nram yak", "cat|dog|hen|sea horse|owl|ram|yak"),
        ("WORD BANK\nCAT DOG HEN\nRAM COW", "CAT|DOG|HEN|RAM|COW"),
        ("cat dog\nram cow\nNow colour in the goat", "cat|dog|ram|cow"),
        ("cat\ndog\nram\ncow\npig\ngoat whale\nred hen", "cat|dog|ram|cow|pig|goat|whale|red hen"),
        ("hen owl yak emu", "hen|owl|yak|emu"),
        ("1 cat 2 dog 3 hen", "cat|dog|hen"),
        (
            "Hen\tA bird\nCat\tIt can purr\nDog\tIt can bark",
            "Hen=A bird|Cat=It can purr|Dog=It can bark",
        ),
        ("Hen\tPollo\nCat\tGato\nDog\tPerro", "Hen=Pollo|Cat=Gato|Dog=Perro"),
        ("cat: pet\tNo\ndog: pal\tNo\nram: male\tNo", "cat=pet|dog=pal|ram=male"),
        ("cat, hen, dog, owl, ram, yak, cow, emu", "cat|hen|dog|owl|ram|yak|cow|emu"),
        (
            "cat\nhen\ndog\nowl\nram\nyak\ncow\nemu\ngoat\nelk\nduck\npig",
            "cat|hen|dog|owl|ram|yak|cow|emu|goat|elk|duck|pig",
        ),
        ("cat dog\nram cow\nred hen - a bird", "cat|dog|ram|cow|red hen=a bird"),
        ("Cat dog ram cow pig", "Cat|dog|ram|cow|pig"),
        ("cat\ndog\nwhale x", "cat|dog|whale x"),
        ("cat - dog\nram - cow\npig - cerdo\ngoat - cabra", "cat=dog|ram=cow|pig=cerdo|goat=cabra"),
        ("cat - dog\nhen - owl", "cat=dog|hen=owl"),
        ("cat ox", "cat|ox"),
        ("red hen", "red hen"),
        ("Our Big Farm Puzzle", "Our Big Farm Puzzle"),
    ],
)
def test_the_reading_that_the_grid_bears_out_wins(text, expected):
    assert (entries(text), reading(text)[2]) == (expected, "")


def test_a_phrase_that_stands_apart_from_its_list_is_not_split():
    assert words_of(GRID + "\nsea horse\ncat\n\ngreat shark") == ["SEA HORSE", "CAT", "GREAT SHARK"]


@pytest.mark.parametrize("header", ["", "8x8\n"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_an_absent_phrase_alone_after_a_blank_line_is_a_missing_word(header, case):
    text = header + GRID + case("\ncat\ndog\n\ngreat white shark")
    assert words_of(text) == ["CAT", "DOG", "GREAT WHITE SHARK"]


@pytest.mark.parametrize("header", ["", "8 8\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("close", ["Thanks, Mrs Patel", "Good luck!\nMr Li", "Thanks,\nMrs Patel"])
def test_a_sign_off_is_no_missing_word(header, gap, case, close):
    text = header + GRID + case("cat\ndog\nram\n") + gap + close
    assert parse(text).words == ("CAT", "DOG", "RAM")


def test_numbers_are_entries_where_the_grid_has_digits():
    grid = "1 2 3 4\n9 8 7 6\n5 0 5 0\n\n"
    assert words_of("3x4\n" + grid + "1234 9876 777") == ["1234", "9876", "777"]
    assert words_of("3x4\n" + grid + "1234\n9876\n33 + 33") == ["1234", "9876", "33 + 33"]


def test_a_text_may_be_as_long_as_the_longer_side_of_the_grid():
    evidence = Evidence(["ABCD", "EFGH"], [])
    assert (evidence.is_too_long("to be"), evidence.is_too_long("to bed")) == (False, True)


def test_grammar_in_brackets_is_not_hidden():
    assert bare("porte (f) = door\nchat (m) = cat").words == ["porte", "chat"]


def test_a_tie_is_refused_and_both_cures_work():
    text = GRID + "\ncat - dog\nram - cow\npig - goat\n"
    with pytest.raises(PuzzleError, match=r"found 'cat' and 'cow' alike; .* WORD = clue"):
        words_of(text)
    assert words_of(text.replace(" - ", " = ")) == ["CAT", "RAM", "PIG"]
    assert parse(text, words="cat\ndog").words == ("CAT", "DOG")


def test_brackets_and_slashes_beside_a_grid_are_grammar_if_the_grid_says_so():
    (read,) = read_puzzles(GRID + "\ncat [f]\nwhale/s\ngoat /ɡəʊt/\nsea/horse\n")
    assert read.puzzle.words == ("CAT", "WHALE", "GOAT", "SEA/HORSE")
    assert dict(read.grammar) == {"CAT": " [f]", "WHALE": "/s", "GOAT": " /ɡəʊt/"}


def test_clues_that_are_other_entries_are_no_tie():
    assert words_of(GRID + "\ncat - dog\ndog - cat\n") == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("text", "expected", "skipped"),
    [
        ("cat\nguinea pig\n1984", "cat|guinea pig|1984", ""),
        ("cat dog & hen", "cat|dog|hen", ""),
        ("guinea pig: a pet", "guinea pig=a pet", ""),
        ("hen, owl, yak, emu, elk.", "hen|owl|yak|emu|elk", ""),
        ("cat, the little red hen", "cat|the little red hen", ""),
        ("Clues = hints\ncat", "Clues=hints|cat", ""),
        ("Pets:\ncat: a pet\ndog: a pal", "cat=a pet|dog=a pal", ""),
        ("Answer key: cat, dog", "cat|dog", ""),
        ("", "", ""),
        ("il y a\ncat", "il y a|cat", ""),
        ("cat: a pet\nword: a unit", "cat=a pet|word=a unit", ""),
        ("Cat, dog, the little red hen", "Cat|dog|the little red hen", ""),
        ("guinea pig =", "guinea pig", ""),
        ("cat, dog; ram\then  owl, and yak.", "cat|dog|ram|hen|owl|yak", ""),
        ("- cat\n2) dog\nc.\then", "cat|dog|hen", ""),
        ("1 cat\n2 dog", "cat|dog", ""),
        ("101 dalmatians\n3 bears", "101 dalmatians|3 bears", ""),
        ("2\ncat\ndog", "cat|dog", "'2'"),
        ("No.\tWord\n1\tcat\n2\tdog", "cat|dog", "'No. Word'"),
        ("Vocabulary\ncat\ndog", "cat|dog", ""),
        ("words\ncat\ndog", "words|cat|dog", ""),
        ("Words: cat", "cat", ""),
        ("cat\nAt home, learn to spell these.\ndog", "cat|dog", "'At home, learn to spell these.'"),
        (
            "cat   -   a pet\ndog (a pal)\nJaws: Two = a film",
            "cat=a pet|dog|Jaws: Two=a film",
            "",
        ),
        ("answer\tcat\tox\ndog\then", "answer|cat|ox|dog|hen", ""),
        ("cat: a pet\ndog: a pal, mostly", "cat=a pet|dog=a pal, mostly", ""),
        ("word,clue\ncat,a pet, mostly\ndog", "cat=a pet, mostly|dog", "'word clue'"),
        ("word\tclue\nel gato, m\ta pet", "el gato=a pet", "'word clue'"),
        ("cat\ndog\nAnswer key:\ncat 0,0", "cat|dog", "'Answer key:', 'cat 0,0'"),
    ],
)
def test_a_list_with_no_grid(text, expected, skipped):
    listed = bare(text)
    assert shown(listed) == expected
    assert listed.notes == ([f"skipped, as not entries: {skipped}"] if skipped else [])


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        ("Title: Pets\nBonus:\tyak\temu\ncat", ("Bonus: yak, emu", "Title: Pets"), "cat"),
        ("Week 12 words\n\ncat\ndog", ("Title: Week 12 words",), "cat|dog"),
        ("Words: cat, dog\n\nhen\nowl", (), "cat|dog|hen|owl"),
        ("guinea pig\n\ncat\ndog", (), "guinea pig|cat|dog"),
        ("shopping list\ncat\ndog", (), "shopping list|cat|dog"),
        ("page: a leaf\ntitle: a name", (), "page=a leaf|title=a name"),
    ],
)
def test_the_settings_of_a_list(text, settings, expected):
    assert (bare(text).settings, shown(bare(text))) == (settings, expected)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.html", "<h1>Pets</h1><ul><li>cat<li>dog</ul>"), ("a.md", "# Pets\n- cat\n- dog")],
)
def test_a_line_in_other_type_is_no_entry(name, text):
    assert bare(text, name)[:4] == (["cat", "dog"], {}, [], ("Title: Pets",))


def test_typed_words_are_never_labels_or_counts():
    listed = typed_words(["2", "Words: x", "guinea pig", "1. cat", "hen,owl", "dog = a  pal", "?"])
    assert shown(listed) == "2|Words x|guinea pig|cat|hen|owl|dog=a pal"
    assert listed.notes == [
        "read 'Words: x' as WORDS X, '1. cat' as CAT, 'hen,owl' as HEN and OWL, '?' as no word"
    ]


def test_only_a_long_plain_list_is_a_dictionary():
    words = [f"word{number}" for number in range(600)] + ["10th", "AT&T", "ice cream", "it's"]
    assert dictionary_words("\n".join(words)) == words
    assert dictionary_words("\n".join(words[:9])) is None
    assert dictionary_words("cat dog\n" * 600) is None
    for line in ("a, b", "a = b", "a - b", "- a", "1. a", "604", "a  b"):
        assert dictionary_words("\n".join([*words, line])) is None, line


def test_a_dictionary_or_a_bare_list_needs_no_layout():
    program = (
        "import sys; from wordsearch.inputs.lists.sources import list_source, lines_in\n"
        "list_source('cat\\n' * 600)(['CAT']), lines_in('cat, dog')\n"
        "sys.exit(any('inputs.layout' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
