"""The groups that a line can name in place of one character: the party, and each lot."""

from collections.abc import Container, Iterable, Mapping, Sequence

from domain.model.names import compact
from domain.model.state import AnyCharacter, CharacterId
from domain.notation.verb import Verb

PARTY = "party"
_PARTY_WORDS = (PARTY, "groupe", "équipe", "tous")


def of(cast: Iterable[AnyCharacter]) -> dict[str, list[AnyCharacter]]:
    """By name. A lot is whoever bears its name and a number."""
    party: list[AnyCharacter] = []
    lots: dict[str, list[AnyCharacter]] = {}
    spelt: dict[str, str] = {}
    for character in sorted(cast, key=lambda c: (c.kind != "pc" or c.colour_rank, len(c.name), c.name)):
        lot, _, number = character.name.rpartition(" ")
        if character.kind == "pc":
            party.append(character)
        elif lot and number.isdigit() and compact(lot) != PARTY:
            lots.setdefault(spelt.setdefault(compact(lot), lot), []).append(character)
    return ({PARTY: party} if party else {}) | lots


def names(groups: Mapping[str, object]) -> list[tuple[str, str]]:
    """Each group's name, with each word that means it."""
    lots = {compact(name) for name in groups} - {PARTY}
    party = [(PARTY, word) for word in _PARTY_WORDS if PARTY in groups and compact(word) not in lots]
    return [*party, *((name, name) for name in groups if name != PARTY)]


def members(group: Sequence[AnyCharacter], verb: Verb, given: Container[str]) -> list[CharacterId]:
    """Those whom a verb is for. Unless it reveals, a lot that is partly hidden means its visible members."""
    assert verb.groups is not None
    meant = [character for character in group if verb.groups(character, given)] or group
    visible = [] if verb.reveals else [character for character in meant if not character.hidden]
    return [character.id for character in visible or meant]
