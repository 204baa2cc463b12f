"""`wordsearch grade`: the findings and the marks of one program, or the marks of a class."""

import json
from dataclasses import fields

from ..errors import printable
from ..grader import grade, reports
from ..grader.grading import Report
from ..grader.options import GradeOptions
from ..grader.rubric import load_pack
from .events import exiting_cleanly
from .inputs import Flags, read_inputs
from .lists import plain_text
from .outputs import all_or_none
from .records import finding_lines
from .reporter import Reporter

NOT_FOR_A_PACK = ("inputs", "answer", "words", "directions", "one_based")


def run_grade(flags: Flags, reporter: Reporter) -> int:
    """Mark what the flags name. For one program, return 1 unless it passed everything."""
    if "assignment" in flags and flags.only(*NOT_FOR_A_PACK):
        expected = "expected no FILE, --answer or option for puzzles with --assignment"
        raise ValueError(f"{expected}, which has its own")
    keywords = flags.searching | flags.only(*(field.name for field in fields(GradeOptions)))
    if "answer" in flags:
        keywords["answer"] = plain_text(flags["answer"], "the output to mark", flags, reporter)
    # A mark out of the puzzles that happen to be sound would mislead.
    puzzles = (
        () if "assignment" in flags else all_or_none(read_inputs(flags, reporter), flags, reporter)
    )
    with exiting_cleanly():
        report = grade(puzzles, progress=reporter.show_progress, **keywords)
    reporter.note(*report.notes)
    if "class_" in flags:
        _write_class(report, flags, reporter)
        return 0
    if report.inputs:  # an autograder is only written
        _write_program(report, flags, reporter)
    return 0 if report.passed == report.inputs else 1


def _write_program(report: Report, flags: Flags, reporter: Reporter) -> None:
    """Print each input's findings, how many passed, and any marks."""
    reporter.write("".join(finding_lines(name, found, flags) for name, found in report.findings))
    score = f"{report.passed} of {report.inputs} passed"
    if "json" in flags:
        reporter.note(score)
    else:
        reporter.write(score + "\n")
    for marks in report.marks.values():
        if "json" in flags:
            reporter.write(json.dumps({"parts": marks.points, "total": marks.total}) + "\n")
        else:
            pack = load_pack(flags["assignment"])
            reporter.write(reports.loss_lines(marks) + reports.part_lines(marks, pack))


def _write_class(report: Report, flags: Flags, reporter: Reporter) -> None:
    """Print each student's total, and the commonest mistakes."""
    most = sum(load_pack(flags["assignment"]).parts.values())
    for student, marks in report.marks.items():
        parts = dict.fromkeys(marks.points) if marks.needs_a_person else marks.points
        record = {"student": student, "parts": parts, "total": marks.total}
        total = "blank" if marks.needs_a_person else f"{marks.total} of {most}"
        line = "; ".join([f"{student}: {total}", *marks.notes])
        reporter.write((json.dumps(record) if "json" in flags else printable(line)) + "\n")
    if "json" not in flags:
        reporter.write(reports.commonest_mistakes(report.marks))
