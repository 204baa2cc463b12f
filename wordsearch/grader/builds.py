"""Find the programs that a student's files make, as a person would, and build each in turn."""

import posixpath
import re
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from .programs import MEGABYTE, Task
from .runs import CannotRunError, Runner

C, CPP, HEADERS = (".c",), (".cpp", ".cc", ".cxx"), (".h", ".hpp")
MAKEFILES = ("Makefile", "makefile", "GNUmakefile")
MAIN = r"\bmain\s*\([^;{]{0,300}\{"
# A student's own test, or a spare copy. But `latest` is no test.
ASIDE = r"(?i:(?<![a-z])(?:test|(?:old|backup|bak|copy|draft|orig)(?![a-z])))|[a-z](?:Test|Old)"
OF_THE_ASSIGNMENT = r"(?i)word.?(?:search|find)|main|solve"
TARGET = r"(?m)^(?!(?:all|clean|run)\b)([\w-]+) *:(?!=)"
BUILT = "./a.out"
MOST_MAINS = 4  # of one language, that are tried

SourceTexts = Mapping[str, str]  # the text of each file, by its name


class Candidate(NamedTuple):
    """One way to build and run a submission."""

    build: Sequence[str] | str
    command: Sequence[str]
    errors: str = ""  # what the build said, if it failed

    @property
    def is_by_make(self) -> bool:
        """Tell whether we built it by the student's Makefile."""
        return self.build[:1] == ["make"]

    def __str__(self) -> str:
        """Say how it was built and run."""
        build = self.build if isinstance(self.build, str) else shlex.join(self.build)
        command = shlex.join("python3" if each == sys.executable else each for each in self.command)
        lines = [f"Built with: {build}" if build else "", f"Run as: {command}"]
        return "\n".join(filter(None, lines[:1] if self.errors and build else lines))


def sources_in(folder: Path, names: Sequence[str]) -> dict[str, str]:
    """Return the text of each source file, with the likeliest to be the program first."""
    sources = {}
    for name in sorted(names, key=_rank):
        if name.endswith((*C, *CPP, *HEADERS, ".java", ".py", *MAKEFILES)):
            with open(folder / name, "rb") as file:
                sources[name] = file.read(MEGABYTE).decode(errors="replace")
    return sources


def _rank(name: str) -> tuple[bool, bool, int, int]:
    """Return a key that puts tests and spare copies last, and names such as `wordsearch` first."""
    is_named = bool(re.search(OF_THE_ASSIGNMENT, posixpath.basename(name)))
    return _is_aside(name), not is_named, name.count("/"), len(name)


def _is_aside(name: str) -> bool:
    """Tell whether a file's name says that it is a test or a spare copy."""
    return bool(re.search(ASIDE, name))


def candidates(
    sources: SourceTexts, runner: Runner, build: str, command: Sequence[str]
) -> Iterator[Candidate]:
    """Build and yield each program that the files may make, or that `build` and `command` name."""
    if build:
        yield built(runner, build, command or [BUILT])
    elif command:
        builds = (each for each in candidates(sources, runner, "", ()) if each.build)
        yield from (each._replace(command=command) for each in builds)
        yield Candidate("", command)
    else:
        yield from _by_make(sources, runner)
        yield from _by_compiler(sources, runner)
        yield from _by_javac(sources, runner)
        scripts = [name for name in sources if name.endswith(".py")]
        scripts.sort(key=lambda name: (_is_aside(name), _is_imported(name, sources)))
        yield from (Candidate("", [sys.executable, f"./{name}"]) for name in scripts[:MOST_MAINS])


def built(runner: Runner, build: Sequence[str] | str, command: Sequence[str]) -> Candidate:
    """Run a build, and return the candidate that it makes or fails to."""
    try:
        run = runner(Task(build))
    except CannotRunError as error:
        return Candidate(build, command, str(error))
    said = run.output + run.errors + run.stopped or f"exit status {run.status}"
    return Candidate(build, command, said if run.status else "")


def _by_make(sources: SourceTexts, runner: Runner) -> Iterator[Candidate]:
    """Yield each program of the student's Makefile: of its likely target, then of its first."""
    makefiles = [name for name in sources if posixpath.basename(name) in MAKEFILES]
    if not makefiles:
        return
    folder = posixpath.dirname(makefiles[0])
    make = ["make", "-k", *(["-C", f"./{folder}"] if folder else [])]
    targets = sorted(set(re.findall(TARGET, sources[makefiles[0]])), key=_rank)
    named = [name for name in targets if re.search(OF_THE_ASSIGNMENT, name) and not _is_aside(name)]
    seen: set[str] = set()
    for build in [*([*make, target] for target in named[:1]), make]:
        attempt = built(runner, build, ())
        new = {name for name in _programs(runner) - seen if not _is_aside(name)}
        seen |= new
        yield from (Candidate(build, [name]) for name in sorted(new, key=_rank)[:MOST_MAINS])
        if attempt.errors and not new:
            yield attempt


