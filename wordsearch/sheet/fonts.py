"""Choose fonts, and tell a document's language where its letters show it."""

import re

# The first have the widths that the layout counts on. Others are found by the browser or by Typst,
# but left to themselves those may mix styles, or take a font that has only part of a script.
LATIN = ("Arial", "Helvetica", "Liberation Sans", "Arimo")
OTHERS = tuple(f"Noto Sans {name}" for name in "Hebrew Arabic Devanagari Tamil Thai".split())
LANGUAGES = (
    ("ja", "[ぁ-ヿ]"),
    ("ko", "[가-힣]"),
    ("el", "[Α-ω]"),
    ("he", "[א-ת]"),
    ("th", "[ก-ฮ]"),
    ("ta", "[அ-ஹ]"),
    ("te", "[అ-హ]"),
    ("", "[پچژگکیٹےळ]"),  # not Arabic or Hindi, but another language in their scripts
    ("ar", "[ء-ي]"),
    ("hi", "[अ-ह]"),
    ("tr", "[İı]"),
)


def language_of(letters: str, has_our_text: bool) -> str:
    """Return the tag of the language of a grid's letters, or nothing if it is not known."""
    if letters.isascii():
        return "en" if has_our_text else ""
    return next((tag for tag, own in LANGUAGES if re.search(own, letters)), "")


def font_names(language: str) -> list[str]:
    """Return the fonts to try, in order."""
    region = {"ja": "JP", "ko": "KR"}.get(language, "SC")
    return [*LATIN, "Noto Sans", *OTHERS, f"Noto Sans CJK {region}", "DejaVu Sans"]
