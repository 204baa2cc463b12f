"""Know the words that name a column, list, section or file, and those that sign a note off.

Evidence and layout decide what a text is. Where they cannot, these words do.
"""

import re

from ...letters import loose_spelling

# What headers say in our six languages, without accents. The first job that fits is the one.
NAMES = (
    ("skip", "no nr num number numero nummer count class type part pos page example sentence "
     "ejemplo exemple beispiel esempio exemplo note nota point score wortart unnamed year parte "
     "partie"),
    ("clue", "clue hint definition definicion definizione definicao meaning translation question "
     "description back pista significado traduccion descripcion pregunta indice traduction sens "
     "signification hinweis bedeutung ubersetzung erklarung frage indizio significato traduzione "
     "domanda dica traducao pergunta means synonym definiciones traducciones definitionen hinweise "
     "bedeutungen ubersetzungen definizioni traduzioni definicoes traducoes"),
    ("word", "word keyword term answer vocabulary vocab spelling entry front palabra termino "
     "respuesta vocabulario mot terme reponse vocabulaire wort worter begriff antwort losung "
     "vokabel vokabeln wortschatz parola parole termine risposta vocabolo vocabolario palavra "
     "termo resposta"),
    ("theme", "theme topic week unit lesson chapter category list group day module tema semana "
     "unidad leccion categoria capitulo lista semaine unite lecon chapitre categorie liste sujet "
     "thema woche einheit lektion kapitel kategorie settimana unita lezione argomento capitolo "
     "unidade licao grade level set stage section year term part parte partie teil seccion nivel "
     "niveau livello"),
    ("language", "english spanish french german italian portuguese latin ingles espanol frances "
     "aleman italiano portugues anglais espagnol francais allemand italien portugais englisch "
     "spanisch franzosisch deutsch italienisch portugiesisch latein inglese spagnolo francese "
     "tedesco portoghese espanhol alemao dutch polish russian greek welsh arabic chinese japanese"),
)  # fmt: skip
SINGULARS = tuple((job, frozenset(n.removesuffix("s") for n in ns.split())) for job, ns in NAMES)
ASKS_FOR_A_CLUE = r"(?i)what (?:it|they) (?:is|are|do|does|means?)\W*"
NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?-i:[IVX]{1,5})"
NUMBERED_NAME = rf"(?i)([^\W\d]+)(?: ?#?\d+| (?:{NUMBER_WORDS})(?! \w))\b"  # Week 7, Unit One
LONGEST_NAME = 4  # words, in the cell of a header

ANY_LIST = r"words|word\W?(?:list|bank)s?|vocab(?:[uo]l\w+)?|mots|palabras|parole|palavras|wörter"
ANNOUNCES_A_LIST = rf"""(?ix)\b(?:{ANY_LIST}|keywords|word\W?(?:box|search)s?|spellings
    |spelling\ list|key\ terms|(?:to|you)\ find|find\ (?:the\w*|all|me)|look\ for|clues|hints
    |list[ae]|\w*w[öo]rter\w*|wort(?:liste|bank|schatz|speicher)|woorden\w*|słowa|wyrazy
    |slova|kelimeler|слова|слов|λ[έε]ξει[ςσ])\b|单词|單詞|词语|単語|ことば|言葉|단어"""
NAMES_A_LIST = rf"{ANNOUNCES_A_LIST}|\b(?:word|list|find|clue|hint)\b"  # or may be entries
NEW_SHEET = r"(?:sheet|hoja|feuil|tabell|foglio|planilha|folha)e? ?\d*"
WORDS_OF_PROSE = r"\b(?:the|to|for|on|by|your?|all|each|some|words?)\b"  # seldom of an entry
TEACHER = r"(?:mrs?|ms|miss|dr)\b\.?\s\w"
SIGN_OFF = r"""(?ix)(?:good\ luck|have\ fun|well\ done|(?:good|great)\ (?:job|work)|happy\ \w+ing
    |keep\ going|turn\ over|for\ \w+\ use|(?:created|made)\ (?:by|with)
    |(?:many\ )?thanks|thank\ you|(?:\w+\ )?regards|best\ wishes)\b"""

