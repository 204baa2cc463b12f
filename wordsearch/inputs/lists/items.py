"""Cut one field of text into items: entries with their clues, and labels.

Punctuation decides. Where a comma, a colon or a dash could mean two things, the grid does.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ...letters import LOOSE, cells_of, loose_spelling, text_width
from ...model import HOLE, Row, joined
from ...solver import spellings_present
from .grammar import WORD_CLASS, split_grammar
from .names import (
    ADDRESS,
    ANNOUNCES_A_LIST,
    NAMES_A_LIST,
    PAGE_NUMBER,
    SIGN_OFF,
    TEACHER,
    WORDS_OF_PROSE,
)
from .shapes import (
    BETWEEN_ITEMS,
    BLANK,
    BULLETS,
    CAPITALISED,
    COLON,
    DASH,
    PICTURE,
    SENTENCE_END,
    SENTENCE_WORDS,
    bare,
    case_of,
    is_wordy,
    parts_of,
    without_stop,
)

NUMBER = r"(?<![^\s,;])(?:\(?\d{1,6}(?:[.)](?!\d)| ?[-–](?=\s))(?!$)|[①-⑳])"  # 1.  1)  (1)  1 -
LETTER_OR_BOX = r"\(?\w\)(?! ?(?:[-–=:]|$))|\[[ xX]?\]|\( \)"  # a)  (a)  [x]  ( )
NUMBERING = rf"{NUMBER}|(?<![^\s,;])(?:{LETTER_OR_BOX})"
CLASS_BEFORE_CLUE = rf"^([^=:(]+ \((?:{WORD_CLASS}|\d+)\.?\)) +(?=\w[^=:]*$)"
MARKER = r"\(?(?:\d{1,6}|[A-Za-z]|[ivxIVX]{1,5})[.)]|o"  # numbering, if it has a field to itself
ORDINAL = r"(?i)(?:(\d{1,6})[-–: ]+|([a-z]|[ivx]{1,5})\. )(?=\w)"  # or the start of `E. coli`
CLUE_MARK = rf"=|{COLON}|{DASH}|—|[(（](?=.{{0,300}}[)）])"
AND = r"(?i)(?:^| )(?:and|y|e|et|und|en|och|og|i|a|и|και|&) "
BETWEEN_ENTRIES = r"[,;:=•\u2500-\u27bf]|\s\s"
BETWEEN_WORDS = r"[\s!-/:-@\[-`{-~\u2010-\u2027\u2500-\u27bf、，；：。]+"

LONGEST_PHRASE = 6  # words; a longer one is looked for only where it is a whole text
NEARLY_ALL = 0.8  # of a list's words are in its grid, even where a few are misprinted
CHANCE_WIDTH = 2  # letters, or one Chinese character: so short a word is in most grids

Rows = Sequence[Sequence[str]]  # a block: the texts of each line's fields


class Item(NamedTuple):
    """Something that could be an entry. `row` is the index of its line in its block."""

    text: str
    row: int
    found: bool
    clue: str = ""
    is_stated: bool = False  # whether `=` says outright that it is one entry
    has_blank: bool = False  # whether a line to write on goes with it
    is_label: bool = False
    may_be_heading: bool = False  # whether its capitals, and nothing else, make it look like one
    grammar: str = ""

    @property
    def words(self) -> list[str]:
        """Return its words."""
        return self.text.split()


class Evidence:
    """Which phrases of some blocks are in one grid, in any direction. Accents do not count."""

    def __init__(self, grid: Sequence[Row], blocks: Sequence[Rows]) -> None:
        """Look for every field, every word and every few words in a row, in one search."""
        lines = [line for block in blocks for line in block]
        texts = [field for line in lines for field in line]
        texts += [across(above[-1], line[0]) for above, line in pairwise(lines) if "," in above[-1]]
        entries = re.split(BETWEEN_ENTRIES, ",".join(texts))
        others = LOOSE.other_spellings({*entries, *re.split(BETWEEN_WORDS, ",".join(texts))}, grid)
        joiners = ["", HOLE] if HOLE in joined(grid) else [""]  # a space may take a blank cell
        phrases = {each for text in texts for each in _phrases(text, joiners)}
        phrases |= {spelling for _, spelling in others}
        found = spellings_present(grid, phrases)
        self._found = {each.replace(HOLE, "") for each in found}
        self._found |= {loose_spelling(text) for text, each in others if each in found}
        self._longest = max([len(grid), *map(len, grid)])
        self.lacks_digits = not any(map(str.isdigit, set(joined(grid))))
        self.has_entries = any(map(self.confirms, entries))  # some text is there whole

    def has(self, text: str) -> bool:
        """Tell whether `text`, which is a field or some words in a row from one, is in the grid."""
        return bool(self._found) and loose_spelling(text) in self._found

    def confirms(self, text: str) -> bool:
        """Tell whether `text` is in the grid, and not by chance."""
        return self.has(text) and is_telling(text)

    def has_most(self, texts: Sequence[str]) -> bool:
        """Tell whether there are texts, and the grid has at least half of them."""
        return sum(map(self.has, texts)) >= len(texts) / 2 > 0

    def is_too_long(self, text: str) -> bool:
        """Tell whether `text` could not fit in the grid."""
        return len(cells_of(loose_spelling(text))) > self._longest

    def item(self, text: str, row: int, clue: str = "") -> Item:
        """Return `text` as an item that knows whether it is in the grid."""
        entry, grammar = split_grammar(text, False)
        if not self.has(entry) and self.confirms(split_grammar(text, True)[0]):
            entry, grammar = split_grammar(text, True)
        return Item(entry, row, self.has(entry), clue, grammar=grammar)


def are_words(texts: Sequence[str], grid: Sequence[Row]) -> bool:
    """Tell whether nearly all the texts are in `grid`, as those of its list are."""
    return sum(map(Evidence(grid, [[texts]]).has, texts)) >= NEARLY_ALL * len(texts)


def _phrases(text: str, joiners: list[str]) -> list[str]:
    """Return the spelling of `text`, and of every few of its words in a row, with each joiner."""
    phrases = [loose_spelling(text)]
    words = [loose_spelling(word) for word in re.split(BETWEEN_WORDS, text) if word]
    for length, joiner in product(range(1, min(LONGEST_PHRASE, len(words)) + 1), joiners):
        phrases += [joiner.join(words[n : n + length]) for n in range(len(words) - length + 1)]
    return phrases


def across(above: str, below: str) -> str:
    """Return what stands between the last comma of one line and the first of the next."""
    return f"{above.rpartition(',')[2]} {below.partition(',')[0]}"


def is_telling(text: str) -> bool:
    """Tell whether `text` is too long to be in a grid by chance."""
    return text_width(loose_spelling(text)) > CHANCE_WIDTH


def is_plainly_no_entry(text: str) -> bool:
    """Tell whether `text` is an address, a page number, a signed greeting or a sentence."""
    is_sentence = text.endswith(".") and len(text.split()) >= SENTENCE_WORDS
    return is_sentence or is_signed(text) or bool(re.search(f"{ADDRESS}|^{PAGE_NUMBER}$", text))


def is_signed(text: str) -> bool:
    """Tell whether `text` is a greeting with a teacher's name, as `Thanks, Mrs Patel` is."""
    return bool(re.match(rf"{SIGN_OFF}\W+{TEACHER}", text))


