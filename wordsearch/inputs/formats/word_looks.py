"""Work out how a Word file's text is set, by its styles, and whether it shows on its ground."""

from collections.abc import Iterator
from typing import Any

from .colours import BLACK, UNKNOWN, WHITE, Colour, colour_of, is_lost
from .shapes import Xml, fill_of
from .word_drawings import W, drawings_near

OFF = ("0", "false", "off")
BACKDROP = ".//wp:anchor/wp:extent[@cy > 4500000] | .//w:pict/*/*[local-name() = 'imagedata']"
EDGES = ("outline", "shadow", "emboss", "imprint")  # which show text of any colour
NEARLY_CLEAR = 90_000  # of 100,000

RunSettings = dict[str, Xml]  # of a run, by their names


def is_on(settings: RunSettings, name: str) -> bool:
    """Tell whether a setting such as `b`, for bold, is there and is not turned off."""
    return name in settings and settings[name].get(f"{W}val") not in OFF


class Looks:
    """A document's styles and colours, and the drawings that its text may lie on."""

    def __init__(self, document: Any) -> None:
        """Gather them. Raise PuzzleError if a drawing may hide some of the text."""
        styles, body = document.styles.element, document.element.body
        self._styles = {style.styleId: style for style in styles.style_lst if style.styleId}
        usual = styles.xpath("w:style[@w:type = 'paragraph' and @w:default]/@w:styleId")
        self._usual = usual[0] if usual else "Normal"
        self._paper = _paper_of(document)
        self._drawings_near = drawings_near(body)

    def _chain(self, name: str | None) -> list[Xml]:
        """Return a style and those that it is based on, in that order."""
        chain: list[Xml] = []
        while name in self._styles and self._styles[name] not in chain:
            chain.append(self._styles[name])
            name = chain[-1].basedOn_val
        return chain

    def settings(self, run: Xml, paragraph: Xml) -> RunSettings:
        """Return a run's own settings, over its style's, over its paragraph's style's."""
        sources = [run, *self._chain(run.style), *self._chain(paragraph.style or self._usual)]
        found = (each for source in reversed(sources) for each in source.findall(f"{W}rPr/*"))
        return {each.tag.rpartition("}")[2]: each for each in found if isinstance(each.tag, str)}

    def is_blank(self, settings: RunSettings, paragraph: Xml) -> bool:
        """Tell whether text is clear, or has its ground's colour. Automatic colour always shows."""
        outline, fill = settings.get("textOutline"), settings.get("textFill")
        has_outline = outline is not None and outline.find("{*}noFill") is None
        if has_outline or any(is_on(settings, edge) for edge in EDGES):
            return False
        if fill is not None and _is_clear(fill):
            return True
        ink = _colour(settings["color"], "val") if "color" in settings else UNKNOWN
        return bool(ink) and is_lost(ink, next(self._grounds(settings, paragraph)))

    def _grounds(self, settings: RunSettings, paragraph: Xml) -> Iterator[Colour]:
        """Yield the colours that lie behind some text, from the front to the paper."""
        if "highlight" in settings:
            yield from filter(None, [_colour(settings["highlight"], "val")])
        yield from _shade([settings.get("shd")])
        styles = self._chain(paragraph.style or self._usual)
        yield from _shade([each.find(f"{W}pPr/{W}shd") for each in (paragraph, *styles)])
        holders = [paragraph, *paragraph.iterancestors()]
        for holder in holders:
            if holder.tag == f"{W}tc":
                yield from _shade(self._cell_shadings(holder))
            elif holder.tag == f"{W}txbxContent":
                shape = holder.getparent().getparent()
                is_alone = shape.getparent().tag.endswith("graphicData")  # and in no group
                if shape.find("{*}spPr/{*}noFill") is None or not is_alone:
                    yield fill_of(shape.find("{*}spPr"))
            if any(each not in holders for each in self._drawings_near.get(holder, ())):
                yield UNKNOWN
        yield self._paper

    def _cell_shadings(self, cell: Xml) -> list[Xml]:
        """Return what may shade a cell, the strongest first: itself, its table, and their style."""
        row, table = next(cell.iterancestors(f"{W}tr")), next(cell.iterancestors(f"{W}tbl"))
        ends = {"firstRow": table.tr_lst[:1], "lastRow": table.tr_lst[-1:]}
        ends |= {"firstCol": row.tc_lst[:1], "lastCol": row.tc_lst[-1:]}
        parts = [name for name, end in ends.items() if row in end or cell in end]
        paths = [f"{W}tblStylePr[@{W}type='{part}']/{W}tcPr/{W}shd" for part in parts]
        paths += [f"{W}tcPr/{W}shd", f"{W}tblPr/{W}shd"]
        sources = [cell, table, *self._chain(table.tblStyle_val)]
        return [source.find(path) for source in sources for path in paths]


def _paper_of(document: Any) -> Colour:
    """Return the page's colour, unless a picture may lie behind it all."""
    parts = document.part.related_parts.values()
    headers = [part.element for part in parts if part.partname.startswith("/word/header")]
    if document.element.xpath("w:background/*/*") or any(each.xpath(BACKDROP) for each in headers):
        return UNKNOWN
    background = document.element.find(f"{W}background")
    return WHITE if background is None else _colour(background, "color") or WHITE


def _shade(shadings: list[Xml]) -> list[Colour]:
    """Return the colour of the first shading that is there, or no colour if it is clear."""
    shading = next((each for each in shadings if each is not None), None)
    if shading is None:
        return []
    pattern = shading.get(f"{W}val", "clear")
    if pattern == "clear":
        return list(filter(None, [colour_of(shading.get(f"{W}fill", ""))]))
    if pattern == "solid":
        return [_colour(shading, "color") or BLACK]
    return [] if pattern == "nil" else [UNKNOWN]


def _colour(element: Xml, name: str) -> Colour:
    """Return the colour in an attribute. Word writes a theme's there too; others may not."""
    is_white = colour_of(element.get(f"{W}themeColor", "")) == WHITE
    if is_white and not element.get(f"{W}themeShade"):
        return WHITE
    return colour_of(element.get(f"{W}{name}", ""))


def _is_clear(fill: Xml) -> bool:
    """Tell whether a text's fill is none, or is all but transparent."""
    alphas = [value for each in fill.findall("{*}solidFill//{*}alpha") for value in each.values()]
    return fill.find("{*}noFill") is not None or any(int(each) > NEARLY_CLEAR for each in alphas)
