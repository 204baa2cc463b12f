"""Work out how a Word file's text is set, by its styles, and whether it shows on its ground."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from ...model import PuzzleError
from .colours import BLACK, WHITE, Colour
from .office import AS_PDF, Xml, fill_of, from_hex, is_lost, is_opaque, palette_of, tinted

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
OFF = ("0", "false", "off")
LINE_HEIGHT = 180_000  # 14 points, in a drawing's units
FLOATING = ".//wp:anchor[wp:wrapNone or @behindDoc = 1]"  # drawings that share their place
TALL = f"{FLOATING}/wp:extent[@cy > 4500000] | .//w:pict/*/*[local-name() = 'imagedata']"
BACKDROP = "w:background/*/* | .//w:r/w:pict/*[contains(@style, 'absolute')]"
EDGES = ("outline", "shadow", "emboss", "imprint")  # which show text of any colour
NEARLY_CLEAR = 90_000  # of 100,000

RunSettings = dict[str, Xml]  # of a run, by their names


def is_on(settings: RunSettings, name: str) -> bool:
    """Tell whether a setting such as `b`, for bold, is there and is not turned off."""
    return name in settings and settings[name].get(f"{W}val") not in OFF


class Looks:
    """A document's styles and colours, and the drawings that its text may lie on."""

    def __init__(self, document: Any, archive: ZipFile) -> None:
        """Gather them. Raise PuzzleError if a blank shape may hide some of the text."""
        styles, body = document.styles.element, document.element.body
        self._styles = {style.styleId: style for style in styles.style_lst if style.styleId}
        usual = styles.xpath("w:style[@w:type = 'paragraph' and @w:default]/@w:styleId")
        self._usual = usual[0] if usual else "Normal"
        self._palette = palette_of(archive)
        self._paper = self._paper_of(document)
        self._drawings_near: dict[Xml, list[Xml]] = {}  # by the block that they may reach
        for drawing in body.xpath(FLOATING):
            self._place(drawing, body)

    def _paper_of(self, document: Any) -> Colour | None:
        """Return the page's colour, unless a picture or an old kind of shape may lie on it."""
        parts = document.part.related_parts.values()
        headers = [part.element for part in parts if part.partname.startswith("/word/header")]
        if document.element.xpath(BACKDROP) or any(each.xpath(TALL) for each in headers):
            return None
        background = document.element.find(f"{W}background")
        return WHITE if background is None else self._colour(background, "color") or WHITE

    def _place(self, drawing: Xml, body: Xml) -> None:
        """Note the blocks that a floating drawing may reach, as only Word knows its place."""
        shape = drawing.find(".//{*}graphicData/{*}wsp/{*}spPr")
        if shape is not None and drawing.get("behindDoc") in OFF and self._is_patch(shape):
            cause = "expected text that can be seen, found a blank white shape that may cover some"
            raise PuzzleError(f"{cause}; delete the shape, or {AS_PDF}")
        index = body.index(drawing.xpath("ancestor::*[parent::*[local-name() = 'body']]")[0])
        reach = 1 + int(drawing.find("{*}extent").get("cy")) // LINE_HEIGHT
        for block in body[max(0, index - reach) : index + reach + 1]:
            self._drawings_near.setdefault(block, []).append(drawing)

    def _is_patch(self, shape: Xml) -> bool:
        """Tell whether a shape is white and has no outline or text, and so only serves to hide."""
        colours = [fill_of(each, self._palette, WHITE) for each in (shape, shape.find("{*}ln"))]
        is_empty = shape.getparent().find(f".//{W}t") is None
        return is_empty and is_opaque(shape) and colours == [WHITE, WHITE]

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
        ink = self._colour(settings["color"], "val") if "color" in settings else None
        if "highlight" in settings and settings["highlight"].get(f"{W}val") != "none":
            name = settings["highlight"].get(f"{W}val")
            return is_lost(ink, self._palette.get(name))
        return ink is not None and is_lost(ink, next(self._grounds(settings, paragraph)))

    def _grounds(self, settings: RunSettings, paragraph: Xml) -> Iterator[Colour | None]:
        """Yield the colours that lie behind some text, from the front to the paper."""
        yield from self._shade([settings.get("shd")])
        styles = self._chain(paragraph.style or self._usual)
        yield from self._shade([each.find(f"{W}pPr/{W}shd") for each in (paragraph, *styles)])
        holders = [paragraph, *paragraph.iterancestors()]
        for holder in holders:
            if holder.tag == f"{W}tc":
                yield from self._shade(self._cell_shadings(holder))
            elif holder.tag == f"{W}txbxContent":
                shape = holder.getparent().getparent()
                is_alone = shape.getparent().tag.endswith("graphicData")  # and in no group
                if shape.find("{*}spPr/{*}noFill") is None or not is_alone:
                    yield fill_of(shape.find("{*}spPr"), self._palette, None)
            if any(each not in holders for each in self._drawings_near.get(holder, ())):
                yield None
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

    def _shade(self, shadings: list[Xml]) -> list[Colour | None]:
        """Return the colour of the first shading that is there, or no colour if it is clear."""
        shading = next((each for each in shadings if each is not None), None)
        pattern = "nil" if shading is None else shading.get(f"{W}val", "clear")
        if pattern == "clear":
            return list(filter(None, [self._colour(shading, "fill")]))
        if pattern == "solid":
            return [self._colour(shading, "color") or BLACK]
        return [] if pattern == "nil" else [None]

    def _colour(self, element: Xml, name: str) -> Colour | None:
        """Return the colour in an attribute, unless its element names one of the theme's."""
        prefix = f"{W}themeFill" if name == "fill" else f"{W}theme"
        themed = self._palette.get(element.get(prefix if name == "fill" else f"{W}themeColor"))
        lighter = 1 - int(element.get(f"{prefix}Tint", "FF"), 16) / 255
        darker = 1 - int(element.get(f"{prefix}Shade", "FF"), 16) / 255
        return tinted(themed, lighter or -darker) or from_hex(element.get(f"{W}{name}", ""))


def _is_clear(fill: Xml) -> bool:
    """Tell whether a text's fill is none, or is all but transparent."""
    alphas = [value for each in fill.findall("{*}solidFill//{*}alpha") for value in each.values()]
    return fill.find("{*}noFill") is not None or any(int(each) > NEARLY_CLEAR for each in alphas)
