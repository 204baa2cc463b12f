"""The colours in which rich shows a key, for `solve` and for the demo."""
