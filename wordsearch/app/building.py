"""`write_app`: put Python, this package and the readers of documents in one web page."""

import gzip
import json
import os
import re
import tarfile
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..browser.page import file_text, page_bytes
from ..errors import errors_in
from ..inputs.files import name_of
from ..languages.phrases import phrases_in, phrases_under
from ..model import language_codes
from ..saving import Output, Seal
from .downloads import LICENCES, PYODIDE, downloads

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LEFT_OUT = frozenset({"__pycache__", "cli", "docs", "grader", "lookup", "terminal"})
PREFIX = "app_"  # of the names of this page's phrases
# Scripts may come only from the page itself, and nothing may be fetched or sent.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "worker-src blob: data:; style-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'"
)
RUNTIME_LICENCES = (
    ("Pyodide, unchanged. Its source is at github.com/pyodide/pyodide", "MPL-2.0"),
    ("Python. Copyright (c) 2001 Python Software Foundation; All Rights Reserved", "Python-2.0"),
    ("Emscripten and musl, which Pyodide is built with. Copyright (c) their authors", "MIT"),
)


def write_app(path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write the app, whole or not at all. It needs npm, pip and a connection."""
    output = Output(name_of(path), force)
    with errors_in(output.path, "write"):
        output.require_file(".html")
        output.require_no_loss()
    page = app_bytes(downloads())
    with errors_in(output.path, "write"):
        output.write_file(page, Seal())


def app_bytes(fetched: dict[str, bytes]) -> bytes:
    """Return the page. What it packs comes last, so that it takes typing before that is read."""
    packed = {name: _from_npm(fetched[PYODIDE], name) for name in RUNTIME}
    lock = json.loads(_from_npm(fetched[PYODIDE], "pyodide-lock.json"))
    packed["lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    packed["wordsearch.zip"] = _own_package()
    packed |= {name: data for name, data in fetched.items() if name.endswith(".whl")}
    tail = f'<template id="licences">{escape(_licences(fetched))}</template>\n'
    for name, data in packed.items():
        text = b64encode(gzip.compress(data, mtime=0)).decode()
        tail += f'<script type="text/plain" data-file="{name}">{text}</script>\n'
    phrases = {code: _phrases(code) for code in language_codes()}
    settings = {"phrases": phrases, "worker": file_text("worker.js")}
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    parts = ["engine", "kept", "app"]
    return page_bytes(parts, phrases_in(None)["title"], "en", settings, policy, tail)


def _from_npm(archive: bytes, name: str) -> bytes:
    """Return one file of an npm package."""
    with tarfile.open(fileobj=BytesIO(archive)) as package:
        file = package.extractfile(f"package/{name}")
        assert file
        return file.read()


def _own_package() -> bytes:
    """Return a zip of those of our files that the page may need. It is the same every time."""
    root, archive = Path(__file__).parent.parent, BytesIO()
    with ZipFile(archive, "w") as zipped:
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and LEFT_OUT.isdisjoint(name.parts):
                zipped.writestr(ZipInfo(f"wordsearch/{name.as_posix()}"), path.read_bytes())
    return archive.getvalue()


def _licences(fetched: dict[str, bytes]) -> str:
    """Return the licence of everything that is packed, each under what it is for."""
    texts = {}
    for work, code in RUNTIME_LICENCES:
        licence = json.loads(_from_npm(fetched[LICENCES], f"licenses/{code}.json"))
        texts[work] = licence["licenseText"]
    wheels = [ZipFile(BytesIO(data)) for name, data in fetched.items() if name.endswith(".whl")]
    texts |= {
        name: wheel.read(name).decode(errors="replace")
        for wheel in wheels
        for name in wheel.namelist()
        if re.search("(?i)dist-info/.*licen[cs]e.*[^/]$", name)
    }
    return "\n\n".join(f"==== {work} ====\n\n{text}" for work, text in texts.items())


def _phrases(language: str) -> dict[str, str]:
    """Return the phrases of this page, by the names that the script has for them."""
    return phrases_under(PREFIX, language) | {"name": phrases_in(language)["title"]}
