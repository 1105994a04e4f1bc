"""A fight as a reel for the player. Fighters go by their position in a step."""

from collections.abc import Sequence

from domain.text import Language, Text, joined
from journal.formats import prose
from journal.queries.fight_replay import FightStep, replay
from journal.queries.fights import fights_between
from journal.review import fight_wording as wording
from journal.review.charts.erosion import erosion_chart
from journal.review.fight import party_side, summarise
from journal.review.what_if import can_change
from journal.views.replay import step_data
from journal.views.replay.step_data import Data, compact
from projections.fights import Fight, require_fight
from projections.scope import Scope


def reel(scope: Scope, number: int, language: Language) -> Data:
    require_fight(scope, number)
    (fight,) = fights_between(scope, number, number, until=None)
    return reel_of(scope, fight, language, None, what_ifs=True)


def reel_of(scope: Scope, fight: Fight, language: Language, limit: int | None, *, what_ifs: bool) -> Data:
    """A fight's steps, then its result. A limit keeps the first steps. Finding `what_ifs` may play the fight again."""
    summary = summarise(scope.game, replay(scope, fight.number, limit))
    steps = summary.steps
    blows = {blow.step: (blow.by, blow.on) for blow in summary.blows if blow.by is not None}
    links = link_keys(steps)
    played = [
        compact(
            language,
            action=step.action,
            step=step.player_number,
            round=(previous is None or previous.round != step.round) and Text("Round {n}", "Tour {n}")(n=step.round),
            kicker=Text("Round {round}, step {n}", "Tour {round}, étape {n}")(round=step.round, n=at + 1),
            text=step_data.beside_bars(step.sentence),
            note=prose.caption(step.note),
            secret=step.secret,
            blow=blows.get(at) or _aim(step),
            rolls=[step_data.roll(roll, language) for roll in step.rolls],
            clock=step_data.clock(step.clock),
            odds=step_data.odds(step, language),
            whatIf=what_ifs and can_change(scope, fight.number, step) and links[at],
            sheets=step_data.sheets(
                {
                    who: now
                    for who, now in enumerate(step.after)
                    if now != (previous.after if previous else step.before)[who]
                },
                language,
            ),
        )
        for at, (previous, step) in enumerate(zip([None, *steps], steps, strict=False))
    ]
    closing = compact(
        language,
        kind="closing",
        kicker=joined(
            [Text("The result", "Le résultat") if fight.over else Text("So far", "À ce stade"), wording.rounds(fight)],
            " · ",
        ),
        text=wording.result(fight),
        note=prose.caption(fight.words),
        chart=summary.blows and str(erosion_chart(summary, language)),
        lines=[
            joined([wording.dealer(one), "→", one.on.name, "·", wording.toll(one)], " ").say(language)
            for one in summary.erosions
        ],
    )
    return {"session": fight.session or 0, "sides": party_side(summary.fighters, steps)} | compact(
        language,
        title=wording.title(fight),
        sheets=step_data.sheets(dict(enumerate(steps[0].before)), language),
        steps=[*played, closing],
    )


def link_keys(steps: Sequence[FightStep]) -> list[str]:
    """What each step is called in an address, for GM and players alike.

    An open step goes by the players' number. A secret one, which they can't find, counts on from the last open one.
    """
    keys, last_open, since = [], 0, 0
    for step in steps:
        last_open, since = (step.player_number, 0) if step.player_number else (last_open, since + 1)
        keys.append(f"{last_open}-{since}" if since else str(last_open))
    return keys


def open_step(steps: Sequence[FightStep], action: int) -> int | None:
    """The players' number for an action of a fight, or for the last open one before it."""
    last_open = None
    for step in steps:
        last_open = step.player_number or last_open
        if step.action == action:
            return last_open
    return None


def _aim(step: FightStep) -> tuple[int, int] | None:
    """Who rolls against whom, whether or not the blow lands."""
    named = {sheet.name: at for at in step.involves if (sheet := step.after[at])}
    aimed = ((named[r.character], named[r.target]) for r in step.rolls if r.character in named and r.target in named)
    return next((pair for pair in aimed if pair[0] != pair[1]), None)
