"""Read a block's entries, if it is a list, and leave out its heading, numbering and prose.

What is in the grid is an entry. What is not stays one too, unless it is plainly something else.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...letters import text_width
from .evidence import LONGEST_PHRASE, Evidence
from .furniture import case_of, odd_ones
from .items import NAMES_A_LIST, Item, Rows, colons_give_clues, items_in, unnumbered
from .tables import without_glosses


class Reading(NamedTuple):
    """A block's entries in reading order, and what was left out that could have been one."""

    items: list[Item]
    skipped: list[Item]


def texts_of(block: Rows) -> Iterator[str]:
    """Yield the texts of a block that evidence is needed for: its fields, and wrapped phrases."""
    previous = ""
    for row in block:
        yield from row
        if "," in previous:
            yield f"{previous.rpartition(',')[2]} {row[0].partition(',')[0]}"
        previous = row[-1]


def read_entries(block: Rows, evidence: Evidence) -> Reading:
    """Return the entries that `block` has, if it is a list."""
    fields, glosses = without_glosses(block, evidence)
    clued = colons_give_clues([field for _, field in fields], evidence)
    items = [item for row, field in fields for item in items_in(field, row, evidence, clued)]
    skipped = [item for item in items if item.is_label and not re.search(NAMES_A_LIST, item.text)]
    labelled = {item.row for item in skipped}
    items = _without_numbers([item for item in items if not item.is_label], evidence, skipped)
    items = _unwrapped(_turned_round(_paired(items), evidence), block, evidence)
    words = [_evident_words(item, evidence) for item in items]
    parted = sum(len(each) > 1 for each in words) / max(1, len(words))
    items = [word for each in words for word in each]
    items = _without_asides(items, labelled, skipped)
    odd = odd_ones(items, block, evidence)
    skipped += [items[index] for index in sorted(odd)]
    items = _spaced_words(
        [item for index, item in enumerate(items) if index not in odd], evidence, parted
    )
    per_row = Counter(item.row for item in items)
    clues = {row: text for row, text in glosses.items() if per_row[row] == 1}
    items = [i._replace(clue=i.clue or clues.get(i.row, "")) for i in items] if clues else items
    return Reading(items, skipped)


def _without_asides(items: list[Item], labelled: set[int], skipped: list[Item]) -> list[Item]:
    """Drop the `labelled` rows, such as `Tags: a, b`, if the list is all in the other rows."""
    found = {item.row for item in items if item.found}
    if not found or found & labelled:
        return items
    skipped += [item for item in items if item.row in labelled]
    return [item for item in items if item.row not in labelled]


def _without_numbers(items: list[Item], evidence: Evidence, skipped: list[Item]) -> list[Item]:
    """Drop a count and plain numbering, unless the grid has digits. Add any other to `skipped`.

    With no grid, numbers are entries unless they count the words.
    """
    if evidence.has_digits:
        return _without_ordinals(items, evidence, skipped)
    words = [item for item in items if not item.text.isdigit()]
    numbers = [item for item in items if item.text.isdigit()]
    texts = [item.text for item in numbers]
    if (
        numbers
        and texts != [str(len(words))]
        and set(texts) != set(map(str, range(1, len(words) + 1)))
    ):
        if evidence.longest is None:
            return items
        skipped += numbers
    elif evidence.longest is None:
        skipped += numbers
    return _without_ordinals(words, evidence, skipped)


def _without_ordinals(items: list[Item], evidence: Evidence, skipped: list[Item]) -> list[Item]:
    """Drop the items' first words, if those are 1, 2, 3 or a., b. or i., ii."""
    bare = [unnumbered(item, evidence) for item in items]
    pairs = zip(items, bare, strict=True)
    heads = [a.text.removesuffix(b.text).strip("-–: ").lstrip("0").lower() for a, b in pairs]
    heads = [head for head in heads if head]
    counted = (
        set(heads) == {str(n + 1) for n in range(len(heads))}  # in any order, for columns
        or all(head == f"{chr(97 + n % 26)}." for n, head in enumerate(heads))
        or all(re.fullmatch(r"[ivx]+\.", head) for head in heads)
    )
    by_evidence = sum(item.found for item in bare) > sum(item.found for item in items) + 1
    if len(heads) <= max(1, len(items) / 2) or not (counted or by_evidence):
        return items
    if evidence.longest is None:  # with no grid to show it, that these are no words is a guess
        skipped += [Item(head, 0, False) for head in heads]
    return bare


