"""Lists as teachers keep them: tables, headers, themes, headings and grammar. All model-written."""

import io
import json
import re
from pathlib import Path

import docx
import openpyxl
import pytest
from helpers import lists_in
from in_process import refusal, run

from wordsearch import PuzzleError, load, make, parse, solve
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.lists.sources import list_source
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.reader import settings_in

LISTS = Path(__file__).parents[1] / "lists"
CASES = [
    case | {"file": f"{folder}{case['file']}"}
    for folder in ("", "as-typed/")
    for case in json.loads((LISTS / folder / "cases.json").read_text(encoding="utf-8"))
]
GRID = "C A T S\nO X U X\nW P I G\n"


def shown(content, name="", columns=""):
    """Each list as `title> word=clue|word`, with `//` between lists."""
    lists = []
    for listed in lists_in(
        content, name, ReadOptions(columns=tuple(filter(None, columns.split(","))))
    ):
        title, grammar = settings_in(listed.settings).get("title"), dict(listed.grammar)
        words = [w + (f"[{grammar[w]}]" if w in grammar else "") for w in listed.words]
        clues = [f"={listed.clues[w]}" if w in listed.clues else "" for w in listed.words]
        lists.append((f"{title}> " if title else "") + "|".join(map(str.__add__, words, clues)))
    return " // ".join(lists)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_an_example(case, tmp_path):
    done = run("make", "-q", LISTS / case["file"], *case.get("args", []), "-o", tmp_path / "made")
    if "makes" not in case or (done.returncode and "says" in case):
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert re.search(case["says"], done.stderr) and not (tmp_path / "made").exists()
        return
    for wanted, path in zip(case["makes"], sorted(tmp_path.glob("made/*.txt")), strict=True):
        (made,) = load(path)
        grid, matches = made.puzzle.grid, solve(made.puzzle, "all").matches
        assert sorted({"".join(grid[r][c] for r, c in m.cells) for m in matches}) == sorted(
            set(wanted["words"])
        )
        assert "clues" not in wanted or sorted(clue for _, clue in made.clues) == wanted["clues"]
        assert made.puzzle.title == wanted.get("title", made.puzzle.title)


