"""The Prep page: the GM writes items ahead of the evening, with the Table's forms."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import entry_panel, handlers, prep_edits
from dashboard.widgets.forms import Form, verb_name
from dashboard.widgets.prep_lines import as_written, in_words, odds, tried
from dashboard.widgets.scene_page import CUES, NOTES
from domain.model.sheet_view import SheetView
from domain.text import Text, counted, quoted
from journal.commands.rehearsal import TriedLine
from journal.queries import prep
from journal.queries.table import has_form
from journal.views import attrs
from journal.views.linked_text import links_in
from journal.views.markup import join, message, tag
from projections.prep import Item

_PLAYED_AT_FIRST, _PLAYED_A_CLICK = 3, 20
_PURPOSE = Text(
    "Each item waits in the Table’s “Tonight” tray, as a page to run from. Players see nothing of it until it is played.",
    "Chaque préparation attend à la Table, sous « Ce soir », prête à lire et à jouer. D’ici là, les joueurs n’en voient rien.",
)
_IDEAS = Text("Short of ideas? See what to prepare next.", "En panne d’idées ? Voyez quoi préparer pour la suite.")
_NOTHING_YET = Text(
    "Nothing is prepared yet. Give a title to a scene, a clue, an encounter or a temptation, then add its actions.",
    "Rien n’est encore préparé. Donnez un titre à une scène, un indice, une rencontre ou une tentation, puis ajoutez "
    "ses actions.",
)
_NO_LINES = Text(
    "No actions yet. Add them with the forms: a note for a clue, NPCs for an encounter.",
    "Pas encore d’action. Ajoutez-en avec les formulaires : une note pour un indice, des PNJ pour une rencontre.",
)
_NEEDS_ANOTHER = Text(
    "This counts on another item: play that one first.", "Ceci dépend d’une autre préparation : jouez celle-là d’abord."
)
_NOTES_HINT = Text(
    "Your notes: stage directions, who wants what. They enter no log, and players never see them.",
    "Vos notes : mise en scène, qui veut quoi. Elles ne vont pas au journal, et les joueurs ne les voient jamais.",
)
_ARCHIVE = Text("Already played ({n})", "Déjà jouées ({n})")
_DISCARD = Text(
    "Discard {name} for good? What was played stays in the log.",
    "Supprimer {name} pour de bon ? Ce qui a été joué reste au journal.",
)


def draw(context: Context) -> Markup:
    items = prep.items(context.journal.store, context.campaign_id)
    opened = next((item for item in items if str(item.id) == context.query.get("item")), None)
    waiting = [_section(context, item, items, editing=item is opened) for item in items if not item.played]
    return tag(
        "div.prep",
        tag("p.help", context.say(_PURPOSE), " ", tag("a", context.say(_IDEAS), href=context.url("drift"))),
        _title_form(context, None),
        None if opened else handlers.feedback(),
        waiting if items else message(context.say(_NOTHING_YET)),
        _archive(context, items, opened),
    )


def _archive(context: Context, items: Sequence[Item], opened: Item | None) -> Markup | None:
    """A long campaign has hundreds, so the earlier ones come on demand."""
    if not (played := [item for item in items if item.played]):
        return None
    count = context.number("played") or _PLAYED_AT_FIRST
    earlier, latest = played[:-count], played[-count:]
    shown = [*(item for item in earlier if item is opened), *latest]
    more = attrs.sets_query(played=count + _PLAYED_A_CLICK)
    return tag(
        "details.archive",
        tag("summary", context.say(_ARCHIVE(n=len(played)))),
        tag("button.pager", context.tr("↑ Older", "↑ Plus anciennes"), **more) if earlier else None,
        [_section(context, item, items, editing=item is opened) for item in shown],
        open=bool(opened and opened.played) or "played" in context.query,
        **attrs.key("archive"),
    )


def _section(context: Context, item: Item, items: Sequence[Item], *, editing: bool) -> Markup:
    """A played item is only read: that it would not play a second time is no fault."""
    if item.played:
        lines = _lines(context, item, as_written(context, item), editing=editing)
    else:
        rehearsal = tried(context, item, items)
        needs = tag("p.help", context.say(_NEEDS_ANOTHER)) if rehearsal.needs_another else None
        lines = join(_lines(context, item, rehearsal.steps, editing=editing), needs, odds(context, rehearsal))
    return tag(
        "section.prepared",
        _header(context, item, items, editing=editing),
        _confirmation(context, item) if context.query.get("discard") == str(item.id) else None,
        tag("div.lines", lines, _notes_form(context, item) if editing else _notes(context, item)),
        _panel(context, item, items) if editing else None,
        class_="open sought" if editing else None,
        aria_label=item.title,
        **attrs.key(item.id),
    )


def _notes(context: Context, item: Item) -> Markup | None:
    return tag("div.own-notes", links_in(context, (), [item.notes]).markdown(item.notes)) if item.notes else None


def _notes_form(context: Context, item: Item) -> Markup:
    label, hint = context.say(NOTES), context.say(_NOTES_HINT)
    return tag(
        "form.own-notes-form",
        tag("textarea", item.notes, name="notes", aria_label=label, placeholder=hint, rows=4, **attrs.LONG),
        tag("button", context.tr("Keep the notes", "Garder les notes")),
        **attrs.form(once=True),
        **attrs.SAVES_ITSELF,
        **prep_edits.annotates(item),
        **attrs.key(f"{context.campaign_id} prep notes {item.id}"),
    )


def _title_form(context: Context, item: Item | None) -> Markup:
    tr, title = context.tr, item.title if item else ""
    label = (
        tr("Item’s title", "Titre de la préparation")
        if item
        else tr("Title of a new item", "Titre d’une nouvelle préparation")
    )
    return tag(
        "form.send.title",
        tag("input", name="title", value=title, required=True, placeholder=label, aria_label=label),
        tag("button", tr("Rename", "Renommer")) if item else tag("button.primary", tr("Prepare", "Préparer")),
        autocomplete="off",
        **attrs.form(),
        **prep_edits.entitles(item),
        **attrs.key(f"{context.campaign_id} prep title {title}"),
    )


def _header(context: Context, item: Item, items: Sequence[Item], *, editing: bool) -> Markup:
    tr = context.tr
    played = counted(item.played, Text("Played once", "Jouée une fois"), Text("Played {n} times", "Jouée {n} fois"))
    tools = [
        None if item.played else _arrows(context, item, items),
        tag(
            "button.quiet",
            tr("Close", "Fermer") if editing else tr("Edit", "Modifier"),
            **attrs.sets_query(item=None if editing else item.id, line=None, discard=None, remove=None),
        ),
        tag("button.quiet", tr("Discard…", "Supprimer…"), **attrs.sets_query(discard=item.id)),
    ]
    return tag(
        "header",
        _title_form(context, item) if editing else tag("h3", item.title),
        tag("span.tag", context.say(played)) if item.played else None,
        tag("div.tools", tools),
    )


def _arrows(context: Context, item: Item, items: Sequence[Item]) -> Markup:
    """Each passes the next item that is still to play."""
    rank, waiting = items.index(item), [at for at, other in enumerate(items) if not other.played]
    earlier = max((at for at in waiting if at < rank), default=rank)
    later = min((at for at in waiting if at > rank), default=rank)
    return join(
        _tool("↑", context.tr("Earlier", "Plus tôt"), prep_edits.moves(item, earlier), disabled=earlier == rank),
        _tool("↓", context.tr("Later", "Plus tard"), prep_edits.moves(item, later), disabled=later == rank),
    )


def _tool(sign: str, label: str, does: attrs.Attributes, *, disabled: bool = False) -> Markup:
    return tag("button.quiet", sign, aria_label=label, title=label, disabled=disabled, **does)


def _confirmation(context: Context, item: Item) -> Markup:
    return tag(
        "div.message.warning.asking",
        tag("span", context.say(_DISCARD(name=quoted(item.title)))),
        tag("button.primary", context.tr("Discard it", "La supprimer"), **prep_edits.discards(item)),
        tag("button", context.tr("Keep it", "La garder"), **attrs.sets_query(discard=None)),
        **attrs.key("asking"),
    )


def _lines(context: Context, item: Item, steps: Sequence[TriedLine], *, editing: bool) -> Markup:
    waits = tag("span.tag", context.say(CUES))
    rows = [
        tag(
            "div.entry",
            tag("small", at + 1),
            tag(
                "div.words",
                waits if cue else None,
                in_words(context, step),
                _removal(context, item, at) if editing else None,
            ),
            tag("div.tools", _line_tools(context, item, at, step) if editing else None),
            class_="edited" if editing and context.number("line") == at + 1 else None,
        )
        for at, (step, cue) in enumerate(zip(steps, item.cues, strict=True))
    ]
    return join(rows or tag("p.help", context.say(_NO_LINES)))


def _line_tools(context: Context, item: Item, at: int, step: TriedLine) -> list[Markup | None]:
    tr = context.tr
    return [
        _tool("↑", tr("Move up", "Monter"), prep_edits.changes_line(item, at, "raise"), disabled=at == 0),
        tag("button.quiet", tr("Change", "Modifier"), **attrs.sets_query(line=at + 1))
        if step.verb and has_form(step.verb)
        else None,
        tag("button.quiet", tr("Remove…", "Enlever…"), **attrs.sets_query(remove=_line_id(item, at))),
    ]


def _line_id(item: Item, at: int) -> str:
    """Changes with the item's lines, so that a question asked of one line never passes to another."""
    return f"{prep_edits.fingerprint(item)}-{at}"


