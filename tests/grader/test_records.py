"""Marking again keeps every row and column that it does not replace."""

import pytest

from wordsearch.grader.records import save_marks
from wordsearch.grader.rubric import Marks, Pack
from wordsearch.saving import Output

PACK = Pack("small", {"reads": 2, "finds": 3}, {}, [], [])


def saved(folder, old, force=False, **finds):
    (folder / "marks.csv").write_bytes(old if isinstance(old, bytes) else old.encode())
    marks = {student: Marks({"reads": 2, "finds": points}) for student, points in finds.items()}
    save_marks(Output(str(folder), force), marks, PACK)
    return (folder / "marks.csv").read_bytes().decode("utf-8-sig").replace("\r\n", "\n")


@pytest.mark.parametrize("comma", ",;\t")
def test_other_rows_and_the_instructors_columns_stay(tmp_path, comma):
    top = "Lab 3,,,,,,\nid,Student,reads,finds,style,total,note\n7,Zoë,1,1,=A1,2,see me\n"
    old, new = "8,bo,0,0,9,0,late\n", "8,bo,2,3,9,5,\n,cy,2,1,,3,\n"
    merged = saved(tmp_path, (top + old).replace(",", comma), bo=3, cy=1)
    assert merged == (top + new).replace(",", comma)


def test_a_column_that_was_deleted_comes_back_and_a_guarded_name_is_known(tmp_path):
    merged = saved(tmp_path, "student,reads,total\n'007,0,0\n", **{"007": 3})
    assert merged == "student,reads,total,finds,note\n'007,2,5,3,\n"


def test_force_keeps_the_other_rows_too(tmp_path):
    assert "ada,1,1,2," in saved(tmp_path, "student,reads,finds,total,note\nada,1,1,2,", True, bo=1)


@pytest.mark.parametrize(
    ("old", "says"), [(b"student,up,total\n", "--force"), (b"student,reads\nZo\xeb,1\n", "UTF-8")]
)
def test_a_file_whose_rows_cannot_be_kept_is_left_alone(tmp_path, old, says):
    with pytest.raises(FileExistsError, match=says):
        saved(tmp_path, old, bo=3)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


def test_a_corrected_row_stays_until_the_students_work_changes(tmp_path):
    first = saved(tmp_path, "", amy=1)
    corrected = first.replace("amy,2,1,3,", "Amy,2,3,5,appeal")
    assert saved(tmp_path, corrected, amy=1, bo=0) == corrected + "bo,2,0,2,\n" != first
    assert saved(tmp_path, corrected, True, amy=1) == first
    assert saved(tmp_path, corrected, amy=2) == first.replace("1,3,", "2,4,")
