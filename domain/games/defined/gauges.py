"""What a definition adds to its gauges: named ends, and causes."""

from collections.abc import Iterator
from dataclasses import replace

from domain.games.engine import profile as engine
from domain.games.engine import terms
from domain.games.engine.rules import Rules
from domain.model.clauses import Part
from domain.model.definition import key_of
from domain.model.sheet_view import Profile, Tag
from domain.model.state import AnyCharacter, AnyState
from domain.model.wording import AnySight
from domain.story import gauges
from domain.story.wording import shifted
from domain.text import Text, quoted, same


def profile(rules: Rules, state: AnyState, character: AnyCharacter) -> Profile:
    """A PC at a named end bears its name."""
    plain = engine.profile(rules, state, character)
    ends = [one.ends.get(gauges.value(character, one.gauge)) for one in rules.gauges.values() if character.kind == "pc"]
    return plain._replace(tags=(*plain.tags, *(Tag(key_of(end), same(end)) for end in ends if end)))


def warnings(rules: Rules, state: AnyState, who: AnyCharacter) -> Iterator[Text]:
    """Who is one cause away from a named end."""
    for one in rules.gauges.values() if who.kind == "pc" else ():
        value = gauges.value(who, one.gauge)
        reached = ((cause, one.gauge.clamp(value + cause.by)) for cause in one.causes)
        for cause, end in [(cause, end) for cause, end in reached if end != value and end in one.ends][:1]:
            near = Text("{name} is one {cause} from {end}.", "Encore une fois {cause}, et {name} atteint {end}.")
            yield near(name=who.name, cause=quoted(cause.name), end=quoted(one.ends[end]))


def moved(rules: Rules, event: gauges.GaugeShifted, sight: AnySight) -> list[Part]:
    who, gauge = event.character, gauges.find(sight.before, event.gauge)
    if gauge is None:
        return []
    (move,) = event.moves(sight.before)
    before, after = (gauges.value(state.cast[who], gauge) for state in (sight.before, sight.after))
    defined = rules.gauges.get(gauge.key)
    causes = {cause.key: same(cause.name) for cause in defined.causes} if defined else {}
    told = shifted(who, gauge.name, move.requested, before, after, sight)
    if event.cause != "joker" and event.cause not in gauges.CAUSES:
        cause = causes.get(event.cause) or terms.unlisted(event.cause)
        told = replace(told, numbers=Text("{cause}: {moved}", "{cause} : {moved}")(cause=cause, moved=told.numbers))
    if defined and after != before and after in defined.ends:
        reaches = Text("reach[es|] {end}", "[atteint|atteignent] {end}")
        return [told, sight.clause(who, reaches, end=quoted(defined.ends[after]))]
    return [told]
