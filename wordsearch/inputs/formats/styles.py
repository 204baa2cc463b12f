"""Apply a web page's own styles, to get the tree of what a wide screen shows.

A *style* is a dictionary of properties. It has the element's attributes too, which rank lowest.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Comment, Element, SubElement

from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list
from tinycss2 import parse_blocks_contents, parse_stylesheet, serialize
from tinycss2.color4 import parse_color

from ...letters import normal_text
from ...model import HOLE
from .colours import UNKNOWN, Colour, is_lost

TEXT = "#text"  # the tag of an element that stands for a run of text
# A browser's own rules, which a page's outrank.
DEFAULTS = """
head, title, desc, script, noscript, style, template, iframe, select, datalist, nav, rt, rp, defs {
    display: none !important }
[hidden], dialog:not([open]) { display: none }
details:not([open]) { visibility: hidden }
details:not([open]) > summary { visibility: visible }
pre, textarea, xmp, listing { white-space: pre }
a[href] { color: blue }
button, mark { color: black; background: silver }
button { display: inline-block }
"""
INHERITED = ("--", "color", "ground", "visibility", "white-space", "font-", "fill", "text-anchor")
SYNONYMS = (
    ("bgcolor", "background"),
    ("background-color", "background"),
    ("text", "color"),
    ("font", "font-size"),
    ("animation-name", "animation"),
    ("overflow-y", "overflow"),
)
# Each is matched against a whole declaration.
OUT_OF_SIGHT = re.compile(
    r"(left|top|margin-left|text-indent):-(\d{4}|999).*|clip:rect\(([01](px)?[, ]*){4}\)"
    r"|clip-path:inset\(50%\)|transform:scale\(0\)|content-visibility:hidden"
)
OVER_ANYTHING = re.compile(
    r"position:(?!static).*|color-scheme:.*dark.*"
    r"|(background-image|text-shadow|.*text-stroke):(?!none).*"
)
SPACING = re.compile(
    r"display:(?!inline$).*|float:(left|right)|(margin|padding)(-left|-right)?:.*[1-9].*"
)
CLEAR = r"|none|initial|transparent|#0000|rgba\(.*, *0\)"
INVISIBLE = ("hidden", "collapse")
ZERO = r"0(\.0+)?[a-z%]*"
FAINT = r"0|0?\.0\d*|\d%"  # an opacity at which no text is made out
SCREEN_WIDTH, EM = 1280, 16  # pixels
FEWEST_BOXES = 3  # elements in a row, for each to be a cell or an entry

Style = dict[str, str]
Declarations = list[tuple[bool, str, str]]  # whether each is important, its name and its value


def seen_tree(html: Element) -> Element:
    """Return a tree of what is displayed, with each element's style as its attributes."""
    root = ElementWrapper.from_html_root(html)
    matcher = Matcher()
    tags = [each.etree_element for each in root.query_all("style:not(template *)")]
    sheets = [tag.text or "" for tag in tags if _suits_a_screen(tag.get("media", ""))]
    for css in DEFAULTS, *sheets:
        for selectors, declarations in _rules(parse_stylesheet(css), ""):
            _add_rule(matcher, selectors, (css is not DEFAULTS, declarations))
    links = [tag.get("href", "") for tag in html.iter("link") if tag.get("rel") == "stylesheet"]
    links += re.findall("@import([^;]*)", "".join(sheets))
    is_linked = any("font" not in link for link in links)
    top = Element("page", {"color": "black", "ground": "white"})
    _add_element(root, top, matcher, is_linked)
    return top


def _add_rule(matcher: Matcher, selectors: str, rule: tuple[bool, Declarations]) -> None:
    """Give the matcher a rule, and whether it is the page's own. Skip one that makes no sense."""
    with suppress(SelectorError, NotImplementedError, SyntaxError):
        for selector in compile_selector_list(selectors):
            if selector.pseudo_element is None:
                matcher.add_selector(selector, rule)


def _rules(nodes: Iterable[Any], outer: str) -> Iterator[tuple[str, Declarations]]:
    """Yield the selectors and declarations of each rule, which may be nested in an `outer` one."""
    for node in nodes:
        if node.type == "qualified-rule":
            selectors = serialize(node.prelude)
            if outer:
                selectors = selectors if "&" in selectors else f"& {selectors}"
                selectors = selectors.replace("&", f":is({outer})")
            contents = parse_blocks_contents(node.content)
            yield selectors, _declarations(contents)
            yield from _rules(contents, selectors)
        elif node.type == "at-rule" and node.content:
            is_met = node.lower_at_keyword == "media" and _suits_a_screen(serialize(node.prelude))
            if is_met or node.lower_at_keyword in {"layer", "supports"}:
                yield from _rules(parse_blocks_contents(node.content), outer)


def _suits_a_screen(queries: str) -> bool:
    """Tell whether a wide screen meets all the conditions of one of these media queries."""
    conditions = (query.split(" and ") for query in queries.lower().split(","))
    return any(all(map(_is_met, each)) for each in conditions)


def _is_met(condition: str) -> bool:
    """Tell whether a wide screen meets one condition of a media query."""
    bound = re.search(r"(min|max)-width\s*:([^)]*)", condition)
    if not bound:
        return condition.strip() in {"", "all", "screen", "only screen", "not print"}
    return (pixels(bound[2]) <= SCREEN_WIDTH) == (bound[1] == "min")


