"""Each job from start to end. The library and the commands are both calls of these.

library.py   the functions that a script calls
reading.py   a file, as worksheets
folders.py   which files of a folder are read
notes.py     what is said about a solution
printing.py  worksheets, as pages
"""

from .library import check, load, make, parse, write_sheet

__all__ = ("check", "load", "make", "parse", "write_sheet")
