"""A form for any verb, drawn from its arguments, and the line that a filled form stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from dashboard.markup import tag, tint
from domain import notation
from domain.action import Command, Value
from domain.params import Choice, Day, Faces, Flag, Number, Param, Who
from domain.refusal import Refusal
from domain.sheets import Sheet
from domain.text import Language, Text
from domain.verb import Verb

Filled = Mapping[str, Sequence[str]]
"""A form as the browser sends it."""

_MOST_CHIPS = 16
_SEPARATOR = ";"
_AMOUNT = ".amount"
_ROLL = "roll for me"


def line_for(verb: Verb, filled: Filled, language: Language, *, dice: bool = True) -> str:
    """Characters are named, so that a form sent again reads the same whatever has happened since."""
    arguments: dict[str, Value] = {}
    for param in verb.params:
        typed = [
            word.strip() for word in (*filled.get(param.key + _AMOUNT, ()), *filled.get(param.key, ())) if word.strip()
        ]
        if isinstance(param, Faces) and (not dice or _ROLL in filled):
            continue
        if not typed:
            _check_optional(param, rolls=dice and "total" not in {key for key, given in filled.items() if any(given)})
        elif isinstance(param, Flag):
            arguments[param.key] = True
        elif param.many:
            listed = typed if isinstance(param, Who) else [word.strip() for word in typed[0].split(_SEPARATOR)]
            arguments[param.key] = tuple(filter(None, listed))
        else:
            arguments[param.key] = typed[0] if isinstance(param, Who) else param.read(typed[0], ())
    names = {name: name for param in verb.params if isinstance(param, Who) for name in filled.get(param.key, ())}
    return notation.write(Command(verb.key, arguments, "".join(filled.get("note", ())).strip()), verb, names, language)


def _check_optional(param: Param, *, rolls: bool) -> None:
    if param.required:
        raise Refusal(Text("Choose or fill in: {label}.", "Choisissez ou remplissez : {label}.")(label=param.title))
    if isinstance(param, Faces) and rolls:
        raise Refusal(
            Text(
                "Type the faces that came up, or tick “Roll for me”.",
                "Tapez les faces obtenues, ou cochez « Lancer pour moi ».",
            )
        )


@dataclass(frozen=True)
class Form:
    verb: Verb
    cast: Sequence[Sheet]
    language: Language
    values: Mapping[str, Value] = field(default_factory=dict)
    note: str = ""

    def draw(
        self, key: str, submit: str, aside: Markup, *, hidden: Mapping[str, object], watch_all: bool = False
    ) -> Markup:
        """`aside` is what the server says of the draft: how many dice and the odds, or what a correction changes."""
        params = self.verb.params
        faces = [param for param in params if isinstance(param, Faces)]
        leading = [p for p in params if p not in faces and (p.positional or p.required)]
        options = sorted(
            (p for p in params if p not in faces and p not in leading), key=lambda p: not isinstance(p, Flag)
        )
        watched = [p.key for p in params if watch_all or (self.verb.outcomes and p not in faces)]
        return tag(
            "form.verb",
            [
                tag("input", type="hidden", name=name, value=value, data_key=name)
                for name, value in {"verb": self.verb.key, **hidden}.items()
            ],
            tag("div.fields", [self._field(param) for param in leading], data_key="leading"),
            self._dice(faces) if faces else None,
            tag("div.aside", aside, aria_live="polite", data_key="aside"),
            tag("div.fields.options", [self._field(param) for param in options], data_key="options"),
            tag("div.send", self._note(), tag("button.primary", submit), data_key="send"),
            data_form=True,
            data_key=key,
            data_focus=True,
            data_drafts=" ".join([*watched, *(key + _AMOUNT for key in watched)]),
            autocomplete="off",
            aria_label=self._say(self.verb.word).capitalize(),
        )

    def _say(self, text: Text) -> str:
        return text.say(self.language)

    def _note(self) -> Markup:
        label = self._say(
            Text("In your words (optional)", "Avec vos mots (facultatif)")
            if self.verb.category != "note"
            else Text("Note", "Note")
        )
        if "\n" in self.note:
            return tag("textarea", self.note, name="note", aria_label=label, rows=3)
        return tag("input", name="note", value=self.note, placeholder=label, aria_label=label)

    def _dice(self, faces: Sequence[Param]) -> Markup:
        boxes = [self._box(param, "input.faces", inputmode="numeric", data_faces=True) for param in faces]
        roll = tag(
            "label.chip", tag("input", type="checkbox", name=_ROLL), self._say(Text("Roll for me", "Lancer pour moi"))
        )
        return tag("div.fields.dice", boxes, roll, data_key="dice")

    def _field(self, param: Param) -> Markup:
        if isinstance(param, Flag):
            ticked = tag("input", type="checkbox", name=param.key, checked=param.key in self.values)
            return tag("label.chip", ticked, self._say(param.title))
        if isinstance(param, Who):
            offered = sorted(
                (s for s in self.cast if s.kind in param.kinds and not self._fallen(s)), key=lambda s: s.out
            )
            return self._choice(param, [(s.name, s.name, tint(s.seat)) for s in offered])
        if isinstance(param, Choice):
            return self._choice(param, [(key, self._say(label), None) for key, label in param.options.items()])
        if isinstance(param, Number):
            return self._box(param, "input.number", inputmode="numeric" if param.low >= 0 else None)
        if isinstance(param, Day):
            return self._box(param, "input", type="date")
        return self._box(param, "input.words", placeholder=f"… {_SEPARATOR} …" if param.many else None)

    def _fallen(self, sheet: Sheet) -> bool:
        """Those who are out are offered for healing and the like, not for rolls."""
        return (
            sheet.out
            and self.verb.category == "roll"
            and sheet.name not in self.values.values()
            and sheet.kind != "vehicle"
        )

    def _box(self, param: Param, element: str, **attributes: object) -> Markup:
        value = self.values.get(param.key, "")
        shown = f"{_SEPARATOR} ".join(value) if isinstance(value, tuple) else value
        box = tag(element, name=param.key, value=shown, required=param.required, **attributes)
        return tag("label.field", tag("small", self._say(param.title)), box)

    def _choice(self, param: Param, options: Sequence[tuple[str, str, str | None]]) -> Markup:
        value, label = self.values.get(param.key), self._say(param.title)
        chosen = value if isinstance(value, tuple) else (value,)
        sticky = param.required and not param.many
        if not param.many and (not param.required or len(options) > _MOST_CHIPS):
            listed = [
                tag("option", words, value=key, selected=key in chosen, data_key=key)
                for key, words, _ in [("", "", None), *options]
            ]
            return tag("label.field", tag("small", label), tag("select", listed, name=param.key, data_sticky=sticky))
        kind = "checkbox" if param.many else "radio"
        chips = [
            tag(
                "label.chip",
                tag("input", type=kind, name=param.key, value=key, checked=key in chosen, data_sticky=sticky),
                words,
                style=style,
                data_key=key,
            )
            for key, words, style in options
        ]
        if isinstance(param, Choice) and param.or_number:
            amount = f"{value:+d}" if isinstance(value, int) else ""
            chips.append(tag("input.number", name=param.key + _AMOUNT, value=amount, placeholder="±N", aria_label="±N"))
        return tag("div.choices", tag("small", label), tag("div", chips), role="group", aria_label=label)
