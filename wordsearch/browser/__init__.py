"""Pages for a browser. Each is one file, which asks for nothing from outside.

page.py               puts a page together from the files below, with its data
page.js, page.css     what every page has: its colours, and boxes that fit the screen
board.js, board.css   the grid and its rings
demo.html, .js, .css  replays the steps that `demo/replay.py` wrote down
play.html, .js, .css  the puzzles of `sheet/play.py`, to solve on a screen
app.html, .js, .css   the app, which `kept.js` stores the work of
engine.js, worker.js  run Python for the app, and pass its requests to `app/bridge.py`

No script searches. Python finds the words, and a script only shows them.
"""
