"""The kinds of argument that a verb can take. The parser, the help and the forms all derive from these."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from domain import limits
from domain.model.action import Value
from domain.model.dice import ONE_DIGIT, Formula, spell
from domain.model.names import resolve, suggestion
from domain.model.state import AnyState, CharacterId, Kind
from domain.notation.tokens import quote
from domain.refusal import Refusal
from domain.text import NOTHING, Language, Text, joined, normalise, quoted

Names = Sequence[tuple[CharacterId, str]]

NO_CHARACTER = Text("No character is called {name}.", "Aucun personnage ne s’appelle {name}.")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_FACES = re.compile(r"[0-9]++(?:\s*+[,.+;/-]?\s*+[0-9]++)*+")
_LOCAL_DAY = re.compile(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4})")


def spelling(words: str) -> str:
    """A label as it is typed: “Très difficile” is `très-difficile`."""
    return "-".join(words.lower().split())


def _plain(words: str) -> str:
    return normalise(spelling(words.replace("_", " ")))


def on_request(state: AnyState) -> bool:
    """For `Param.matters`: a form shows the argument only when it is asked for."""
    return False


@dataclass(frozen=True)
class Param:
    key: str
    word: Text
    """As typed before `=`, or alone for a flag."""
    label: Text = field(default=NOTHING, kw_only=True)
    positional: bool = field(default=False, kw_only=True)
    required: bool = field(default=False, kw_only=True)
    many: bool = field(default=False, kw_only=True)
    aliases: tuple[str, ...] = field(default=(), kw_only=True)
    matters: Callable[[AnyState], bool] | None = field(default=None, kw_only=True)
    """Set for a rare circumstance. A form shows it when this says so, when it has a value, or when it is asked for."""
    instead_of: tuple[str, ...] = field(default=(), kw_only=True)
    """The keys of the arguments that can't go with it. In a form, giving one empties the other."""
    lasts: bool = field(default=False, kw_only=True)
    """A form keeps it for the character's next action, as for a weapon."""
    unsaid: Text = field(default=NOTHING, kw_only=True)
    """What the rule takes when it is left out. A form shows this in the empty field."""

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(normalise(word) for word in (*self.word, *self.aliases))

    @property
    def title(self) -> Text:
        return self.label if self.label.en else Text(self.word.en.capitalize(), self.word.fr.capitalize())

    def fits(self, typed: str) -> bool:
        """Whether a word has the shape of this argument, so that an optional one can be passed over."""
        return True

    def read(self, typed: str, names: Names) -> Value:
        raise NotImplementedError

    def write(self, value: Value, names: Mapping[CharacterId, str], language: Language) -> str:
        return str(value)

    def hint(self) -> Text:
        return Text(self.word.en.upper(), self.word.fr.upper())

    def refuse(self, typed: str, wanted: Text) -> Refusal:
        message = Text("{typed} doesn’t suit {label}: {wanted}", "{typed} ne convient pas pour {label} : {wanted}")
        return Refusal(message(typed=quoted(typed[:60]), label=self.title, wanted=wanted))


@dataclass(frozen=True)
class Flag(Param):
    def read(self, typed: str, names: Names) -> Value:
        raise self.refuse(typed, Text("type {w} alone, without a value.", "tapez {w} seul, sans valeur.")(w=self.word))


@dataclass(frozen=True)
class Who(Param):
    """A character. `kinds` narrows what a form offers; the rules refuse the others."""

    kinds: tuple[Kind, ...] = field(default=("pc", "npc", "vehicle"), kw_only=True)

    def fits(self, typed: str) -> bool:
        return not typed.isdigit()

    def read(self, typed: str, names: Names) -> Value:
        return resolve(typed, names, NO_CHARACTER)

    def write(self, value: Value, names: Mapping[CharacterId, str], language: Language) -> str:
        return quote(names[str(value)])


