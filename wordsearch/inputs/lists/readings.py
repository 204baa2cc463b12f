"""Choose one reading for all the entries under a heading, and cut each line into its entries."""

import re
from collections.abc import Sequence

from ...errors import PuzzleError, excerpt
from ...letters import letters_of
from ..page import Line
from .grammar import WORD_CLASS, split_grammar
from .names import ANNOUNCES_A_LIST, WORDS_OF_PROSE
from .rows import CLUE, DOUBTFUL, ENTRY, HEADING, LONGEST_ENTRY, PASSED, Entry, ListLine
from .shapes import (
    BLANK,
    ENTRY_WORDS,
    NEXT_NUMBER,
    bare,
    is_wordy,
    parts_of,
    shape_of,
    shapes_of,
    without_stop,
)
from .tables import Cells, Jobs, header_jobs, jobs_of, row_entries, take_header

CLASS_BEFORE_CLUE = rf"([^=:(]+ \((?:{WORD_CLASS})\.?\)) +(\w[^=:]*)"  # abate (v.) to lessen
AND = r"(?:^| )(?:and|&|y|et|und|e) "
IN_A_PHRASE = rf"{WORDS_OF_PROSE}|\b(?:an?|of|in|and|de|la|el|le|der|die|das)\b"
OF_A_BANK = r"(?i)bank|spelling|sight word|phonics"
# A stop after more letters than `Prof.` has, or between a word in small letters and a capital:
NEXT_SENTENCE = r"[^\W\d]{5}[.!?] +\w|\b[a-z]{3,4}[.!?] +[A-Z]"
NEARLY_ALL = 0.7

Labelled = dict[Line, ListLine]


def entries_in(text: str) -> list[Entry]:
    """Return the entries of a line or a cell that has no separator."""
    if text.isalnum():
        return [Entry(text)]
    if defined := re.fullmatch(CLASS_BEFORE_CLUE, text):
        return [_entry(defined[1], defined[2])]
    if text.count("/") > 1 and not re.search(r" /\S", text):
        text = text.replace("/", ",")
    parts = parts_of(re.sub(rf"{NEXT_NUMBER}|[\n\t]|\s\s+(?![\s(])", ",", text))
    if len(parts) < 2:
        return [_entry(part) for part in parts]
    last = without_stop(parts.pop())
    is_joined = text.endswith(".") or re.match(AND, last) or " " not in "".join(parts)
    parts += filter(None, re.split(AND, last, maxsplit=1)) if is_joined else [last]
    return [_entry(shape.head, shape.tail) for shape in shapes_of(parts)]


def clued_entries(head: str, clue: str) -> list[Entry]:
    """Return an entry with its clue; or several, if each has its own clue before a comma."""
    shapes = [shape_of(part) for part in parts_of(f"{head} = {clue}")]
    if len(shapes) > 1 and all(shape.tail for shape in shapes):
        return [_entry(shape.head, shape.tail) for shape in shapes]
    return [_entry(head, "" if re.fullmatch(BLANK, clue) else clue)]


def _entry(text: str, clue: str = "") -> Entry:
    """Return an entry with its grammar apart, and its clue."""
    return Entry(*split_grammar(bare(text), True), " ".join(clue.split()))


def read_sections(lines: Labelled, cells: dict[Line, Cells], columns: Sequence[str]) -> Labelled:
    """Return the lines with one reading for each section: as a table, or else as a run."""
    sections: list[tuple[str, Labelled]] = [("", {})]
    for line, labelled in lines.items():
        if labelled.kind == HEADING:
            heading, run = sections[-1]
            sections.append((labelled.text if run else f"{heading} {labelled.text}", {}))
        elif labelled.kind == ENTRY:
            sections[-1][1][line] = labelled
    return lines | _read_each(sections, cells, columns)


def _read_each(
    sections: list[tuple[str, Labelled]], cells: dict[Line, Cells], columns: Sequence[str]
) -> Labelled:
    """Return the lines of the sections, each of which has its heading."""
    read: Labelled = {}
    header: Cells = {}  # which holds for later sections too
    for heading, run in sections:
        rows = [cells[line] for line in run]
        try:
            header = take_header(rows, columns) or header
            jobs = jobs_of(rows, header, columns, _is_a_bank(heading, rows))
        except PuzzleError as error:
            first = next(iter(run))
            read |= {line: _as_bank(each, cells[line]) for line, each in run.items()}
            read[first] = read[first]._replace(kind=DOUBTFUL, doubt=error.cause)
            continue
        kept = set(map(id, rows))
        body = {line: each for line, each in run.items() if id(cells[line]) in kept}
        for line in run.keys() - body.keys():  # the header, and any title above it
            read[line] = run[line]._replace(kind=HEADING if len(cells[line]) == 1 else PASSED)
        read |= _as_table(body, cells, jobs, header) if jobs else _as_run(body, cells, columns)
    return {line: _checked(each) for line, each in read.items()}


def _is_a_bank(heading: str, rows: Sequence[Cells]) -> bool:
    """Tell whether a heading says that every cell is a word. Two columns need more to say so."""
    is_wide = max(map(len, rows), default=0) > 2
    return bool(re.search(OF_A_BANK, heading) or (is_wide and re.search(ANNOUNCES_A_LIST, heading)))