def is_remark(text: str, entries: Sequence[str]) -> bool:
    """Tell whether a text that stands before or after some entries is worded as none of them is."""
    case, cases = case_of(text), set(map(case_of, entries))
    is_greeting = re.match(f"{SIGN_OFF}|{TEACHER}", text)
    if re.search(SENTENCE_END, text):
        return case not in cases or bool(is_greeting or re.search(WORDS_OF_PROSE, text.lower()))
    if re.search(WORDS_OF_PROSE, text) and case == "sentence" and cases.isdisjoint(CAPITALISED):
        return True
    return case not in cases and bool(is_greeting or is_long(text, entries))


def is_long(text: str, entries: Sequence[str]) -> bool:
    """Tell whether `text` has as many words as a sentence, and clearly more than any entry."""
    words = len(text.split())
    return words >= SENTENCE_WORDS and all(words > len(entry.split()) + 1 for entry in entries)


def without_markers(fields: Sequence[str]) -> list[str]:
    """Drop the fields of a line that are only the number or bullet of the next."""
    return [field for field in fields[:-1] if not re.fullmatch(MARKER, field)] + [*fields[-1:]]


def pieces_of(field: str) -> list[str]:
    """Cut a field at its numbering, and between entries that each have a clue of their own."""
    if re.match(PICTURE, field):  # a bullet, wherever it comes again
        field = field.replace(field[0], "•")
    if not re.match(BLANK, field):
        field = re.sub(BULLETS, "", field)
    if re.match(NUMBERING, field):  # in `1. gato (m)`, the letter numbers nothing
        return re.split(NUMBER if re.match(NUMBER, field) else NUMBERING, field)
    if not (mark := re.search(CLUE_MARK, field)) or field.count("=") == 1:
        return [field]
    if field.endswith(")"):  # a count ends its entry, as in `cat (2) dog (3)`
        field = re.sub(r"(\w \(\d+\)) (?=\w)", r"\1, ", field)
    parts = parts_of(field)
    each_has_one = all(len(re.findall(CLUE_MARK, part)) == 1 for part in parts)
    first = parts[0] if parts and mark[0] == "(" else ""
    has_grammar = first.endswith(")") and split_grammar(first, False)[1]
    follows_others = re.search(BETWEEN_ITEMS, bare(field[: mark.start()]))
    marks_a_later_one = follows_others and mark[0] not in ":："
    if len(parts) > 1 and (each_has_one or has_grammar or marks_a_later_one):
        return parts
    return [field]


