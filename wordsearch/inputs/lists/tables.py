"""Give each column of a table its job: by `--columns`, by its header, or by what it holds."""

import re
from collections.abc import Sequence

from ...errors import PuzzleError, excerpt
from ..page import BARS, Line
from .grammar import ENDING, WORD_CLASS
from .items import MARKER, NUMBERING
from .names import ASKS_FOR_A_CLUE, LONGEST_NAME, is_numbered_heading, job_named
from .rows import Entry
from .shapes import BETWEEN_ITEMS, COLON, DASH, ENTRY_WORDS, case_of, is_wordy, parts_of, shape_of

NUMBER_OR_GRAMMAR = rf"[\d\W]+|{MARKER}|(?i:{WORD_CLASS}|m|f)\.?"
# A run of spaces parts two cells, unless it only pads a marker, or the mark before a clue.
BETWEEN_CELLS = r"(?<![-–—=:>→\s])(?<!\d[.)])\s\s+(?![-–—=(→\s])"
SLASHED_PAIR = r"[^/(]+/(?!(?:ère|euse|rice|ive|e?nne|lle)$)[^/(]{3,}"  # but not `alto/a`
ARTICLE = r"(?i)(?:der|die|das|el|l[aeo]s?|il|gli|un[ae]?|os?|as) |l['’]"
FEWEST_ROWS = 3  # that show a pattern
HEADER_REACH = 5  # rows: so far down its table may a header stand

Cells = dict[int, str]  # those of a row that are filled, by column
Jobs = dict[int, str]  # by column: word, clue, theme or skip; or list, for words under a heading


def cells_by_line(lines: Sequence[Line], columns: Sequence[str]) -> dict[Line, Cells]:
    """Return the cells of each line that has a letter or a digit."""
    edges = max((_edges(line) for line in lines if not line.cells), key=len, default=[])
    rows = {}
    for line, above in zip(lines, [None, *lines], strict=False):
        if cells := _cells(line, above.text if above and line.follows(above) else "", edges):
            has_colons = [bool(re.search(r": *[^\W\d]", text)) for text in cells.values()]
            is_labelled = len(cells) > 2 and has_colons[0] and not any(has_colons[1:])
            rows[line] = {0: ", ".join(cells.values())} if is_labelled else cells  # A: b | c | d
    return rows | _parted_at_commas(rows, columns)


def _parted_at_commas(rows: dict[Line, Cells], columns: Sequence[str]) -> dict[Line, Cells]:
    """Return the cells that commas or slashes part, if a header, `columns` or the lines say so."""
    plain = [line for line in rows if len(rows[line]) == 1 and not shape_of(line.text).separator]
    between = BETWEEN_ITEMS
    if sum(bool(re.fullmatch(SLASHED_PAIR, line.text)) for line in plain) > len(rows) / 2:
        between = "/"
    width = max(len(columns), _evident_width([re.split(between, line.text) for line in plain]))
    if width < 2 or len(plain) <= len(rows) / 2:
        return {}
    parted = {}
    for line in plain:
        texts = map(str.strip, re.split(between, line.text, maxsplit=width - 1))
        parted[line] = {column: text for column, text in enumerate(texts) if text} or rows[line]
    return parted


def _evident_width(rows: Sequence[Sequence[str]]) -> int:
    """Return how many columns some rows have: those of a header, or 2 if they are pairs, or 0."""
    rows = [[text.strip() for text in row if text.strip()] for row in rows]
    pairs = [row for row in rows if len(row) == 2]
    defined = [row for row in rows if is_wordy(row[1:2]) and not is_wordy(row[:1])]
    half = len(rows) / 2
    are_pairs = len(pairs) >= max(min(FEWEST_ROWS, len(rows)), 2, half)
    are_defined = len(defined) > max(1, half)
    widths = [len(header_jobs(dict(enumerate(row)))) for row in rows[:HEADER_REACH]]
    return max([*widths, 2 if are_pairs or are_defined else 0])


def _edges(line: Line) -> list[float]:
    """Return where each field of a printed line begins."""
    return [token.left for token in line.tokens if token.gap != " " or token is line.tokens[0]]


