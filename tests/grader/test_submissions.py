"""Untidy work is built and run as a person would. It is model-written and model-labelled."""

import io
import json
import shutil
import tarfile
import zipfile

import pytest
from helpers import text_of
from in_process import refusal
from marking import CLASS, RIGHT_C, class_of, marked, needs_tools, zipped

pytestmark = needs_tools
UNTIDY = CLASS / "untidy"
JHU_C = text_of(UNTIDY / "jhu" / "reads-only-one-word" / "word_search.c").replace(
    "if (scanf", "while (scanf"
)
RIGHT_PY = text_of(CLASS / "grinnell" / "right_stdin.py")
WORD = 'scanf("%255s", word) == 1'


@pytest.mark.parametrize("assignment", ["jhu", "grinnell"])
def test_each_total_is_fair(tmp_path, assignment):
    rows, _ = marked(UNTIDY / assignment, tmp_path / "marks", assignment=assignment)
    for case in json.loads(text_of(UNTIDY / "cases.json")):
        tool = case.get("needs", "make" if "makefile" in case["student"] else "cc")
        if case["assignment"] == assignment:
            total = rows[case["student"]]["total"]
            if case["lowest"] is None or not shutil.which(tool):
                assert total == "", case
            else:
                assert case["lowest"] <= int(total) <= case["highest"], case


def page_of(tmp_path, files, assignment="grinnell"):
    folder = class_of(tmp_path, {f"one/{name}": text for name, text in files.items()})
    marked(folder, tmp_path / "marks", assignment=assignment)
    return text_of(tmp_path / "marks" / "one.txt")


@pytest.mark.parametrize(
    ("right", "wrong", "total", "says"),
    [
        ("", "", 20, "Run as: ./a.out"),
        ("if (length == 0) break;", "", 19, "unless the empty line"),
        ("fopen(argv[1]", 'fopen("grid.txt"', 18, "a file of a fixed name"),
        (WORD, f"{WORD} && getchar() != EOF", 19, "at the very end of the input"),
        ("while (scanf", "if (scanf", 18, "more than one word"),
        (WORD, 'scanf(" %255[^\\n]", word) == 1', 19, "a line has several words"),
        (WORD, "argc-- > 2 && strcpy(word, argv[2])", 18, "a word as its argument"),
        ("if (!file) return", 'if (!file) return puts("Grid file failed to open."), fclose(file),',
         19, "It crashes when the file cannot be opened"),
        ("    return 0;\n}", "    return *(volatile int *) 0;\n}", 19, "It crashes or hangs"),
        (WORD, f"{WORD} || 1", 19, "It crashes or hangs"),
    ],
)  # fmt: skip
def test_one_mistake_has_one_charge_and_its_true_cause(tmp_path, right, wrong, total, says):
    assert right in JHU_C
    page = page_of(tmp_path, {"main.c": JHU_C.replace(right, wrong)}, "jhu")
    assert f"total: {total} of 20" in page and says in page
    assert page.count("(lost ") == (total < 20)


@pytest.mark.parametrize(
    ("before", "total", "says"),
    [
        ("sys.stdin = open(sys.argv[1])", 19, "named as its argument"),
        ("sys.stdin = open('puzzle.txt')", 19, "a file of a fixed name"),
        ("sys.stdin = open(input('File: '))", 19, "the name of a file"),
        ("sys.stdin = io.StringIO('\\n'.join(iter(input, '')))", 20, "an empty line follows"),
    ],
)
def test_a_slip_about_input_is_charged_once(tmp_path, before, total, says):
    page = page_of(tmp_path, {"solver.py": f"import io, sys\n{before}\n{RIGHT_PY}"})
    assert f"total: {total} of 21" in page and says in page and page.count("(lost ") == 1


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"main.c": RIGHT_C, "main_old.c": "int main(void) { }"}, "./main.c -lm"),
        ({"main.c": "int main(void) { }", "second try.c": RIGHT_C}, "'./second try.c'"),
        ({"a.c": RIGHT_C, "Makefile": "all:\n\tfalse\n"}, "Makefile failed"),
        ({"a.c": RIGHT_C, "a.o": "stale", "Makefile": "a: a.o\n"}, "Run as: ./a"),
        ({"hw/src/-a.c": RIGHT_C, "hw/notes.txt": ""}, "./src/-a.c"),
    ],
)
def test_the_program_is_found_among_the_files(tmp_path, files, says):
    page = page_of(tmp_path, files)
    assert "total: 21 of 21" in page and says in page


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"a.py": "print("}, "SyntaxError"),
        ({"a.py": "import lost_helper", "b.py": ""}, "lost_helper"),
        ({"a.zip": "PK, and no more"}, "unpack it yourself"),
    ],
)
def test_work_that_cannot_start_has_no_marks(tmp_path, files, says):
    page = page_of(tmp_path, files)
    assert "total:" not in page and says in page