def _declarations(nodes: Iterable[Any]) -> Declarations:
    """Return the declarations among what a block holds."""
    declared = (node for node in nodes if node.type == "declaration")
    return [(d.important, d.lower_name, serialize(d.value).strip().lower()) for d in declared]


def _style_of(element: ElementWrapper, outer: Style, matcher: Matcher) -> Style:
    """Return what an element inherits from the `outer` style, overlaid by the cascade."""
    attributes = element.etree_element.attrib
    rules = sorted((match[-1] for match in matcher.match(element)), key=lambda rule: rule[0])
    declared = [(False, name, value) for name, value in attributes.items()]
    declared += [each for _, declarations in rules for each in declarations]
    if "style" in attributes:
        declared += _declarations(parse_blocks_contents(attributes["style"]))
    inherited = {name: value for name, value in outer.items() if name.startswith(INHERITED)}
    style, synonyms = dict(inherited), dict(SYNONYMS)
    for _, name, value in sorted(declared, key=lambda declaration: declaration[0]):
        is_inherited = value in {"inherit", "unset"}
        style[synonyms.get(name, name)] = inherited.get(name, "") if is_inherited else value
    return {name: _substituted(value, style) for name, value in style.items()}


def _substituted(value: str, style: Style) -> str:
    """Return a value with each `var(--name, fallback)` filled in."""
    if "var(" not in value:
        return value
    return re.sub(r"var\((--[\w-]+),? *([^()]*)\)", lambda var: style.get(var[1], var[2]), value)


def _add_element(source: ElementWrapper, parent: Element, matcher: Matcher, linked: bool) -> None:
    """Add an element and all inside it to `parent`. One that is only unseen keeps its place.

    A `linked` style sheet is not read, and may give it any ground, or set it apart from others.
    """
    style = _style_of(source, parent.attrib, matcher)
    if source.local_name in {"html", "body"}:  # which are hidden only until a script has run
        style |= {"display": "block", "visibility": "visible", "opacity": "1"}
    if style.get("display") == "none":
        return
    element = SubElement(parent, source.local_name, style)
    element.text = "\n" if element.tag == "br" else ""
    declared = [f"{name}:{value}" for name, value in style.items() if name[:2] != "--"]
    if _is_shut(style) or any(map(OUT_OF_SIGHT.fullmatch, declared)):
        element.set("visibility", "hidden")
        return
    if linked or any(map(OVER_ANYTHING.fullmatch, declared)):
        element.set("ground", UNKNOWN)
    elif not re.fullmatch(CLEAR, style.get("background", "")):
        element.set("ground", style["background"])
    is_in_a_row = re.search("flex|grid", parent.get("display", ""))
    may_be_spaced = linked and len(source.etree_siblings) >= FEWEST_BOXES
    if is_in_a_row or may_be_spaced or any(map(SPACING.fullmatch, declared)):
        element.set("apart", "yes")
    _add_text(source.etree_element.text, element)
    children = source.iter_children()  # which leaves out comments
    for child in source.etree_element:
        if child.tag is not Comment:
            _add_element(next(children), element, matcher, linked)
        _add_text(child.tail, element)


def _is_shut(style: Style) -> bool:
    """Tell whether an element is clear and does not fade in, or has no height to show text in."""
    if re.fullmatch(FAINT, style.get("opacity", "1")):
        return "animation" not in style
    is_flat = any(re.fullmatch(ZERO, style.get(name, "")) for name in ("height", "max-height"))
    is_padded = "padding-top" in style or "padding-bottom" in style  # as square cells are
    return is_flat and style.get("overflow") == "hidden" and not is_padded


def _add_text(text: str | None, parent: Element) -> None:
    """Add a run of text if it is seen, with as much of its white space as the style keeps."""
    style = parent.attrib
    if not text or style.get("visibility") in INVISIBLE:
        return
    is_drawn = parent.tag in {"text", "tspan"}  # its ground is the shapes of its drawing
    is_faint = not is_drawn and not stands_out(style["color"], style["ground"])
    is_tiny = re.fullmatch(ZERO, style.get("font-size", ""))
    if (is_faint or is_tiny) and text.strip() not in {"", HOLE}:
        text = " "
    if style.get("white-space") not in {"pre", "pre-wrap", "break-spaces"}:
        spaces = r"[ \t\f]+" if style.get("white-space") == "pre-line" else r"[ \t\r\n\f]+"
        text = re.sub(spaces, " ", text)
    SubElement(parent, TEXT).text = normal_text(text)


@cache
def stands_out(ink: str, ground: str) -> bool:
    """Tell whether text of one CSS colour is seen on another. If either is unknown, it may be."""
    colours = []
    for colour in parse_color(ink), parse_color(ground):
        if getattr(colour, "space", "") not in {"srgb", "hsl", "hwb"}:
            return True
        colours.append(colour.to("srgb"))
    return colours[0].alpha > 0 and (colours[1].alpha < 1 or not is_lost(*map(_code_of, colours)))


def _code_of(colour: Any) -> Colour:
    """Return the code of a colour in sRGB."""
    return bytes(round(255 * min(1, max(0, part))) for part in colour.coordinates).hex()


def pixels(length: str) -> float:
    """Return the number that a length begins with, or 0. An em counts as its usual pixels."""
    found = re.match(r"\s*(-?[0-9]{0,9}\.?[0-9]{1,9})(r?em)?", length)
    if not found:
        return 0
    return float(found[1]) * (EM if found[2] else 1)