def _cells(line: Line, above: str, edges: Sequence[float]) -> Cells:
    """Return the cells that a file gives a line, or that wide gaps mark out, near these `edges`."""
    cells = line.cells
    is_typed = cells and not re.search(f"[\t{BARS}]", line.text)
    if is_typed and (list(cells) == [0] or re.search(f"=|{ENDING}|{COLON}|{DASH}", line.text)):
        text = line.text
        for start in reversed([found.end() for found in re.finditer(r"\S  +(?=\S)", above)]):
            if text[start - 1 : start] == " ":  # a long word has left one space before a column
                text = f"{text[:start]} {text[start:]}"
        texts = re.split(BETWEEN_CELLS, text.strip())
        has_one_clue = sum(bool(shape_of(text).separator) for text in texts) == 1
        is_a_clue = has_one_clue and shape_of(texts[0]).separator  # whose spaces part nothing
        cells = {0: line.text} if is_a_clue else dict(enumerate(texts))
    elif not cells:
        texts = line.text.split("\t")
        places = [min(range(len(edges)), key=lambda n: abs(edges[n] - x)) for x in _edges(line)]
        is_in_columns = len(set(places)) == len(texts) == len(places)
        cells = dict(zip(places, texts, strict=True) if is_in_columns else enumerate(texts))
    return {n: text.strip() for n, text in cells.items() if any(map(str.isalnum, text))}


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


def take_header(rows: list[Cells], columns: Sequence[str]) -> Cells:
    """Take any header off `rows`, with what stands above it. Return the header."""
    wide = [row for row in rows[:HEADER_REACH] if len(row) > 1]
    named = [row for row in wide if header_jobs(row) and (row is wide[0] or _is_titled(row))]
    header = next((row for row in named if "word" in header_jobs(row).values()), {})
    header = header or next(iter(named), {})  # a row of `Week 1`, `Week 2`
    if wide and not header and columns != ("words",):
        first, *rest = [row for row in rows if len(row) > 1]
        is_to_fill_in = not rest and len(rows) > FEWEST_ROWS and _is_titled(first)
        if columns == ("lists",) or is_to_fill_in or heads_columns(first, rest):
            header = first
    if wide and all(text.startswith("Unnamed: ") for text in wide[0].values()):
        header = header or wide[0]
    above = rows[: rows.index(header)] if header else []
    tables = [*header_jobs(header).values()].count("word")
    if above and len(above[-1]) == tables > 1 and "_" not in "".join(above[-1].values()):
        found = f"tables side by side, under {excerpt(', '.join(above[-1].values()))}"
        raise PuzzleError(f"expected one table, found {found}; give each a sheet or a file")
    rows[:] = [row for row in rows[len(above) :] if row != header]  # a long table repeats it
    return header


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
    with_articles = [column for column in used if _have_articles(texts[column])]
    if len(used) == 2 and with_articles == used[:1]:  # so the other has their translations
        return dict(zip(used, ("word", "clue"), strict=True))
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


def _have_articles(texts: Sequence[str]) -> bool:
    """Tell whether most texts begin with an article of one of our languages but English."""
    return sum(bool(re.match(ARTICLE, text)) for text in texts) > len(texts) / 2


def _evident_job(texts: Sequence[str]) -> str:
    """Return the job of a column by what it holds: numbers, `Week 7`, sentences or words."""
    if all(re.fullmatch(NUMBER_OR_GRAMMAR, text) for text in texts):
        return "skip"
    if all(map(is_numbered_heading, texts)):
        return "theme"
    if all(re.match(r"(?:the|an?|to) ", text) for text in texts):  # as translations are
        return "clue"
    sentences = [text for text in texts if len(text.split()) > ENTRY_WORDS]
    return "clue" if sum(map(is_wordy, map(parts_of, sentences))) > len(texts) / 2 else "word"


def row_entries(row: Cells, jobs: Jobs, header: Cells, themes: Cells) -> list[Entry]:
    """Return a row's words as they are written, with their clues and themes.

    An empty theme is that of the row above, as under a merged cell. So `themes` keeps the latest.
    """
    words = [column for column in jobs if jobs[column] in {"word", "list"}]
    clues = dict(zip(words, (column for column in jobs if jobs[column] == "clue"), strict=False))
    themes |= {n: _theme(row[n], header.get(n, "")) for n in row if jobs.get(n) == "theme"}
    entries = []
    for column in filter(row.get, words):
        theme = header.get(column, "") if jobs[column] == "list" else ": ".join(themes.values())
        clue = row.get(clues.get(column, -1), "")
        entries.append(Entry(row[column], "", " ".join(clue.split()), " ".join(theme.split())))
    return entries


def _theme(text: str, name: str) -> str:
    """Return the theme in a cell. A bare number takes its column's `name`, as `Week 7` does."""
    return f"{name} {text}" if text.isdigit() else text
