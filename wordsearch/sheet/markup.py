"""Build HTML and SVG. This is the one place where text is escaped."""

from html import escape

from ..wording import printable


class Markup(str):
    """Text that is markup already. Any other string is users' text, and is escaped."""


def tag(name: str, *children: str, **attributes: str | float) -> Markup:
    """Build an element. The attributes `class_` and `font_size` are class and font-size.

    Pre: `name` is ours, not a user's.
    """
    assert name.isalnum()
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_text(value)}"'
        for key, value in attributes.items()
    )
    if name == "meta":  # which has no closing tag
        return Markup(f"<meta{written}>")
    inside = "".join(child if isinstance(child, Markup) else _text(child) for child in children)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def _text(value: str | float) -> str:
    """Write `value` so that it stays plain text, or a number to two decimal places."""
    if isinstance(value, str):
        return escape(printable(value))
    return f"{value:.2f}".rstrip("0").rstrip(".")
