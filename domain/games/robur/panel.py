"""Robur's own buttons and warnings."""

from collections.abc import Iterator
from dataclasses import asdict

from domain.game import Panel, Shortcut
from domain.games.robur import terms
from domain.games.robur.events import Cause
from domain.games.robur.hubris import SHIFTS, holds_joker
from domain.games.robur.sheet import HUBRIS, HouseRules, RoburState, Someone
from domain.games.robur.wounds import cancellable
from domain.model.action import Command
from domain.text import NOTHING, Text, joined, same, signed

_UP, _DOWN, _JOKER = same("Hubris +"), same("Hubris −"), same("Joker")


def shortcuts(state: RoburState, who: Someone) -> Iterator[Shortcut]:
    sheet, me = who.sheet, {"who": who.id}
    if sheet.hubris is not None:
        yield from (_shift(who, cause) for cause in SHIFTS if cause in terms.DECLARED_CAUSES)
    if holds_joker(state, who) and state.stage.in_session:
        if not sheet.out:
            glory = Text("Joker: glory", "Joker : gloire")
            command, caution = Command("joker", me | {"use": "glory"}), _caution(who, SHIFTS["joker"])
            foes = any(c.kind != "pc" and not (c.benched or c.sheet.out) for c in state.cast.values())
            aimed = foes and state.stage.fight is not None
            yield Shortcut(joined([glory, "…" * aimed], ""), command, caution, asks=aimed, menu=_JOKER)
            if aimed:
                yield Shortcut(Text("Joker, no target", "Joker sans cible"), command, caution, menu=_JOKER)
        defence = Command("joker", me | {"use": "defence"})
        if cancellable(state, who):
            yield Shortcut(Text("Joker: defence", "Joker : défense"), defence, urgent=_last_chance(who), menu=_JOKER)
        else:
            yield Shortcut(Text("Joker: help", "Joker : aide"), defence, menu=_JOKER)
    yield from _talents(state, who)
    if sheet.nemesis:
        for helper in state.party:
            if helper.sheet.humble:
                label = Text("Rescued by {name}", "Sauvetage par {name}")(name=helper.name)
                yield Shortcut(label, Command("rescue", {"who": helper.id, "target": who.id}), pressing=True)
        leaves = Text("leaves the party", "quitte le groupe")
        yield Shortcut(Text("Succession", "Succession"), Command("succession", me), leaves, pressing=True)
    if sheet.out or sheet.lost:
        yield Shortcut(Text("Heal", "Soigner"), Command("heal", me))


def applause(who: Someone) -> Shortcut | None:
    return None if who.sheet.hubris is None else _shift(who, "applause")


def _shift(who: Someone, cause: Cause) -> Shortcut:
    label = joined([signed(SHIFTS[cause]), terms.DECLARED_CAUSES[cause]], " ")
    command = Command("hubris", {"who": who.id, "cause": cause})
    return Shortcut(label, command, _caution(who, SHIFTS[cause]), menu=_UP if SHIFTS[cause] > 0 else _DOWN)


def _last_chance(who: Someone) -> Text:
    if who.sheet.out and not who.sheet.spared().out:
        return Text(
            "{name} has fallen, but a Joker can save them: spend it before the next roll.",
            "{name} est à terre, mais un Joker peut encore l’en tirer : dépensez-le avant le prochain jet.",
        )(name=who.name)
    return Text(
        "A Joker can cancel {name}’s wound, until the next roll.",
        "Un Joker peut annuler la blessure que {name} vient de subir, jusqu’au prochain jet.",
    )(name=who.name)


def _talents(state: RoburState, who: Someone) -> Iterator[Shortcut]:
    """Just after a wound, a talent asks whether it cancels or softens it."""
    for talent in who.sheet.talents:
        left = talent.left(state.stage.scenario)
        if left is None or left > 0:
            asks = bool(cancellable(state, who))
            uses = "" if left is None else f" ({left}/{talent.uses})"
            command = Command("talent", {"who": who.id, "talent": talent.name})
            yield Shortcut(same(f"✦ {talent.name}{uses}{'…' * asks}"), command, asks=asks)


def at_hand(who: Someone) -> Text:
    """What may grant Avantage."""
    return joined([who.sheet.job, who.sheet.hobby], " · ")


def actors(command: Command) -> tuple[str, ...]:
    """Shrugging off a wound takes no turn."""
    given = command.arguments
    reacts = given.get("use") == "defence" or "cancel" in given or "soften" in given
    return ("who",) if command.verb in ("test", "attack", "joker", "talent", "rescue") and not reacts else ()


def _caution(who: Someone, shift: int) -> Text:
    reaches = who.sheet.hubris is not None and who.sheet.hubris < HUBRIS.high <= who.sheet.hubris + shift
    return Text("→ Hubris 8", "→ Hubris 8") if reaches else NOTHING


def warnings(state: RoburState, who: Someone) -> Iterator[Text]:
    hubris = who.sheet.hubris
    if hubris is None:
        return
    has_joker = holds_joker(state, who) if state.stage.in_session else state.world.joker  # Each game session gives one.
    if who.sheet.nemesis:
        yield Text("{name} is a living Némésis.", "{name} est une Némésis vivante.")(name=who.name)
    elif hubris + SHIFTS["joker"] >= HUBRIS.high and has_joker:
        yield Text("{name} is one glorious Joker from 8.", "Encore un Joker glorieux, et {name} atteint 8 en Hubris.")(
            name=who.name
        )
    elif hubris + SHIFTS["applause"] >= HUBRIS.high:
        yield Text("{name} is one round of applause from 8.", "Encore une ovation, et {name} atteint 8 en Hubris.")(
            name=who.name
        )
    else:
        return
    if humble := [pc.name for pc in state.party if pc.sheet.humble]:
        alone = Text("{helpers} could rescue {name}.", "{helpers} peut ramener {name}.")
        several = Text("{helpers} could rescue {name}.", "{helpers} peuvent ramener {name}.")
        yield (alone if len(humble) == 1 else several)(helpers=joined(humble), name=who.name)
    else:
        yield Text(
            "No PC is Humble at present, so nobody could rescue {name}.",
            "Aucun PJ n’est Humble pour l’instant : personne pour ramener {name}.",
        )(name=who.name)


def notices(state: RoburState) -> Iterator[Text]:
    book = asdict(HouseRules())
    for rule, on in asdict(state.world).items():
        if on != book[rule]:
            yield house_rule_told(rule, on)


def house_rule_told(rule: str, on: bool) -> Text:
    told = Text("House rule. {rule}: {switch}.", "Règle maison. {rule} : {switch}.")
    return told(rule=terms.HOUSE_RULES[rule], switch=Text("on", "oui") if on else Text("off", "non"))


PANEL = Panel(
    actors=actors,
    applause=applause,
    at_hand=at_hand,
    shortcuts=shortcuts,
    warnings=warnings,
    notices=notices,
    favourites=("test", "attack", "note", "npc"),
)
