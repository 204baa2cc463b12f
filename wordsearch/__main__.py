"""`python -m wordsearch` is the `wordsearch` command."""

import sys

from .cli.main import main

if __name__ == "__main__":
    sys.exit(main())
