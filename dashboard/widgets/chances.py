"""What a form says before the dice are thrown: how many, and the chance of each outcome."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import FormValues
from domain.analysis.odds import Odds
from domain.notation.verb import Verb
from domain.text import Text
from journal.formats.numbers_and_dates import percent
from journal.views.markup import join, message, tag


def can_be_told(verb: Verb, draft: FormValues) -> bool:
    """Whether the draft is of this verb, and far enough along to have odds."""
    filled = all(any(draft.get(param.key, ())) for param in verb.params if param.required)
    return bool(verb.outcomes) and draft.get("verb") == [verb.key] and filled


def chances(context: Context, odds: Odds, *cautions: Text) -> Markup:
    each = [
        tag("span", context.say(odds.labels[outcome]), " ", tag("b", context.say(percent(chance))), title=chance)
        for outcome, chance in odds.chances.items()
        if chance
    ]
    return join(
        tag("p.needs", context.tr("Roll ", "Lancez "), context.say(odds.dice)) if odds.dice.en else None,
        tag("p.chances", each),
        [message(context.say(caution.on_screen), "warning") for caution in (odds.advice, *cautions) if caution.en],
    )
