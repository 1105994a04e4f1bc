"""Words for people: every phrase exists in English and French, side by side."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")


class Text(NamedTuple):
    """One phrase in both languages. Calling it fills its `{fields}`."""

    en: str
    fr: str

    def __call__(self, **fields: object) -> "Text":
        filled = self._filled(fields)
        if isinstance(self, _WithRemedy) or _WithRemedy in map(type, fields.values()):
            shown = {key: value.on_screen if isinstance(value, Text) else value for key, value in fields.items()}
            return _WithRemedy.of(filled, self.on_screen._filled(shown))
        return filled

    def _filled(self, fields: Mapping[str, object]) -> "Text":
        en, fr = dict(fields), dict(fields)
        for key, value in en.items():
            if isinstance(value, Text):
                en[key], fr[key] = value
        return Text(self.en.format_map(en), _elided(self.fr, fr).format_map(fr))

    def with_remedy(self, *, typed: "Text", on_screen: "Text | None" = None) -> "Text":
        """This cause, then its mend: in notation for someone typing, in fields and buttons for someone on a screen."""
        return _WithRemedy.of(joined([self, typed], " "), joined([self, on_screen or NOTHING], " "))

    def or_on_screen(self, shown: "Text") -> "Text":
        """This phrase for someone typing, and `shown` in its place on a screen."""
        return _WithRemedy.of(self, shown)

    @property
    def on_screen(self) -> "Text":
        """The wording for forms and pages. It survives being filled, joined, or filled into another phrase."""
        return self.shown if isinstance(self, _WithRemedy) else self

    def say(self, language: Language) -> str:
        return self.fr if language == "fr" else self.en


class _WithRemedy(Text):
    """A phrase for someone typing, which carries its wording for the screens."""

    shown: Text

    @classmethod
    def of(cls, typed: Text, shown: Text) -> Text:
        both = cls(*typed)
        both.shown = shown
        return both


NOTHING = Text("", "")

_ELIDABLE = re.compile(r"(?<![\w-])(d|qu|jusqu|lorsqu|puisqu)e \{(\w+)\}", re.IGNORECASE)
_VOWEL = re.compile(r"(?!(oui|onze)\b)[aeiou]")
"""H and Y are left out: spelling doesn't tell “d’Hélène” from “de Hyde”."""


def _elided(phrase: str, fields: Mapping[str, object]) -> str:
    """Turns “de {name}” into “d’{name}” before a vowel. The fields are not in yet, so users' text never changes."""

    def elide(found: re.Match[str]) -> str:
        return f"{found[1]}’{{{found[2]}}}" if _VOWEL.match(normalise(str(fields[found[2]])[:5])) else found[0]

    return _ELIDABLE.sub(elide, phrase) if "e {" in phrase else phrase


def same(words: str) -> Text:
    """Words that need no translation: a name, or one of a game's own nouns."""
    return Text(words, words)


def joined(parts: Iterable[Text | str], separator: str = ", ") -> Text:
    """Joins the parts that are not empty, in each language."""
    texts = [same(part) if isinstance(part, str) else part for part in parts if part is not NOTHING]
    if len(texts) < 2:
        return texts[0] if texts else NOTHING
    whole = Text(separator.join([t.en for t in texts if t.en]), separator.join([t.fr for t in texts if t.fr]))
    if _WithRemedy in map(type, texts):
        return _WithRemedy.of(whole, joined([t.on_screen for t in texts], separator))
    return whole


def counted(count: int, one: Text, many: Text) -> Text:
    """`one` or `many` with `{n}` filled. Zero is plural in English and singular in French."""
    return Text((one if abs(count) == 1 else many).en, (one if abs(count) <= 1 else many).fr)(n=count)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def quoted(words: str) -> Text:
    return Text(f"“{words}”", f"«\u00a0{words}\u00a0»")


_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"} | dict.fromkeys("’‘ʼ", "'") | dict.fromkeys("−–‐‑", "-")
)
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=8192)
def normalise(words: str) -> str:
    """The form in which text is compared: no case, accents, ligatures or typographer's marks."""
    if words.isascii():
        return words.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", words)).casefold().translate(_PLAIN)


def words_of(text: str) -> list[str]:
    """The folded words of a text: “l’Albatros” has two."""
    return [word for chunk in text.split() for word in _split(chunk)]


@lru_cache(maxsize=8192)
def _split(chunk: str) -> list[str]:
    return _WORD.findall(normalise(chunk))
