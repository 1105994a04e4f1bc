"""Finding names in the GM's words: a whole name, a capitalised part of one, or `[[name]]`.

A name of one word may be a common word too, as in “the smoke rose”, so it needs its capital unless the line has none.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from domain.model.state import Kind
from domain.text import words_of

LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{0,200}))?\]\]")
"""`[[name]]`, or `[[name|label]]`."""
PEOPLE = ("pc", "npc", "person")
"""The kinds that have first names and surnames."""
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
_WITHIN_A_NAME = re.compile(r"[ \u00a0\u202f'’.\-‐‑–]{1,3}")
_LONGEST = 8
_AROUND = 300
_SHORTEST_PART = 3
_ARTICLES = frozenset({"the", "a", "an", "le", "la", "l", "les", "un", "une", "des", "von", "van", "der"})
_CONTRACTED = {"le": ("au", "du"), "les": ("aux", "des")}
_CONTRACTIONS = frozenset(word for words in _CONTRACTED.values() for word in words)
_TITLES = frozenset(
    words_of(
        """Mr Mrs Ms Miss Sir Lady Lord Dame Madame Mme Mademoiselle Mlle Monsieur Messire Maître Master Dr Doctor Docteur
        Professor Professeur Captain Capitaine Commander Commandant Colonel Major General Admiral Amiral Lieutenant Sergeant
        Sergent Inspector Inspecteur Commissaire Count Countess Comte Comtesse Baron Baroness Baronne Duke Duchess Duc
        Duchesse Marquis Marquise Prince Princess Princesse King Queen Roi Reine Father Mother Brother Sister Uncle Aunt Père
        Mère Frère Sœur Oncle Tante Abbé Saint Sainte Old Young Little Big Great Black White Red Vieux Vieille Jeune Petit
        Petite Grand Grande Gros Mister Mistress Madam Me Maîtresse Sieur Seigneur Don Doña Señor Señora Signor Signora Herr
        Frau Docteure Doctoresse Pr Prof Professeure Engineer Ingénieur Capt Sgt Corporal Caporal Adjudant Marshal Maréchal
        Officer Officier Chief Chef Agent Detective Constable Sheriff Shérif Inspectrice Judge Juge Mayor Maire Governor
        Gouverneur President Viscount Vicomte Vicomtesse Chevalier Earl Emperor Empress Empereur Impératrice Reverend Curé
        Bishop Évêque Cardinal Monseigneur Mgr Widow Veuve"""
    )
)
"""What may stand before a name, and is no first name."""


class Mention(NamedTuple):
    start: int
    end: int
    label: str
    name: str | None
    """The present name of its subject. None for a link whose target the reader doesn't know."""


def key(name: str) -> str:
    return " ".join(words_of(name))


def parts(name: str) -> list[str]:
    """The first name and the surname of someone who has both. One of a lot has neither."""
    words = [word for word in _WORD.findall(name) if word[0].isupper() or word.isdigit()]
    if len(words_of(name)) < 2 or not words or words[-1].isdigit():
        return []
    given = (word for word in words if len(word) > 1 and key(word) not in _TITLES and key(word) not in _ARTICLES)
    first = next(given, words[-1])
    found = dict.fromkeys(key(word) for word in (first, words[-1]))
    return [part for part in found if len(part) >= _SHORTEST_PART and part not in _ARTICLES]


def without_article(name: str) -> str:
    """“Cercle” for Le Cercle, which is how “du Cercle” and “au Cercle” name it."""
    first = _WORD.match(name)
    rest = name[first.end() :].lstrip(" '’") if first and key(first[0]) in _ARTICLES else ""
    return rest if rest[:1].isupper() else name


def _shortened(name: str) -> list[str]:
    """The keys of a name whose article gives way: “au Havre”, “du vieux port”. One of a lot has none."""
    if lot_of(name) != name:
        return []
    if (rest := without_article(name)) != name:
        return [key(rest)]
    article, _, rest = key(name).partition(" ")
    return [f"{word} {rest}" for word in _CONTRACTED.get(article, ()) if rest]


def keys(name: str, kind: Kind) -> dict[str, bool]:
    """The keys that mention a subject, each with whether it is the whole name."""
    return dict.fromkeys([*(parts(name) if kind in PEOPLE else []), *_shortened(name)], False) | {key(name): True}


def lot_of(name: str) -> str:
    """“Sailor” for Sailor 2. Any other name is given back as it is."""
    lot, _, number = name.rpartition(" ")
    return lot if lot and number.isdigit() else name


def find(text: str, whole: Mapping[str, str], short: Mapping[str, str]) -> list[Mention]:
    """Each mapping goes from a `key` to a subject's present name. Where names overlap, the longest wins."""
    found, at = list[Mention](), 0
    for link in LINK.finditer(text):
        found += _plain(text, at, link.start(), whole, short)
        found.append(Mention(*link.span(), link[2] or link[1], whole.get(key(link[1])) or short.get(key(link[1]))))
        at = link.end()
    return [*found, *_plain(text, at, len(text), whole, short)]


def _plain(text: str, start: int, stop: int, whole: Mapping[str, str], short: Mapping[str, str]) -> Iterator[Mention]:
    words, at = list(_WORD.finditer(text, start, stop)), 0
    openers = {name.partition(" ")[0] for name in (*whole, *short)}
    while at < len(words):
        first, last = words[at], at
        so_far = key(first[0])
        name, capital = whole.get(so_far), first[0][0].isupper()
        may_be_short = capital or so_far in _CONTRACTIONS
        if capital:
            name = name or short.get(so_far)
        elif name and name[0].isupper() and _in_a_line_with_capitals(text, first.start()):
            name = None
        for following in range(at + 1, min(at + _LONGEST, len(words)) if so_far in openers else 0):
            if not _WITHIN_A_NAME.fullmatch(text, words[following - 1].end(), words[following].start()):
                break
            so_far += " " + key(words[following][0])
            if longer := whole.get(so_far) or (short.get(so_far) if may_be_short else None):
                name, last = longer, following
        if name:
            yield Mention(first.start(), words[last].end(), text[first.start() : words[last].end()], name)
        at = last + 1


def _in_a_line_with_capitals(text: str, at: int) -> bool:
    """Only so much of a very long line is looked at."""
    before, after = text[max(0, at - _AROUND) : at], text[at : at + _AROUND]
    return not (before.rpartition("\n")[2] + after.partition("\n")[0]).islower()


def labelled_targets(text: str) -> list[str]:
    """The keys of the names that links hide behind a label."""
    return [key(link[1]) for link in LINK.finditer(text) if link[2]] if "|" in text else []


def without_targets(text: str, but: Callable[[str], bool] = lambda target: False) -> str:
    """With each labelled link as its label alone, but for those whose target's key is accepted."""
    return (
        LINK.sub(lambda link: link[2] if link[2] and not but(key(link[1])) else link[0], text) if "|" in text else text
    )


def as_read(text: str) -> str:
    """With every link as it reads, for where nothing can be clicked."""
    return LINK.sub(lambda link: link[2] or link[1], text)
