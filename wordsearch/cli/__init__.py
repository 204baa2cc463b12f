"""The command line: the only layer that touches streams, signals, the environment and exit codes.

`main.py` runs the command that the arguments name, and each command has the module of its name.
`flags.py` declares the flags, `inputs.py` reads what they name, and `reporter.py` prints.
"""

from .main import main

__all__ = ("main",)