def _paired(items: list[Item]) -> list[Item]:
    """Take every second line for the clue of the line above, if only the others are in the grid."""
    words, clues = items[::2], items[1::2]
    alternate = len({item.row for item in items}) == len(items) == 2 * len(clues) > 7
    if (
        not alternate
        or any(i.found and text_width(i.text) > 3 for i in clues)
        or 4 * sum(i.found for i in words) < 3 * len(words)
    ):
        return items
    return [word._replace(clue=clue.text) for word, clue in zip(words, clues, strict=True)]


def _turned_round(items: list[Item], evidence: Evidence) -> list[Item]:
    """Swap entries and clues, if it is the clues that are in the grid."""
    clued = [item for item in items if item.clue]
    if sum(evidence.has(item.clue) for item in clued) < 2 + 2 * sum(item.found for item in clued):
        return items
    return [Item(i.clue, i.row, evidence.has(i.clue), i.text) if i.clue else i for i in items]


def _unwrapped(items: list[Item], block: Rows, evidence: Evidence) -> list[Item]:
    """Join what the end of a line cut in two: a phrase in a list with commas, or a drawn clue."""
    mostly_clued = 2 * sum(bool(item.clue) for item in items) >= len(items)
    joined: list[Item] = []
    for item in items:
        last = joined[-1] if joined and joined[-1].row < item.row else None
        above = " ".join(block[item.row - 1]) if last else ""
        if last and "," in above and above[-1] != "," and evidence.has(f"{last.text} {item.text}"):
            joined[-1] = item._replace(text=f"{last.text} {item.text}", found=True)
        elif (
            last
            and mostly_clued
            and last.clue
            and not item.clue
            and item.text[0].islower()
            and not (item.found and last.text[0].islower())
        ):
            joined[-1] = last._replace(clue=f"{last.clue} {item.text}")
        else:
            joined.append(item)
    return joined


def _evident_words(item: Item, evidence: Evidence) -> list[Item]:
    """Part an item at its spaces if the grid has its words, but not the whole of it."""
    if item.found or item.clue or " " not in item.text:
        return [item]
    words = list(_words(item, evidence))
    telling = [
        w.text
        for w in words
        if w.found and (len(w.text) > 2 or not w.text.isascii() or len(words) < 5)
    ]
    telling = [text for text in telling if len(text) > 1]
    share = sum(map(len, telling)) / sum(len(word.text) for word in words)
    needed = 0.8 if case_of(item.text) == "sentence" or item.text[-1] in ".!?" else 0.5
    return words if len(telling) > 1 and share >= needed else [item]


def _words(item: Item, evidence: Evidence) -> Iterator[Item]:
    """Yield the item's words, keeping together those that the grid has as one phrase."""
    words = [word for word in item.words if any(map(str.isalnum, word))]
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LONGEST_PHRASE), start + 1, -1)
        end = next((end for end in ends if evidence.has(" ".join(words[start:end]))), start + 1)
        text = " ".join(words[start:end])
        yield Item(text, item.row, evidence.has(text))
        start = end


def _spaced_words(items: list[Item], evidence: Evidence, parted: float) -> list[Item]:
    """Part the phrases that cannot fit at their spaces; all, if most cannot or were `parted`.

    With no grid to fit, only a list that is one line of spaced words is parted.
    """
    lone = evidence.longest is None and len(items) == 1
    long = [" " in i.text and (lone or evidence.is_too_long(i.text)) for i in items]
    most = parted + sum(long) / max(1, len(items)) > 0.5
    return [
        word
        for item, is_long in zip(items, long, strict=True)
        for word in (
            _words(item, evidence)
            if (most or is_long) and not (item.found or item.clue)
            else [item]
        )
    ]
