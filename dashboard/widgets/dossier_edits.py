"""What the GM does from a dossier: actions of one click, and forms that open in place."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets.form_to_line import BESIDE, line_for
from dashboard.widgets.forms import Form
from domain.model.action import Value
from domain.model.sheet_view import SheetView
from domain.model.state import LORE_KINDS
from domain.notation.verb import WHO
from domain.story.characters import ALIAS, COUNT, NEW_NAME
from domain.story.lore_verbs import DISPLAY
from domain.story.ties import TIE, UNTIE
from domain.text import Text
from journal.queries.dossiers import Dossier
from journal.queries.ties import Tie
from journal.views import attrs
from journal.views.markup import message, tag

CLOSED = {"edit": None, "since": None}
PICTURE = "picture"

_USUAL_SEGMENTS = 6
_TITLES = {
    "description": Text("Edit the description", "Modifier la description"),
    "secret": Text("Edit the GM’s text", "Modifier le texte du MJ"),
    PICTURE: Text("Picture…", "Image…"),
    "give": Text("Give…", "Donner…"),
    "traits": Text("Give traits…", "Donner des traits…"),
    "clock": Text("Clock…", "Horloge…"),
    "tie": Text("Tie…", "Attache…"),
    "rename": Text("Name or kind…", "Nom ou genre…"),
    "names": Text("Names…", "Noms…"),
}
FOR_PLAYERS = Text(
    "Players read this, unless {name} is hidden. Markdown works: **bold**, *italics*, # heading.",
    "Les joueurs lisent ce texte, à moins que vous ne cachiez {name}. Le Markdown est permis : **gras**, *italique*, # titre.",
)
FOR_GM = Text("Players never read this.", "Les joueurs ne le lisent jamais.")


def editors(context: Context, dossier: Dossier) -> dict[str, Markup]:
    label = context.tr("Edit", "Modifier")
    line = f"reveal {dossier.held_in}" if dossier.held_in else _revealing(context, dossier)
    return {"unshown": tag("button", context.tr("Show it", "La montrer"), **attrs.records(line))} | {
        text: tag("button.quiet", label, aria_label=context.say(_TITLES[text]), **_opens(context, text))
        for text in ("description", "secret")
    }


def _revealing(context: Context, dossier: Dossier) -> str:
    subject = "who" + BESIDE * (dossier.kind in LORE_KINDS)
    return line_for(context.reader.game.verb["reveal"], {subject: [dossier.name]}, context.language)


def _opens(context: Context, form: str) -> attrs.Attributes:
    """`since` names the draft: it outlasts a reload, but never takes the place of a text that was saved later."""
    return attrs.sets_query(edit=form, since=context.overview.actions)


def display_button(context: Context, sheet: SheetView) -> Markup | None:
    """It says so if it would reveal its subject. One who left the story unseen can't be shown."""
    hidden = "hidden" in sheet.tags
    if hidden and ("retired" in sheet.tags or "dead" in sheet.tags):
        return None
    label = Text("Reveal on the screen", "Révéler à l’écran") if hidden else DISPLAY.label
    line = line_for(DISPLAY, {"who": [sheet.name]}, context.language)
    return tag("button", context.say(label), **attrs.records(line), **attrs.key(line))


def buttons(context: Context, dossier: Dossier) -> Iterator[Markup]:
    def records(label: Text, verb: str, subject: str = "who", **given: str) -> Markup:
        values = {key: [value] for key, value in {subject: dossier.name, **given}.items()}
        line = line_for(context.reader.game.verb[verb], values, context.language)
        return tag("button", context.say(label), **attrs.records(line), **attrs.key(line))

    def opens(form: str) -> Markup:
        return tag("button", context.say(_TITLES[form]), **_opens(context, form), **attrs.key(form))

    tags = dossier.sheet.tags
    has_left = "retired" in tags or "dead" in tags
    if display := display_button(context, dossier.sheet):
        yield display
    yield opens(PICTURE)
    yield opens("tie")
    if has_left:
        yield records(Text("Bring back", "Faire revenir"), "return")
        if dossier.kind == "pc":
            yield records(Text("Bring back as an NPC", "Faire revenir en PNJ"), "return", npc="on")
        return
    yield opens("rename" if dossier.kind in LORE_KINDS else "names")
    if dossier.kind == "person":
        yield opens("traits")
    if dossier.kind == "item":
        yield opens("give")
    if dossier.holder:
        yield records(Text("Drop", "Lâcher"), "drop", "item")
    if dossier.kind == "thread" and "resolved" not in tags:
        if dossier.sheet.clock and not dossier.sheet.clock.full:
            yield records(Text("Tick the clock", "Avancer l’horloge"), "tick", "thread")
        if dossier.sheet.clock and dossier.sheet.clock.filled:
            yield records(Text("Turn the clock back", "Reculer l’horloge"), "tick", "thread", change="-1")
        yield opens("clock")
        yield records(Text("Resolve", "Résoudre"), "resolve", "thread")
    if "hidden" in tags:
        line = _revealing(context, dossier)
        yield tag(
            "button", context.tr("Reveal to players", "Révéler aux joueurs"), **attrs.records(line), **attrs.key(line)
        )


