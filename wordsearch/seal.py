"""Know a file that we wrote, and that nobody has changed since. Only such a file is replaced.

Its *seal* is one line with the checksum of all the rest, so the seal holds for no other file.
"""

from zlib import crc32

SEAL = b"Written by wordsearch, CRC "


def sealed(before: bytes, line: bytes, after: bytes) -> bytes:
    """Return a file with a seal between its two parts, at the `%s` of `line`.

    Pre: the first part is whole lines.
    """
    assert before[-1:] in (b"", b"\n")
    return before + line % (b"%s%08x" % (SEAL, crc32(before + after))) + b"\n" + after


def is_sealed(data: bytes) -> bool:
    """Tell whether `data` is just as `sealed` returned it."""
    before, seal, rest = data.rpartition(SEAL)
    line, _, after = rest.partition(b"\n")
    whole_lines = before[: before.rfind(b"\n") + 1]
    return bool(seal) and line.startswith(b"%08x" % crc32(whole_lines + after))
