"""Write answer keys and worksheets as one self-contained HTML file, or one grid as SVG.

documents.py   gathers panels into pages
panels.py      says what stands on a key and on a puzzle page
layout.py      decides how large each part is
drawing.py     draws the grid
markup.py      builds elements, and `style.css` sets their type
"""
