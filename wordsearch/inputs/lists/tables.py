"""Give each column of a table its job: by `--columns`, by its header, or by what it holds."""

import re
from collections.abc import Sequence

from ...errors import PuzzleError, abbreviated, excerpt
from .grammar import WORD_CLASS
from .items import ENTRY_WORDS, MARKER, NUMBERING, case_of, is_wordy, parts_of
from .names import ASKS_FOR_A_CLUE, LONGEST_NAME, is_numbered_heading, job_named

NUMBER_OR_GRAMMAR = rf"[\d\W]+|{MARKER}|(?i:{WORD_CLASS}|m|f)\.?"
HEADER_REACH = 5  # rows: so far down its table may a header stand

Cells = dict[int, str]  # those of a row that are filled, by column
Jobs = dict[int, str]  # by column: word, clue, theme or skip; or list, for words under a heading


def header_jobs(row: Cells) -> Jobs:
    """Return the jobs that `row` gives the columns, or none if it is no header."""
    if len(row) > 1 and all(map(is_numbered_heading, row.values())):
        return dict.fromkeys(row, "list")
    named = {column: job_named(text) for column, text in row.items()}
    known = list(filter(None, named.values()))
    others = [text for text in row.values() if not re.fullmatch(ASKS_FOR_A_CLUE, text)]
    has_capitals = not any(map(str.islower, row.values())) and not is_wordy(others)
    if len(row) < 2 or not (len(known) > 1 or (has_capitals and {"word", "clue"} & {*known})):
        return {}
    # With no `Word`, the first language has the words; or `Animal` or `Stage`, beside clues.
    kind = next((job for job in ("word", "language", "", "theme") if job in named.values()), "")
    names = {column: re.sub(r"[\W\d]", "", row[column].lower()) for column in row}
    rivals = [column for column in row if named[column] == kind and names[column]]
    # `English word` may have clues, and a `Term` beside words is a part of the school year.
    named |= {column: "skip" if names[column] == "term" else "language" for column in rivals}
    rivals = [column for column in rivals if names[column] != "term"] or rivals
    if not rivals or not {"word", "language", "clue"} & {*known}:
        return {}
    named |= {column: "word" for column in rivals if names[column] == names[rivals[0]]}
    clues = "clue" if "clue" in known else "language"
    jobs = {"word": "word", "theme": "theme", clues: "clue"}
    return _without_spare_clues({column: jobs.get(job, "skip") for column, job in named.items()})


def _without_spare_clues(jobs: Jobs) -> Jobs:
    """Return the jobs with one column of clues, at most, for each of words."""
    clues = [column for column in jobs if jobs[column] == "clue"]
    return jobs | dict.fromkeys(clues[[*jobs.values()].count("word") :], "skip")


def take_header(rows: list[Cells], columns: Sequence[str]) -> tuple[Cells, list[Cells]]:
    """Take the header off `rows`, if they have one. Return it, and the rows that stood above it."""
    wide = [row for row in rows[:HEADER_REACH] if len(row) > 1]
    named = [row for row in wide if header_jobs(row) and (row is wide[0] or _is_titled(row))]
    header = next((row for row in named if "word" in header_jobs(row).values()), {})
    header = header or next(iter(named), {})  # a row of `Week 1`, `Week 2`
    if wide and not header and columns != ("words",):
        first, *rest = [row for row in rows if len(row) > 1]
        header = first if columns == ("lists",) or heads_columns(first, rest) else {}
    if wide and all(text.startswith("Unnamed: ") for text in wide[0].values()):
        header = header or wide[0]
    above = rows[: rows.index(header)] if header else []
    tables = [*header_jobs(header).values()].count("word")
    if above and len(above[-1]) == tables > 1 and "_" not in "".join(above[-1].values()):
        found = f"tables side by side, under {excerpt(', '.join(above[-1].values()))}"
        raise PuzzleError(f"expected one table, found {found}; give each a sheet or a file")
    rows[:] = [row for row in rows[len(above) :] if row != header]  # a long table repeats it
    return header, above


def heads_columns(first: Cells, rest: Sequence[Cells]) -> bool:
    """Tell whether a row is set as a header: a word over sentences, or capitals over none."""
    under = [[row[column] for row in rest if column in row] for column in first]
    is_over_small = any(all(t.islower() or t.isdigit() for t in texts) for texts in under)
    alone = [texts for texts, top in zip(under, first.values(), strict=True) if top.isalpha()]
    is_over_sentences = any(all(is_wordy([t]) for t in texts) for texts in alone if texts)
    return len(rest) > 1 and (is_over_sentences or (is_over_small and _is_titled(first)))


def _is_titled(row: Cells) -> bool:
    """Tell whether each cell is short, and begins with a capital."""
    return all(text[0].isupper() and len(text.split()) <= LONGEST_NAME for text in row.values())