def test_a_stated_command_runs_whatever_build_makes_it(tmp_path):
    files = {"one/b.c": RIGHT_C, "one/Makefile": "b:\n", "two.c": RIGHT_C}
    rows, _ = marked(class_of(tmp_path, files), tmp_path / "marks", "--run", "./a.out")
    assert [row["total"] for row in rows.values()] == ["21", "21"]


GRADESCOPE = """---
submission_7:
  :submitters:
  - :name: 'Ann O''Day'
    :sid: '1'
  - :name: Bo/Li
  :history:
  - :submitters:
    - :name: Someone Else
"""
HEADER, SOLVER = '#include "all.h"\n', zipped({"hw/a.c": RIGHT_C})


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"dayann_41_801_a.c": HEADER, "dayann_41_802_all-1.h": RIGHT_C,
          "libo_LATE_42_803_hw.zip": SOLVER, "libo_43_804_a.c": RIGHT_C},
         ["dayann", "libo (42)", "libo (43)"]),
        ({"Ann Day_41_assignsubmission_file/hw.zip": SOLVER}, ["Ann Day"]),
        ({"Ann Day_41_assignsubmission_file_a.c": HEADER,
          "Ann Day_41_assignsubmission_file_all.h": RIGHT_C}, ["Ann Day"]),
        ({"export/submission_7/a.c": RIGHT_C, "export/submission_metadata.yml": GRADESCOPE},
         ["Ann O'Day", "Bo_Li"]),
        ({"cs_220_3_ann.c": RIGHT_C, "cs_220_3_bo.c": RIGHT_C}, ["cs_220_3_ann", "cs_220_3_bo"]),
        ({"class/ann/a.c": RIGHT_C, "class/bo.zip": SOLVER, "__MACOSX/class/._bo.zip": ""},
         ["ann", "bo"]),
    ],
)  # fmt: skip
def test_a_download_is_taken_as_it_comes(tmp_path, files, students):
    (tmp_path / "all.zip").write_bytes(zipped(files))
    rows, _ = marked(tmp_path / "all.zip", tmp_path / "marks")
    assert {name: row["total"] for name, row in rows.items()} == dict.fromkeys(students, "21")


def test_unpacking_is_bounded_and_stays_inside(tmp_path):
    folder, outside = class_of(tmp_path, {}), tmp_path / "outside.c"
    link = zipfile.ZipInfo("a.c")
    link.external_attr = 0o120777 << 16
    (tmp_path / "right.c").write_text(RIGHT_C)
    (folder / "link.zip").write_bytes(zipped({link: str(tmp_path / "right.c")}))
    (folder / "climbs.zip").write_bytes(zipped({"../" * 9 + str(outside): RIGHT_C}))
    (folder / "large.zip").write_bytes(zipped({"a.c": bytes(65 * 2**20)}))
    (folder / "many.zip").write_bytes(zipped(dict.fromkeys(map(str, range(2001)), "")))
    with tarfile.open(folder / "tarred.tar.gz", "w:gz") as archive:
        member = tarfile.TarInfo(str(outside))
        member.size = len(RIGHT_C.encode())
        archive.addfile(member, io.BytesIO(RIGHT_C.encode()))
    rows, _ = marked(folder, tmp_path / "marks")
    totals = {name: row["total"] for name, row in rows.items()}
    assert totals == {"climbs": "21", "large": "", "link": "", "many": "", "tarred": "21"}
    assert "too many files" in rows["many"]["note"] and not outside.exists()
    arguments = ["--assignment", "jhu", "--class", tmp_path / "right.c", "-o", tmp_path / "m"]
    assert "expected a whole zip" in refusal("grade", *arguments)
