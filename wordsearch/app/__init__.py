"""The whole program as one web page: this package, on Pyodide, which is Python for a browser.

building.py   `write_app`, which packs what `downloads.py` fetches
bridge.py     runs in the page, and answers its requests by calling the library

The page's markup, style and scripts are in `browser/`.
"""
