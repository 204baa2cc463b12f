"""Turn each kind of file into pages of lines. Only JSON, which needs no page, gives puzzles."""
