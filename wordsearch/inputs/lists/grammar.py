"""Tell an entry from its *grammar*: what is printed after it, and takes no cell in the grid."""

import re

from ...letters import letters_of

# An ending after a comma, as in `der Hund, -e`, or a gender or a count in brackets.
ENDING = r", ?(?:[-–¨]+(?:e[nrs]?|ne?n?|se?|as?|in)?|[mfn]\.?|pl\.?)(?=\s*(?:$|[=:(]|[-–] ))"
WORD_CLASS = "n|v|adj|adv|prep|noun|verb|adjective|adverb"
KNOWN_GRAMMAR = (
    rf"\s*\((?:(?:{WORD_CLASS}|[mf]|nt|n?[mf]pl|n[mf]|pl|sg|masc|fem"
    r"|der|die|das|el|l[ae]|to|-\w+)\b[.,/ ]*)+\)|(?<=\w)\([a-z]{1,2}\)"
    r"|(?<=[^\s,;])\s*\([x×]?\d+(?:[-–]\d+)*[x×]?\)(?!\s*[^\W_])"
)
# Whatever stands in brackets or between slashes, or after a slash that parts two forms of a word.
ANY_GRAMMAR = (
    r'\s*\([^()="]*\)|\s*\[[^][="]*\]|\s+/[^/="]+/|,\s*[-–¨]+\w*'
    r'|(?<=[^\W\d]{3})/(?:[^\s()[="][^()[="]*)'
)


def split_grammar(text: str, is_any: bool) -> tuple[str, str]:
    """Return an entry without its grammar, and what to print after it: `porte` and ` (f)`.

    Unless it `is_any` text in brackets, only the usual marks count, as the rest may be a clue.
    """
    if text.isalnum():
        return text, ""
    pattern = f"{ANY_GRAMMAR}|{ENDING}" if is_any else f"{KNOWN_GRAMMAR}|{ENDING}"
    entry, grammar = re.sub(pattern, "", text).strip(), "".join(re.findall(pattern, text))
    if not (grammar and letters_of(entry)):
        return text, ""
    return entry, f" {grammar}" if text.startswith(("(", "[")) else grammar  # (to) run