def _programs(runner: Runner) -> set[str]:
    """Return the name of each file in the copy that can be run, but for shell scripts."""
    found = runner(Task(["find", ".", "-type", "f", "-perm", "-100"])).output.splitlines()
    return {name for name in found if not re.search(r"(?i)\w\.(?!out$|exe$)\w+$|makefile$", name)}


def _by_compiler(sources: SourceTexts, runner: Runner) -> Iterator[Candidate]:
    """Yield the program of each C or C++ file that has a `main`, with the files that it needs."""
    units = [name for name in sources if name.endswith(C + CPP)]
    mains = [name for name in units if re.search(MAIN, sources[name])]
    folders = {posixpath.dirname(name) for name in sources if name.endswith(HEADERS)}
    for main in _own(mains)[:MOST_MAINS] or units[:1]:
        compiler = "c++" if main.endswith(CPP) else "cc"
        flags = [f"-I./{folder}" for folder in sorted(folders) if folder and not _is_aside(folder)]
        helpers = _helpers(main, [name for name in units if name not in {main, *mains}], sources)
        builds = [[compiler, *flags, "-o", BUILT, *_paths(main, *each), "-lm"] for each in helpers]
        yield _first_built(runner, builds, [BUILT])


def _first_built(runner: Runner, builds: Sequence[list[str]], command: list[str]) -> Candidate:
    """Return the candidate of the first build that works, or else the failure of the first."""
    failures = []
    for build in builds:
        attempt = built(runner, build, command)
        if not attempt.errors:
            return attempt
        failures.append(attempt)
    return failures[0]


def _paths(*names: str) -> list[str]:
    """Return the names of files so that none can be taken for an option."""
    return [f"./{name}" for name in names]


def _own(names: Sequence[str]) -> list[str]:
    """Return the names that are not set aside, or all of them if every one is."""
    return [name for name in names if not _is_aside(name)] or list(names)


def _helpers(main: str, others: Sequence[str], sources: SourceTexts) -> list[tuple[str, ...]]:
    """Return the sets of files that `main` may need, the likeliest first."""
    included = re.findall(r'#\s*include\s*"(?:.*/)?([^"]+)"', "\n".join(sources.values()))
    others = [name for name in others if posixpath.basename(name) not in included]
    stems = {Path(name).stem for name in included}
    own = tuple(name for name in others if not _is_aside(name))
    with_headers = tuple(name for name in own if Path(name).stem in stems)
    beside = tuple(name for name in own if posixpath.dirname(name) == posixpath.dirname(main))
    return list(dict.fromkeys([own, with_headers, beside, (), tuple(others)]))


def _by_javac(sources: SourceTexts, runner: Runner) -> Iterator[Candidate]:
    """Yield the program of each Java class that has a `main`."""
    units = _own([name for name in sources if name.endswith(".java")])
    mains = [name for name in units if re.search(MAIN, sources[name])]
    for main in mains[:MOST_MAINS]:
        alone = [name for name in units if name == main or name not in mains]
        package = re.search(r"(?m)^[ \t]*package\s+([\w.]+)", sources[main])
        name = f"{package[1]}.{Path(main).stem}" if package else Path(main).stem
        choices = [units] if alone == units else [units, alone]
        builds = [["javac", "-d", "classes", *_paths(*files)] for files in choices]
        yield _first_built(runner, builds, ["java", "-cp", "classes", name])


def _is_imported(script: str, sources: SourceTexts) -> bool:
    """Tell whether another of the student's own files imports a Python file."""
    imports = rf"(?m)^[ \t]*(?:from|import)\b.*\b{re.escape(Path(script).stem)}\b"
    return any(re.search(imports, sources[name]) for name in sources if not _is_aside(name))


def named_file(sources: SourceTexts) -> str:
    """Return the first name of a data file that the code has in quotes, or else nothing."""
    found = re.search(r"""["'](?:\./)?(\w[\w-]*\.(?:txt|dat|in))["']""", "".join(sources.values()))
    return found[1] if found else ""


def forbidden_calls(sources: SourceTexts, forbidden: Sequence[str]) -> list[str]:
    """Return a note for each forbidden function that is called, outside comments and strings."""
    notes: dict[str, str] = {}
    for file in _own([name for name in sources if name.endswith(C + CPP + HEADERS)]):
        if any(name in sources[file] for name in forbidden):  # the lexer is slow
            for name in _called(sources[file]).intersection(forbidden):
                notes.setdefault(name, f"calls {name} in {file}")
    return sorted(notes.values())


def _called(source: str) -> set[str]:
    """Return the names of the functions that some C calls, in its code or in its macros."""
    from pygments.lexers.c_cpp import CLexer  # which comes with rich
    from pygments.token import Comment, Name

    tokens = CLexer().get_tokens(source.replace("#", " "))  # so that a macro is read as code
    code = [(kind, text) for kind, text in tokens if text.strip() and kind not in Comment]
    return {text for (kind, text), (_, after) in pairwise(code) if kind is Name and after == "("}
