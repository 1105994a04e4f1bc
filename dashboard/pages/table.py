"""The Table: where the GM spends the evening."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Fragments
from dashboard.widgets import (
    correcting,
    discord,
    entry_panel,
    entry_tools,
    publishing,
    requests,
    scene_page,
    threads,
    ties,
    tray,
)
from dashboard.widgets.bench import bench, healing
from dashboard.widgets.kept_drawings import kept
from dashboard.widgets.recap import last_session
from dashboard.widgets.table_cards import table_card
from domain.model.mentions import as_read
from domain.story.wording import GAME_SESSION
from domain.text import Text, joined
from journal.queries.cards import Board
from journal.queries.table import latest_entries, who_has_acted
from journal.views import attrs
from journal.views.controls import menu
from journal.views.entries import entry
from journal.views.linked_text import links_in
from journal.views.markup import join, message, tag
from projections.log.entry import Entry

_LATEST = 5
_LINES_OF_AN_UNDO = 2
_NO_PARTY = Text(
    "Start with the party: add each PC with the form, or ",
    "Commencez par le groupe : ajoutez chaque PJ avec le formulaire, ou ",
)
_OWN_PC = Text(
    "let the players make their own from their phones", "laissez les joueurs créer le leur sur leur téléphone"
)
_ARCHIVED = Text(
    "This campaign is archived: bring it back on the Campaign page.",
    "Cette campagne est archivée : rouvrez-la depuis la page Campagne.",
)


def draw(context: Context) -> Fragments:
    needs_party = not any(sheet.kind == "pc" for sheet in context.table.cast) or not (
        context.table.stage.session or context.table.stage.fight
    )
    # Newcomers are rare during a fight, and “More…” has their form.
    favourites = [key for key in context.table.game.panel.favourites if key != "npc" or not context.table.stage.fight]
    between_sessions = context.table.stage.session > 0 and not context.table.stage.in_session
    # Nobody can roll between game sessions.
    panel = entry_panel.panel(
        context, favourites, opening="pc" if needs_party else "note" if between_sessions else None
    )
    board = context.table.board(context.language)
    left = tag(
        "div.board",
        tray.tray(context) if between_sessions else None,
        threads.invitation(context) if between_sessions else None,
        discord.offer(context) or publishing.offer(context) if between_sessions else None,
        last_session(context) if between_sessions else None,
        _cards(context, board, None if between_sessions else tray.tray(context)),
        requests.strip(context),
        ties.invitation(context),
        tag("div.lately", scene_page.beside_the_cards(context), _latest(context)),
    )
    page = tag("div.table", _stage(context, board), left, panel)
    return {"page": page, "forms": entry_panel.spare_forms(context)}


def _do(label: str, line: str, style: str | None = None) -> Markup:
    return tag("button", label, **attrs.records(line), class_=style, **attrs.key(line))


def _stage(context: Context, board: Board) -> Markup:
    stage, fight, tr = context.table.stage, context.table.stage.fight, context.tr
    where = [Text("No game session is open", "Aucune séance n’est ouverte")]
    if stage.ended:
        where = [Text("The campaign has ended", "La campagne est terminée")]
    if stage.in_session:
        where = [
            joined([GAME_SESSION(n=stage.session), *map(as_read, (stage.session_title, stage.scene_title))], " · ")
        ]
    if fight:
        where.append(
            joined([as_read(fight.title) or Text("Fight", "Combat"), Text("round {n}", "tour {n}")(n=fight.round)])
        )
    fallen = board.retiring_the_fallen()
    scene = _form_button(tr("New scene", "Nouvelle scène"), "scene") if stage.in_session else None
    screen = tag("a", tr("Screen ↗", "Écran ↗"), href=context.url("screen", **{"as": "player"}), target="_blank")
    codes = tag("a", tr("QR codes", "Codes QR"), href=context.url("campaign"))
    end = _do(tr("End the session", "Clore la séance"), "end session") if stage.in_session else None
    start = _do(tr("Start a game session", "Commencer une séance"), entry_panel.starting_a_session(), "primary")
    if fight:
        rare = menu("⋯", scene, end or start, codes, name=tr("Scene and session", "Scène et séance"))
        buttons: list[Markup | None] = [
            _next_round(context),
            _form_button(tr("End the fight…", "Fin du combat…"), "end fight"),
            rare,
        ]
    else:
        can_fight = stage.in_session and context.table.game.has_fights
        buttons = [
            _do(tr("Retire the fallen", "Retirer les vaincus"), fallen, "primary") if fallen else None,
            scene,
            _form_button(tr("Start a fight", "Engager un combat"), "fight") if can_fight else None,
            end or start,
            codes,
        ]
    return tag("div.stage", tag("h2", context.say(joined(where, " — "))), tag("div.buttons", buttons, screen))


def _form_button(label: str, verb: str) -> Markup:
    return tag("button", label, **attrs.opens(verb), **attrs.key(verb))


def _next_round(context: Context) -> Markup:
    label, key = context.tr("Next round", "Tour suivant"), tag("kbd", "Alt+R", aria_hidden="true")
    return tag("button.primary", label, key, **attrs.records("round"), **attrs.shortcut("R"), **attrs.key("round"))


def _cards(context: Context, board: Board, tonight: Markup | None) -> Markup:
    cards, fight = board.cards(who_has_acted(context.scope)), context.table.stage.fight
    verb = "attack" if fight and "attack" in context.table.verbs else context.table.game.panel.favourites[0]
    party = [table_card(context, held, verb) for held in cards if held.sheet.kind == "pc"]
    others = [table_card(context, held, verb) for held in cards if held.sheet.kind != "pc"]
    return tag(
        "div.cast",
        message(context.say(_ARCHIVED), "warning") if context.overview.archived else None,
        None if any(sheet.kind == "pc" for sheet in context.table.cast) else _no_party(context),
        tag("div.cards.party", party, **attrs.key("party")),
        tag("div.cards.foes", others, **attrs.key("foes")),
        tag("p.help", context.say(joined(context.table.notices, " · ").on_screen), **attrs.key("notices")),
        _wings(context, board, tonight),
    )


def _no_party(context: Context) -> Markup:
    codes = tag("a", context.say(_OWN_PC), href=context.url("campaign"))
    return message(join(context.say(_NO_PARTY), codes, "."))


def _wings(context: Context, board: Board, tonight: Markup | None) -> Markup:
    """What is out of play, or waits to come in. During a fight, it is all behind one line."""
    waiting = {
        Text("Fallen", "Vaincus"): _fallen(context, board),
        Text("Bench", "Hors scène"): bench(context, board),
        Text("Tonight", "Ce soir"): tonight,
        Text("Threads", "Intrigues"): threads.still_open(context),
        Text("Healing", "Soins"): healing(context, board),
    }
    parts: object = list(waiting.values())
    if context.table.stage.fight and (labels := [label for label, part in waiting.items() if part]):
        summary = tag("summary", context.say(joined(labels, " · ")))
        parts = tag("details.in-the-wings", summary, parts, **attrs.key("folded"))
    return tag("div.wings", threads.successors(context), parts, **attrs.key("wings"))


def _fallen(context: Context, board: Board) -> Markup | None:
    """They have no card, so one button serves for any of their deaths."""
    if not (names := ", ".join(sheet.name for sheet in board.fallen())):
        return None
    death = tag("button.quiet", context.tr("A death…", "Une mort…"), **attrs.opens("retire", fate="dead"))
    return tag("div.strip", tag("p.help", context.tr("Fallen: ", "Vaincus : "), names), death, **attrs.key("fallen"))


def _latest(context: Context) -> Markup:
    """Only the GM's own actions are undone in a click: a player's may arrive under the pointer at any moment."""
    recent = _back_to_a_standing_action(context)
    own = [shown for shown in recent if not shown.by]
    last = own[0] if own else None
    standing = next(filter(_can_be_undone, recent), None)
    # However many undos come in a row, they push the standing action no further down than one does.
    undone = own[: own.index(standing)] if standing else []
    recent = [shown for shown in recent if shown not in undone[_LINES_OF_AN_UNDO:]]
    entries = [shown for at, shown in enumerate(recent) if at < _LATEST or shown in (last, standing)]
    links = links_in(context, (shown.note for shown in entries))
    rows = []
    for shown in entries:
        rows.append(
            entry(
                context, shown, _tools(context, shown, one_click=shown in (last, standing)), links=links, linked=False
            )
        )
        if shown is last is standing and shown.category in ("gauge", "joker") and not shown.note:
            rows.append(entry_tools.why(context, shown))
    return tag("section.latest", rows, aria_label=context.tr("Latest actions", "Dernières actions"))


def _back_to_a_standing_action(context: Context) -> list[Entry]:
    """The GM's latest action that stands may lie under any number of undone ones, and those of players."""
    count = _LATEST
    while len(recent := latest_entries(context.scope, count)) >= count and not any(map(_can_be_undone, recent)):
        count *= 4
    return recent


def _can_be_undone(shown: Entry) -> bool:
    return not (shown.by or shown.retracted or shown.verb == "undo")


def _tools(context: Context, shown: Entry, *, one_click: bool) -> list[Markup | None]:
    if shown.retracted:
        return []
    correct = _correct(context, shown.number)
    return [correct, tray.undo(context, shown) or correcting.quick_undo(context, shown)] if one_click else [correct]


@kept
def _correct(context: Context, number: int) -> Markup:
    href = context.url("story", ledger=1, entry=number, correct=number)
    return tag("a.quiet.correct", context.tr("Correct…", "Corriger…"), href=href)
