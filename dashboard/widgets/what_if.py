"""One step played otherwise, and the rest of the fight judged again, beside what happened."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from dashboard.context import Context
from domain.model.dice import ONE_DIGIT
from domain.model.sheet_view import SheetView
from domain.refusal import Refusal
from domain.text import Text, counted, joined
from journal.queries.fight_replay import FightStep
from journal.review import fight_wording
from journal.review.what_if import Throws, Trial, attempt, changes, reads_alike
from journal.views import attrs
from journal.views.controls import picker, who
from journal.views.markup import message, tag
from journal.views.rolls import shape, told

_THROWS = re.compile(r"[1-9][0-9.]{0,99}(-[1-9][0-9.]{0,99})?")
_MOST_BUTTONS = 6
_PLAYED, _IMAGINED = Text("What happened", "Ce qui s’est passé"), Text("What might have", "Ce qui aurait pu arriver")
_UNCHANGEABLE = Text(
    "Nothing can be changed at this step. Choose one where dice were thrown.",
    "Rien ne peut être changé à cette étape. Choisissez-en une où des dés ont été lancés.",
)
_SECRET = Text(
    "This step’s numbers are the GM’s secret. It can be played otherwise once the GM has revealed the fight.",
    "Les valeurs de cette étape sont réservées au MJ. Elle pourra être rejouée autrement une fois le combat révélé.",
)
_ONLY_IMAGINED = Text(
    "Later actions keep their dice. Nothing is recorded.",
    "Les actions suivantes gardent leurs dés. Rien n’est enregistré.",
)


def panel(context: Context, fight: int, steps: Sequence[FightStep], at: int) -> Markup:
    step = steps[at]
    close = tag(
        "button", context.tr("Close", "Fermer"), **attrs.sets_query(imagine=None, whatif=None, change=None, dice=None)
    )
    heading = joined([Text("What if…", "Et si…"), fight_wording.place(step)], " ")
    try:
        body = _body(context, fight, steps, at)
    except Refusal as refusal:
        body = message(context.say(refusal.on_screen), "refusal")
    return tag(
        "section.what-if",
        tag("header.bar.sought", tag("h2", context.say(heading)), close),
        body,
        **attrs.key(step.action),
    )


def _body(context: Context, fight: int, steps: Sequence[FightStep], at: int) -> Markup:
    step = steps[at]
    offered = context.cached(("changes", fight, at), lambda: changes(context.scope, fight, step))
    if not offered:
        return message(context.say(_SECRET if step.rolls and step.line is None else _UNCHANGEABLE))
    chosen = min(context.number("change") or 0, len(offered) - 1)
    trial = attempt(context.scope, fight, step, offered[chosen], _asked_throws(context))
    options = [(number, context.say(change.label)) for number, change in enumerate(offered)]
    return tag(
        "div",
        tag(
            "div.bar",
            picker("change", context.tr("What to change", "Que changer"), options, chosen, "dice"),
            list(_dice(context, trial)),
        ),
        tag("p.help", context.say(_ONLY_IMAGINED)),
        _comparison(context, steps[at:], trial, inserted=offered[chosen].insert),
    )


def _asked_throws(context: Context) -> Throws | None:
    """In the address, a dash sets throws apart. A point follows each face, unless all have one digit."""
    asked = context.query.get("dice", "")
    if not _THROWS.fullmatch(asked):
        return None
    return tuple(tuple(map(int, re.findall("[0-9]+" if "." in asked else ".", throw))) for throw in asked.split("-"))


def _with_face(throws: Throws, throw: int, die: int, face: int) -> str:
    """What the address holds once this die shows this face."""
    changed = [list(faces) for faces in throws]
    changed[throw][die] = face
    point = "." if max(map(max, changed)) > ONE_DIGIT else ""
    return "-".join("".join(f"{one}{point}" for one in faces) for faces in changed)


def _dice(context: Context, trial: Trial) -> Iterator[Markup]:
    """For each die, a button a face, or a list if it has many. When two characters roll, it says whose it is."""
    names = dict(enumerate(trial.throwers)) if len(trial.throws) > 1 else {}
    dice = ((throw, die, face) for throw, faces in enumerate(trial.throws) for die, face in enumerate(faces))
    for number, (throw, die, shown) in enumerate(dice, 1):
        label = context.say(joined([names.get(throw, ""), Text("Die {n}", "Dé {n}")(n=number)], " · "))
        sides = trial.sides(throw, die)
        addresses = {face: _with_face(trial.throws, throw, die, face) for face in range(1, sides + 1)}
        if sides > _MOST_BUTTONS:
            options = [(address, str(face)) for face, address in addresses.items()]
            yield tag("span.faces", tag("small", label), picker("dice", label, options, addresses[shown]))
            continue
        faces = [
            tag(
                "button",
                tag("span.die", None if sides == 6 else face, class_=shape(face, sides)),
                aria_label=face,
                aria_pressed=str(face == shown).lower(),
                **attrs.sets_query(dice=address),
            )
            for face, address in addresses.items()
        ]
        yield tag("span.faces", tag("small", label), faces, role="group", aria_label=label)


def _comparison(context: Context, played: Sequence[FightStep], trial: Trial, *, inserted: bool) -> Markup:
    imagined, stopped = trial.story.steps, trial.story.stopped
    pairs = list(zip([None, *played[1:]] if inserted else played, imagined, strict=False))
    last = pairs[-1][0] or played[0]
    stop = Text("The fight can’t go on as recorded: {why}", "Le combat ne peut continuer tel qu’enregistré : {why}")
    return tag(
        "div.comparison",
        tag("div.pair.heads", tag("h3", context.say(_PLAYED)), tag("h3", context.say(_IMAGINED))),
        list(_rows(context, pairs)),
        tag("div.pair", _told(context, played[len(pairs)]), message(context.say(stop(why=stopped)), "warning"))
        if stopped
        else None,
        tag("h3", context.tr("At that point", "À ce stade") if stopped else context.tr("At the end", "À la fin")),
        [
            tag("div.pair.differs", _standing(context, real), _standing(context, other))
            for real, other in zip(last.after, imagined[-1].after, strict=True)
            if real and other and real != other
        ]
        or tag("p", context.tr("Everyone stands as they really did.", "Chacun en est au même point qu’en réalité.")),
    )


def _rows(context: Context, pairs: Sequence[tuple[FightStep | None, FightStep]]) -> Iterator[Markup]:
    """The step that was changed, then only those that it changes."""
    alike = (
        Text("{n} action goes the same way", "{n} action se déroule à l’identique"),
        Text("{n} actions go the same way", "{n} actions se déroulent à l’identique"),
    )
    for same, run in groupby(enumerate(pairs), lambda row: row[0] > 0 and _alike(*row[1])):
        rows = [pair for _, pair in run]
        if same:
            yield tag("p.help.alike", context.say(counted(len(rows), *alike)))
        else:
            yield from (tag("div.pair.differs", _told(context, real), _told(context, other)) for real, other in rows)


def _alike(real: FightStep | None, other: FightStep) -> bool:
    return real is not None and reads_alike(real, other)


def _told(context: Context, step: FightStep | None) -> Markup:
    return tag("p", told(step.sentence, "", step.rolls, context.language) if step else "—")


def _standing(context: Context, sheet: SheetView) -> Markup:
    figures = (joined([f.label, f.shown], " ") for f in sheet.figures if f.role != "trait" or f.value != f.full)
    return tag(
        "p",
        who(sheet.name, sheet.colour_rank),
        " ",
        context.say(joined([*figures, *(c.label for c in sheet.conditions)])),
    )