def untie(context: Context, tie: Tie) -> Markup:
    line = line_for(UNTIE, {"who": [tie.pc_name], "subject": [tie.name]}, context.language)
    says = Text("End the tie between {pc} and {name}", "Rompre l’attache entre {pc} et {name}")
    title = context.say(says(pc=tie.pc_name, name=tie.name))
    return tag("button.quiet", context.tr("Untie", "Rompre"), title=title, **attrs.records(line))


def panel(context: Context, dossier: Dossier, asked: str, since: int | None) -> Markup | None:
    """The form that the address asks for. The page puts the uploader under the picture's panel."""
    if asked not in _TITLES:
        return None
    key = f"{context.campaign_id} {dossier.name} {asked} {since}"
    form = None if asked == PICTURE else _form(context, dossier, asked, key)
    return frame(context, context.say(_TITLES[asked]).rstrip("…"), asked, form)


def frame(context: Context, title: str, part: str, form: Markup | None) -> Markup:
    """Around the form that edits one part of a dossier."""
    close = tag("button.quiet", context.tr("Close", "Fermer"), **attrs.sets_query(**CLOSED))
    return tag("section.panel.editing", tag("h2", title, close), form, class_=f"edits-{part}", **attrs.key(part))


def _form(context: Context, dossier: Dossier, asked: str, key: str) -> Markup:
    name, note, aside = dossier.name, "", Markup()
    hidden = "hidden" in dossier.sheet.tags
    values: dict[str, Value] = {"who": name}
    if asked == "description":
        verb, note, aside = "describe", dossier.description, tag("p.help", context.say(FOR_PLAYERS(name=name)))
    elif asked == "secret":
        verb, note, aside = "describe", dossier.secret or "", tag("p.help", context.say(FOR_GM))
        values["secret"] = True
    elif asked == "give":
        verb, values = "give", {"item": name}
        shows = Text(
            "If they know the one who gets it, players learn the name of {name}.",
            "S’ils connaissent son destinataire, les joueurs apprennent le nom de {name}.",
        )
        aside = message(context.say(shows(name=name)), "warning") if hidden else aside
    elif asked == "clock":
        clock = dossier.sheet.clock
        verb, values = "clock", {"thread": name, "segments": clock.segments if clock else _USUAL_SEGMENTS}
        aside = tag("p.help", context.say(context.reader.game.verb[verb].help))
    elif asked == "tie":
        verb, values = TIE, {"who" if dossier.kind == "pc" else "subject": name}
        aside = tag("p.help", context.say(context.table.verbs[TIE].help))
    elif asked == "traits":
        verb, values = "npc", {"name": name, **({"hidden": True} if hidden else {})}
    elif dossier.kind in LORE_KINDS:
        verb, values = "sheet lore", {"who": name, "name": name, "kind": dossier.kind}
    else:
        verb, values = "sheet", {"who": name, "name": name}
    whole = context.reader.game.verb[verb]
    shown = (WHO, NEW_NAME, ALIAS) if verb == "sheet" else whole.params
    for_one = replace(whole, params=tuple(param for param in shown if param is not COUNT))
    form = Form(for_one, [], context.language, values, note, subject=next(iter(values)))
    return form.draw(key, context.tr("Record", "Enregistrer"), aside)
