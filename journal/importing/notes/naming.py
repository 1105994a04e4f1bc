"""What the name of a file or a folder says: a date, a number, a chapter or a kind."""

import re

from domain.text import words_of
from journal.formats.note_plan import Becomes

SEPARATORS = " -–—_:.,#"
_MONTH = (
    r"(?:jan(?:uary|v|vier)?|feb(?:ruary)?|f[ée]v(?:r|rier)?|mar(?:ch|s)?|april|avril|a[pv]r|ma[iy]|june?|juin|july?"
    r"|juil(?:let)?|aug(?:ust)?|ao[uû]t|sept?|oct|nov|d[ée]c|(?:septem|octo|novem|d[ée]cem)b(?:er|re))\.?"
)
_DAY = r"[0-3]?[0-9](?:er|st|nd|rd|th)?"
DATE = re.compile(
    rf"""(?<![0-9])(?:
        [12][0-9]{{3}}([-_./ ])[01]?[0-9]\1[0-3]?[0-9] | (?:19|20)[0-9]{{2}}[01][0-9][0-3][0-9]
      | [0-3]?[0-9]([-_./ ])[0-3]?[0-9]\2[12][0-9]{{3}} | [0-3][0-9]([-_./])[0-3][0-9]\3[0-9]{{2}}(?!\3[0-9])
      | (?:{_DAY}[-_ ]{_MONTH} | (?<![^\W_]){_MONTH}[-_ ]{_DAY},?)[-_ ][12][0-9]{{3}}
    )(?![0-9])""",
    re.VERBOSE | re.IGNORECASE,
)
_SESSION = r"(?<![^\W_])(?:session|s[ée]ance|[ée]pisode|partie)"
NUMBERED = re.compile(rf"{_SESSION}[\s_#.-]{{0,3}}(?:n[o°º]\.? ?)?([0-9]{{1,6}})(?![0-9])", re.I)
PERHAPS_NUMBERED = re.compile(r"^\W*+[sS]?([0-9]{1,4})(?![^\W_])|[ _-]([0-9]{1,4}(?= [-–—] )|0[0-9]{1,3}(?![^\W_]))")
ONLY_A_SESSION = re.compile(rf"{_SESSION}(?: (?:du|of))?\s*+(?:$|[-–—:,])", re.I)
"""What is left of “Séance du 14 mars 2025 : …” without its date."""
_CHAPTER = re.compile(
    r"(?<![^\W_])(?i:chap(?:ter|itre)?|acte?|arc|season|saison|book|livre|tome|part)[ _.-]*+([0-9]{1,4}|[IVX]++\b)"
)
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX"
_WORDS: dict[Becomes, str] = {
    "session": "session seance recap cr rendu journal journaux log episode",
    "person": "person people npc pc character figurant personne personnage pnj pj",
    "place": "place location lieu lieux city cities town ville region building batiment",
    "item": "item object objet",
    "faction": "faction organisation organization guild guilde",
    "thread": "thread quest plot intrigue quete",
    "nothing": "template modele",
}
_KINDS = {word + plural: kind for kind, words in _WORDS.items() for word in words.split() for plural in ("", "s")}


def kind_in(label: str) -> Becomes | None:
    """“02 - Lieux” and “Important NPCs” name a kind. “The plot thickens” is a title."""
    words = [word for word in words_of(label) if not word.isdigit()]
    is_a_title = len(words) > 2 or _CHAPTER.search(label) or words[:1] in (["the"], ["le"], ["la"])
    return None if is_a_title else next((_KINDS[word] for word in words if word in _KINDS), None)


def undated(name: str) -> str:
    return DATE.sub("", name).strip(SEPARATORS)


def around_the_number(name: str) -> list[str]:
    numbered = NUMBERED.search(name) or PERHAPS_NUMBERED.search(name)
    return [name[: numbered.start()], name[numbered.end() :]] if numbered else [name]


def chapter(folders: list[str], name: str) -> tuple[int, ...]:
    """The numbers of its chapters, outermost first. A folder needs no such word: “2 - Cairo”."""
    said = [one for folder in folders for one in _CHAPTER.findall(folder) or re.findall(r"^[0-9]{1,4}", folder)]
    said += _CHAPTER.findall(around_the_number(name)[0])
    roman = _ROMAN.split()
    return tuple(roman.index(one) + 1 if one in roman else int(one) for one in said if one in roman or one.isdigit())
