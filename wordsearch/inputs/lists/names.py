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
     "niveau livello title titulo titre titel titolo"),
    ("language", "english spanish french german italian portuguese latin ingles espanol frances "
     "aleman italiano portugues anglais espagnol francais allemand italien portugais englisch "
     "spanisch franzosisch deutsch italienisch portugiesisch latein inglese spagnolo francese "
     "tedesco portoghese espanhol alemao dutch polish russian greek welsh arabic chinese japanese"),
)  # fmt: skip
SINGULARS = tuple((job, frozenset(n.removesuffix("s") for n in ns.split())) for job, ns in NAMES)
LANGUAGE_CODES = ("en", "es", "fr", "de", "it", "pt")
ASKS_FOR_A_CLUE = r"(?i)what (?:it|they) (?:is|are|do|does|means?)\W*"
NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?-i:[IVX]{1,5})"
NUMBERED_NAME = rf"(?i)([^\W\d]+)(?: ?#?\d+[a-z]?| (?:{NUMBER_WORDS})(?! \w))\b"  # Week 7, Unit One
LONGEST_NAME = 4  # words, in the cell of a header

STUDY_METHOD = r"look\W+(?:say\W+)?cover"  # as in Look, Say, Cover, Write, Check
ANY_LIST = r"words|word\W?(?:list|bank)s?|vocab(?:[uo]l\w+)?|mots|palabras|parole|palavras|wörter"
ANNOUNCES_A_LIST = rf"""(?ix)\b(?:{ANY_LIST}|keywords|word\W?(?:box|search|find)s?|find.a.word
    |{STUDY_METHOD}|spellings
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

WEB_ADDRESS = r"(?i:https?:|www\.|\w\.(?:com|org|net|edu)\b)|[©®@]"
ADDRESS = rf"{WEB_ADDRESS}|\w/\w+/\w"
GREETING = r"""(?ix)(?:hi|hello|hey|dear|good\ (?:morning|afternoon|evening)|hola|queridos?
    |estimad\w+|bonjour|ch[eè]re?s?|hallo|liebe[rs]?|ciao|car[ie]|gentili|olá|prezad\w+)\b"""
ADDRESSED = r"(?i)^dear \w|\b(?:all|every\w+|parents|families|team|class|todos|tous|zusammen)\b"
FAREWELL = r"""(?ix)(?:yours|sincerely|cheers|best|all\ the\ best|love|see\ you|enjoy|sent\ from
    |p\.?\ ?s\b|saludos|un\ saludo|gracias|buena\ suerte|merci|cordialement|bonne?\ \w+|danke
    |viele?\ \w+|\w+\ grü(?:ß|ss)e\w*|grazie|buon\ \w+|obrigad[oa]|boa\ sorte|bom\ \w+)\b"""
# Words that a teacher uses of a list, and that few lists have.
OF_SCHOOL = r"""(?ix)\b(?:tests?|news\w*|quiz|homework|due|practi[cs]e|learn|remember|please
    |spelling|phonics|weeks?|years?|grade|class|term|unit|lesson|puzzle|today|tomorrow
    |(?:mon|tues|wednes|thurs|fri)day
    |examen|tarea|deberes|devoirs|dictée|contrôle|hausaufgaben?|klasse|compiti|verifica|prova)\b"""
LABEL = r"""(?ix:name|date|class|teacher|score|total|subject|re|fwd?|from|to|cc|sent|focus|rule
    |pattern|sounds?|(?:\w+\ )?(?:test|quiz|due|homework)(?:\ \w+)?|note|nb|tip|hint|reminder|source
    |instructions|directions|objective|aim|lo|walt|ages?|level|grade|year|room|author|examples?
    |spelling\ \w+|nombre|fecha|asunto|nome?|classe|objet|datum|klasse|betreff|data|turma)"""
SUB_HEADING = r"""(?ix)\W*(?:\w+\ )?(?:(?:challenge|bonus|extension)s?(?:\ (?:words?|spellings?))?
    |(?:extra|tricky|everyday|review|revision|sight|frequency|high-frequency|harder|hard|optional
    |exception|stretch|star|red|heart|more|additional|other|topic|key|core)\ (?:words?|spellings?)
    |palabras\ (?:extra|de\ desafío)|mots\ (?:outils|bonus|défis?)
    |(?:zusatz|merk)wörter)\W*(?:\(.*\))?"""
# What lists are about, without plurals in -s. One such word over a list is its title.
TOPICS = frozenset(
    """animal pet bird insect fish tree plant flower fruit vegetable food drink colour color shape
    number body family clothes clothing sport weather season space planet transport job instrument
    country state science history geography math maths music art nature ocean farm school noun verb
    adjective adverb halloween christmas easter thanksgiving animales colores comida ropa familia
    animaux couleur nourriture famille tiere farben obst gemuse kleidung familie animali colori
    frutta cibo animais cores""".split()
)
CALENDAR = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may
    june july august september october november december""".split()
)

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:\w*ary|\w*ber|ch|il|[ey]|ust)?\.?"
DAY = r"\d\d?(?:st|nd|rd|th)?"
DAY_OF_YEAR = rf"{DAY} {MONTH}|{MONTH} {DAY}|{MONTH}(?= \d{{4}})|\d+[-/.]\d+[-/.]\d+"
DATE = rf"(?i)(?:\w+day,? |w/[bc] )?(?:{DAY_OF_YEAR})(?:,? \d{{4}})?"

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
    if text.lower() in LANGUAGE_CODES:
        return "language"
    is_short = len(re.findall(r"[^\W\d_]+", text)) <= LONGEST_NAME
    is_a_name = is_short and not re.match("(?i)an? ", text)  # not `A question`
    return next(iter(jobs_named(text)), "") if is_a_name else ""


def is_topic(text: str) -> bool:
    """Tell whether `text` is one word for what lists are about, or its plural."""
    name = loose_spelling(text).lower()
    return not TOPICS.isdisjoint([name, name.removesuffix("s"), re.sub("ies$", "y", name)])


def greeting_points(text: str) -> int:
    """Return 2 for a greeting or a sign-off, 1 for one that a list may well have, and else 0."""
    if re.match(GREETING, text) and " " in text:
        return 2 if re.search(ADDRESSED, text) else 1
    if re.fullmatch("(?i)thanks|thank you", text):
        return 1
    return 2 if is_farewell(text) and not text.isalpha() else 0


def is_farewell(text: str) -> bool:
    """Tell whether `text` begins as a sign-off or a teacher's name does."""
    return any(re.match(words, text) for words in (SIGN_OFF, FAREWELL, f"(?i){TEACHER}"))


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
