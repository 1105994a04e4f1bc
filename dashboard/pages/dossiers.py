"""The dossiers: their list by kind, or the one that the address names."""

from functools import partial
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import dossier_edits, handlers, pictures, prepared_dossiers
from dashboard.widgets.forms import Form
from domain.model.state import Kind
from domain.refusal import Refusal
from domain.text import Text
from journal.queries import dossiers, prep
from journal.storage.postgres import Unavailable
from journal.views import attrs, dossier
from journal.views.cards import linked_card
from journal.views.controls import toggle
from journal.views.linked_text import links_in
from journal.views.markup import join, message, tag
from journal.views.subjects import GROUPS, tiles

ENTRIES = 25
_GLIMPSE = 12
_PAGE = 96
_NEW = {
    "lore": Text("+ New lore", "+ Élément d’univers"),
    "pc": Text("+ PC", "+ PJ"),
    "npc": Text("+ NPC", "+ PNJ"),
}
_NO_MATCH = Text("No dossier has such a name. Try fewer letters.", "Aucun dossier de ce nom. Essayez moins de lettres.")
_NAME_TAKEN = Text(
    "This name now means another dossier. To change this one, first rename the other {name}.",
    "Ce nom désigne maintenant un autre dossier. Pour modifier celui-ci, renommez d’abord l’autre {name}.",
)
_EMPTY_FOR_GM = Text(
    "No dossier yet. Add a PC, or some lore: a person, a place, an item, a faction or a thread.",
    "Pas encore de dossier. Ajoutez un PJ, ou un élément d’univers : figurant, lieu, objet, faction ou intrigue.",
)
_EMPTY_FOR_PLAYERS = Text(
    "No dossier yet. People, places and things appear here as you meet them.",
    "Pas encore de dossier. Gens, lieux et objets apparaîtront ici au fil de vos rencontres.",
)


def draw(context: Context) -> Markup:
    name = context.query.get("name")
    try:
        body = _dossier(context, name) if name else _index(context)
    except Unavailable:
        raise
    except Refusal as refusal:
        body = join(_way_back(context), _feedback(context), message(context.say(refusal.on_screen), "refusal"))
    view = f"{name} {context.query.get('item')} {context.number('nth')} {context.query.get('kind')} {context.number('before')} {context.number('skip')}"
    return tag("div.dossiers", body, **attrs.list_page(view), **attrs.closes(*dossier_edits.CLOSED))


def needs_widgets(context: Context) -> bool:
    return context.is_gm and "name" in context.query and context.query.get("edit") == dossier_edits.PICTURE


def widgets(context: Context) -> None:
    pictures.uploader(context, context.query["name"], _prepared_in(context))


def _prepared_in(context: Context) -> UUID | None:
    """The item whose subject the address asks for, while it waits. Once it is played, they have a dossier like any other."""
    if not context.is_gm or not (asked := context.query.get("item")):
        return None
    items = prep.items(context.journal.store, context.campaign_id)
    return next((item.id for item in items if str(item.id) == asked and not item.played), None)


def _feedback(context: Context) -> Markup | None:
    return handlers.feedback() if context.is_gm else None


def _way_back(context: Context) -> Markup:
    return tag("a.quiet", context.tr("← All dossiers", "← Tous les dossiers"), href=context.url("dossiers"))


def _dossier(context: Context, name: str) -> Markup:
    if item := _prepared_in(context):
        return join(_way_back(context), prepared_dossiers.page(context, item, name))
    before, nth = context.number("before"), context.number("nth")
    found = dossiers.dossier(context.scope, name, nth, before=before, limit=ENTRIES + 1)
    career = dossiers.career(context.scope, name, nth)
    editable = context.is_gm and found.answers_to_name
    asked = context.query.get("edit", "") if editable else ""
    top = join(
        _way_back(context),
        dossier.heading(context, found, list(dossier_edits.buttons(context, found)) if editable else None),
        tag("p.help", context.say(_NAME_TAKEN(name=found.name))) if context.is_gm and not editable else None,
        _feedback(context),
    )
    form = dossier_edits.panel(context, found, asked, context.number("since"))
    if asked == dossier_edits.PICTURE:
        return join(top, form)
    links = links_in(context, *dossier.texts(found, career))
    numbers = sorted(found.mentions)[-ENTRIES:]
    newest = tag("button.pager", context.tr("↑ Newest", "↑ Les plus récentes"), **attrs.sets_query(before=None))
    older = tag(
        "button.pager",
        context.tr("↓ Older", "↓ Les plus anciennes"),
        **attrs.sets_query(before=min(numbers, default=None)),
        **attrs.key("older"),
    )
    editors = dossier_edits.editors(context, found) if editable else {}
    story = tag(
        "section.appearances",
        tag("h2", context.tr("In the journal", "Dans le journal")),
        newest if before else None,
        dossier.chronicle(context, [shown for shown in found.entries if shown.number in numbers], links),
        older if len(found.entries) > ENTRIES else None,
    )
    return join(
        top,
        tag(
            "div.dossier",
            tag("div.writings", form, None if before else dossier.writings(context, found, links, editors)),
            dossier.margin(context, found, career, links, partial(dossier_edits.untie, context) if editable else None),
            tag("div.doings", None if before else dossier.highlights(context, career, links), story),
            class_="later" if before else None,
            **attrs.key(f"{found.name} {found.nth}"),
        ),
        dossier.large_picture(context, found) if "large" in context.query else None,
    )


