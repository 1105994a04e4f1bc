"""A seated player's own page, made for one thumb. It reads only what players know, and that player's inbox."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Fragments
from dashboard.widgets import (
    asked_rolls,
    handlers,
    offers,
    own_likeness,
    publishing,
    seat_handlers,
    seat_panel,
    seat_play,
    whispers,
)
from domain.model.mentions import as_read
from domain.model.names import compact
from domain.refusal import Refusal
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text, joined
from journal.queries import applause
from journal.queries.screen import screen_of
from journal.queries.seat import OwnAction, OwnCard, inbox_of, last_roll, news_of, own_cards, to_take_back
from journal.sharing import links as access
from journal.storage.postgres import Unavailable
from journal.views import attrs
from journal.views.cards import linked_card
from journal.views.controls import action_button
from journal.views.entries import entry
from journal.views.linked_text import Links, folded, links_in
from journal.views.markup import join, message, tag
from journal.views.rolls import told
from projections.chapters import Session
from projections.inbox import Whisper
from projections.log.entry import Entry

_INBOX_IN_SIGHT, _MISSED_IN_SIGHT = 3, 3
_INBOX_DRAWN = 15
"""The page is drawn again after each action, so older whispers wait to be asked for."""
_NO_PC = Text(
    "You have no character in play, {name}. Once the GM puts your name on a PC’s sheet, it appears here.",
    "Vous n’avez pas de personnage en jeu, {name}. Dès que le MJ inscrit votre nom sur la fiche d’un PJ, elle apparaît ici.",
)
_GM_ENTERS = Text(
    "The GM enters the actions: say what you do.", "C’est le MJ qui saisit les actions : dites ce que vous faites."
)
_WHO_READS = Text(
    "Other players see none of this. The GM can read your private notes.",
    "Les autres joueurs n’en voient rien. Le MJ peut lire vos notes privées.",
)
_ASK_THE_GM = Text("A mistake? Ask the GM to correct that roll.", "Une erreur ? Demandez au MJ de corriger ce jet.")
_PREVIEW = Text(
    "This is what {name} sees. You can’t act from here.",
    "Voici ce que voit {name}. Vous ne pouvez rien saisir à sa place.",
)
_ARCHIVED = Text(
    "This campaign is archived: it can only be read.", "Cette campagne est archivée : on ne peut plus que la lire."
)
_PRIVATE_NOTE = Text("Private note", "Note privée")


def draw(context: Context) -> Fragments:
    store, player = context.journal.store, context.player
    assert player is not None
    inbox = _inbox_of(context, player)
    cards, playing = own_cards(context.scope, context.language), context.table.stage.in_session
    is_open = not context.overview.archived
    writes = is_open and (bool(cards) or player in context.scope.history.roster())
    may_enter = writes and access.may_enter(store, context.campaign_id)
    own = to_take_back(context.scope) if writes else []
    latest, note = next((one for one in own if one.entry), None), next((one for one in own if not one.entry), None)
    rolled, screen = last_roll(context.scope), screen_of(context.scope)
    entering = _entering(context, player, latest, next(iter(rolled), None)) if may_enter else None
    blow = _last_roll(context, rolled) if rolled else None
    table = [
        _stage(context),
        None if is_open else message(context.say(_ARCHIVED)),
        seat_play.outcome(context, screen.outcome) if screen.outcome else None,
        seat_play.display(context, screen.display) if screen.display else None,
        (seat_play.fight(context, screen), blow) if screen.stage.fight else None,
        [_card(context, card, may_enter=may_enter) for card in cards] or message(context.say(_NO_PC(name=player))),
        None if screen.stage.fight else blow,
        (entering or tag("p.help", context.say(_GM_ENTERS))) if (entering or (cards and is_open)) and playing else None,
        tag("p.help", context.say(joined(context.table.notices, " · ").on_screen), **attrs.key("notices"))
        if playing
        else None,
    ]
    private = _inbox(context, inbox, note, writes=writes) if writes or inbox else None
    rest = [private, _news(context)] if playing else [_news(context), private, entering, publishing.own_copy(context)]
    rest += own_likeness.panels(context)
    alerts = [
        [_urgent(context, card, may_enter=may_enter) for card in cards if is_open],
        asked_rolls.forms(context) if is_open else None,
        offers.for_a_seat(context, player) if is_open else None,
        whispers.unread(context, inbox[::-1], writes=writes),
    ]
    columns = join(
        tag("div.alerts", alerts, **attrs.key("alerts")),
        tag("div", table, **attrs.key("table")),
        tag("div", rest, **attrs.key("rest")),
    )
    if not context.is_seated:
        preview = tag("fieldset.own-page", columns, disabled=True)
        return {"page": join(message(context.say(_PREVIEW(name=player))), preview)}
    page = tag("div.own-page", columns, handlers.feedback())
    return {"page": page, "forms": seat_panel.spare_forms(context) if entering else Markup()}


def _entering(context: Context, player: str, latest: OwnAction | None, roll: Entry | None) -> Markup:
    playing = context.table.stage.in_session
    is_final = latest is None and roll is not None and compact(roll.by or "") == compact(player)
    return join(
        seat_panel.panel(context),
        _take_back(context, latest) if latest else None,
        tag("p.help", context.say(_ASK_THE_GM), **attrs.key("final")) if is_final else None,
        _applause(context) if playing else None,
    )


def _inbox_of(context: Context, player: str) -> list[Whisper]:
    """Newest first."""
    try:
        return inbox_of(context.scope, player)[::-1]
    except Unavailable:
        raise
    except Refusal:  # They have neither a PC nor a message.
        return []


def _stage(context: Context) -> Markup:
    stage, fight = context.table.stage, context.table.stage.fight
    where = Text("Between game sessions", "Entre deux séances") if stage.session else BEFORE_SESSIONS
    if stage.ended:
        where = Text("The campaign has ended", "La campagne est terminée")
    if stage.in_session:
        where = joined([GAME_SESSION(n=stage.session), as_read(stage.scene_title or stage.session_title)], " · ")
    round_ = tag("b.round", context.say(Text("Round {n}", "Tour {n}")(n=fight.round))) if fight else None
    return tag("header.where", tag("h2", context.say(where)), round_, **attrs.key("where"))


def _urgent(context: Context, card: OwnCard, *, may_enter: bool) -> list[Markup]:
    return [
        tag(
            "div.message.warning.urgent",
            tag("span", context.say(why), role="alert"),
            may_enter and action_button(context, button),
        )
        for why, button in zip(card.urgent, card.buttons, strict=False)
    ]


def _card(context: Context, card: OwnCard, *, may_enter: bool) -> Markup:
    warnings = [message(context.say(warning.on_screen), "warning") for warning in card.warnings]
    if may_enter:
        can_wait = card.buttons[len(card.urgent) :]
        usable = tag("div.buttons", [action_button(context, button) for button in can_wait], **attrs.key("buttons"))
    elif context.overview.archived:
        usable = Markup()
    else:
        labels = " · ".join(context.say(button.label).removesuffix("…") for button in card.buttons)
        usable = tag("p.help", context.tr("You can use: ", "À votre disposition : ") + labels if labels else None)
    return linked_card(context, card.sheet, warnings, usable)


def _last_roll(context: Context, rolled: Sequence[Entry]) -> Markup:
    words = [tag("div", told(one.sentence, one.note, one.rolls, context.language)) for one in rolled]
    label = context.tr("Last roll", "Dernier jet")
    return tag("section.last-roll", tag("small", label), words, aria_label=label, **attrs.key("last roll"))


def _take_back(context: Context, latest: OwnAction) -> Markup:
    words = latest.entry and told(latest.entry.sentence, latest.entry.note, (), context.language)
    label = (
        context.tr("Take back", "Annuler")
        if words
        else context.tr("Take back my latest note", "Retirer ma dernière note")
    )
    button = tag("button", label, **attrs.does(handlers.TAKE_BACK, latest.id.hex), **attrs.TAKES_BACK)
    return tag("div.take-back", words, button, **attrs.key(latest.id.hex))


def _applause(context: Context) -> Markup | None:
    buttons = [
        tag("button", offer.name, " ✓" * offer.asked, **attrs.does(seat_handlers.APPLAUD, offer.name))
        for offer in applause.offers(context.scope)
    ]
    label = context.tr("Applaud", "Applaudir")
    return tag("article.applaud", tag("small", label), buttons, aria_label=label) if buttons else None


def _inbox(context: Context, inbox: Sequence[Whisper], note: OwnAction | None, *, writes: bool) -> Markup:
    drawn = inbox if context.query.get("inbox") == "all" else inbox[:_INBOX_DRAWN]
    links = links_in(context, (), (one.text for one in drawn))
    rows = [_whisper(context, one, links) for one in drawn]
    older = rows[_INBOX_IN_SIGHT:]
    if len(drawn) < len(inbox):
        older.append(tag("button", context.tr("See all", "Tout voir"), **attrs.sets_query(inbox="all")))
    return tag(
        "section.inbox",
        tag("h2", context.tr("Whispers and private notes", "Apartés et notes privées")),
        tag("p.help", context.say(_WHO_READS)),
        _private_note(context) if writes else None,
        _take_back(context, note) if note else None,
        rows[:_INBOX_IN_SIGHT],
        tag("details", tag("summary", context.tr("Older", "Plus anciens")), older) if older else None,
        **attrs.key("inbox"),
    )


def _whisper(context: Context, whisper: Whisper, links: Links) -> Markup:
    who = Text("From you", "De vous") if whisper.by else Text("From the GM", "Du MJ")
    when = GAME_SESSION(n=whisper.session) if whisper.session else BEFORE_SESSIONS
    words = tag("div.whispered", folded(context, whisper.text, links, markdown=False, elsewhere=None))
    label = tag("small", context.say(joined([who, when], " · ")))
    return tag("div.whisper", label, words, class_=None if whisper.by else "from-gm")


def _private_note(context: Context) -> Markup:
    label, fixed = context.say(_PRIVATE_NOTE), {"verb": "note", "secret": "on", "language": context.language}
    return tag(
        "form.send",
        [tag("input", type="hidden", name=name, value=value) for name, value in fixed.items()],
        tag("textarea", name="note", required=True, rows=1, placeholder=f"{label}…", aria_label=label),
        tag("button", context.tr("Keep", "Garder")),
        tag("button", context.tr("Tell the GM", "Dire au MJ"), **attrs.does(whispers.REPLY)),
        autocomplete="off",
        **attrs.form(),
        **attrs.key(f"{context.campaign_id} private note {context.player}"),
    )


def _news(context: Context) -> Markup:
    news = news_of(context.scope)
    links = links_in(context, (shown.note for shown in news.latest))
    played = Text("You last played in ", "Votre dernière séance : ")
    title = Text("Since you last played", "Depuis votre dernière séance")
    missed = [tag("li", _chapter_link(context, one)) for one in news.missed[-_MISSED_IN_SIGHT:]]
    playing = context.table.stage.session if context.table.stage.in_session else None
    nothing = context.tr("Nothing new has been recorded.", "Rien de nouveau n’a été enregistré.")
    return tag(
        "section.news",
        tag("h2", context.say(title if news.played else Text("The story so far", "L’histoire jusqu’ici"))),
        tag("p", context.say(played), _chapter_link(context, news.played)) if news.played else None,
        tag("ul", missed, aria_label=context.tr("Chapters", "Chapitres")) if missed else None,
        [entry(context, shown, links=links) for shown in news.latest] or tag("p.help", nothing),
        tag("a.button", context.tr("Read the story", "Lire l’histoire"), href=context.url("story", session=playing)),
        **attrs.key("news"),
    )


def _chapter_link(context: Context, session: Session) -> Markup:
    title = joined([GAME_SESSION(n=session.number), session.title], " · ")
    return tag("a", context.say(title), href=context.url("story", session=session.number))