def jobs_of(rows: Sequence[Cells], header: Cells, columns: Sequence[str], is_bank: bool) -> Jobs:
    """Return the job of each column, or none if the rows are no table or `is_bank` of words.

    Raise PuzzleError for a table that can be read two ways.
    """
    # Cells that each have their own clue or number are entries that are only set side by side.
    wide = [row for row in rows if len(row) > 1 and "=" not in row[min(row)]]
    wide = [row for row in wide if not all(re.match(NUMBERING, t) for t in row.values())]
    used = sorted(set().union(header, *rows))
    if columns and (wide or header):
        if columns[0] in {"words", "lists"}:
            return dict.fromkeys(used, columns[0].removesuffix("s"))
        every = range(used[0], used[-1] + 1)  # an empty column counts only if it is given a job
        return dict(zip(every if len(columns) > len(used) else used, columns, strict=False))
    if (named := header_jobs(header)) or not wide or len(wide) < len(rows) / 2:
        return named
    texts = {column: [row[column] for row in rows if column in row] for column in used}
    jobs = {column: _evident_job(texts[column]) for column in used}
    kinds = [job for job in jobs.values() if job in {"word", "clue"}]
    if kinds.count("word") == 1 or (kinds and kinds == ["word", "clue"] * kinds.count("word")):
        return _without_spare_clues(jobs)
    if is_bank or not kinds or (len(rows) == 1 and not header):
        return {}
    # Pairs fill an even number of columns. Headings have capitals, and a category is repeated.
    could_pair = len(kinds) == 2 or (len(kinds) % 2 == 0 and len(rows[-1]) % 2 == len(used) % 2)
    words = [text for column in used if jobs[column] == "word" for text in texts[column]]
    is_alike = set(map(case_of, words)) in ({"lower"}, {"upper"}) and len(set(words)) == len(words)
    if is_alike and not (could_pair or header or "clue" in kinds):
        return jobs
    pair = iter(["word", "clue"] * (len(kinds) // 2))
    paired = ",".join(next(pair, "skip") if job in kinds else job for job in jobs.values())
    raise PuzzleError(
        "expected a header that says which column has the words, found "
        f"{excerpt(', '.join((header or rows[0]).values()))}; run it again with --columns {paired} "
        "(words and their clues), or with --columns words (every cell is a word; or --columns "
        "lists, if each column is a list under its heading)"
    )


def _evident_job(texts: Sequence[str]) -> str:
    """Return the job of a column by what it holds: numbers, `Week 7`, sentences or words."""
    if all(re.fullmatch(NUMBER_OR_GRAMMAR, text) for text in texts):
        return "skip"
    if all(map(is_numbered_heading, texts)):
        return "theme"
    sentences = [text for text in texts if len(text.split()) > ENTRY_WORDS]
    return "clue" if sum(map(is_wordy, map(parts_of, sentences))) > len(texts) / 2 else "word"


def table_fields(rows: Sequence[Cells], jobs: Jobs, header: Cells) -> dict[str, list[str]]:
    """Return a table's words by their theme, each as `WORD = clue` if it has one.

    An empty theme is that of the row above, as under a merged cell. A lone clue goes on from it.
    """
    words = [column for column in jobs if jobs[column] in {"word", "list"}]
    clues = dict(zip(words, (column for column in jobs if jobs[column] == "clue"), strict=False))
    named = {column: "" for column in jobs if jobs[column] == "theme"}
    themes: dict[str, list[str]] = {}
    for row in rows:
        named |= {n: _theme(row[n], header.get(n, "")) for n in named if n in row}
        for column in words:
            theme = header.get(column, "") if jobs[column] == "list" else ": ".join(named.values())
            fields = themes.setdefault(" ".join(theme.split()).strip(": "), [])
            word, clue = row.get(column), " ".join(row.get(clues.get(column, -1), "").split())
            if word:
                fields += [f"{word} = {clue}"] if clue else word.splitlines()
            elif clue and fields and "=" in fields[-1]:
                fields[-1] += f" {clue}"
    return themes


def _theme(text: str, name: str) -> str:
    """Return the theme in a cell. A bare number takes its column's `name`, as `Week 7` does."""
    return f"{name} {text}" if text.isdigit() else text


def jobs_note(jobs: Jobs, header: Cells, rows: Sequence[Cells]) -> str:
    """Say what each column was taken for. It goes by its header, or else by its place."""
    taken, passed = [], []
    for place, column in enumerate(sorted(set().union(header, *rows)), 1):
        name = excerpt(header[column]) if column in header else f"column {place}"
        if jobs.get(column, "skip") == "skip":
            passed.append(name)
        else:
            taken.append(f"{name} for {jobs[column].replace('list', 'word')}s")
    others = f"; passed over {abbreviated(passed, len(passed))}" if passed else ""
    return f"took {abbreviated(taken, len(taken))}{others}"