def _index(context: Context) -> Markup:
    search, skip = context.query.get("q", ""), context.number("skip") or 0
    kind = next((kind for kind in GROUPS if kind == context.query.get("kind")), None)
    label = context.tr("Find a name", "Chercher un nom")
    box = tag(
        "input",
        type="search",
        value=search,
        placeholder=label,
        aria_label=label,
        maxlength=200,
        **attrs.query_field("q", "skip"),
    )
    new = [
        toggle(context.say(words), on=(on := context.query.get("edit") == verb), edit=None if on else verb)
        for verb, words in (_NEW.items() if context.is_gm else ())
    ]
    sheets = tag("a.quiet", context.tr("Everyone’s sheet", "Toutes les fiches"), href=context.url("characters"))
    listed = context.cached(
        ("dossiers", context.kept, search, kind, skip), lambda: _listed(context, search, kind, skip)
    )
    return join(tag("div.finder", box, new, sheets), _new_form(context), _feedback(context), listed)


def _new_form(context: Context) -> Markup | None:
    if not context.is_gm or (asked := context.query.get("edit", "")) not in _NEW:
        return None
    verb = context.reader.game.verb[asked]
    form = Form(verb, [], context.language).draw(
        f"{context.campaign_id} new {asked}",
        context.tr("Record", "Enregistrer"),
        tag("p.help", context.say(verb.help)),
    )
    return tag("section.panel.editing", form, **attrs.key("new"))


def _listed(context: Context, search: str, chosen: Kind | None, skip: int) -> Markup:
    counts = dossiers.census(context.scope, search)
    prepared = [] if skip else prepared_dossiers.listed(context, search, chosen)
    if not counts:
        empty = _NO_MATCH if search else _EMPTY_FOR_GM if context.is_gm else _EMPTY_FOR_PLAYERS
        return join(prepared or message(context.say(empty)))
    kinds = [kind for kind in GROUPS if kind in counts or (kind == chosen and not prepared)]
    choices = [
        toggle([context.say(GROUPS[k]), " ", tag("small", counts.get(k, 0))], on=k == chosen, kind=k, skip=None)
        for k in kinds
    ]
    return join(
        tag("div.kinds", toggle(context.tr("All", "Tous"), on=not chosen, kind=None, skip=None), choices),
        [_group(context, k, search, counts.get(k, 0), skip, _PAGE) for k in kinds if k == chosen]
        if chosen
        else [_group(context, kind, search, counts[kind], 0, _GLIMPSE) for kind in kinds],
        prepared,
    )


def _group(context: Context, kind: Kind, search: str, count: int, skip: int, limit: int) -> Markup:
    """The PCs who are in the story get their whole card, since players come for their sheets."""
    found, has_more = dossiers.listing(context.scope, kind, search=search, limit=limit, skip=skip)
    pcs = [one.sheet for one in found if isinstance(one, dossiers.Subject) and one.kind == "pc"]
    party = [sheet for sheet in pcs if not {"retired", "dead"} & set(sheet.tags)]
    cards = [linked_card(context, sheet) for sheet in party]
    earlier = attrs.sets_query(skip=max(0, skip - limit) or None)
    more = Text("See all {n}", "Voir les {n}")(n=count) if limit == _GLIMPSE else Text("↓ Next", "↓ Suivants")
    later = attrs.sets_query(kind=kind, skip=None if limit == _GLIMPSE else skip + limit)
    return tag(
        "section",
        tag("h2", context.say(GROUPS[kind])),
        tag("button.pager", context.tr("↑ Previous", "↑ Précédents"), **earlier) if skip else None,
        tag("div.cards.full", cards) if cards else None,
        tiles(context, found[len(party) :]) if found else message(context.say(_NO_MATCH)),
        tag("button.pager", context.say(more), **later, **attrs.key("more")) if has_more else None,
        **attrs.key(kind),
    )