PAIRS = "cat=a pet|cow=it moos"
TABLES = [
    ("Mot;Définition\ncat;a pet\ncow;it moos", PAIRS),
    ("BEDEUTUNG,WORT\na pet,cat\nit moos,cow", PAIRS),
    ("Parola,Traduzione,Esempio\ncat,a pet,I see a cat\ncow,it moos,I see a cow", PAIRS),
    ("Nº,Palavra,Dica\n1,cat,a pet\n2,cow,it moos", PAIRS),
    ("Unnamed: 0,term,definition\n0,cat,a pet\n1,cow,it moos", PAIRS),
    ("Question,Answer\na pet,cat\nit moos,cow", PAIRS),
    ("Animal,What it is\nCat,A pet that purrs\nCow,It gives us milk",
     "Cat=A pet that purrs|Cow=It gives us milk"),
    ("Echo,What it sends back\nCow,It gives us milk",
     "Echo=What it sends back|Cow=It gives us milk"),
    ("Word,Clue\r\ncat,a pet, soft, small\r\ncow,it moos", "cat=a pet, soft, small|cow=it moos"),
    ("Word,Clue,Class\ncat,a pet, soft,noun\ncow,it moos,noun", "cat=a pet, soft|cow=it moos"),
    ("Word, Clue, Class\ncat, a pet, noun\ncow, it moos, noun", PAIRS),
    ("Riddle,A question\nCow,It gives us milk\nCat,A pet that purrs",
     "Riddle=A question|Cow=It gives us milk|Cat=A pet that purrs"),
    ("Element,Use\nIron,Making steel for bridges\nNeon,Lighting signs at night",
     "Iron=Making steel for bridges|Neon=Lighting signs at night"),
    ("prompt,response\na pet that purrs,cat\na pal that barks,dog",
     "cat=a pet that purrs|dog=a pal that barks"),
    ("Week,Words\n1,cat dog\n2,oak elm", "Week 1> cat|dog // Week 2> oak|elm"),
    ("Grade,Word\n3,cat\n3,dog\n4,oak", "Grade 3> cat|dog // Grade 4> oak"),
    ("Theme,Word\nPets,cat\npets.,dog\nTrees,oak\nTREES,elm", "Pets> cat|dog // Trees> oak|elm"),
    ("Chapter,Word\n1,cat\n2,oak\n4,elm\n4,ash", "cat|oak|elm|ash"),
    ("Word,Level\ncat,easy\noak,hard\ndog,easy", "easy> cat|dog // hard> oak"),
    ("Set,Spanish,English\n1,gato,cat\n2,olmo,elm", "Set 1> gato=cat // Set 2> olmo=elm"),
    ("Stage,Description\negg,laid\nlarva,hungry", "egg=laid|larva=hungry"),
    ("Term,Year,Meaning\ncat,1066,a pet\ncow,1492,it moos", PAIRS),
    ("Week,Words\n1,cat, dog\n2,oak, elm", "Week 1> cat|dog // Week 2> oak|elm"),
    ("No,Word,Clue\n1,cat, a pet\n2,cow, it moos", PAIRS),
    ("Word,Clue\ncat,a pet\ncow,it moos\nTest on Friday!,", PAIRS),
    ("Spellings\ncat\ncow", "Spellings> cat|cow"),
    ("Front,Back\ncat,a pet\ncow,it moos", PAIRS),
    ("Animal,Description\ncat,a pet\ncow,it moos", PAIRS),
    ("Word class,Key word,Meaning\nnoun,cat,a pet\nnoun,cow,it moos", PAIRS),
    ("Spanish word,English word\ncat,a pet\ncow,it moos", PAIRS),
    ("Deutsch,Englisch,Französisch\ncat,a pet,chat\ncow,it moos,vache", PAIRS),
    ("Word,Clue,,Word,Clue\ncat,a pet,,cow,it moos", PAIRS),
    ("Clue 1,Word 1,Clue 2,Word 2\na pet,cat,it moos,cow", PAIRS),
    (",,\n,Word,Clue\n,cat,a pet\n,,\n,Word,Clue\n,cow,it moos", PAIRS),
    ("Farm,\nName: ____,Date: ____\nWord,Clue\ncat,a pet\ncow,it moos", f"Farm> {PAIRS}"),
    ("Word,Clue\ncat,\ncow,it moos\n,a stray", "cat|cow=it moos a stray"),
    ("Word,Clue\nterm,meaning\nanswer,a reply", "term=meaning|answer=a reply"),
    ("Word,Clue\nEnergy,E = mc2\nnoon,12:00", "Energy=E = mc2|noon=12:00"),
    ("Week,Word\n1,cat\n,cow\n2,oak\n2,elm", "Week 1> cat|cow // Week 2> oak|elm"),
    ("Word,Topic\ncat,Pets\noak,Trees\ndog,Pets", "Pets> cat|dog // Trees> oak"),
    ("Term,Week,Word\nFall,1,cat\nFall,2,oak", "Week 1> cat // Week 2> oak"),
    ("Week,Topic,Words\n1,Pets,\"cat, dog\"\n2,Trees,\"oak, elm\"",
     "Week 1: Pets> cat|dog // Week 2: Trees> oak|elm"),
    ('Week,Words\n1,"cat\ndog\nhen\nox\nyak"\n2,oak',
     "Week 1> cat|dog|hen|ox|yak // Week 2> oak"),
    ("Week 1,Week 2\ncat,oak\ndog,elm\nhen,", "Week 1> cat|dog|hen // Week 2> oak|elm"),
    ("Week 1,cat,dog,hen\nWeek 2,oak,elm,ash", "Week 1> cat|dog|hen // Week 2> oak|elm|ash"),
    ("Word,Clue\nUnit 1,\ncat,a pet\nUnit 2,\noak,a tree",
     "Unit 1> cat=a pet // Unit 2> oak=a tree"),
    ("Pets,\nWord,Clue\ncat,a pet\n,\nTrees,\nWord,Clue\noak,a tree",
     "Pets> cat=a pet // Trees> oak=a tree"),
    ("Wörter,Übersetzungen\ncat,a pet\ncow,it moos\nTotal: 2,", PAIRS),
    ("Japanese,English\ncat,a pet\ncow,it moos", PAIRS),
    ("run,v.,to go fast\nred,adj.,as blood is", "run=to go fast|red=as blood is"),
    ("1,cat\n2,cow\n3,hen", "cat|cow|hen"),
    ("It is a pet,cat\nIt gives us milk,cow", "cat=It is a pet|cow=It gives us milk"),
    ("Beast,What it does\ncat,purrs on a lap\ncow,gives us milk",
     "cat=purrs on a lap|cow=gives us milk"),
    ("cat,dog,hen\nowl,yak,emu", "cat|dog|hen|owl|yak|emu"),
    ("cat,dog,hen,owl", "cat|dog|hen|owl"),
    ("Word bank,\ncat,dog\nhen,owl", "cat|dog|hen|owl"),
    ("word\ncat\ncow", "cat|cow"),
    ("Animals\ncat\ncow", "Animals> cat|cow"),
    ('German,English\n"der Hund, -e",dog\n(to) run,laufen', "der Hund[, -e]=dog|run[ (to)]=laufen"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), TABLES)