@dataclass(frozen=True)
class Words(Param):
    """A new name, a title or a short description."""

    longest: int = field(default=limits.NAME, kw_only=True)

    def read(self, typed: str, names: Names) -> Value:
        words = " ".join(typed.split())
        if len(words) > self.longest or (self.required and not normalise(words).strip()):
            raise self.refuse(typed, Text("give 1 to {n} characters.", "donnez de 1 à {n} caractères.")(n=self.longest))
        return words

    def write(self, value: Value, names: Mapping[CharacterId, str], language: Language) -> str:
        return str(value) if (self.key, value) == ("group", "party") else quote(str(value))


@dataclass(frozen=True)
class Number(Param):
    low: int = field(default=0, kw_only=True)
    high: int = field(default=limits.NUMBER, kw_only=True)
    prefix: str = field(default="", kw_only=True)
    """A letter that may stand for `word=`, as in `M3`."""
    synonyms: Mapping[str, int] = field(default_factory=dict, kw_only=True)

    def fits(self, typed: str) -> bool:
        return _NUMBER.fullmatch(normalise(typed).removeprefix("#")) is not None

    def read(self, typed: str, names: Names) -> Value:
        if normalise(typed) in self.synonyms:
            return self.synonyms[normalise(typed)]
        if not self.fits(typed) or not self.low <= (number := int(normalise(typed).removeprefix("#"))) <= self.high:
            wanted = Text("give a whole number from {low} to {high}.", "donnez un nombre entier de {low} à {high}.")
            raise self.refuse(typed, wanted(low=self.low, high=self.high))
        return number

    def hint(self) -> Text:
        return Text("N", "N")


@dataclass(frozen=True)
class Choice(Param):
    """One of some words, typed by key or by label in either language. With `or_number`, a signed number will do."""

    options: Mapping[str, Text]
    synonyms: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    or_number: bool = field(default=False, kw_only=True)
    by_label: bool = field(default=False, kw_only=True)
    """English too is written by label, since the keys are another game's words."""

    @cached_property
    def _keys(self) -> dict[str, str]:
        labels = {_plain(word): key for key, label in self.options.items() for word in (*label, key)}
        return {**self.synonyms, **labels}

    def fits(self, typed: str) -> bool:
        return _plain(typed) in self._keys

    def read(self, typed: str, names: Names) -> Value:
        if self.fits(typed):
            return self._keys[_plain(typed)]
        # Without its sign, a number could as well be the new value as the change.
        if self.or_number and _NUMBER.fullmatch(normalise(typed)) and not normalise(typed).isdigit():
            return Number(self.key, self.word, label=self.label, low=-limits.NUMBER).read(typed, names)
        wanted = Text("choose from {options}.", "choisissez parmi {options}.")(options=self._listed(", "))
        raise self.refuse(typed, joined([wanted, suggestion(typed, self._keys) or NOTHING], " "))

    def write(self, value: Value, names: Mapping[CharacterId, str], language: Language) -> str:
        if isinstance(value, int):
            return f"{value:+d}"
        key = str(value)
        return self._word(key).fr if language == "fr" else self._word(key).en if self.by_label else key

    def _word(self, key: str) -> Text:
        label = self.options[key]
        return Text(spelling(label.en) if self.by_label else key, spelling(label.fr))

    def hint(self) -> Text:
        return self._listed("|")

    def _listed(self, separator: str) -> Text:
        return joined([*map(self._word, self.options), *(["+N", "-N"] if self.or_number else [])], separator)


@dataclass(frozen=True)
class Faces(Param):
    """The faces of one throw. They go to the dice, not to the rule."""

    sides: int = field(default=6, kw_only=True)

    def fits(self, typed: str) -> bool:
        return _FACES.fullmatch(typed) is not None

    def read(self, typed: str, names: Names) -> Value:
        faces = self.faces(typed) if self.fits(typed) and len(typed) <= limits.TITLE else ()
        if not (faces and all(1 <= face <= self.sides for face in faces)):
            together = Text(
                "a die shows 1 to {n}. Type one digit a die, not their total.",
                "un dé marque de 1 à {n}. Tapez un chiffre par dé, pas leur total.",
            )
            apart = Text(
                "a die shows 1 to {n}. Type each die’s face, with commas between, not their total.",
                "un dé marque de 1 à {n}. Tapez la face de chaque dé, avec des virgules, pas leur total.",
            )
            raise self.refuse(typed, (together if self.sides <= ONE_DIGIT else apart)(n=self.sides))
        return spell(faces, self.sides)

    def faces(self, typed: str) -> tuple[int, ...]:
        found = re.findall("[0-9]" if typed.isdigit() and self.sides <= ONE_DIGIT else "[0-9]+", typed)
        return tuple(_face(face, self.sides) for face in found)

    def throws(self, arguments: Mapping[str, Value]) -> list[tuple[int, ...]]:
        """The faces that a command gives, for each kind of die."""
        return [self.faces(str(typed))] if (typed := arguments.get(self.key)) else []

    def sides_in(self, arguments: Mapping[str, Value]) -> int:
        """Of the largest die that a command throws."""
        return self.sides


