"""`wordsearch check`: one line a finding."""

from importlib.resources import files

from .. import checker
from ..letters import printable
from ..model import Puzzle
from ..reader.entries import read_entries
from ..renderer.records import json_line
from .session import Session


def run(session: Session) -> int:
    """Post: every good puzzle's findings are printed; the exit status is 1 if there were any."""
    unwanted = unwanted_words(session)
    faulty: list[str] = []

    def check_one(name: str, puzzle: Puzzle) -> None:
        """Post: this puzzle's findings, or its `ok`, are printed."""
        session.doing("checking")
        findings = checker.check(puzzle, session.options.rules, unwanted, session.options.origin)
        if findings:
            faulty.append(name)
        if session.options.json:
            session.write([json_line(name, findings=[each._asdict() for each in findings])])
        else:
            verdicts = [": ".join(finding) for finding in findings] or ["ok"]
            session.write(f"{printable(name)}: {verdict}\n" for verdict in verdicts)

    session.each_puzzle(check_one, session.paths())
    return 1 if faulty else 0


def unwanted_words(session: Session) -> list[str]:
    """Post: the built-in swear words, and the entries of --avoid."""
    built_in = files(checker).joinpath("unwanted.txt").read_text(encoding="utf-8").splitlines()
    if session.options.avoid is None:
        return built_in
    entries = read_entries(session.list_lines(session.options.avoid))
    session.note_skipped(entries.skipped)
    return built_in + entries.words
