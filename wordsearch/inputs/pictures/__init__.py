"""Read a printed grid from a picture. Only this package needs the `pictures` extra.

No step sees the word list, so no letter is ever changed to make a word fit.
"""