def cut_at_mark(text: str, marks: str = CLUE_MARK) -> tuple[str, str, str]:
    """Return the head, the first of `marks` after a word, and the tail. With none, all is head."""
    mark = re.search(marks, text)
    if not mark:
        return text, "", ""
    head, tail = bare(text[: mark.start()]), text[mark.end() :].removeprefix("> ").strip()
    is_bracket = mark[0] in "(（"
    if is_bracket:
        tail = re.sub(r"[)）]$", "", tail)
    if not any(map(str.isalnum, head)):
        return tail, "", ""
    if not re.search(r"[^\W\d_]", tail) and (is_bracket or re.match(BLANK, tail)):
        tail = ""  # a count of its letters, or a line to write on
    return head, mark[0].strip().replace("：", ":"), tail


def without_grammar(piece: str) -> tuple[str, str]:
    """Return an entry and its clue without the grammar after the entry, and that grammar."""
    piece = re.sub(CLASS_BEFORE_CLUE, r"\1 = ", piece)  # as in `abate (v.) to lessen`
    mark = re.search("=" if "=" in piece else f"{COLON}|{DASH}(?![-–=])", piece)
    end = mark.start() if mark else len(piece)
    entry, grammar = split_grammar(piece[:end].strip(), bool(piece[end:].strip(" =:")))
    return (f"{entry} {piece[end:]}".strip(), grammar) if grammar else (piece, "")


def colons_give_clues(fields: Sequence[str], evidence: Evidence) -> bool:
    """Tell whether a list's `A: B` fields are mostly entries with clues, and not labelled lists.

    The side that the grid has decides. Failing that, clues are on most lines and are no lists.
    """
    cuts = [cut_at_mark(field, COLON) for field in fields if not field.isalnum()]
    pairs = [(head, parts_of(tail)) for head, _, tail in cuts if tail]
    tails = [evidence.has_most(parts) for _, parts in pairs]
    heads = [evidence.has(head) for head, _ in pairs]
    if any(heads) or any(tails):
        return sum(heads) >= sum(tails)
    lists = sum(len(parts) > 1 and not is_wordy(parts) for _, parts in pairs)
    labels = sum(bool(re.search(NAMES_A_LIST, head)) for head, _ in pairs)
    return len(pairs) > len(fields) / 2 and lists <= len(pairs) / 2 and labels < len(pairs)


def _are_numbered(texts: Sequence[str]) -> bool:
    """Tell whether most texts begin with 1, 2, 3 or a., b. or i., ii., in any order."""
    matches = (re.match(ORDINAL, text) for text in texts)
    ordinals = [(match[1] or match[2]).lstrip("0").lower() for match in matches if match]
    if len(ordinals) < 2 or len(ordinals) <= len(texts) / 2:
        return False
    letters = set("abcdefghijklmnopqrstuvwxyz"[: len(ordinals)])
    is_roman = set("".join(ordinals)) <= set("ivx")
    return set(ordinals) in (counting(len(ordinals)), letters) or is_roman


def counting(last: int) -> set[str]:
    """Return the numbers from 1 to `last`."""
    return {str(number + 1) for number in range(last)}


