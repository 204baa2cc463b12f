"""Write results as text. Nothing here searches.

key.py         the located list and the board
highlight.py   their colours, by rich, as `colours.py` shares them out
records.py     results as JSON, and findings
native.py      a puzzle file
notes.py       the remarks that go with a result
"""

from .key import render

__all__ = ("render",)
