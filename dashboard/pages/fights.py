"""One fight's replay, with its summary and What if. Without a fight, the address leads to their list, in Replay."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import replay, what_if
from dashboard.widgets.campaign_replay import campaign_replay
from domain.text import Text, joined
from journal.queries import fight_replay
from journal.queries.fight_replay import FightStep
from journal.queries.fights import exposure_of, fights_between
from journal.queries.sheets import standing_at
from journal.review import fight_wording as wording
from journal.review.fight import Summary, summarise
from journal.views import attrs
from journal.views.controls import who
from journal.views.fight_link import session_and_rounds
from journal.views.markup import join, message, tag
from journal.views.replay import story
from journal.views.replay.fight import link_keys, open_step
from journal.views.rolls import told
from projections.fights import Fight

_REVEALS = Text(
    "Players will see this fight’s numbers and odds. Secret actions and hidden fighters stay secret.",
    "Les joueurs verront les valeurs et les chances de ce combat. Les actions secrètes et les combattants cachés ne sont pas dévoilés.",
)
_SURVIVORS = Text(
    "This gives away the numbers of those who may fight again: {names}.",
    "Cela dévoile les valeurs de ceux qui peuvent encore combattre : {names}.",
)
_REVEALED = Text("Players see this fight’s numbers.", "Les joueurs voient les valeurs de ce combat.")


def draw(context: Context) -> Markup:
    count, number = context.cached("standing", lambda: standing_at(context.scope)).fights, context.number("fight")
    if number is not None and 1 <= number <= count:
        return _replay(context, number, count)
    unknown = Text("There is no fight {n}. Choose one below.", "Il n’y a pas de combat {n}. Choisissez ci-dessous.")
    lost = message(context.say(unknown(n=number)), "warning") if number is not None and count else None
    return campaign_replay(context, for_fights=True, notice=lost)


def _replay(context: Context, number: int, count: int) -> Markup:
    shown = replay.version(context)
    (fight,) = shown.cached(("fight", number), lambda: fights_between(shown.scope, number, number, until=None))
    summary = _summarised(shown, number)
    doubted = _doubted(context, summary.steps, _as_shown(context, shown, number, "whatif"))
    start = {"action": _as_shown(context, shown, number, "action")} if context.number("action") else {}
    player = replay.player(context, shown, story.look(shown.scope, context.language) | {"fight": number}, start)
    imagined = None if doubted is None else what_if.panel(shown, number, summary.steps, doubted)
    # Closed at first, since it tells how the fight ends.
    review = tag("details", tag("summary", context.tr("How it went", "Le bilan")), _summary(context, summary))
    below = tag("div.review", imagined, _neighbours(context, fight, count), review, **attrs.key(number))
    return join(player, below, _reveal(context, number) if context.is_gm else None)


def _summarised(context: Context, number: int) -> Summary:
    return context.cached(
        ("summary", number), lambda: summarise(context.reader.game, fight_replay.replay(context.scope, number))
    )


def _as_shown(context: Context, shown: Context, fight: int, parameter: str) -> int | None:
    """The address names an action by the reader's own number. This is its number in the version on screen."""
    action = context.number(parameter)
    return action if shown is context or action is None else open_step(_summarised(context, fight).steps, action)


def _doubted(context: Context, steps: Sequence[FightStep], action: int | None) -> int | None:
    """The position of the step that What if changes. Older links name it by its `action`."""
    if asked := context.query.get("imagine"):
        return {key: at for at, key in enumerate(link_keys(steps))}.get(asked)
    return {step.action: at for at, step in enumerate(steps)}.get(action or 0)


def _reveal(context: Context, number: int) -> Markup | None:
    """The button comes after a preview of what it gives away."""
    exposure = exposure_of(context.scope, number)
    if exposure.revealed:
        return message(context.say(_REVEALED), "done")
    if not exposure.over:
        return None
    return tag(
        "details",
        tag("summary", context.tr("Reveal this fight to players…", "Révéler ce combat aux joueurs…")),
        tag("p", context.say(_REVEALS)),
        message(context.say(_SURVIVORS(names=joined(exposure.survivors))), "warning") if exposure.survivors else None,
        tag(
            "button.primary",
            context.tr("Reveal the fight", "Révéler le combat"),
            **attrs.records(f"reveal fight={number}"),
        ),
        **attrs.key(f"reveal {number}"),
    )


def _neighbours(context: Context, fight: Fight, count: int) -> Markup:
    links = {
        context.tr("← Previous", "← Précédent"): fight.number - 1,
        context.tr("All fights", "Tous les combats"): None,
        context.tr("Next →", "Suivant →"): fight.number + 1,
    }
    return tag(
        "header.review.bar",
        tag("p.help", context.say(session_and_rounds(fight))),
        tag(
            "nav",
            [
                tag(
                    "a.quiet",
                    label,
                    href=context.url("fights", fight=n, secrets=context.query.get("secrets") if n else None),
                )
                for label, n in links.items()
                if n is None or 1 <= n <= count
            ],
        ),
    )


def _summary(context: Context, summary: Summary) -> Markup:
    def highlight(heading: Text, step: FightStep | None, why: Text) -> Markup:
        shown = step and [
            tag("p", told(step.sentence, "", step.rolls, context.language)),
            tag("button", "↑ ", context.say(wording.place(step)), data_seek=step.action),
        ]
        return tag("section", tag("h2", context.say(heading)), shown, tag("p.help", context.say(why)))

    erosions = [
        tag(
            "li",
            who(erosion.by.name, erosion.by.colour_rank) if erosion.by else context.say(wording.dealer(erosion)),
            " → ",
            who(erosion.on.name, erosion.on.colour_rank),
            " ",
            tag("span.help", context.say(wording.toll(erosion))),
        )
        for erosion in summary.erosions
    ]
    return tag(
        "div.summary",
        tag(
            "section",
            tag("h2", context.say(wording.WHO_ERODED)),
            tag("ul", erosions) if erosions else tag("p.help", context.say(wording.NO_BLOW)),
            tag("p.help", context.say(wording.KNOWN_BLOWS)) if summary.partial else None,
        ),
        highlight(wording.LONG_SHOT, summary.long_shot.step if summary.long_shot else None, wording.long_shot(summary)),
        highlight(wording.TURNING_POINT, summary.turning_point, wording.turning_point(summary)),
    )
