"""What is under the solver: `search.py` walks the grid, and `automaton.py` spots the words."""
