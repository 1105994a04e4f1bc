"""Asking a player for a roll: the GM's button and reminder, and the player's box for the dice."""

from collections.abc import Iterable
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers, requests, seat_handlers
from dashboard.widgets.chances import chances
from dashboard.widgets.form_to_line import ROLL, line_for
from dashboard.widgets.forms import keypad
from domain.deciding.decide import names
from domain.model.names import compact
from domain.notation import parser
from domain.notation.verb import FACES, WHO, Verb
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import asked_rolls
from journal.queries.asked_rolls import AskedRoll, waiting
from journal.queries.seat import own_odds
from journal.sharing import links
from journal.views import attrs
from journal.views.markup import message, tag

_ASK, _GIVE_DICE = "ask for a roll", "give the dice"
_ASKS = Text("Ask {player}", "Demander à {player}")
_AWAITED = Text("Waiting for {player}’s dice: {roll}", "{player} doit lancer : {roll}")
_NO_FACES = Text(
    "Type the faces that came up, or tap “Roll for me”.", "Tapez les faces obtenues, ou touchez « Lancer pour moi »."
)


def button(context: Context, verb: Verb) -> Markup | None:
    """For the GM's form, while the PC who is chosen in it has a seat."""
    if not (verb.category == "roll" and verb.for_players and context.draft.get("verb") == [verb.key]):
        return None
    chosen = (pc for pc in context.table.state.party if [pc.name] == context.draft.get(WHO.key))
    player = next((pc.sheet.player for pc in chosen), "")
    if not player or compact(player) not in map(compact, links.seated(context.journal.store, context.campaign_id)):
        return None
    return tag("button", context.say(_ASKS(player=player)), **attrs.does(_ASK), **attrs.key("ask"))


@handlers.handles(_ASK)
def _ask(context: Context, write: Write) -> Answer:
    verb = context.reader.game.verb[write.values["verb"][0]]
    line = line_for(
        verb, write.values if any(write.values.get(FACES.key, ())) else {**write.values, ROLL: ["on"]}, "en"
    )
    asked_rolls.ask(context.journal.store, context.campaign_id, line)
    return Answer(True, Markup())


@requests.lists
def _awaited(context: Context) -> Iterable[Markup]:
    for asked in waiting(context.scope):
        words = _AWAITED(player=asked.player, roll=asked.words)
        yield requests.row(context, asked.id, words, dismiss=Text("Cancel", "Annuler"))


def forms(context: Context) -> list[Markup]:
    """For a seat. The GM asked, so they show even while players don't enter their own actions."""
    return [_form(context, asked) for asked in waiting(context.scope)]


def _form(context: Context, asked: AskedRoll) -> Markup:
    try:
        line = parser.write(asked.command, asked.verb, dict(names(context.table.state)))
        needs = chances(context, own_odds(context.scope, line)) if asked.verb.outcomes else None
    except Refusal as refusal:
        needs = message(context.say(refusal.on_screen), "warning")
    title, faces = context.tr("The GM asks for a roll", "Le MJ vous demande un jet"), context.say(FACES.title)
    sides = max(param.sides_in(asked.command.arguments) for param in asked.verb.faces)
    return tag(
        "form.asked",
        tag("small", title),
        tag("h3", context.say(asked.words), role="alert"),
        needs,
        tag(
            "div.dice",
            tag("input.faces", name=FACES.key, inputmode=keypad(sides), aria_label=faces, placeholder=faces),
            tag("button.primary", context.tr("Record", "Enregistrer")),
            tag("button", context.tr("Roll for me", "Lancer pour moi"), **attrs.does(ROLL, asked.id)),
        ),
        autocomplete="off",
        aria_label=title,
        **attrs.form(),
        **attrs.does(_GIVE_DICE, asked.id),
        **attrs.key(asked.id),
    )


@seat_handlers.handles(_GIVE_DICE)
@seat_handlers.handles(ROLL)
def _give_dice(context: Context, player: str, write: Write) -> Answer:
    """Faces that are typed count, whichever button sends them."""
    typed = "".join(write.values.get(FACES.key, ())).strip()
    if not typed and write.handler != ROLL:
        raise Refusal(_NO_FACES)
    faces = {FACES.key: typed} if typed else {}
    store, request = context.journal.store, seat_handlers.id_in(write.value)
    return handlers.answer_for(
        context, asked_rolls.answer(store, context.campaign_id, player, request, faces, UUID(write.id))
    )