def test_a_table(text, expected):
    assert shown(text, "a.csv") == expected


TWO = "Pets> cat|dog // Trees> oak|elm"
WEEKS = "Week 1> cat|dog // Week 2> oak|elm"
TEXTS = [
    ("Term,Definition\ncat,a pet\ncow,it moos", PAIRS),
    ("Word, Clue\ncat, a pet\ncow, it moos", PAIRS),
    ("Word    Meaning\ncat     a pet\ncow     it moos", PAIRS),
    ("| # | Clue | Word |\n|-|-|-|\n| 1 | a pet | cat |\n| 2 | it moos | cow |", PAIRS),
    ("Farm animals\ncat - a pet\ncow - it moos", f"Farm animals> {PAIRS}"),
    ("# Year 3\n## Pets\n- cat\n- dog\n## Trees\n- oak\n- elm", TWO),
    ("Pets\ncat\ndog\n\nTrees\noak\nelm", TWO),
    ("Pets\n\ncat\ndog\n\nTrees\n\noak\nelm", TWO),
    ("Pets\n1. cat\n2. dog\n\nTrees\n1. oak\n2. elm", TWO),
    ("[Pets]\ncat\ndog\n[Trees]\noak\nelm", TWO),
    ("cat, a pet that purrs\ncow, it gives milk, and moos",
     "cat=a pet that purrs|cow=it gives milk, and moos"),
    ("cat, great white shark, dog, hen", "cat|great white shark|dog|hen"),
    ("== Pets ==\ncat\ndog\n--- Trees ---\noak\nelm", TWO),
    ("UNIT ONE\nCAT\nDOG\nUNIT TWO\nOAK\nELM", "UNIT ONE> CAT|DOG // UNIT TWO> OAK|ELM"),
    ("cat - a pet\ncow - it moos\n\nThanks, Mrs Patel", PAIRS),
    ("abate (v.) to lessen\nsalle (f) de bains", "abate[ (v.)]=to lessen|salle de bains[ (f)]"),
    ("1. gato (m) = cat\n2. abate (v): to lessen", "gato[ (m)]=cat|abate[ (v)]=to lessen"),
    ("a) gato (m) = cat\nb) vaca (f) = cow", "gato[ (m)]=cat|vaca[ (f)]=cow"),
    ("(a) cat (b) dog\n(c) hen (d) owl", "cat|dog|hen|owl"),
    ("Set 1\ncat\ndog\nPart II\noak\nelm", "Set 1> cat|dog // Part II> oak|elm"),
    ("Day 1 - cat, dog, hen\nDay 2 - Trees\noak", "Day 1> cat|dog|hen // Day 2 - Trees> oak"),
    ("Year 1\ncat\ndog\nYear 2\noak\nelm", "Year 1> cat|dog // Year 2> oak|elm"),
    ("Week 1\nMay\nJune\nList 2\nJuly\nAugust", "Week 1> May|June // List 2> July|August"),
    ("cat -> a pet\ncow => it moos", PAIRS),
    ("cat\na pet that purrs\n\ndog\na pal that barks", "cat=a pet that purrs|dog=a pal that barks"),
    ("cat\nbig bad wolf\ndog\ngreat white shark", "cat|big bad wolf|dog|great white shark"),
    ("Week 1\nwords with short a\ncat\nhat", "Week 1> cat|hat"),
    ("Week 1\nwords\nbirds", "Week 1> words|birds"),
    ("Pets: cat, dog\nTrees: oak, elm", TWO),
    ("Title: Pets\ncat\ndog\n\nTitle: Trees\noak\nelm", TWO),
    ("MONDAY\ncat\ndog\nTUESDAY\noak\nelm", "MONDAY> cat|dog // TUESDAY> oak|elm"),
    ("Week 1\ncat\ndog\nWeek 2\noak\nelm", WEEKS),
    ("Spelling words for Year 3\n\nWeek 1:\ncat, dog\n\nWeek 2:\noak, elm", WEEKS),
    ("Week 1: cat, dog, hen\nWeek 2: oak, elm, ash", "Week 1> cat|dog|hen // Week 2> oak|elm|ash"),
    ("Unit 3: Rocks\nCHALK\nSLATE", "Unit 3: Rocks> CHALK|SLATE"),
    ("Leçon 4\nchat\nchien", "Leçon 4> chat|chien"),
    ("Ocean Animals\nwhale\ncrab", "Ocean Animals> whale|crab"),
    ("Year Two\nAutumn Term\n\nWeek 1\ncat\ndog\nPage 1\nWeek 2\noak\nelm\nGood luck!", WEEKS),
    ("Pets\n- cat\n- dog\nTrees\n- oak\n- elm", TWO),
    ("Tiere\nder Hund\ndie Kuh\n\nFarben\nrot\nblau",
     "Tiere> der Hund|die Kuh // Farben> rot|blau"),
    ("der Hund\nlaufen\nrot", "der Hund|laufen|rot"),
    ("7th Grade Vocabulary\ncat\ndog", "7th Grade Vocabulary> cat|dog"),
    ("#separator:tab\n#html:false\nhen\tIt lays eggs", "hen=It lays eggs"),
    ("1. cat   3. oak\n2. dog   4. elm", "cat|oak|dog|elm"),
    ("SPACE\nrocket\nNASA\norbit", "SPACE> rocket|NASA|orbit"),
    ("run\t1. to go fast\nhop\t1. to jump up", "run=1. to go fast|hop=1. to jump up"),
    ("1. Pets\n- cat\n- dog\n2. Trees\n- oak\n- elm", TWO),
    ("1. Pets\n- cat\n- dog", "Pets> cat|dog"),
    ("Nature\nA. Pets\ncat\ndog\nB. Trees\noak\nelm\nash", f"{TWO}|ash"),
    ("I. Pets\n  a. cat\n  b. dog\n\nII. Trees\n  a. oak\n  b. elm", TWO),
    ("- Pets\n  - cat\n  - dog\n- Trees\n  - oak\n  - elm", TWO),
    ("1. May\n2. cat\n3. dog\n4. June\n5. oak\n6. elm", "May|cat|dog|June|oak|elm"),
    ("1) Cat\n2. Dog\n3. Hen", "Cat|Dog|Hen"),
    (" * Cat\n- Dog\n- Hen", "Cat|Dog|Hen"),
    ("T. Rex\nRaptor\nDodo", "T. Rex|Raptor|Dodo"),
    ("1. Cat\n- a pet that purrs\n2. Cow\n- it gives us milk",
     "Cat=a pet that purrs|Cow=it gives us milk"),
    ("Pets\ncat\ndog\nTrees\noak\nelm", TWO),
    ("Nature\n\nPets\ncat\ndog\nTrees\noak\nelm", TWO),
    ("Pets\ncat: a\ndog: b\nTrees\noak: c\nelm: d\nash: e",
     "Pets> cat=a|dog=b // Trees> oak=c|elm=d|ash=e"),
    ("Our words\ncat\ndog\nMay\noak\nelm", "Our words> cat|dog|May|oak|elm"),
    ("Sea Life\ncod\neel\nray\ncrab\nNemo", "Sea Life> cod|eel|ray|crab|Nemo"),
    ("Week 1\nCat\nDog\n\nReview 12\nOak\nElm", "Week 1> Cat|Dog // Review 12> Oak|Elm"),
    ("Week 1\ncat\ndog\n\nReview\noak\nelm", "Week 1> cat|dog // Review> oak|elm"),
    ("Third Grade\nWeek 1\ncat\ndog\nThird Grade\nWeek 2\noak\nelm",
     "Third Grade: Week 1> cat|dog // Third Grade: Week 2> oak|elm"),
    ("Grade 3\nPets\ncat\ndog\n\nGrade 3\nTrees\noak\nelm",
     "Grade 3: Pets> cat|dog // Grade 3: Trees> oak|elm"),
    ("el perro / the dog\nla vaca / the cow", "el perro=the dog|la vaca=the cow"),
    ("cat / dog\nhen", "cat|dog|hen"),
    ("alto/a\nbajo/a", "alto[/a]|bajo[/a]"),
    ("hola\nadiós\n¿Cómo estás?", "hola|adiós|¿Cómo estás?"),
    ("Hello!\nStop!\nNice to meet you!", "Hello!|Stop!|Nice to meet you!"),
    ("1. cat\n2. dog\n3. Lord of the Rings", "cat|dog|Lord of the Rings"),
    ("Week 1\n\nMay\ncat\ndog", "Week 1> May|cat|dog"),
    ("Week 1\nCat\nDog\n\nHen\nOwl\nYak", "Week 1> Cat|Dog|Hen|Owl|Yak"),
    ("Week 1\ncat\ndog\n\nReview\noak\nelm\n\nWeek 2\nox\nyak",
     "Week 1> cat|dog // Review> oak|elm // Week 2> ox|yak"),
    ("Pets\n\nCat\nDog", "Pets> Cat|Dog"),
    ("Pets\ncat, dog, hen", "Pets> cat|dog|hen"),
    ("PETS\nCAT\tDOG\tHEN\nOWL", "PETS> CAT|DOG|HEN|OWL"),
    ("Our words\nPets\n- Cat\n- Dog", "Our words> Cat|Dog"),
    ("- cat\n- dog\nTrees\n- oak\n- elm", "cat|dog // Trees> oak|elm"),
    ("ICE CREAM\nCAKE\nPIE", "ICE CREAM|CAKE|PIE"),
    ("Farm:\n\nPets\ncat\ndog\nTrees\noak\nelm", TWO),
    ("Pets\nCat - a\nDog - b\nTrees\nOak - c\nElm - d",
     "Pets> Cat=a|Dog=b // Trees> Oak=c|Elm=d"),
    ("May\nJune\ncat\ndog\nJuly\nMarch\nApril\noak\nelm",
     "May|June|cat|dog|July|March|April|oak|elm"),
    ("Cat\nIce cream\nTest on Friday!", "Cat|Ice cream"),
    ("Cat\nIce cream\nGood luck!", "Cat|Ice cream"),
    ("Hund = a dog\nRote Bete = beet\nViel Erfolg!", "Hund=a dog|Rote Bete=beet"),
    ("1\ncat\n2\ndog", "cat|dog"),
    ("big bad wolf\nthe three little pigs\nred hen\njack and the beanstalk",
     "big bad wolf|the three little pigs|red hen|jack and the beanstalk"),
    ("cat\ndog\nTest on Friday", "cat|dog"),
    ("- Cat\n- Dog\nHomework Due Monday", "Cat|Dog"),
    ("Jaws\nFrozen\nMamma Mia!", "Jaws|Frozen|Mamma Mia!"),
    ("Pets\ncat\ndog\nTrees\noak\nelm\nash", f"{TWO}|ash"),
    ("Spelling test\nMay\ncat\ndog\nJune\noak", "Spelling test> May|cat|dog|June|oak"),
    ("DNA\ngene\ncell", "DNA|gene|cell"),
    ("Holi\nDiwali\nJuly 4th\nEid", "Holi|Diwali|July 4th|Eid"),
    ("Sea Life\n3 March 2025\ncod\neel", "Sea Life> cod|eel"),
    ("Oak High\n2 Elm Road\nDear parents,\ncat\ndog\nHave a lovely weekend,\nMiss Li", "cat|dog"),
    ("cat, dog, hen\n\nCheers,\nTom Li\tHead of Art\nTel: 01632 960123", "cat|dog|hen"),
    ("hiya can u make one, the words are cat, dog, hen, owl\nthanks xx", "cat|dog|hen|owl"),
    ("Look, say, cover, write and check each word.\ncat\ndog", "cat|dog"),
    ("Math: Our test is on Monday.\nSpelling: cat, dog, hen, owl\nArt: Bring a box.\nMs. Li",
     "cat|dog|hen|owl"),
    ("Spelling words: 1. coin 2. toy 3. oil", "Spelling words> coin|toy|oil"),
    ("Sports words: relay | long jump | medal", "Sports words> relay|long jump|medal"),
    ("cat\ndog*\n\n* = harder", "cat|dog"),
    ("🎆 Bonfire Night 🎆\n• rocket\n• guy\n• fire", "Bonfire Night 🎆> rocket|guy|fire"),
    ("Life Cycles | Grade 3 Science\n\negg\npupa\nlarva",
     "Life Cycles Grade 3 Science> egg|pupa|larva"),
    ("Karma\n    - deeds\nLotus\n    - a flower\nSangha\n    - monks",
     "Karma=deeds|Lotus=a flower|Sangha=monks"),
    ("Source: where it begins\nDelta: where it ends\nBank: its side",
     "Source=where it begins|Delta=where it ends|Bank=its side"),
    ("hace sol (it is sunny)\nhace frío (it is cold)\nnieva (it snows)",
     "hace sol[ (it is sunny)]|hace frío[ (it is cold)]|nieva[ (it snows)]"),
    ("Topic: Pets\ncat\ndog", "Pets> cat|dog"),
    ("Name: ________  Date: ______\n\ncat\ndog", "cat|dog"),
    ("February\nbecause\nfriend", "February|because|friend"),
    ("rocket\nNASA\norbit\nmoon", "rocket|NASA|orbit|moon"),
    ("New York\nBoston\nDenver", "New York|Boston|Denver"),
    ("Cat\n\nDog\n\nHen", "Cat|Dog|Hen"),
    ("cat\ndog: a pal\nhen", "cat|dog=a pal|hen"),
    ("cat, dog, hen\nowl, yak, emu", "cat|dog|hen|owl|yak|emu"),
    ("gato (m) - cat\nvaca (f): cow", "gato[ (m)]=cat|vaca[ (f)]=cow"),
    ("gato (m)\nder Hund, -e\nami(e)\nhen (a bird)",
     "gato[ (m)]|der Hund[, -e]|ami[(e)]|hen[ (a bird)]"),
    ("der Lehrer, - = teacher\nbueno, -a = good (not bad)",
     "der Lehrer[, -]=teacher|bueno[, -a]=good (not bad)"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), TEXTS)
