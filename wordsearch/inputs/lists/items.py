"""Cut a field into items: what could be an entry, with its clue, and without bullets or labels."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..page import visible
from .evidence import Evidence

SYMBOLS = "•‣⁃◦▪▫■□▢◻❏❑❒●○◯☐☑☒✓✔★☆♦◆◇➢➤►▶\ue000-\uf8ff\ufffd"  # with word processors' own bullets
PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
BULLETS = r"^[-*+>#·–—_`\]\s]+"  # these others are bullets only before an entry
BETWEEN_ITEMS = rf"(?:[,;，、；،؛{SYMBOLS}]|\s[·/]\s)(?![^()]{{0,80}}\))"
NUMBERING = r"""(?x)(?<![^\s,;])(?:
    \(?\d{1,6}(?:[.)](?!\d)|\ ?[-–](?=\s))(?!$) | [①-⑳]   # 1.  1)  (1)  1 -
    | \(?\w\) | \[[ xX]?\] | \(\ \)                       # a)  (a)  [x]  ( )
)"""
COLON = r"(?<!\d):(?!//)|:(?![\d/])|："  # any but that of 10:30 or https://
CLUE_MARK = rf"\s*(?:=|{COLON}|\s[-–—→]+\s|—|[(（](?=.*[)）]))\s*"
LETTER_SPACED = r"(?=.*\b\w \w\b)[^\W\d]{1,2}(?: [^\W\d]{1,2}){2,}"
BLANK = r"_{2,}|\.{4,}|…{2,}"
AND = r"(?i)(?:^| )(?:and|y|e|et|und|en|och|og|i|a|и|και|&) "
# Evidence and layout decide what is a heading. Where they cannot, these words break the tie.
NAMES_A_LIST = r"""(?ix)\b(?:words?|wordlist|list[aeo]?|find|vocabular\w+|clues?|hints?|mots
    |palabras|w[öo]rter\w*|wort(?:liste|bank)|parole|palavras|woorden\w*|słowa|wyrazy
    |slova|kelimeler|слова|слов|λ[έε]ξει[ςσ])\b|单词|單詞|词语|単語|ことば|言葉|단어"""
Rows = Sequence[Sequence[str]]  # a block: the texts of each line's fields


class Item(NamedTuple):
    """Something that could be an entry. `row` is the index of its strip in its block."""

    text: str
    row: int
    found: bool
    clue: str = ""
    has_blank: bool = False  # whether a line to write on goes with it
    is_label: bool = False

    @property
    def words(self) -> list[str]:
        """Return its words."""
        return self.text.split()


def colons_give_clues(texts: Sequence[str], evidence: Evidence) -> bool:
    """Tell whether a block's `A: B` lines are mostly entries with clues, and not labelled lists."""
    parts = [re.split(COLON, text, maxsplit=1) for text in texts]
    pairs = [(_bare(part[0]), part[1]) for part in parts if len(part) == 2 and part[1].strip()]
    heads = sum(evidence.has(head) and not _lists_entries(tail, evidence) for head, tail in pairs)
    tails = sum(_found_share(_parts(tail), evidence) >= 0.5 for _, tail in pairs)
    if heads or tails:
        return heads >= tails
    lists = sum(len(_parts(tail)) > 1 and not _is_wordy(_parts(tail)) for _, tail in pairs)
    labels = sum(bool(re.search(NAMES_A_LIST, head)) for head, _ in pairs)
    return 2 * len(pairs) > len(texts) and 2 * lists <= len(pairs) > labels


def items_in(text: str, row: int, evidence: Evidence, clued: bool) -> Iterator[Item]:
    """Yield the items of one field. If `clued`, a colon in doubt stands before a clue."""
    if text.isalnum():
        yield Item(text, row, evidence.has(text))
        return
    if re.match(PICTURE, text):  # a bullet, wherever it comes again
        text = text.replace(text[0], "•")
    if evidence.longest and re.fullmatch(LETTER_SPACED, text):
        text = text.replace(" ", "")
    text = re.sub(BULLETS, "", text) if not re.match(BLANK, text) else text
    numbered = re.match(NUMBERING, text)
    for piece in re.split(NUMBERING, text) if numbered else [text]:
        has_blank = bool(re.search(BLANK, piece))
        for item in _clued_items(piece, row, evidence, clued):
            yield item._replace(has_blank=has_blank)


def _clued_items(text: str, row: int, evidence: Evidence, clued: bool) -> Iterator[Item]:
    """Yield an entry with its clue, or a label and its entries, or just entries."""
    mark = re.search(CLUE_MARK, text[:300])
    parts = _parts(text)
    if not mark or (evidence.has(text) and not text.rstrip().endswith((":", "："))):
        yield from _plain_items(text, row, evidence)
        return
    follows_others = re.search(BETWEEN_ITEMS, text[: mark.start()]) and mark[0].strip() not in ":："
    each_has_one = all(len(re.findall(CLUE_MARK, part[:300])) == 1 for part in parts)
    if len(parts) > 1 and (follows_others or each_has_one):
        for part in parts:
            yield from _marked_items(part, row, evidence, clued)
    else:
        yield from _marked_items(text, row, evidence, clued)


