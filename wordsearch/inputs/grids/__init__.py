"""Find the grids on a page, and refuse one that is broken. `finder.find_grids` does it all."""