def test_a_text(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize("listed", ["cat\ndog", "Cat\nDog", "1. CAT\n2. DOG", "cat: Run!\nox: b"])
@pytest.mark.parametrize(
    "remark",
    ["Test on Friday!", "Good luck!\nMrs Patel", "Thanks,\nMr Li", "Learn them at home, please!"],
)
def test_a_closing_remark_is_left_out_and_named(listed, remark):
    (read,) = lists_in(f"{listed}\n{remark}")
    assert read.words == lists_in(listed)[0].words
    assert remark[:6] in read.notes[-1]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("please\nsorry\n{}", "Thank you"),
        ("Week 1\ncat\ndog\n{}\noak\nelm", "Review 1"),
        ("Week 1\nsun\nmoon\n{}\nstar\nsky", "Apollo 11"),
        ("{}\nMoat\nKeep\nTurret\nTower", "Castles and Knights"),
        ("NAIDOC Week\n\n{}\nDreaming\nPeople\nLand", "Country"),
        ("{}\nDiwali\nEid\nHalloween", "Easter"),
        ("{}\nDog - a pal", "Cat"),
    ],
)
def test_a_doubtful_line_is_refused_with_three_cures_that_work(text, line):
    with pytest.raises(PuzzleError, match=f"found '{line}'; put = after .* or : .* delete it"):
        shown(text.format(line))
    words = {}
    for cured in f"{line} =", f"{line}:", "":
        words[cured] = [word for each in lists_in(text.format(cured)) for word in each.words]
    assert words[f"{line}:"] == words[""] != words[f"{line} ="]
    assert sorted(words[f"{line} ="]) == sorted([*words[""], line])


