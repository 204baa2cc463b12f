"""Answer the app's requests by calling the library. This runs in the page's worker.

A request has a `job`, the `form` with each control's value, the `kinds` that a person has given to
lines of the list, and the `puzzles` that were read for solving. An answer is a dict for JSON.
"""

import json
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .. import (
    PuzzleError,
    Worksheet,
    check,
    convert,
    lists_of,
    load,
    make,
    read_list,
    write_demo,
    write_sheet,
)
from ..inputs.files import PICTURES, ending_of
from ..inputs.lists.rows import DOUBTFUL, ENTRY, HEADING, PASSED, TITLE, Entry, ListLine
from ..letters import cells_of
from ..model import MAX_MATCHES

Record = dict[str, Any]
WORD_FILES = (".docx", ".doc", ".odt", ".rtf", ".pages")
OTHER_PICTURES = (".heic", ".heif", ".tif", ".tiff", ".gif", ".bmp", ".avif")
MOST_LINES, MOST_FINDINGS, MOST_COPIES = 400, 50, 200  # that are shown, or printed
MANY_KEYS = 4  # which then share a page
BETWEEN_WORDS = r"[,;/]|(?<=\w{5})[.!?] .*"  # of a doubtful line, or a sentence that follows them
# A message of the library may name a flag. These have a control, whose label takes their place.
FLAGS = r"(?:add |pass )?--(size|per-puzzle|columns)\b"


def answer(request: str, upload: bytes = b"") -> str:
    """Do the job that `request` names, on any file that was opened. Bad input gives an `error`."""
    asked = json.loads(request)
    reply: Record = {}
    with TemporaryDirectory() as folder:
        try:
            Job(asked, Path(folder), reply).run(bytes(upload))
        except (ValueError, MemoryError) as error:
            reply |= _trouble(error, asked["labels"])
    return json.dumps(reply)


