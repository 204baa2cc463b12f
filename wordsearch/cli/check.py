"""`wordsearch check`: a line for each finding."""

from ..checker import check
from .inputs import Flags, read_inputs
from .lists import words_to_avoid
from .records import finding_lines
from .reporter import Reporter


def run_check(flags: Flags, reporter: Reporter) -> int:
    """Print the findings of every good puzzle. Return 1 if there were any."""
    keywords = flags.searching | flags.only("one_based", "strict")
    avoid = words_to_avoid(flags, reporter)
    status = 0
    for worksheet in read_inputs(flags, reporter):
        with reporter.handling(worksheet.source, "checking"):
            findings = check(worksheet, avoid=avoid, **keywords)
            reporter.write(finding_lines(worksheet.source, findings, flags))
            if findings:
                status = 1
    return status