def test_words_inside_a_sentence_are_never_dropped_unseen():
    text = "Could you please make one of these{}cat, dog, hen, owl, yak, emu, elk\nox\nram"
    with pytest.raises(PuzzleError, match="put them on a line of their own"):
        shown(text.format(" for us "))
    with pytest.raises(PuzzleError, match="put them on a line of their own"):
        shown("The words for this week are cat, dog, hen, owl, yak, emu and elk.\nBest,\nJo")
    assert shown(text.format(" for us:\n")) == "cat|dog|hen|owl|yak|emu|elk|ox|ram"


def test_two_words_before_one_clue_are_refused_with_cures_that_work():
    with pytest.raises(PuzzleError, match="found 'big, large'; give each a line, put all but"):
        shown("big, large = grande\ncat = gato")
    assert shown("big = grande\nlarge = grande") == "big=grande|large=grande"
    assert shown("big (large) = grande") == "big[ (large)]=grande"
    assert shown("big large = grande") == "big large=grande"


def test_a_first_line_that_is_the_name_of_its_file():
    assert shown("pirates\nparrot\nplank", "01 pirates.txt") == "pirates> parrot|plank"
    assert shown("Castles and Knights\nMoat\nKeep\nTurret\nTower", "castles.txt").startswith(
        "Castles and Knights> "
    )
    with pytest.raises(PuzzleError, match="found 'dog'"):
        shown("dog\ncat\nhen", "dog.txt")


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("perro,dog\ngato,cat", "word,clue"),
        ("perro, dog\ngato, cat\nvaca, cow", "word,clue"),
        ("1,perro,dog\n2,gato,cat", "skip,word,clue"),
        ("perro,dog,gato,cat\nvaca,cow,oca,goose", "word,clue"),
        ("perro,dog,noun\ngato,cat,noun", "word,clue"),
        ("Birds,Trees,Fish\nRobin,Oak,Cod\nWren,Elm,Eel", "word,clue"),
        ("Birds,Trees,Fish\nrobin,oak,cod\nwren,elm,eel", "word,clue"),
    ],
)
def test_a_table_that_reads_two_ways_is_refused_with_cures_that_work(name, text, cure):
    with pytest.raises(PuzzleError, match=rf"--columns {cure}.* --columns words") as caught:
        shown(text, name)
    for columns in re.findall(r"--columns ([a-z,]*[a-z])", str(caught.value)):
        assert shown(text, name, columns)


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("Word,Clue\ncat,pet", "clue,word", "pet=cat"),
        ("Pets,x,cat\nTrees,y,oak", "theme,skip,word", "Pets> cat // Trees> oak"),
        ("cat,pet,,oak,tree", "word,clue,skip,word,clue", "cat=pet|oak=tree"),
        ("cat,pet,,oak,tree", "word,clue,word,clue", "cat=pet|oak=tree"),
        ("Beast,Sound\ncat,purr\ncow,moo", "word,clue", "cat=purr|cow=moo"),
        ("perro = dog\ngato = cat", "clue,word", "dog=perro|cat=gato"),
        ("pets,trees\ncat,oak\ndog,", "lists", "pets> cat|dog // trees> oak"),
    ],
)
def test_columns_says_what_each_is(text, columns, expected):
    assert shown(text, "a.csv", columns) == expected


