"""Our words in each language, which `phrases.py` reads, and the `fonts.py` that they are set in."""