# What a page has besides its puzzle: its number, and a place for a name or a date.
PAGE_NUMBER = (
    r"(?i:\W*(?:page|pg|p[aá]g(?:ina)?|seite|[ps]\.)\W*(?:\d+|\b[ivx]+)"
    r"(?: ?(?:/|of|de|di|sur|von) ?\d+)?\W*"
    r"|\d+ ?\| ?p ?a ?g ?e|\d+ of \d+|\s*[-–—] ?\d+ ?[-–—]\s*)"
)
FURNITURE = rf"{PAGE_NUMBER}|(?i:(?:name|date|class|nombre|fecha|nome?|datum)(?:[\W_]+|$))+"

# In the names of files.
SIGNS_OF_FILING = r"""(?ix)\b(?:copy|copia|cópia|copie|kopie|untitled|draft|backup|te?mp|img)\b
    |\b(?:sin|sans|senza|sem)\ t[ií]t|\bunbenannt|\b(?:v|ver|version|rev)\ ?\d
    |\b(?:final|new|old|latest|edited|fixed|revised|updated)[\ \d]*$
    |\(\d+\)|\d{5}|\d[-.\ ]\d+[-.\ ]\d|\w\.[a-z]{3}|[~$=]"""  # a count, a date, an ending
ANY_FILE = r"""(?ix)\b(?:my|new|final|test|text|file|doc|documento?|dokument|data|input|export
    |download|book|(?:word)?list[ae]?|puzzle|microsoft|words?|excel|(?:work|spread)?sheet)\d*\b"""
# Letters and digits run together, as in `doc1`, but not as in `3rd`, `1960s` or the class `Y3`.
CODE = r"(?i)\b(?!\d+(?:st|nd|rd|th|s)\b|y\d\b)\w*(?:[^\W\d]\d|\d[^\W\d])\w*"


def jobs_named(text: str) -> list[str]:
    """Return the jobs that the words of `text` name."""
    said = {loose_spelling(w).lower().removesuffix("s") for w in re.findall(r"[^\W\d_]+", text)}
    return [job for job, names in SINGULARS if not said.isdisjoint(names)]


def job_named(text: str) -> str:
    """Return the job that `text` names, if it is a column's header; else an empty string."""
    if re.fullmatch(ASKS_FOR_A_CLUE, text):
        return "clue"
    is_short = len(re.findall(r"[^\W\d_]+", text)) <= LONGEST_NAME
    is_a_name = is_short and not re.match("(?i)an? ", text)  # not `A question`
    return next(iter(jobs_named(text)), "") if is_a_name else ""


def is_numbered_heading(text: str) -> bool:
    """Tell whether `text` begins as `Week 7` and `Term 2` do."""
    start = re.match(NUMBERED_NAME, text)
    return bool(start and "theme" in jobs_named(start[1]))


def is_no_title(text: str) -> bool:
    """Tell whether `text` is what any list, column or new sheet may be called."""
    if re.fullmatch(rf"(?i)\W*(?:(?:{ANY_LIST})(?: to find)?|answer key|{NEW_SHEET})?\W*", text):
        return True
    return text.isalpha() and job_named(text) == "word" and not re.search(ANNOUNCES_A_LIST, text)


def title_of_file(stem: str) -> str | None:
    """Return the title that a file's name makes, as `Week 12` of `week_12`, if it makes one."""
    name = stem.replace("_", " ").strip()
    if " " not in stem:
        name = re.sub(r"(?<!\d)-|-(?!\d)", " ", name)
        name = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name)  # as in SeaAnimals
    has_code = not all(map(is_numbered_heading, re.findall(CODE, name)))
    has_subject = any(map(str.isalpha, re.sub(ANY_FILE, "", name)))
    if has_code or re.search(SIGNS_OF_FILING, name) or not has_subject:
        return None
    return name[:1].upper() + name[1:]
