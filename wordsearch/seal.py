"""Know a file that we wrote, and that nobody has changed since. Only such a file is replaced.

Its *seal* is one line with the checksum of all the rest, so the seal holds for no other file.
"""

from zlib import crc32

SEAL = b"Written by wordsearch, CRC "
HTML_COMMENT = b"<!-- %s -->"  # the line for a seal in HTML and SVG
PNG_HEAD, PNG_END = 33, 12  # bytes: its signature with its first chunk; and its last chunk
INCHES_A_METRE = 1 / 0.0254


def sealed(before: bytes, line: bytes, after: bytes) -> bytes:
    """Return a file with a seal between its two parts, at the `%s` of `line`.

    Pre: the first part is whole lines.
    """
    assert before[-1:] in (b"", b"\n")
    return before + line % (b"%s%08x" % (SEAL, crc32(before + after))) + b"\n" + after


def sealed_png(png: bytes, dots_an_inch: int) -> bytes:
    """Return a picture with its resolution, and with a seal as its last text."""
    resolution = round(dots_an_inch * INCHES_A_METRE).to_bytes(4, "big")
    start = png[:PNG_HEAD] + _chunk(b"pHYs" + 2 * resolution + b"\1") + png[PNG_HEAD:-PNG_END]
    label = b"tEXtComment\0\n"
    length = _chunk(label + sealed(b"", b"%s", b""))[:4]
    text = sealed(start + length + label, b"%s", b"").removeprefix(start + length)
    return start + _chunk(text) + png[-PNG_END:]


def _chunk(content: bytes) -> bytes:
    """Return a PNG chunk: the length of its data, its kind and data, and their checksum."""
    return (len(content) - 4).to_bytes(4, "big") + content + crc32(content).to_bytes(4, "big")


def is_sealed(data: bytes) -> bool:
    """Tell whether `data` is just as `sealed` returned it."""
    if data.startswith(b"\x89PNG"):
        data = data[: -4 - PNG_END]  # the checksum of the seal's chunk cannot be under the seal
    before, seal, rest = data.rpartition(SEAL)
    line, line_end, after = rest.partition(b"\n")
    whole_lines = before[: before.rfind(b"\n") + 1]
    return bool(seal and line_end) and line.startswith(b"%08x" % crc32(whole_lines + after))
