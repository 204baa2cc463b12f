"""The lines of a bare list: as they are while they are being labelled, and afterwards."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...letters import letters_of
from .grammar import split_grammar
from .names import GREETING, SIGN_OFF, STUDY_METHOD
from .shapes import NEXT_NUMBER, SENTENCE_END, LineShape, bare, case_of, is_wordy, parts_of

ENTRY, CLUE, TITLE, HEADING = "entry", "clue", "title", "heading"
SETTING, PASSED, DOUBTFUL = "setting", "passed over", "doubtful"
LABELLED = "labelled"  # a heading or a label, with entries after it on its line
LONGEST_ENTRY = 30  # letters; no grid for a class holds more
FEWEST_IN_A_SENTENCE = 4  # parts, for a line with a full stop to be a list all the same

Form = tuple[str, str]  # the kinds of a marker and of a separator


class Entry(NamedTuple):
    """A word or a short phrase to hide, and what goes with it."""

    word: str
    grammar: str = ""  # is printed after it
    clue: str = ""
    theme: str = ""  # the title of its list, in a table that has several


class ListLine(NamedTuple):
    """One line of a list. To correct the reading, give it another `kind`."""

    text: str
    kind: str  # entry, clue, title, heading, setting, passed over or doubtful
    entries: tuple[Entry, ...] = ()  # that it holds, if it is taken for an entry
    name: str = ""  # what it says, if it is taken for a title, a heading or a clue
    doubt: str = ""  # if it is doubtful: why, and how to settle that in the file
    number: int | None = None  # in its file, or its sheet
    file: str = ""  # the path of that file


@dataclass(eq=False)
class ListRow:
    """A line and its place. Its `kind` is empty until that is known."""

    text: str
    shape: LineShape
    indent: int = 0
    is_after_gap: bool = False
    is_before_gap: bool = False
    is_file_name: bool = False  # it says what its file is called
    kind: str = ""
    label: str = ""  # that stands before the entries on its line
    form: Form = field(init=False)  # which it shares with its run; commas between entries count
    name: str = field(init=False)  # its head, without what is only printed with it
    case: str = field(init=False)  # of that: `lower`, `upper`, or with a `capital` first

    def __post_init__(self) -> None:
        """Work out what follows from its shape."""
        self.set_shape(self.shape)

    def set_shape(self, shape: LineShape) -> None:
        """Give it a shape, and all that follows from that."""
        self.shape = shape
        has_commas = not shape.separator and is_a_list(shape.head)
        self.form = shape.marker, "," if has_commas else shape.separator
        self.name = split_grammar(bare(shape.head), True)[0]
        letters = letters_of(self.name).lstrip("0123456789")
        self.case = "capital" if letters[:1].isupper() else "lower"
        if letters.isupper():
            self.case = "upper"


def is_a_list(text: str) -> bool:
    """Tell whether `text` is several entries with commas between, and no sentence or greeting."""
    parts = parts_of(re.sub(NEXT_NUMBER, ",", text))
    if len(parts) < 2:
        return False
    if len(parts) < FEWEST_IN_A_SENTENCE and not text.islower():
        is_sentence = case_of(text) == "sentence" and re.search(SENTENCE_END, text)
        if (
            (is_sentence and is_wordy(parts))
            or re.match(GREETING, text)
            or re.match(SIGN_OFF, text)
        ):
            return False
    short = [part for part in parts[:-1] if not is_wordy([part])]
    return len(short) >= len(parts[:-1]) / 2 and len(parts[0].split()) < FEWEST_IN_A_SENTENCE + 1


def holds_a_list(text: str) -> bool:
    """Tell whether a sentence has so many short parts that they may be the words to hide."""
    short = [part for part in parts_of(text) if not is_wordy([part])]
    return (
        len(short) >= FEWEST_IN_A_SENTENCE
        and "," in text
        and not re.search(STUDY_METHOD, text.lower())
    )
