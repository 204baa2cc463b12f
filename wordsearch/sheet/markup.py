"""Build HTML and SVG. This is the one place where text is escaped."""

from html import escape

from ..letters import printable


class Markup(str):
    """Text that is markup already. Any other string is users' text, and is escaped."""


def tag(name: str, *children: str, **attributes: str | float) -> Markup:
    """Pre: `name` is ours. Post: the element; `class_` and `font_size` are class and font-size."""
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
    """Post: `value` as it must be written to stay plain text; a number to two decimal places."""
    if isinstance(value, str):
        return escape(printable(value))
    return f"{value:.2f}".rstrip("0").rstrip(".")