@pytest.mark.parametrize("titles", ["Unit 1,,Unit 2,", "Pets,,Trees,"])
def test_titled_tables_side_by_side_are_refused_and_not_merged(titles):
    with pytest.raises(PuzzleError, match="found tables side by side"):
        shown(f"{titles}\nWord,Clue,Word,Clue\ncat,a pet,oak,a tree", "a.csv")


def test_each_sheet_is_a_list_under_its_heading_or_else_its_name():
    pets, trees = [["cat"], ["dog"]], [["oak"], ["elm"]]
    assert shown(workbook(Pets=pets, Sheet2=[["Trees"], [], *trees]), "a.xlsx") == TWO
    read_me = [["Type one word in each row of a sheet."]]
    assert shown(workbook(Help=read_me, Pets=pets, Trees=trees), "a.xlsx") == TWO
    same = workbook(May=[["Our words"], *pets], June=[["Our words"], *trees])
    assert shown(same, "a.xlsx") == "May: Our words> cat|dog // June: Our words> oak|elm"
    assert shown(workbook(Feuil1=pets), "a.xlsx") == "cat|dog"


def test_a_word_file_of_headed_tables():
    document = docx.Document()
    for title, row in ("Pets", ["cat", "a pet"]), ("Trees", ["oak", "a\ntree"]):
        document.add_heading(title, 2)
        table = document.add_table(2, 2)
        for cell, text in zip(table._cells, ["Word", "Meaning", *row], strict=True):
            cell.text = text
    document.save(file := io.BytesIO())
    assert shown(file.getvalue(), "a.docx") == "Pets> cat=a pet // Trees> oak=a tree"


