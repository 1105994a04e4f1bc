"""Turns the values of a form into a line of the notation."""

import json

from dashboard.web.messages import FormValues
from domain.corrections.amendments import SECRECY
from domain.deciding import name_binding
from domain.model.action import Command, Value
from domain.notation import parser
from domain.notation.params import Faces, Flag, Param, Who, Words
from domain.notation.verb import GROUP, WHO, Verb
from domain.refusal import Refusal
from domain.story import lore_verbs
from domain.text import Language, Text

SEPARATOR = ";"
BESIDE = ".beside"
"""Ends the name of a box beside a row of choices, for what they don't offer: a number, or some lore."""
ROLL = "roll-for-me"
GROUP_MARK = "group  "
"""Starts a choice that is the party or a lot. No name holds two spaces in a row."""
SHEETS = "sheets"
"""A hidden field: for each character, as JSON, the values that choosing them fills in."""
FILLED = "filled"
"""A hidden field: the cells of a table that had a value when the form was drawn."""
SECRET_BY = "secret-by"
"""A hidden field of an amendment: the fields that keep its action secret. Emptying them all opens it."""
OPEN = "open"
"""A hidden field of a correction: its preview has said that it shows a secret."""
_BOTH = Text(
    "Either type the faces or tick “Roll for me”, not both.",
    "Tapez les faces ou cochez « Lancer pour moi », mais pas les deux.",
)
_MISSING = Text("Choose or fill in: {label}.", "Choisissez ou remplissez : {label}.")
_NO_FACES = Text(
    "Type the faces that came up, or tick “Roll for me”.", "Tapez les faces obtenues, ou cochez « Lancer pour moi »."
)


def language_of(values: FormValues) -> Language:
    """The form's own, so that its line reads the same when it is sent again from a page in the other."""
    return "fr" if values.get("language") == ["fr"] else "en"


def line_for(verb: Verb, values: FormValues, language: Language, *, dice: bool = True) -> str:
    """Characters are written by name, so that a form sent again reads the same whatever has happened since."""
    arguments: dict[str, Value] = {}
    groups: list[str] = []
    sheet = json.loads(values.get(SHEETS, ["{}"])[0]).get("".join(values.get("who", ())), {})
    for param in verb.accepted.values():
        typed = _typed(param, values)
        if isinstance(param, Faces) and dice and typed and ROLL in values:
            raise Refusal(_BOTH)
        if (isinstance(param, Faces) and (not dice or ROLL in values)) or typed == sheet.get(param.key):
            continue
        if param is verb.group_param:
            groups = [word.removeprefix(GROUP_MARK) for word in typed if word.startswith(GROUP_MARK)]
            typed = [word for word in typed if not word.startswith(GROUP_MARK)]
            if groups and not typed:
                continue
        if not typed and isinstance(param, Words) and param.key in sheet and param.key != "name":
            arguments[param.key] = ""
        elif not typed and param.key in sheet and param.key in values:  # Emptied, though a sheet must have it.
            raise Refusal(_MISSING(label=param.title))
        elif not typed:
            _check_optional(param, rolls=dice and "total" not in {key for key, given in values.items() if any(given)})
        elif isinstance(param, Flag):
            arguments[param.key] = True
        elif param.many:
            listed = typed if isinstance(param, Who) else [word.strip() for word in typed[0].split(SEPARATOR)]
            arguments[param.key] = tuple(filter(None, listed))
        else:
            arguments[param.key] = typed[0] if isinstance(param, Who) else param.read(typed[0], ())
    names = {name: name for param in verb.params if isinstance(param, Who) for name in _typed(param, values)}
    names |= {name: name_binding.exactly(name) for name in map(str.strip, _lore_among_characters(verb, values))}
    # The form shows the whole table, so a cell is emptied by entering the others afresh.
    if any(cell not in arguments for cell in "".join(values.get(FILLED, ())).split()):
        arguments["reset"] = True
    line = parser.write(Command(verb.key, arguments), verb, names, language)
    named = [f"{GROUP.word.say(language)}={GROUP.write(group, {}, language)}" for group in groups]
    note = "".join(values.get("note", ())).strip()
    unticked = any(values.get(SECRET_BY, ())) and not any(word.key in arguments for word in SECRECY)
    return " ".join([*[OPEN] * (unticked or any(values.get(OPEN, ()))), line, *named, *(["--", note] if note else [])])


def _lore_among_characters(verb: Verb, values: FormValues) -> list[str]:
    """The lore that is chosen for a verb in which a character's name would match first."""
    beside = values.get(WHO.key + BESIDE, ())
    if verb.key == lore_verbs.REVISE.key:
        return [*beside, *values.get(WHO.key, ())]
    return list(beside) if "lore" in verb.reaches and verb.category != "lore" else []


def _typed(param: Param, values: FormValues) -> list[str]:
    beside, chosen = ([w.strip() for w in values.get(key, ()) if w.strip()] for key in (param.key + BESIDE, param.key))
    return [*beside, *chosen] if param.many else beside or chosen


def _check_optional(param: Param, *, rolls: bool) -> None:
    if param.required:
        raise Refusal(_MISSING(label=param.title))
    if isinstance(param, Faces) and rolls:
        raise Refusal(_NO_FACES)
