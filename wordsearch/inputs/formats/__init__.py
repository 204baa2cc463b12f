"""Turn each kind of file into pages of lines. Only JSON, which needs no page, gives puzzles.

text.py          plain text and Markdown
flow.py          paragraphs and tables, for the three that follow
spreadsheets.py  CSV, XLSX, XLS and ODS
web.py           HTML
word.py          DOCX
pdf.py           PDF, whose letters `glyphs.py` gathers into words and lines
records.py       JSON
refusals.py      the kinds that are not read, and files that are damaged, locked or huge
"""