class Job:
    """One request. What it finds goes in `reply` at once, so that an error does not lose it."""

    def __init__(self, asked: Record, folder: Path, reply: Record) -> None:
        """Prepare to work in a private folder."""
        self._asked, self._form, self._folder, self._reply = asked, asked["form"], folder, reply

    def run(self, upload: bytes) -> None:
        """Read a file, or show the pages, or give a file to save."""
        job, is_making = self._asked["job"], self._form["mode"] == "make"
        if job == "open":
            self._open(upload, is_making)
        elif job == "read":
            self._read_puzzles(self._file("pasted.txt", self._form["source"]))
        elif worksheets := self._made() if is_making else self._corrected():
            if job == "show":
                self._show(worksheets, is_making)
            else:
                self._save(worksheets, job)

    def _file(self, name: str, text: str) -> Path:
        """Return a new file that holds a text."""
        path = self._folder / name
        path.write_bytes(text.encode(errors="replace"))
        return path

    def _open(self, upload: bytes, is_list: bool) -> None:
        """Read a file. For one that only the command reads, name the phrase with our advice."""
        ending = ending_of(self._asked["name"])
        path = self._folder / f"opened{ending}"
        path.write_bytes(upload)
        encoding = self._asked.get("encoding")
        if ending in WORD_FILES + PICTURES + OTHER_PICTURES:
            self._reply["advice"] = "word_file" if ending in WORD_FILES else "picture"
        elif not is_list:
            self._read_puzzles(path, encoding)
        else:  # it becomes text, to be edited. What only its type or its sheets told is kept too
            lines = read_list(path, encoding=encoding, no_limits=False)
            if lines and lines[0].kind in (TITLE, HEADING) and not lines[0].name:  # as `Sheet1`
                lines = lines[1:]
            text = "".join(f"{line.text}\n" for line in lines)
            if ending == ".txt":
                text = upload.decode(encoding or "utf-8-sig")
            as_text = {(each.text, each.kind) for each in read_list(self._file("list.txt", text))}
            sure = [line for line in lines if line.kind != DOUBTFUL]
            kinds = {each.text: each.kind for each in sure if (each.text, each.kind) not in as_text}
            self._reply |= {"text": text, "kinds": kinds}

    def _read_puzzles(self, path: Path, encoding: str | None = None) -> None:
        """Give each puzzle of a file as texts that a person can correct."""
        puzzles = []
        for worksheet in load(path, encoding=encoding, no_limits=False, one_based=True):
            lines = convert(worksheet._replace(puzzle=worksheet.puzzle._replace(title=None)))
            settings, rest = re.split(r"(?m)^\d+ \d+\n", lines, maxsplit=1)
            *rows, words = rest.split("\n", worksheet.puzzle.height)
            title, notes = worksheet.puzzle.title or "", self._plain(worksheet.notes)
            texts = {"heading": title, "grid": "\n".join(rows), "entries": words.rstrip("\n")}
            puzzles.append(texts | {"settings": settings, "notes": "\n".join(notes)})
        self._reply["puzzles"] = puzzles

    def _corrected(self) -> list[Worksheet]:
        """Return the puzzles that were read, as they now stand. Check the one that is showing."""
        worksheets = []
        for number, puzzle in enumerate(self._asked["puzzles"], 1):
            typed = [row.strip() for row in puzzle["grid"].splitlines() if row.strip()]
            rows = [row if " " in row else " ".join(cells_of(row)) for row in typed]
            widths = sorted(len(row.split()) for row in rows)
            head = f"{puzzle['settings']}{len(rows)} {widths[len(rows) // 2] if rows else 0}\n"
            path = self._file("puzzle.txt", head + "\n".join([*rows, puzzle["entries"]]))
            try:
                read = load(path, no_limits=False)[0]
            except PuzzleError as error:
                which = f"{number}. " if len(self._asked["puzzles"]) > 1 else ""
                cause = re.sub(r"; the header[^;]*", "", error.cause)
                raise PuzzleError(which + cause) from None  # nobody sees that file, or its lines
            titled = read.puzzle._replace(title=puzzle["heading"].strip() or None)
            ways = self._form["directions"] or read.directions or "auto"
            worksheets.append(read._replace(puzzle=titled, directions=ways, label="", source=""))
        if worksheets and self._asked["job"] == "show":
            found = check(
                worksheets[self._asked["chosen"]], one_based=True, max_matches=MAX_MATCHES
            )
            polite = [each for each in found if each.kind != "unwanted"]  # a note tells of those
            details = self._plain([f"{each.word}: {each.detail}" for each in polite])
            self._reply["findings"] = details[:MOST_FINDINGS]
        return worksheets

    def _made(self) -> list[Worksheet]:
        """Return the puzzles of the list. A doubtful line is passed over until it is settled."""
        form = self._form
        columns = form["columns"] or ()
        read = read_list(self._file("list.txt", form["words"]), columns=columns, no_limits=False)
        lines = [_as_kind(line, self._asked["kinds"].get(line.text, line.kind)) for line in read]
        shown = [line for n, line in enumerate(lines) if n < MOST_LINES or line.kind == DOUBTFUL]
        self._reply["lines"] = [self._line_record(line) for line in shown[: 2 * MOST_LINES]]
        self._reply["unshown"] = len(lines) - len(self._reply["lines"])
        settled = [_as_kind(line, PASSED) if line.kind == DOUBTFUL else line for line in lines]
        if not any(line.kind == ENTRY for line in settled):
            return []
        options = {
            name: form[name].strip() or None for name in ("title", "message", "shape", "size")
        }
        options |= {"level": form["level"] or None, "language": form["language"] or None}
        options |= {"seed": _number(form["seed"], 0), "no_limits": False}
        options["bonus"] = [word for word in form["bonus"].split(",") if word.strip()]
        options["per_puzzle"] = _number(form["per_puzzle"], 0) or None
        count: Any = self._copies() if form["different"] else 1
        if count == 1 and options["per_puzzle"]:  # the list is dealt out, and not chosen from
            count = None
        sets = [make(listed, count=count, **options) for listed in lists_of(settled)]
        return list(chain(*sets))

    def _copies(self) -> int:
        """Return how many copies are wanted."""
        return min(max(_number(self._form["copies"], 1), 1), MOST_COPIES)

    def _line_record(self, line: ListLine) -> Record:
        """Return what the page shows of a line."""
        entries = [[entry.word + entry.grammar, entry.clue] for entry in line.entries]
        columns = re.findall(r"--columns (\w+(?:,\w+)*)", line.doubt)
        record = {"text": line.text, "kind": line.kind, "number": line.number, "entries": entries}
        return record | {"columns": columns if line.kind == DOUBTFUL else []}

    def _show(self, worksheets: list[Worksheet], is_making: bool) -> None:
        """Give the pages as they will print, and the notes that the page does not show anyway."""
        form = self._form
        options = {name: form[name] for name in ("paper", "large_print", "puzzles_per_page")}
        options["pages"] = form["pages"] if is_making else form["solved_pages"]
        options["copies"] = self._copies() if is_making and not form["different"] else 1
        options["keys_per_page"] = MANY_KEYS if len(worksheets) >= MANY_KEYS else 1
        notes, self._reply["html"] = self._written(worksheets, options)
        if is_making:
            notes = [*dict.fromkeys(note for each in worksheets for note in each.notes), *notes]
        shown_anyway = ("skipped, as", "directions:") if is_making else ("not found", "directions:")
        self._reply["notes"] = self._plain([n for n in notes if not n.startswith(shown_anyway)])

    def _save(self, worksheets: list[Worksheet], job: str) -> None:
        """Give the text of a file to save: the puzzles, a page to play on, or the demo."""
        if job == "puzzle":
            text = "\n".join(convert(each) for each in self._in_language(worksheets))
        elif job == "play":
            _, text = self._written(worksheets, {"play": True})
        else:
            write_demo(worksheets[self._asked["chosen"]], self._folder / "demo.html")
            text = (self._folder / "demo.html").read_text(encoding="utf-8")
        self._reply |= {"file": text, "title": worksheets[0].puzzle.title or ""}

    def _written(self, worksheets: list[Worksheet], options: Record) -> tuple[Sequence[str], str]:
        """Return the notes on some pages, and their HTML."""
        form, path = self._form, self._folder / "pages.html"
        options |= {"list": form["list"] or None, "sort": form["sort"], "one_based": True}
        options |= {"lowercase": form["lowercase"], "max_matches": MAX_MATCHES}
        notes = write_sheet(self._in_language(worksheets), path, **options)
        return notes, path.read_text(encoding="utf-8")

    def _in_language(self, worksheets: list[Worksheet]) -> list[Worksheet]:
        """Give each the language that was chosen; or else its own, or else that of the app."""
        chosen, usual = self._form["language"], self._form["speech"]
        usual = None if usual == "en" else usual  # which goes without saying
        return [each._replace(language=chosen or each.language or usual) for each in worksheets]

    def _plain(self, messages: Sequence[str]) -> list[str]:
        """Return some messages as they are for someone who has no command line."""
        return [_without_flags(each, self._asked["labels"]) for each in messages]