def _as_table(run: Labelled, cells: dict[Line, Cells], jobs: Jobs, header: Cells) -> Labelled:
    """Return the rows with the entries of their columns of words. A lone clue goes on a row."""
    read: Labelled = {}
    themes: Cells = {}
    for line, labelled in run.items():
        entries = _parted(row_entries(cells[line], jobs, header, themes))
        clues = [text for column, text in cells[line].items() if jobs.get(column) == "clue"]
        kind = ENTRY if entries else CLUE if clues else PASSED
        read[line] = labelled._replace(kind=kind, entries=tuple(entries), name=" ".join(clues))
    entries = [entry for each in read.values() for entry in each.entries]
    is_a_list_a_row = len({entry.theme for entry in entries}) == len(entries) == len(read) > 1
    if is_a_list_a_row and all(" " in entry.word and not entry.clue for entry in entries):
        return {line: _parted_at_spaces(each) for line, each in read.items()}
    return read


def _parted(written: Sequence[Entry]) -> list[Entry]:
    """Return the entries of some cells. A cell with no clue may have several."""
    entries = []
    for word, _, clue, theme in written:
        unmarked = word if word.isalnum() else shapes_of([word])[0].head
        own = [_entry(unmarked, clue)] if clue else entries_in(word)
        entries += [entry._replace(theme=theme) for entry in own]
    return entries


def _as_run(run: Labelled, cells: dict[Line, Cells], columns: Sequence[str]) -> Labelled:
    """Return lines that are no table: as a bank, with their clues first, or parted at spaces."""
    read = {line: _as_bank(each, cells[line]) for line, each in run.items()}
    entries = [entry for each in read.values() for entry in each.entries]
    if not entries:
        return read
    named = header_jobs({0: entries[0].word, 1: entries[0].clue}) if entries[0].clue else {}
    if named and len(read) > 1:  # as in `Spanish - English`
        first, *rest = read
        body = _as_run({line: run[line] for line in rest}, cells, columns or [*named.values()])
        return {first: run[first]._replace(kind=PASSED)} | body
    if entries[0].clue and 1 < len({entry.word for entry in entries}) <= len(entries) / 2:
        first = next(iter(read))
        found = f"the label {excerpt(entries[0].word)} again and again"
        doubt = f"expected entries, found {found}; write each as WORD = clue"
        return read | {first: read[first]._replace(kind=DOUBTFUL, doubt=doubt)}
    if _has_clues_first(entries, columns):
        return {
            line: each._replace(entries=tuple(map(_turned, each.entries)))
            for line, each in read.items()
        }
    if len(entries) == len(read) and _has_spaced_words(list(read.values())):
        return {line: _parted_at_spaces(each) for line, each in read.items()}
    return read


def _as_bank(labelled: ListLine, cells: Cells) -> ListLine:
    """Return a line with the entries of all its cells. Each may have its own number and clue."""
    if len(cells) == 1:
        return labelled
    texts = [text for text in cells.values() if not re.fullmatch(r"\(?\w{1,3}[.)]", text)]
    entries: list[Entry] = []
    for _, head, _, tail in shapes_of(texts):
        entries += clued_entries(head, tail) if tail else entries_in(head)
    return labelled._replace(entries=tuple(entries))


def _has_clues_first(entries: Sequence[Entry], columns: Sequence[str]) -> bool:
    """Tell whether the words follow the separator: by `columns`, or as they are far the shorter."""
    if columns:
        return tuple(columns[:2]) == ("clue", "word")
    long = [
        each
        for each in entries
        if len(each.word.split()) > ENTRY_WORDS + 1 or not re.search(r"[^\W\dx]", each.word)
    ]
    turned = [each for each in long if each.clue and not is_wordy([each.clue])]
    return len(turned) > NEARLY_ALL * len(entries) > 1


def _turned(entry: Entry) -> Entry:
    """Return an entry that has changed places with its clue."""
    return _entry(entry.clue, entry.word + entry.grammar) if entry.clue else entry


def _has_spaced_words(lines: Sequence[ListLine]) -> bool:
    """Tell whether spaces part the words: in a list of one line, or one with no phrases."""
    if any(line.entries[0].clue or line.text.endswith("=") for line in lines):
        return False
    if len(lines) == 1:
        return True
    texts = [line.entries[0].word for line in lines]
    are_long = all(len(text.split()) > ENTRY_WORDS + 1 for text in texts[:-1])
    return are_long and not any(re.search(IN_A_PHRASE, text.lower()) for text in texts)


def _parted_at_spaces(line: ListLine) -> ListLine:
    """Return a line of one entry with an entry for each word of that."""
    ((phrase, grammar, _, theme),) = line.entries
    words = [word for word in phrase.split() if letters_of(word)]
    entries = (Entry(word, grammar if len(words) == 1 else "", "", theme) for word in words)
    return line._replace(entries=tuple(entries))


def _checked(line: ListLine) -> ListLine:
    """Return a line as doubtful if an entry of it may be several, or a sentence."""
    is_stated = "=" in line.text
    for word, *_ in line.entries if line.kind == ENTRY else ():
        if word.isalnum():
            continue
        mark = shape_of(word.replace(":", "") if is_stated else word).separator  # Jaws: Two = film
        if mark or len(parts_of(word)) > 1:
            cure = "give each a line, put all but the first in brackets, or take the mark out"
            doubt = f"expected one entry, found {excerpt(word, 60)}; {cure}"
            return line._replace(kind=DOUBTFUL, doubt=doubt)
        is_long = len(letters_of(word)) > LONGEST_ENTRY and " " in word
        if (is_long or re.search(NEXT_SENTENCE, word)) and not is_stated:
            cure = "put = after the entry, even if no clue follows; or delete the line"
            doubt = f"expected a word or a short phrase, found {excerpt(word, 60)}; {cure}"
            return line._replace(kind=DOUBTFUL, doubt=doubt)
    return line
