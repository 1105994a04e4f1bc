"""A Robur sheet as readers see it: the engine's, with Hubris and its two ends."""

from domain.games.engine import profile as engine
from domain.games.robur import terms
from domain.games.robur.rules import RULES
from domain.games.robur.sheet import HUBRIS, RoburState, Someone
from domain.model.sheet_view import Figure, Profile, Tag
from domain.text import same

_ENDS = {HUBRIS.high: (Tag("nemesis", terms.NEMESIS),), HUBRIS.low: (Tag("humble", terms.HUMBLE),)}


def profile(state: RoburState, character: Someone) -> Profile:
    figures, tags, details = engine.profile(RULES, state, character)
    if (hubris := character.sheet.hubris) is None:
        return Profile(figures, tags, details)
    gauge = Figure(HUBRIS.key, same(HUBRIS.name), hubris, HUBRIS.high, "gauge")
    return Profile((*figures, gauge), (*tags, *_ENDS.get(hubris, ())), details)