def test_a_pdf_table_with_a_wrapped_clue_and_an_empty_cell():
    import typst

    source = """= Farm
    #table(columns: (1cm, 3cm, 3cm), [*No.*], [*Word*], [*Meaning*],
    [1], [cat], [a small pet that purrs on a lap], [], [cow], [it moos])"""
    expected = "Farm> cat=a small pet that purrs on a lap|cow=it moos"
    assert shown(typst.compile(source.encode()), "a.pdf") == expected


@pytest.mark.parametrize("count", [30, 250])
def test_many_lessons_are_no_dictionary(count):
    words = [f"ab{letter}" for letter in "cdefghijklmnopqrstuv"]
    lessons = [[f"Lesson {number + 1}", *words] for number in range(count)]
    lists = lists_in("\n".join(map("\n".join, lessons)))
    assert [each.words for each in lists] == [lesson[1:] for lesson in lessons]


@pytest.mark.parametrize(
    "table",
    [
        "Term,Definition\ncat,pig\ncow,it moos",
        "Theme,Clue,Word\nFarm,pig,cat\nFarm,it moos,cow",
        "Farm words\n\nNo.\tWord\tType\tMeaning\n1\tcat\tnoun\tpig\n2\tcow\tnoun\tit moos",
    ],
)
def test_a_header_holds_for_words_and_beside_a_grid(table, tmp_path):
    assert list_source(table)(["CATS", "OXUX", "WPIG"])[:2] == (
        ["cat", "cow"],
        {"cat": "pig", "cow": "it moos"},
    )
    (tmp_path / "a.txt").write_text(f"{GRID}\n{table}")
    assert load(tmp_path / "a.txt")[0].clues == (("CAT", "pig"), ("COW", "it moos"))


def test_a_table_level_with_its_grid_and_a_bank_that_looks_like_a_header():
    table = ["Word,Class,Clue", "cat,noun,a pet", "cow,noun,it moos"]
    rows = [
        [*row.split(), None, *cells.split(",")]
        for row, cells in zip(GRID.splitlines(), table, strict=True)
    ]
    assert read_puzzles(workbook(A=rows), "a.xlsx")[0].clues == (
        ("CAT", "a pet"),
        ("COW", "it moos"),
    )
    bank = "W O R D\nC L U E\nC A T S\n\nWORD\tCLUE\nCAT\tCATS\n"
    assert parse(bank).words == ("WORD", "CLUE", "CAT", "CATS")


