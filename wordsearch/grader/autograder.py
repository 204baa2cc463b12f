"""Write the archive that Gradescope takes; and there, mark one submission.

Gradescope unpacks the archive into `/autograder/source`, and runs `setup.sh` once. For each
submission it runs `/autograder/run_autograder` as root, and then reads `results/results.json`.
Bubblewrap may not work there. So the folder is closed to all but root, and the submission is built
and run elsewhere, by a user who has no rights at all.
"""

import io
import json
import os
import shlex
import sys
import zipfile
from pathlib import Path

from ..saving import Output, Seal
from .classes import mark_submission
from .options import GradeOptions
from .reports import gradescope
from .rubric import load_pack
from .sandbox import Sandbox

SETUP = """#!/usr/bin/env bash
set -e
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y python3 python3-pygments gcc g++ make default-jdk-headless
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10) and "choose Ubuntu 22.04 or later")'
"""
RUN = """#!/usr/bin/env bash
set -e
cd "$(dirname "$0")"
chmod 700 .
PYTHONPATH=source exec python3 -B -m wordsearch.grader.autograder {options}
"""
FIRST_USER, USERS = 50_000, 10_000  # numbers that no account on such a machine has


def archive(options: GradeOptions) -> bytes:
    """Return the archive: the two scripts, and this package. It is the same each time."""
    kept = {name: getattr(options, name) for name in ("assignment", "build", "run", "timeout")}
    run = RUN.format(options=shlex.quote(json.dumps(kept)))
    files = {"setup.sh": SETUP.encode(), "run_autograder": run.encode()}
    package = Path(__file__).parents[1]
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.json")]):
        files[f"wordsearch/{path.relative_to(package).as_posix()}"] = path.read_bytes()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100755 << 16  # Unix, and may be run
            packed.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _mark_here(options: GradeOptions) -> None:
    """Mark `submission` in this folder, and write its results."""
    pack = load_pack(str(options.assignment))
    os.umask(0o022)  # so that the other user can read its files
    sandbox = Sandbox(user=FIRST_USER + os.getpid() % USERS)
    marks = mark_submission({"": Path("submission")}, pack, options, sandbox)
    Output("results/results.json", force=True).write_file(gradescope(marks, pack), Seal())


if __name__ == "__main__":
    _mark_here(GradeOptions(output="autograder.zip", **json.loads(sys.argv[1])))
