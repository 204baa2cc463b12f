"""Our own words on a page: a table for each language, which `phrases.py` reads."""