def test_columns_is_a_shared_flag_and_a_keyword(tmp_path):
    grid, pairs, both = (tmp_path / name for name in ("grid.txt", "pairs.csv", "both.txt"))
    grid.write_text(GRID)
    pairs.write_text("cat,pig\ncow,ox")
    both.write_text(f"{GRID}\ncat\tpig\ncow\tox")
    assert load(grid, words=pairs, columns="clue,word")[0].puzzle.words == ("PIG", "OX")
    assert load(both, columns=["clue", "word"])[0].puzzle.words == ("PIG", "OX")
    assert run("convert", grid, "-w", pairs, "--columns", "word,clue").stdout.endswith("COW = ox\n")
    assert make(pairs, columns="word,clue").clues == (("CAT", "pig"), ("COW", "ox"))
    assert "found 'clue'" in refusal("make", pairs, "--columns", "clue")
    with pytest.raises(ValueError, match="found 'words,clue'"):
        make(pairs, columns="words,clue")


def test_the_library_makes_one_list_and_never_merges_several():
    with pytest.raises(PuzzleError, match="expected one list, found 2"):
        make(LISTS / "theme-column.csv")
    assert make(LISTS / "title-above-the-header.xlsx").puzzle.title == "Unit 3: Rocks"


def test_every_list_of_a_file_is_avoided(tmp_path):
    (tmp_path / "a.txt").write_text("Boys:\nbob\nGirls:\npig\n")
    assert "PIG" in run("check", "--avoid", tmp_path / "a.txt", stdin=f"3 4\n{GRID}CAT\n").stdout


@pytest.mark.parametrize(
    ("flags", "printed"),
    [([], ["PORTE (f)", "DER HUND, -e"]), (["--lowercase"], ["porte (f)", "der Hund, -e"])],
)
@pytest.mark.parametrize("clue", ["", " = a thing"])
def test_grammar_is_printed_but_not_hidden(flags, printed, clue, tmp_path):
    run("make", f"porte (f){clue}", f"der Hund, -e{clue}", "-o", "a.txt", cwd=tmp_path)
    run("convert", "a.txt", "-o", "b.txt", cwd=tmp_path)
    run("sheet", "a.txt", "--pages", "both", *flags, "-o", "a.html", cwd=tmp_path)
    run("sheet", "b.txt", "--list", "words", "--pages", "puzzle", "-o", "b.pdf", cwd=tmp_path)
    assert all(text in (tmp_path / "a.html").read_text(encoding="utf-8") for text in printed)
    for name in "a.txt", "b.txt", "b.pdf":
        (read,) = load(tmp_path / name)
        assert dict(read.grammar) == {"PORTE": " (f)", "DER HUND": ", -e"}
        assert (len(read.listed), solve(read).missing) == (2, ())


def test_a_stated_title_wins_over_the_heading_of_one_list_but_not_of_several():
    (listed,) = lists_in("Title: Farm\nPets:\ncat")
    assert (listed.settings, listed.notes) == (
        ("Title: Farm",),
        ["skipped, as not entries: 'Pets'"],
    )
    assert shown("Title: Farm\nPets:\ncat\ndog\nTrees:\noak\nelm") == TWO


def test_smaller_type_is_a_footer():
    import typst

    source = b"cat \\ dog \\ hen \\ #text(7pt)[Oak School] \\ owl"
    assert shown(typst.compile(source), "a.pdf") == "cat|dog|hen|owl"


def test_a_bold_header_holds_beside_a_grid():
    grid = "".join("<tr><td>" + "<td>".join(row.split()) for row in GRID.splitlines())
    head = "<tr><td><b>Clue</b><td><b>Word</b>"
    page = f"<table>{grid}</table><table>{head}<tr><td>pig<td>cats<tr><td>tux<td>cow</table>"
    assert read_puzzles(page, "a.html")[0].clues == (("CATS", "pig"), ("COW", "tux"))


def test_the_puzzles_of_one_file_are_named_by_their_themes(tmp_path):
    run("make", LISTS / "theme-column.csv", "-o", tmp_path / "set")
    names = sorted(path.name for path in tmp_path.glob("set/*.txt"))
    assert names == ["puzzle-01-Birds.txt", "puzzle-02-Trees.txt"]


def test_labels_that_repeat_are_refused_and_not_hidden():
    with pytest.raises(PuzzleError, match="found the label 'Q' again and again"):
        shown("Q: a pet\nA: cat\nQ: it moos\nA: cow")
    assert shown("bat: it flies\nbat: it hits\ncat: a pet").endswith("|cat=a pet")
