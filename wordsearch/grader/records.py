"""Keep a class's marks in a folder: a spreadsheet, and a page of feedback for each student.

Marking again replaces the rows and pages of the students whose marks differ, and keeps the rest.
"""

import csv
import errno
import io
import os
import re
from collections.abc import Iterable, Mapping
from zlib import crc32

from ..errors import printable
from ..saving import CURE, Output, Seal, read_bytes, sealed
from .reports import feedback
from .rubric import Marks, Pack

SPREADSHEET = "marks.csv"
FORMAT_3_RECORD = ".wordsearch-marks"  # in which version 2 kept the checksum of each page
NOT_TEXT_IN_EXCEL = r"\s*[-=+@]|0\d+$"  # a formula, or a number that would lose its zeros


class Spreadsheet:
    """The rows of marks.csv, as the instructor last saved them."""

    def __init__(self, data: bytes, pack: Pack) -> None:
        """Read a file, which may be empty. Raise ValueError unless it has the pack's marks."""
        self._columns = ["student", *pack.parts, "total", "note"]
        text = data.decode("utf-8-sig") or ",".join(self._columns)
        self._delimiter = max(",;\t", key=text.partition("\n")[0].count)  # as Excel saved it
        self._rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self._delimiter))
        for row in self._rows:  # a title may stand above the header
            names = {name.strip().lower() for name in row}
            if "student" in names and not names.isdisjoint(pack.parts):
                row.extend(name for name in self._columns if name not in names)
                self._header = [name.strip().lower() for name in row]
                return
        raise ValueError("it has no header for this assignment")

    def rows_of(self, student: str) -> list[list[str]]:
        """Return a student's rows, even if the name's case has been changed."""
        at, name = self._header.index("student"), printable(student).casefold()
        named = [row for row in self._rows if len(row) > at]
        return [row for row in named if row[at].strip().removeprefix("'").casefold() == name]

    def enter(self, student: str, marks: Marks) -> None:
        """Put a student's marks in their rows, or in a new one. Leave other cells alone."""
        name = printable(student)
        name = f"'{name}" if re.match(NOT_TEXT_IN_EXCEL, name) else name
        points = [*marks.points.values(), marks.total]
        note, rows = printable("; ".join(marks.notes)), self.rows_of(student)
        if marks.needs_a_person:
            points, note = [None] * len(points), f"needs a person: {note}"
            if any(note in row for row in rows):  # who may since have given the marks
                return
        if not rows:
            rows = [[]]
            self._rows += rows
        for row in rows:
            row.extend([""] * (len(self._header) - len(row)))
            for column, cell in zip(self._columns, [name, *points, note], strict=True):
                row[self._header.index(column)] = "" if cell is None else str(cell)

    def to_bytes(self) -> bytes:
        """Return the file. Its byte-order mark tells Excel that it is UTF-8."""
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerows(self._rows)
        return text.getvalue().encode("utf-8-sig")


def open_folder(output: Output, students: Iterable[str], pack: Pack) -> Spreadsheet:
    """Return the folder's spreadsheet. Raise OSError if marking these students would lose work."""
    output.require_set([])
    unedited = read_bytes(os.path.join(output.path, FORMAT_3_RECORD)).split()
    for name in _names_in_use(output, students):
        path = os.path.join(output.path, name)
        try:
            Output(path).require_file()
            if name != SPREADSHEET and b"%08x" % crc32(read_bytes(path)) not in unedited:
                Output(path, output.force).require_no_loss()
        except OSError as error:
            raise OSError(error.errno, f"{name}: {error.strerror}", path) from None
    path = os.path.join(output.path, SPREADSHEET)
    try:
        return Spreadsheet(read_bytes(path), pack)
    except UnicodeError:
        cause = "it is not UTF-8; save it as CSV UTF-8, so that its rows can be kept"
    except (ValueError, csv.Error):
        if output.force:
            return Spreadsheet(b"", pack)
        cause = f"it does not have this assignment's columns; {CURE}"
    raise FileExistsError(errno.EEXIST, f"{SPREADSHEET}: {cause}", path)


def save_marks(output: Output, by_student: Mapping[str, Marks], pack: Pack) -> None:
    """Write each student's row and page, all or none."""
    spreadsheet = open_folder(output, by_student, pack)
    files = {}
    for student, marks in by_student.items():
        name, page = f"{student}.txt", feedback(student, marks, pack).encode()
        files[name] = sealed(page, name, Seal())
        # If the feedback is as it was, then so are our marks, and the row may have been corrected.
        is_new = read_bytes(os.path.join(output.path, name)) not in (page, files[name])
        if is_new or output.force or not spreadsheet.rows_of(student):
            spreadsheet.enter(student, marks)
    files[SPREADSHEET] = spreadsheet.to_bytes()
    output.write_set(files, _names_in_use(output, by_student))


def _names_in_use(output: Output, students: Iterable[str]) -> list[str]:
    """Return those of the files to be written that are in the folder already."""
    names = [SPREADSHEET, *(f"{student}.txt" for student in students)]
    return [name for name in names if os.path.lexists(os.path.join(output.path, name))]
