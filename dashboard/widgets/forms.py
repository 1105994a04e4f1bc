"""A form for any verb, drawn from its arguments."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from markupsafe import Markup

from dashboard.widgets.form_to_line import BESIDE, FILLED, GROUP_MARK, ROLL, SEPARATOR, SHEETS
from dashboard.widgets.sheet_values import players_of, sheet_values
from domain.model.action import Value
from domain.model.dice import ONE_DIGIT
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState
from domain.notation import groups
from domain.notation.params import Choice, Day, DiceFormula, Faces, Flag, Number, Param, Who
from domain.notation.verb import FACES, GROUP, HELD, SECRET, Verb
from domain.story.offers import OFFER
from domain.story.verbs import TO
from domain.text import Language, Text
from journal.views import attrs
from journal.views.markup import join, tag, tint

_MOST_CHIPS = 16
_CELL = " / "
"""Arguments labelled “row / column” are drawn as a table."""
_OPTIONAL_WORDS = Text("In your words (optional)", "Racontez (facultatif)")
_WORDS = {
    "note": Text("Note", "Note"),
    "lore": Text("Description (optional)", "Description (facultative)"),
    "why": Text("Why?", "Pourquoi ?"),
    OFFER: Text("What is offered", "Ce qui est proposé"),
    "describe": Text("Description", "Description"),
    "summary": Text("Your summary", "Votre récit"),
    "scene": Text("To read out (optional)", "À lire à voix haute (facultatif)"),
    "end fight": Text("How it ended (optional)", "Comment il s’est terminé (facultatif)"),
    "epilogue": Text("What becomes of them", "Ce qu’il en advient"),
}
_AT = Text(" · @ completes a name", " · @ complète un nom")
_PICK = Text("Type or choose…", "Tapez ou choisissez…")
_CIRCUMSTANCES = Text("Circumstances…", "Circonstances…")
_ON_A_CARD = Text("click a card", "cliquez sur une carte")
_FOR_EVERYONE = Text("Record for everyone", "Noter pour tous")
_FOR_PLAYER = Text("Whisper to {name}", "Chuchoter à {name}")(name="{name}")
_FOR_GM = Text("Record in secret", "Noter en secret")
_OR_LORE = Text("Or some lore", "Ou un élément d’univers")


def verb_name(verb: Verb, language: Language) -> str:
    title = verb.title.say(language)
    return title.upper() if verb.key in ("pc", "npc") else title


def keypad(sides: int) -> str:
    """A phone's keypad for faces. The decimal one has a comma or a point, either of which sets two faces apart."""
    return "numeric" if sides <= ONE_DIGIT else "decimal"


def _is_implied(param: Param) -> bool:
    """Emptying a cell of a table says `reset`, so that flag needs no box."""
    return isinstance(param, Flag) and param.key == "reset"


def _takes_a_number(param: Param) -> bool:
    """Its choices are chips even when it is optional, since a box for the number stands beside them."""
    return isinstance(param, Choice) and param.or_number


def spares(forms: Mapping[str, Markup]) -> Markup:
    """Each verb's form, with which the browser switches a panel at once, and without a connection."""
    return join(tag("template", form, data_verb=verb) for verb, form in forms.items())


