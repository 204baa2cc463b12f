"""Write marks for those who read them: a student, Gradescope, the instructor."""

import json
from collections import Counter
from collections.abc import Mapping
from html import escape
from textwrap import fill

from ..errors import counted, printable
from .assignments import expected_output
from .rubric import Loss, Marks, Pack

WIDTH = 96  # characters in a line of prose
MOST_LINES, LONGEST_LINE = 40, 160  # of an input or an output that is shown
MOST_PARTS = 2  # that one mistake costs points in, unless it costs all
NO_MARKS_YET = "There are no marks yet, as a person must look at this work.\n"
COMMONEST = 5  # mistakes of a class that are named


def part_lines(marks: Marks, pack: Pack) -> str:
    """Return a line for each part of the rubric, and the total."""
    lines = [f"{part}: {marks.points[part]} of {most}\n" for part, most in pack.parts.items()]
    return "".join(lines) + f"total: {marks.total} of {sum(pack.parts.values())}\n"


def loss_lines(marks: Marks) -> str:
    """Return a line for each mistake, with what it cost."""
    return "".join(f"{_heading(loss)}\n" for loss in marks.losses)


def _heading(loss: Loss) -> str:
    """Name a mistake, and the points that it cost."""
    costs = ", ".join(f"{points} for {part}" for part, points in loss.points.items() if points)
    if len(loss.points) > MOST_PARTS:
        costs = "every point"
    lost = f"lost {costs}" if costs else "no further point is lost"
    return f"{loss.mistake.says} ({lost})"


def feedback(student: str, marks: Marks, pack: Pack) -> str:
    """Return a student's marks, with the evidence for each point that was lost."""
    points = NO_MARKS_YET if marks.needs_a_person else part_lines(marks, pack)
    sections = [f"Marks for {printable(student)}\n", points]
    sections += [f"Note: {printable(note)}.\n" for note in marks.notes]
    sections += _build_lines(marks)
    sections += [_explained(loss) for loss in marks.losses]
    if marks.total != sum(pack.parts.values()):
        command = f'wordsearch grade --assignment {pack.name} --run "COMMAND"'
        sections.append(f"To try your program on every input, run:\n\n    {command}\n")
    return "\n".join(sections)


def _build_lines(marks: Marks) -> list[str]:
    """Return the sections that say how a program was built and run, and what went wrong there."""
    how = "".join(f"{printable(line)}\n" for line in marks.how.splitlines())
    said = _quoted("The build said", marks.build_errors) if marks.build_errors else ""
    return list(filter(None, [how, said]))


def _explained(loss: Loss) -> str:
    """Return one mistake: its cost, its likely cause, and the smallest input that shows it."""
    case, run, heading = loss.trial.case, loss.trial.run, _heading(loss)
    said = [line[:1].upper() + line[1:] for line in loss.trial.detail.splitlines()]
    said = [line if line.endswith((".", "'")) else f"{line}." for line in said]
    paragraphs = [*said, f"What to look at: {loss.mistake.advice}"]
    sections = [
        f"{heading}\n{'-' * len(heading)}\n",
        "".join(fill(printable(text), WIDTH) + "\n" for text in paragraphs),
        _quoted("The grid file", case.grid) if case.grid is not None else "",
        _quoted(f"The input ({case.name})", case.stdin),
        _quoted("Expected", expected_output(case)),
        _quoted(f"Got (and the exit status {run.status})" if run.status > 0 else "Got", run.output),
        _quoted("On standard error", run.errors) if run.errors else "",
    ]
    return "\n".join(filter(None, sections))


def _quoted(title: str, text: str) -> str:
    """Return a text under its title. A bar begins each line, so that a blank one can be seen."""
    lines = [printable(line.expandtabs()) for line in text.splitlines()]
    shown = [line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}..." for line in lines]
    shown = [f"    | {line}".rstrip() for line in shown]
    if len(shown) > MOST_LINES:
        left_out = f"    ({counted(len(shown) - MOST_LINES // 2, 'line')} left out)"
        shown[MOST_LINES // 4 : -MOST_LINES // 4] = [left_out]
    return "".join(f"{line}\n" for line in [f"{title}:", *(shown or ["    (nothing)"])])


def gradescope(marks: Marks, pack: Pack) -> bytes:
    """Return the marks as Gradescope's results.json: a test for each part of the rubric."""
    tests = []
    for part, most in pack.parts.items():
        output = "\n".join(_explained(loss) for loss in marks.losses if loss.points.get(part))
        score = marks.points[part]
        tests.append({"name": part, "score": score, "max_score": most, "output": output})
    # This goes in a test, as Gradescope may read the summary as HTML.
    tests[0]["output"] = "\n".join(filter(None, [*_build_lines(marks), str(tests[0]["output"])]))
    summary = escape((NO_MARKS_YET if marks.needs_a_person else "") + "; ".join(marks.notes))
    results = {"score": marks.total or 0, "output": summary, "tests": tests}
    return json.dumps(results, indent=2).encode()


def commonest_mistakes(by_student: Mapping[str, Marks]) -> str:
    """Return the lines that tell the instructor what most got wrong, and who is left to mark."""
    counts = Counter(loss.mistake.says for marks in by_student.values() for loss in marks.losses)
    ranked = counts.most_common(COMMONEST)
    lines = [f"  {count} of {len(by_student)}: {says}\n" for says, count in ranked]
    unmarked = [printable(name) for name, marks in by_student.items() if marks.needs_a_person]
    last = f"needing a person: {', '.join(unmarked)}\n" if unmarked else ""
    return "commonest mistakes:\n" + ("".join(lines) or "  none\n") + last
