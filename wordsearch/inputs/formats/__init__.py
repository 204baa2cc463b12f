"""Turn each kind of file into pages of tokens. Nothing here knows what a puzzle is.

kinds.py         which source reads which file
text.py          plain text and Markdown
flow.py          paragraphs and tables, for the four that follow
delimited.py     CSV and TSV
web.py           HTML
spreadsheet.py   XLSX, XLS and ODS
word.py          DOCX
records.py       JSON
pdf.py           PDF, whose letters `glyphs.py` gathers into words and lines
documents.py     the errors and limits that documents share
"""
