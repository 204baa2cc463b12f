"""Turn a file into worksheets: by the native reader if it can, and else by `inputs/`."""

from contextlib import suppress
from io import BufferedIOBase

from ..errors import LimitError, PuzzleError
from ..letters import alphabet_of, normal_text
from ..model import MAX_BYTES, Worksheet
from ..reader import NotNativeError, read_native
from .files import (
    WEB_PAGES,
    Content,
    ReadOptions,
    ending_of,
    is_document,
    is_plain_text,
    label_of,
    undecodable,
)

STDIN = "<stdin>"  # the name of standard input, which is text


def read_file(path: str, options: ReadOptions) -> Content:
    """Return the bytes of a document, or the text of any other file."""
    with open(path, "rb") as file:
        return content_of(read_bytes(file, options), path, options)


def read_bytes(file: BufferedIOBase, options: ReadOptions) -> bytes:
    """Return all of an open file. Raise LimitError, without reading on, if it is too large."""
    data = file.read(MAX_BYTES + 1 if options.limited else -1)
    if options.limited and len(data) > MAX_BYTES:
        raise LimitError(f"expected at most {MAX_BYTES // 2**20} MB of input, found more")
    return data


def content_of(data: bytes, name: str, options: ReadOptions) -> Content:
    """Return a document's bytes as they are, and any others as text. A web page decodes itself."""
    if is_document(name) or (ending_of(name) in WEB_PAGES and not options.encoding):
        return data
    encoding = options.encoding or "UTF-8"
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        from .puzzles import reject_unread_kind

        reject_unread_kind(data, name)
        document = "; name a document or a picture as an argument" if name == STDIN else ""
        raise undecodable(data, encoding, error, document) from None


def worksheets_in(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return every puzzle in a file whose kind `name` tells, labelled with that name."""
    worksheets = []
    for number, worksheet in enumerate(_read_puzzles(content, name, options), 1):
        label = "" if name == STDIN else label_of(name, number)
        worksheets.append(_long_enough(worksheet._replace(label=label), options.min_length))
    return worksheets


def _read_puzzles(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles as they were read. Only another form pays for importing its reader."""
    if isinstance(content, str) and is_plain_text(name):
        with suppress(NotNativeError, PuzzleError):  # the other reader knows better what is wrong
            return read_native(normal_text(content), options)
    from .puzzles import read_puzzles

    return read_puzzles(content, name, options)


def _long_enough(worksheet: Worksheet, shortest: int) -> Worksheet:
    """Return the worksheet without entries of fewer cells, and with a note if it has none."""
    puzzle = worksheet.puzzle
    if shortest > 1:
        alphabet = alphabet_of(puzzle.grid, puzzle.words, letters=worksheet.letters)
        spelt = alphabet.spellings(puzzle.words)
        kept = {word for word in spelt if len(alphabet.cells(spelt[word])) >= shortest}
        words = [word for word in puzzle.words if word in kept]
        bonus = [word for word in worksheet.bonus if word in kept]
        worksheet = worksheet._replace(puzzle=puzzle._replace(words=words), bonus=bonus)
    if worksheet.puzzle.words:
        return worksheet
    why = "no entry is as long as --min-length" if puzzle.words else "the list is empty"
    return worksheet._replace(notes=[*worksheet.notes, f"no words to find: {why}"])