def _marked_items(text: str, row: int, evidence: Evidence, clued: bool) -> Iterator[Item]:
    """Yield the items of a text by the first mark in it, if it has one."""
    if not (mark := re.search(CLUE_MARK, text[:300])):
        yield from _plain_items(text, row, evidence)
        return
    head, sign, tail = _bare(text[: mark.start()]), mark[0].strip(), text[mark.end() :].strip()
    dashed = re.split(r"\s[-–—]\s", text)
    if sign in {"(", "（"}:
        head, tail = (head, re.sub(r"[)）]\s*$", "", tail)) if head else (_bare(tail), "")
    if sign in {":", "："} and not _is_clue(head, tail, evidence, clued):
        yield Item(head, row, False, is_label=True)
        yield from _plain_items(tail, row, evidence)
    elif len(dashed) > 2 and _found_share(dashed, evidence) > 0.5:
        yield from _plain_items(", ".join(dashed), row, evidence)
    elif not evidence.has(head) and _lists_entries(tail, evidence):
        yield Item(head, row, False, is_label=True)
        yield from _plain_items(tail, row, evidence)
    elif head and any(map(str.isalnum, head)):
        says_nothing = not re.search(r"[^\W\d_]", tail) and (sign == "(" or re.match(BLANK, tail))
        yield Item(head, row, evidence.has(head), "" if says_nothing else tail)
    else:
        yield from _plain_items(tail, row, evidence)


def _is_clue(head: str, tail: str, evidence: Evidence, clued: bool) -> bool:
    """Tell whether what follows a colon is the clue of what stands before it."""
    if not tail or _lists_entries(tail, evidence):
        return False
    if evidence.has(head) and not re.search(NAMES_A_LIST, head):
        return clued or not evidence.has(tail)
    return clued and (evidence.longest is None or not re.search(NAMES_A_LIST, head))


def _lists_entries(text: str, evidence: Evidence) -> bool:
    """Tell whether `text` is several entries that are mostly in the grid."""
    parts = _parts(text)
    parts = parts if len(parts) > 1 else text.split()
    long_enough = [part for part in parts if len(part) > 2 and evidence.has(part)]
    return len(long_enough) > 1 and _found_share(parts, evidence) >= 0.6


def _plain_items(text: str, row: int, evidence: Evidence) -> Iterator[Item]:
    """Yield the items between commas; but a sentence is one item, commas and all."""
    parts = _parts(text)
    if len(parts) > 1 and evidence.has(text) and not all(map(evidence.has, parts)):
        parts = [_bare(text)]
    if len(parts) > 1:
        parts[-1:] = _without_and(parts[-1], evidence, len(parts))
    if len(parts) > 1 and _is_wordy([p for p in parts if not evidence.has(p)]):
        if evidence.has(parts[0]) and len(parts[0]) > 2 and not any(map(evidence.has, parts[1:])):
            yield Item(parts[0], row, True, text.partition(parts[0])[2].strip(" ,;"))
            return
        telling = [part for part in parts if len(part) > 2]
        if _found_share(telling, evidence) < 0.5 and _is_prose(text, evidence):
            parts = [_bare(text)]
    if len(parts) > 2 and not evidence.has(parts[0]) and _found_share(parts[1:], evidence) > 0.5:
        lead, _, first = parts[0].rpartition(" ")
        if lead and len(first) > 2 and evidence.has(first) and first not in parts:
            yield Item(lead, row, False, is_label=True)  # as in "Find cat, dog and hen"
            parts[0] = first
    yield from (Item(part, row, evidence.has(part)) for part in parts)


def _is_prose(text: str, evidence: Evidence) -> bool:
    """Tell whether a text with commas reads as a sentence. With no grid, it must end as one."""
    ends = text.rstrip().endswith((".", "!", "?"))
    mixed = evidence.longest is not None and text not in {text.upper(), text.title()}
    return len(text.split()) >= 5 and (ends or mixed)


def _without_and(last: str, evidence: Evidence, parts: int) -> list[str]:
    """Return the last part of a list without its full stop, and cut at its `and`."""
    last = last.removesuffix(".") if last.count(".") == 1 else last
    sides = [side for side in re.split(AND, last, maxsplit=1) if side]
    plainly = parts > 2 and last.startswith("and ")
    return (
        sides if plainly or (not evidence.has(last) and any(map(evidence.has, sides))) else [last]
    )


def _is_wordy(parts: Sequence[str]) -> bool:
    """Tell whether some part has three words or more."""
    return any(len(part.split()) > 2 for part in parts)


def _found_share(parts: Sequence[str], evidence: Evidence) -> float:
    """Return the share of the parts that are in the grid."""
    return sum(map(evidence.has, parts)) / max(1, len(parts))


def _parts(text: str) -> list[str]:
    """Cut `text` at commas, bullets and blanks, and keep the parts that have a letter or digit."""
    parts = map(_bare, re.split(f"{BETWEEN_ITEMS}|{BLANK}", text))
    return [part for part in parts if any(map(str.isalnum, part))]


def _bare(text: str) -> str:
    """Return `text` without bullets, emphasis, stray quotes or odd spaces."""
    text = re.sub(BULLETS, "", " ".join(visible(re.sub(f"[{SYMBOLS}]", " ", text)).split()))
    text = text.rstrip("*_` –—")
    return text.strip('"') if text.count('"') == 1 else text


def unnumbered(item: Item, evidence: Evidence) -> Item:
    """Return the item without the number or letter that it begins with, unless it is found."""
    text = re.sub(r"(?i)^(?:\d{1,6}[-–: ]+|[a-z]\. |[ivx]{1,5}\. )(?=\w)", "", item.text)
    return item if item.found else item._replace(text=text, found=evidence.has(text))
