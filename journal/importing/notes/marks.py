"""The words by which a GM marks something as their own: in a name, a heading, a tag or front matter."""

import re
from collections.abc import Iterator, Mapping

from domain.text import normalise, words_of

PREP = frozenset({"prep", "preparation", "prepa", "planning", "ideas", "idees"})
_GM = frozenset({"gm", "dm", "mj"})
_PRIVATE = frozenset({"private", "prive", "prives", "privee", "privees"})
_SECRET = frozenset(
    {"secret", "secrets", "secrete", "secretes", "hidden", "cache", "caches", "cachee", "cachees", "spoiler"}
    | {"spoilers", "confidential", "confidentiel", "draft", "drafts", "brouillon", "brouillons", "unpublished"}
)
_TAGS = _GM | PREP | _PRIVATE | _SECRET | {"hide", "keeper", "nopublish", "plan", "plans"}
_LABELS = _TAGS | {"referee", "gardien", "coulisses"}
_PADDING = frozenset(
    {"note", "notes", "only", "eyes", "stuff", "info", "infos", "information", "section", "session", "sessions"}
    | {"next", "my", "s", "and", "for", "top", "seance", "seances", "prochaine", "mes", "du", "de", "et", "pour"}
    | {"seul", "seulement", "uniquement", "reserve", "reservee", "au", "partie", "en", "cote"}
)
_ARTICLES = frozenset({"the", "le", "la", "les"})
_PLAINLY = re.compile(
    r"(?<![^\W_])(?:(?-i:[GD]M|MJ)|pr[eé]pa?|game ?master|dungeon ?master|(?:ma[iî]tre(?:sse)?|meneu(?:r|se)) d[eu] jeu"
    r"|behind the screen|derri[eè]re l.[eé]cran|(?:not for|no|hidden from) (?:the )?players|pas pour les joueurs"
    r"|(?:players|PCs|party) (?:do(?: not|n.t|es not|esn.t)(?: yet)?) know|(?:joueu(?:r|se)s|PJs?) (?:ne savent pas|ignorent)"
    r"|do(?: not|n.t) (?:read|share|publish|show)|ne pas (?:lire|partager|publier|montrer))(?![^\W_])",
    re.IGNORECASE,
)
_ASIDES = re.compile(r"[()\[\]:,]|\s[-–—]\s")
_JOINED = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?i:(?<=[gd]m|mj)(?=only|note|secret))")
_TAG = re.compile(r"(?<![\w/&#\[])(?<!\]\()#([\w/-]++)")
LINK = re.compile(r"\[\[[^\[\]\n]*+\]\]")
_AUDIENCE_KEYS = frozenset(
    {"publish", "published", "publier", "publie", "public", "publique", "share", "shared", "partage", "partager"}
    | {"visible", "visibility", "visibilite", "player", "players", "joueur", "joueurs", "show", "revealed"}
)
_NO = frozenset({"false", "no", "non", "faux", "off", "n", "0", "never"})
_YES = frozenset({"true", "yes", "oui", "vrai", "on", "y", "1"})


def is_mark(label: str, marks: frozenset[str] = _LABELS) -> bool:
    """“GM Notes”, “Secrets” and “The ambush (secret)” are marks. “The plan” and “Passage secret” are only titles."""
    label = _JOINED.sub(" ", label)
    if any(marks is _LABELS or normalise(found) in marks for found in _PLAINLY.findall(label.replace("_", " "))):
        return True
    for aside in _ASIDES.split(label):
        words = [word for word in words_of(aside) if not word.isdigit() and word not in _PADDING]
        if not _GM.isdisjoint(words):
            words = [word for word in words if word not in _ARTICLES]
        if words and words[0] in marks and (words[0] in _PRIVATE or _LABELS.issuperset(words)):
            return True
    return False


def in_tags(tags: str, marks: frozenset[str] = _TAGS) -> bool:
    """A tag is no title, so one word of it is enough: `campaign/gmOnly`."""
    return not marks.isdisjoint(words_of(_JOINED.sub(" ", tags)))


def tags(text: str) -> Iterator[str]:
    """The `#tags` of a text that are marks."""
    return (found[0] for found in _TAG.finditer(LINK.sub("", text)) if in_tags(found[1]))


def fields(front_matter: Mapping[str, str]) -> Iterator[str]:
    """The fields that are marks. Each publishing tool has keys of its own, so a key is judged by its words."""
    for key, value in front_matter.items():
        said, words = normalise(value), key.split()
        if (
            (said in _NO and not _AUDIENCE_KEYS.isdisjoint(words))
            or (said in _YES and in_tags(key))
            or (not {"tag", "tags", "type"}.isdisjoint(words) and in_tags(value))
            or (len(value.split()) <= 3 and key not in ("author", "auteur") and is_mark(value))
        ):
            yield f"{key}: {value}"


def spaced(key: str) -> str:
    """`dg-publish` and `gmOnly`, as plain words."""
    return " ".join(words_of(_JOINED.sub(" ", key)))