@dataclass(frozen=True)
class DiceFormula(Param):
    def read(self, typed: str, names: Names) -> Value:
        return str(Formula.read(typed))

    def hint(self) -> Text:
        return Text("2d6+1", "2d6+1")


@dataclass(frozen=True)
class FormulaFaces(Faces):
    """The faces of the formula that the argument `of` holds. Only that tells whether `17` is one die or two."""

    of: str = field(kw_only=True)
    sides: int = field(default=limits.SIDES, kw_only=True)

    def read(self, typed: str, names: Names) -> Value:
        if not self.fits(typed) or len(typed) > limits.TITLE:
            raise self.refuse(typed, Text("type each die’s face: 17,4.", "tapez la face de chaque dé : 17,4."))
        return ",".join(re.findall("[0-9]+", typed))

    def sides_in(self, arguments: Mapping[str, Value]) -> int:
        return max(Formula.read(str(arguments[self.of])).dice)

    def throws(self, arguments: Mapping[str, Value]) -> list[tuple[int, ...]]:
        if not (typed := str(arguments.get(self.key, ""))):
            return []
        formula = Formula.read(str(arguments[self.of]))
        each = list(typed) if typed.isdigit() and max(formula.dice) <= ONE_DIGIT else typed.split(",")
        faces = [_face(face, sides) for face, sides in zip(each, formula.dice, strict=False)]
        if len(each) != len(formula.dice) or not all(1 <= f <= n for f, n in zip(faces, formula.dice, strict=True)):
            wanted = Text(
                "for {formula}, type the face of each die in that order, such as {example}, and not their total.",
                "pour {formula}, tapez la face de chaque dé dans cet ordre, par exemple {example}, et non leur total.",
            )
            example = spell((sides - at % sides for at, sides in enumerate(formula.dice, 1)), max(formula.dice))
            raise self.refuse(typed, wanted(formula=str(formula), example=example))
        return [share for _, share in formula.dealt(faces)]


def _face(typed: str, sides: int) -> int:
    """A real d10 marks its ten as 0, and a d100 its hundred as 00."""
    return int(typed) or (sides if sides in (10, 100) else 0)


@dataclass(frozen=True)
class Day(Param):
    """2026-03-14; or 14/03/2026, where it can be read only one way."""

    def fits(self, typed: str) -> bool:
        return bool(_days(typed))

    def read(self, typed: str, names: Names) -> Value:
        match _days(typed):
            case [day]:
                return day
            case [one, other]:
                wanted = Text("write either {one} or {other}.", "écrivez soit {one}, soit {other}.")
                raise self.refuse(typed, wanted(one=one, other=other))
        raise self.refuse(
            typed, Text("write a real date as 2026-03-14.", "écrivez une date réelle sous la forme 2026-03-14.")
        )

    def hint(self) -> Text:
        return Text("YYYY-MM-DD", "AAAA-MM-JJ")


def _days(typed: str) -> list[str]:
    """Each real date that this may mean."""
    readings = [normalise(typed)]
    if local := _LOCAL_DAY.fullmatch(readings[0]):
        first, second, year = (part.zfill(2) for part in local.groups())
        readings = [f"{year}-{second}-{first}", f"{year}-{first}-{second}"]
    days = []
    for reading in dict.fromkeys(readings):
        with suppress(ValueError):
            days.append(date.fromisoformat(reading).isoformat())
    return days
