"""Our own words on a page, in each language. `languages/` has a table for each, named by its code.

The English table is the source, and the others are model-translated. To add a language, add its
table. A phrase has `{}` where a number or other words go, and may have a form for just one.
"""

import json
from functools import cache
from types import MappingProxyType

from ..model import LANGUAGES, language_codes

USUAL_LANGUAGE = "en"
Phrases = MappingProxyType[str, str]


@cache
def phrases_in(language: str | None) -> Phrases:
    """Return the table of a language, or of English for None."""
    with open(f"{LANGUAGES}/{language or USUAL_LANGUAGE}.json", encoding="utf-8") as file:
        return MappingProxyType(json.load(file))


def phrases_under(prefix: str, language: str) -> dict[str, str]:
    """Return the phrases whose names begin with `prefix`, each by the rest of its name."""
    table = phrases_in(language)
    return {name.removeprefix(prefix): table[name] for name in table if name.startswith(prefix)}


def with_number(phrases: Phrases, name: str, number: int) -> str:
    """Return the named phrase about so many things."""
    return phrases[f"{name}_one" if number == 1 else name].format(number)


@cache
def in_every_language(name: str) -> tuple[str, ...]:
    """Return the named phrase of each table, with plain spaces, as it is read from a page."""
    return tuple(phrases_in(code)[name].replace("\xa0", " ") for code in language_codes())