@dataclass(frozen=True)
class Form:
    verb: Verb
    cast: Sequence[SheetView]
    language: Language
    values: Mapping[str, Value] = field(default_factory=dict)
    note: str = ""
    prepared: Mapping[str, str] = field(default_factory=dict)
    """The kind of each piece of lore that is only prepared so far, by name."""
    state: AnyState | None = field(default=None, kw_only=True)
    """Decides which rare circumstances matter. Without it, they show only when they are asked for."""
    players: Sequence[str] = field(default=(), kw_only=True)
    """Whom a note can be whispered to, if not only those who play the cast."""
    completes_names: bool = field(default=True, kw_only=True)
    """Whether the page answers `@`. A seat doesn't."""
    keeps_readers: bool = field(default=False, kw_only=True)
    """Whether the next note goes to the same readers as the last, whom the button then names."""
    subject: str | None = field(default=None, kw_only=True)
    """The argument that names whom the page is about."""

    def draw(
        self,
        key: str,
        submit: str,
        aside: Markup,
        correcting: Mapping[str, object] | None = None,
        does: attrs.Attributes | None = None,
        instead: Markup | None = None,
    ) -> Markup:
        """`aside` is what the server says of the draft: how many dice and the odds, or what a correction changes.

        `instead` is a second button. It comes after the first, which Enter presses.
        """
        # A word that any line may carry, such as `secret`, gets a field if the action that is amended had it.
        params = [p for p in self.verb.accepted.values() if p in self.verb.params or p.key in self.values]
        params = [p for p in params if p not in (GROUP, HELD) and (not _is_implied(p) or p.key in self.values)]
        faces = [param for param in params if isinstance(param, Faces)]
        cells = [param for param in params if _CELL in param.title.en]
        others = [param for param in params if param not in faces and param not in cells]
        leading = [param for param in others if param.positional or param.required or _takes_a_number(param)]
        options = sorted((p for p in others if p not in leading), key=lambda p: not isinstance(p, Flag))
        foretold = self.verb.outcomes or self.verb.category == "gauge"
        watched = [p.key for p in params if correcting or (foretold and p not in faces)]
        submit = submit.removesuffix(" ↵") if self.verb.long_note else submit
        hidden = {"verb": self.verb.key, "language": self.language, **(correcting or {})}
        if not str(hidden.get("corrects")).startswith("amend"):  # An amendment starts from its action, not the present.
            hidden |= self._present(cells)
        widest = max((len(self._say(p.title)) for p in leading if isinstance(p, Who | Choice)), default=0)
        return tag(
            "form.verb",
            [tag("input", type="hidden", name=name, value=value, **attrs.key(name)) for name, value in hidden.items()],
            tag("div.fields", [self._field(p) for p in leading], style=f"--label:{widest}ch", **attrs.key("leading")),
            self._dice(faces) if faces else None,
            self._table(cells) if cells else None,
            tag("div.aside", aside, aria_live="polite", **attrs.key("aside")),
            self._options(options),
            tag("div.send", self._note(), self._submit(submit), instead, **attrs.key("send")),
            **attrs.key(key),
            **attrs.form(
                focus=True,
                once=bool(correcting),
                drafts=[*watched, *(key + BESIDE for key in watched), *([ROLL, "note"] if correcting else [])],
            ),
            **attrs.focus_past(self.subject),
            **(does or {}),
            autocomplete="off",
            aria_label=verb_name(self.verb, self.language),
        )

    def _present(self, cells: Sequence[Param]) -> dict[str, str]:
        """What the form comes filled in with, so that `line_for` can tell what the GM has changed."""
        if self.verb.key == "sheet" and not self.values:
            sheets = {sheet.name: sheet_values(self.verb, sheet) for sheet in self.cast if not sheet.benched}
            return {SHEETS: json.dumps(sheets, ensure_ascii=False)}
        return {FILLED: " ".join(cell.key for cell in cells if cell.key in self.values)} if cells else {}

    def _say(self, text: Text) -> str:
        return text.say(self.language)

    def _submit(self, label: str) -> Markup:
        if not self.keeps_readers:
            return tag("button.primary", label)
        everyone, player, secret = map(self._say, (_FOR_EVERYONE, _FOR_PLAYER, _FOR_GM))
        return tag("button.primary", everyone, **attrs.names_readers(everyone=everyone, player=player, secret=secret))

    def _lasts(self, param: Param) -> bool:
        return param.lasts or (self.keeps_readers and param.key in (TO.key, SECRET.key))

    def _options(self, options: Sequence[Param]) -> Markup:
        """The styles hide a `.rare` field while it is empty, unless `.unfold` is ticked."""
        rare = [p for p in options if p.matters and not (self.state and p.matters(self.state))]
        usual, folded = (
            [tag("span.option", self._field(p), class_="rare" if p in rare else None, **attrs.key(p.key)) for p in some]
            for some in ([p for p in options if p not in rare], rare)
        )
        unfold = tag("label.chip.unfold", tag("input", type="checkbox"), self._say(_CIRCUMSTANCES))
        return tag("div.fields.options", usual, unfold if rare else None, folded, **attrs.key("options"))

    def _excludes(self, param: Param) -> attrs.Attributes:
        """Whatever stands for the faces also stands for “Roll for me”, and a box beside some choices for them."""
        gives_faces = isinstance(param, Faces) or FACES.key in param.instead_of
        beside = [] if param.many else [param.key + BESIDE]
        return attrs.excludes([*param.instead_of, *[ROLL] * gives_faces, *beside * isinstance(param, Who | Choice)])

    def _note(self) -> Markup:
        label = self._say(_WORDS.get(self.verb.key, _OPTIONAL_WORDS))
        hint = label + self._say(_AT) if self.completes_names and self.verb.key in _WORDS else label
        long = attrs.LONG if self.verb.long_note else {}
        return tag("textarea", self.note, name="note", placeholder=hint, aria_label=label, rows=1, **long)

    def _dice(self, faces: Sequence[Faces]) -> Markup:
        boxes = [self._box(param, "input.faces", inputmode=keypad(param.sides), **attrs.FACES) for param in faces]
        roll = tag(
            "label.chip",
            tag("input", type="checkbox", name=ROLL),
            self._say(Text("Roll for me", "Lancer pour moi")),
        )
        return tag("div.fields.dice", boxes, roll, **attrs.key("dice"))

    def _table(self, cells: Sequence[Param]) -> Markup:
        rows = {name: list(row) for name, row in groupby(cells, lambda p: self._say(p.title).partition(_CELL)[0])}
        columns = dict.fromkeys(self._say(param.title).partition(_CELL)[2] for param in cells)
        return tag(
            "table.cells",
            tag("tr", tag("td"), [tag("th", column, scope="col") for column in columns]),
            [
                tag("tr", tag("th", name, scope="row"), [tag("td", self._field(param)) for param in row])
                for name, row in rows.items()
            ],
        )

    def _field(self, param: Param) -> Markup:
        if isinstance(param, Flag):
            behaviour = {**self._excludes(param), **attrs.sticky(self._lasts(param))}
            ticked = tag("input", type="checkbox", name=param.key, checked=param.key in self.values, **behaviour)
            return tag("label.chip", ticked, self._say(param.title))
        if isinstance(param, Who) and self.verb.reaches and not self.verb.groups:
            return self._picker(param)
        if isinstance(param, Who):
            offered = sorted((s for s in self.cast if self._offers(param, s)), key=lambda s: s.out)
            together = self._groups(offered) if param is self.verb.group_param else []
            listed = {sheet.name for sheet in offered}
            offstage = [
                (n, n, None)
                for n in self._chosen(param)
                if isinstance(n, str) and n not in listed and not n.startswith(GROUP_MARK)
            ]
            chips = self._choice(
                param, [*((s.name, s.name, tint(s.colour_rank)) for s in offered), *offstage, *together]
            )
            return join(chips, self._picker(param) if self.verb.reaches else None)
        if isinstance(param, Choice):
            none = {"": param.unsaid} if param.or_number and param.options and not param.required else {}
            choices = {**none, **param.options}
            return self._choice(param, [(key, self._say(label), None) for key, label in choices.items()])
        if isinstance(param, Number):
            unsaid = self._say(param.unsaid) or " "  # The styles tell an empty box by its placeholder.
            return self._box(param, "input.number", inputmode="numeric" if param.low >= 0 else None, placeholder=unsaid)
        if isinstance(param, DiceFormula):
            example = self._say(param.hint())
            return self._box(
                param, "input.words.formula", placeholder=example, autocapitalize="off", spellcheck="false"
            )
        if isinstance(param, Day):
            return self._box(param, "input", type="date")
        if param is TO:
            players = dict.fromkeys([*(self.players or players_of(self.cast)), *filter(None, self._chosen(param))])
            return self._choice(param, [(str(name), str(name), None) for name in players]) if players else Markup()
        if param.key == "gauge":
            return self._gauge(param)
        return self._box(param, "input.words", placeholder=f"… {SEPARATOR} …" if param.many else None)

    def _picker(self, param: Who) -> Markup:
        """There may be thousands to choose from, so the box asks the server. Beside the cast's chips, it is for lore."""
        beside = self.verb.groups is not None
        prepared = [name for name, kind in self.prepared.items() if beside or kind in param.kinds]
        attributes = {"placeholder": self._say(_PICK), **attrs.picks(self.verb.key, param.key, prepared)}
        if not beside:
            return self._box(param, "input.words", **attributes, **attrs.takes_card("pc" in param.kinds))
        box = tag("input.words", name=param.key + BESIDE, **attributes)
        return tag("label.field", tag("small", self._say(_OR_LORE)), box)

    def _gauge(self, param: Param) -> Markup:
        """A line that is prepared or corrected may name a gauge that the campaign doesn't have at present."""
        if self.state and (names := [gauge.name for gauge in self.state.stage.gauges]):
            form = replace(self, values={param.key: names[0], **self.values}) if len(names) == 1 else self
            return form._choice(param, [(name, name, None) for name in names])
        return join(self._box(param, "input.words", list="gauges"), self._gauges())

    def _gauges(self) -> Markup:
        labels = (figure.label for sheet in self.cast for figure in sheet.figures if figure.role == "gauge")
        return tag("datalist", [tag("option", value=self._say(label)) for label in dict.fromkeys(labels)], id="gauges")

    def _offers(self, param: Who, sheet: SheetView) -> bool:
        """Those who are out are offered for healing and the like, not for rolls; the benched, only to come back."""
        if sheet.name in self._chosen(param):
            return True
        fallen = sheet.out and self.verb.category == "roll" and sheet.kind != "vehicle"
        return sheet.kind in param.kinds and not fallen and sheet.benched == (self.verb.key == "enter")

    def _groups(self, offered: Sequence[Any]) -> list[tuple[str, str, None]]:
        party = self._say(Text("Whole party", "Tout le groupe"))
        return [
            (GROUP_MARK + name, party if name == groups.PARTY else f"{name} ×{len(members)}", None)
            for name, members in groups.of(offered).items()
            if len(members) > 1 or name == self.values.get(GROUP.key)
        ]

    def _chosen(self, param: Param) -> tuple[object, ...]:
        if param is self.verb.group_param and GROUP.key in self.values:
            return (f"{GROUP_MARK}{self.values[GROUP.key]}",)
        value = self.values.get(param.key)
        return value if isinstance(value, tuple) else (value,)

    def _box(self, param: Param, element: str, **attributes: object) -> Markup:
        value = self.values.get(param.key, "")
        shown = f"{SEPARATOR} ".join(value) if isinstance(value, tuple) else value
        attributes |= {**self._excludes(param), **attrs.sticky(param.lasts)}
        box = tag(element, name=param.key, value=shown, required=param.required, **attributes)
        return tag("label.field", tag("small", self._say(param.title)), box, **attrs.key(param.key))

    def _choice(self, param: Param, options: Sequence[tuple[str, str, str | None]]) -> Markup:
        value, label = self.values.get(param.key), self._say(param.title)
        chosen = self._chosen(param)
        singles = sum(not key.startswith(GROUP_MARK) for key, _, _ in options)
        # A form that names nobody makes someone new, who takes nothing from the one before.
        acts = any(isinstance(other, Who) for other in self.verb.params)
        behaviour = {
            **attrs.sticky(self._lasts(param) or (acts and param.required and not param.many)),
            **self._excludes(param),
        }
        row = attrs.takes_name(param.key, self._say(_ON_A_CARD)) if isinstance(param, Who) else {}
        is_an_option = not param.required and self.verb.params != (param,) and not _takes_a_number(param)
        if not param.many and (is_an_option or singles > _MOST_CHIPS):
            listed = [
                tag(
                    "option",
                    words,
                    value=key,
                    selected=key in chosen,
                    **attrs.key(key),
                )
                for key, words, _ in [("", self._say(param.unsaid), None), *options]
            ]
            return tag("label.field", tag("small", label), tag("select", listed, name=param.key, **behaviour), **row)
        kind = "checkbox" if param.many else "radio"
        chips = [
            tag(
                "label.chip",
                tag(
                    "input",
                    type=kind,
                    name=param.key,
                    value=key,
                    checked=key in chosen,
                    **behaviour,
                ),
                words,
                style=style,
                **attrs.key(key),
            )
            for key, words, style in options
        ]
        if _takes_a_number(param):
            amount = f"{value:+d}" if isinstance(value, int) else ""
            chips.append(tag("input.number", name=param.key + BESIDE, value=amount, placeholder="±N", aria_label="±N"))
        return tag("div.choices", tag("small", label), tag("div", chips), role="group", aria_label=label, **row)
