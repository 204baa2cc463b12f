"""Read the entries of a word list. Nothing here knows where on a page they stand.

A bare list, from `sources.py`: `tables` finds each line's cells, `shapes` its marker and separator,
`labels` and `signs` its kind, and `readings` its entries; `lines` does all that in turn, and
`word_lists` gathers the lines into lists.

A list beside a grid: `entries` and `items` use the same shapes, and let the grid settle each doubt.
"""
