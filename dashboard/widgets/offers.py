"""Offers: what the GM's form says beforehand, and Yes and No on the Table and on the player's phone."""

from collections.abc import Iterable
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers, requests, seat_handlers
from domain.model.names import compact
from domain.refusal import Refusal
from domain.story.offers import NO, OFFER, YES
from domain.text import Text, joined
from journal.commands import offers
from journal.formats import prose
from journal.queries.offers import OpenOffer, Prospect, foreseen, open_offers
from journal.views import attrs
from journal.views.markup import join, message, tag

_ACCEPT, _REFUSE = "accept the offer", "refuse the offer"
_TO = Text("Offer to {name}", "Offre à {name}")
_HELD = Text("Players don’t get these words yet.", "Les joueurs ne voient pas encore ce texte.")
_NO_MOVE = Text("nothing moves", "rien ne bouge")
_IF = (Text("If yes: {what}", "Si oui : {what}"), Text("If no: {what}", "Si non : {what}"))


def foresight(context: Context) -> Markup | None:
    """For the GM's form, once it names a PC and what a yes would do."""
    if context.draft.get("verb") != [OFFER]:
        return None
    try:
        both = foreseen(context.scope, handlers.line_of_form(context, {**context.draft, "note": ()}))
    except Refusal:  # The form is not filled in yet.
        return None
    told = []
    for answer, one in zip(_IF, both, strict=False):
        move = joined([f"{one.gauge.name} {one.before} → {one.after}", one.end])
        words = context.say(answer(what=move if one.stake.by else _NO_MOVE))
        told.append(message(words, "warning") if one.reaches_an_end else tag("p.help", words))
    return join(told) if told else None


@requests.lists
def _on_the_table(context: Context) -> Iterable[Markup]:
    for offer in open_offers(context.scope):
        title = context.say(_TO(name=offer.name))
        held = tag("small", " ", context.say(_HELD)) if offer.entry.held else None
        yield tag(
            "article.strip.request.open-offer",
            tag("span", tag("b", title), " ", tag("i", prose.caption(offer.words)), held),
            _buttons(context, offer),
            aria_label=title,
            **attrs.key(f"offer {offer.entry.number}"),
        )


def for_a_seat(context: Context, player: str) -> list[Markup]:
    """The GM asked, so they show even while players don't enter their own actions."""
    own = (offer for offer in open_offers(context.scope) if compact(offer.player) == compact(player))
    return [
        tag(
            "section.asked.open-offer",
            tag("small", context.say(_TO(name=offer.name))),
            tag("h3", prose.caption(offer.words) or context.tr("Do you accept?", "Acceptez-vous ?"), role="alert"),
            tag("div.dice", _buttons(context, offer)),
            aria_label=context.say(_TO(name=offer.name)),
            **attrs.key(f"offer {offer.entry.number}"),
        )
        for offer in own
    ]


def _buttons(context: Context, offer: OpenOffer) -> list[Markup]:
    def button(label: Text, prospect: Prospect, handler: str) -> Markup:
        words = joined([label, prospect.text if prospect.stake.by else ""], " · ")
        caution = tag("em", " ", context.say(prospect.caution)) if prospect.reaches_an_end else None
        return tag("button", context.say(words), caution, **attrs.does(handler, offer.entry.number))

    return [button(YES, offer.accept, _ACCEPT), button(NO, offer.refuse, _REFUSE)]


@seat_handlers.handles(_ACCEPT)
@seat_handlers.handles(_REFUSE)
def _answer(context: Context, player: str, write: Write) -> Answer:
    if not (write.value.isascii() and write.value.isdigit() and len(write.value) < 10):
        raise Refusal(handlers.OUT_OF_DATE)
    store, number, accepts = context.journal.store, int(write.value), write.handler == _ACCEPT
    receipt = offers.answer(store, context.campaign_id, number, UUID(write.id), accepts=accepts, player=player)
    return handlers.answer_for(context, receipt)


@handlers.handles(_ACCEPT)
@handlers.handles(_REFUSE)
def _answer_as_gm(context: Context, write: Write) -> Answer:
    return _answer(context, "", write)
