"""`wordsearch check`: a line for each finding."""

import json
from collections.abc import Sequence

from ..api import check
from ..checker import strict_findings
from ..errors import printable
from ..model import Finding
from .inputs import Flags, Inputs
from .reporter import Reporter


def run_check(flags: Flags, reporter: Reporter) -> int:
    """Print the findings of every good puzzle. Return 1 if there were any."""
    inputs = Inputs(flags, reporter)
    avoid, keywords = inputs.words_to_avoid(), flags.only("one_based")
    status = 0
    for name, worksheet in inputs.worksheets():
        with reporter.about(name, "checking"):
            search = inputs.settled(worksheet)
            findings: Sequence[Finding]
            if "strict" in flags:
                findings = strict_findings(inputs.text, worksheet.puzzle, search, flags.origin)
            else:
                findings = check(worksheet, avoid=avoid, **keywords, **search._asdict())
            reporter.write(finding_lines(name, findings, flags))
            status = 1 if findings else status
    return status


def finding_lines(source: str, findings: Sequence[Finding], flags: Flags) -> str:
    """Return a line for each finding, or `SOURCE: ok`; or else one line of JSON for them all."""
    if "json" in flags:
        record = {"source": source, "findings": [finding._asdict() for finding in findings]}
        return json.dumps(record, ensure_ascii=False) + "\n"
    verdicts = [": ".join(finding) for finding in findings] or ["ok"]
    return "".join(printable(f"{source}: {verdict}") + "\n" for verdict in verdicts)