def without_numbering(items: list[Item], evidence: Evidence) -> tuple[list[Item], list[Item]]:
    """Return the items without numbers that count them, and those numbers, alone or in front."""
    numbers = [item for item in items if item.text.isdigit() and not (item.clue or item.found)]
    texts, count = [number.text for number in numbers], len(items) - len(numbers)
    if not (evidence.lacks_digits or texts == [str(count)] or set(texts) == counting(count)):
        numbers = []
    left_out = set(numbers)
    items = [item for item in items if item not in left_out]
    is_numbered = _are_numbered([item.text for item in items])
    for index, item in enumerate(items):
        ordinal = None if item.found else re.match(ORDINAL, item.text)
        text = item.text[ordinal.end() :] if ordinal else ""
        if ordinal and (is_numbered or evidence.confirms(text)):
            items[index] = item._replace(text=text, found=evidence.has(text))
            number = Item((ordinal[1] or ordinal[2]).lstrip("0"), item.row, False)
            numbers += [number] if is_numbered else []
    return items, numbers


def items_in(field: str, row: int, evidence: Evidence, clued: bool) -> list[Item]:
    """Return the items of one field. If `clued`, a colon in doubt stands before a clue."""
    if field.isalnum():
        return [evidence.item(field, row)]
    items = []
    for piece in pieces_of(field):
        text, grammar = without_grammar(piece)
        plain, has_blank = _piece_items(text, row, evidence, clued), bool(re.search(BLANK, piece))
        items += [i._replace(has_blank=has_blank, grammar=i.grammar or grammar) for i in plain]
    return items


def _piece_items(text: str, row: int, evidence: Evidence, clued: bool) -> list[Item]:
    """Return an entry with its clue, or a label and its entries, or just entries."""
    head, mark, tail = cut_at_mark(text)
    stated, equals, clue = cut_at_mark(text, "=")
    if equals and (evidence.has(stated) or not evidence.confirms(head)):  # else it is in the clue
        return [evidence.item(stated, row, clue)._replace(is_stated=True)]
    if not mark:
        return _listed_items(head, row, evidence)
    dashed = re.split(DASH, text)
    if len(dashed) > 2 and mark != ":" and evidence.has_most(dashed):
        return _listed_items(", ".join(dashed), row, evidence)
    if tail and evidence.has(text):  # the mark is part of the entry
        return _listed_items(text, row, evidence)
    parts = parts_of(tail) if len(parts_of(tail)) > 1 else tail.split()
    is_a_list = sum(map(evidence.confirms, parts)) >= max(2, len(parts) / 2)
    if mark != ":":
        is_label = is_a_list and not evidence.has(head)
    elif evidence.has(head):
        is_label = is_a_list or not tail or (not clued and evidence.has(tail))
    else:
        names_the_list = bool(re.search(NAMES_A_LIST, head))
        is_label = is_a_list or not tail or not clued or names_the_list
    if is_label:
        return [Item(head, row, False, is_label=True), *_listed_items(tail, row, evidence)]
    return [evidence.item(head, row, tail)]


def _listed_items(text: str, row: int, evidence: Evidence) -> list[Item]:
    """Return the items between commas. A sentence is one item, commas and all."""
    parts = parts_of(text)
    if len(parts) < 2:
        return [evidence.item(part, row) for part in parts]
    is_worded_as_prose = text.rstrip()[-1] in ".!?" or case_of(text) == "sentence"
    is_prose = is_worded_as_prose and is_wordy(parts) and not evidence.has_most(parts)
    is_prose |= is_wordy(parts[:1]) and bool(re.search(ANNOUNCES_A_LIST, parts[0]))  # Words go N, E
    is_prose |= len(parts) == 2 and bool(re.match(SIGN_OFF, text))  # Thanks, Ann
    is_prose &= not evidence.has(text) or is_plainly_no_entry(text.strip())
    last = without_stop(parts.pop())
    sides = [side for side in re.split(AND, last, maxsplit=1) if any(map(str.isalnum, side))]
    listed = {part.lower() for part in parts}
    are_entries = any(evidence.confirms(side) and side.lower() not in listed for side in sides)
    is_joined = last.startswith("and ") or (are_entries and not evidence.has(last))
    parts += sides if is_joined else [last]
    lead, _, first = parts[0].rpartition(" ")
    if re.search(NAMES_A_LIST, lead) and evidence.confirms(first) and not evidence.has(parts[0]):
        parts[0] = first  # as in `Find cat, dog and hen`
    if is_prose and sum(map(evidence.confirms, parts)) <= len(parts) / 2:
        return [Item(bare(text), row, False)]
    return [evidence.item(part, row) for part in parts]