def _as_kind(line: ListLine, kind: str) -> ListLine:
    """Return a line as another kind, and as of no file, whose name could be taken for a title."""
    if kind != line.kind:
        name = line.name or line.text
        entries = line.entries or (Entry(name),)
        if line.kind == DOUBTFUL:  # as `big, large = grande` is, which has two words to hide
            parts = [
                (each, word) for each in entries for word in re.split(BETWEEN_WORDS, each.word)
            ]
            entries = tuple(
                each._replace(word=word.strip()) for each, word in parts if word.strip()
            )
        line = line._replace(kind=kind, entries=entries, name=name)
    return line._replace(file="")


def _number(text: str, usual: int) -> int:
    """Return the whole number that was typed, or the `usual` one."""
    return int(text) if text.isdecimal() else usual


def _without_flags(message: str, labels: dict[str, str]) -> str:
    """Put a control's label for its flag, and leave out any cure that only the command has."""
    message = re.sub(FLAGS, lambda found: f"“{labels.get(found[1], found[1])}” =", message)
    message = re.sub(r", or (?:add|pass|try) .*?--[^;]*", "", message)
    first, *cures = message.split("; ")
    return "; ".join([first, *(each for each in cures if not re.search("--[a-z]|`|pip ", each))])


def _trouble(error: ValueError | MemoryError, labels: dict[str, str]) -> Record:
    """Return an error with any line that it has; or advice, for a picture or an old encoding."""
    cause, line = str(error) or "out of memory", None
    if isinstance(error, PuzzleError):
        cause, line = error.cause, error.line
    if named := re.search(r"--encoding (utf-16\S*$)?", cause):
        return {"advice": "encoding", "encoding": named[1] or "cp1252"}
    if "the pictures extra" in cause:
        return {"advice": "picture"}
    return {"error": {"text": _without_flags(cause, labels), "line": line}}