def _removal(context: Context, item: Item, at: int) -> Markup | None:
    if context.query.get("remove") != _line_id(item, at):
        return None
    tr = context.tr
    return tag(
        "div.message.warning.asking",
        tag("span", tr("Remove this action for good?", "Enlever cette action pour de bon ?")),
        tag("button.primary", tr("Remove it", "L’enlever"), **prep_edits.changes_line(item, at, "remove")),
        tag("button", tr("Keep it", "La garder"), **attrs.sets_query(remove=None)),
    )


def _panel(context: Context, item: Item, items: Sequence[Item]) -> Markup:
    """Its forms also offer the characters and the lore that prepared items bring in."""
    rehearsal = tried(context, item, items)
    every = [rehearsal, *(tried(context, other, items) for other in items if not other.played)]
    by_name: dict[str, SheetView] = {}
    for cast in (rehearsal.cast, context.table.cast, *(other.cast for other in every)):
        for sheet in cast:
            by_name.setdefault(sheet.name, sheet)
    cast, key = list(by_name.values()), f"{context.campaign_id} prep {item.id}"
    lore = {name: kind for other in every for name, kind in other.lore.items()}
    at = (context.number("line") or 0) - 1
    if 0 <= at < len(rehearsal.steps) and (verb := (step := rehearsal.steps[at]).verb) and has_form(verb):
        cancel = tag("button.quiet", context.tr("Cancel", "Annuler"), **attrs.sets_query(line=None))
        top = tag("header", tag("h4", f"{at + 1} · {verb_name(verb, context.language)}"), cancel)
        form = Form(verb, cast, context.language, step.values or {}, step.note, lore)
        key += f" {prep_edits.fingerprint(item)} {at}"
        label, does = context.tr("Save ↵", "Enregistrer ↵"), prep_edits.changes_line(item, at, "replace")
    else:
        verbs = context.table.verbs
        favourites = [verbs[key] for key in ("scene", "note", "npc", "fight", "offer") if key in verbs]
        verb = verbs.get(context.query.get("do", ""), favourites[0])
        top = entry_panel.tabs(context, favourites, verb)
        form = Form(verb, cast, context.language, context.table.remembered(verb), prepared=lore)
        label, does = context.tr("Add ↵", "Ajouter ↵"), prep_edits.adds_line(item)
    drawn = form.draw(f"{key} {verb.key}", label, tag("p.help", context.say(verb.help)), does=does)
    return tag("div.panel", top, drawn, handlers.feedback(), **attrs.key("panel"))
