"""Write a puzzle in the native form."""

from .model import Worksheet, directions_name


def native_text(worksheet: Worksheet) -> str:
    """Return the settings that the puzzle has, its header, its rows, and an entry a line."""
    puzzle, clues, typed = worksheet.puzzle, dict(worksheet.clues), dict(worksheet.typed)
    settings = {
        "Title": puzzle.title,
        "Directions": worksheet.directions and directions_name(worksheet.directions),
        "Letters": ", ".join(worksheet.letters),
        "Message": worksheet.message,
        "Bonus": ", ".join(typed.get(word, word) for word in worksheet.bonus),
    }
    lines = [f"{name}: {value}" for name, value in settings.items() if value]
    lines += [f"{puzzle.height} {puzzle.width}", *map(" ".join, puzzle.grid)]
    lines += [typed.get(w, w) + (f" = {clues[w]}" if w in clues else "") for w in worksheet.listed]
    return "\n".join(lines) + "\n"
