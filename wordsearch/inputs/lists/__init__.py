"""Read the entries of a word list, beside a grid or by itself. Nothing here knows of positions."""
