"""The buttons and notices that come with a Joker, talents, wounds and house rules."""

from collections.abc import Iterator

from domain.game import Shortcut
from domain.games.engine.joker import holds_joker
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import Someone
from domain.games.engine.wounds import cancellable
from domain.model.action import Command
from domain.model.state import AnyCharacter, AnyState
from domain.text import Text, joined, same

_JOKER = same("Joker")


def shortcuts(rules: Rules, state: AnyState, who: AnyCharacter) -> Iterator[Shortcut]:
    if rules.definition.joker and holds_joker(state, who) and state.stage.in_session:
        yield from _joker(rules, state, who)
    yield from _talents(state, who)
    if who.sheet.out or who.sheet.lost:
        yield Shortcut(Text("Heal", "Soigner"), Command("heal", {"who": who.id}))


def _joker(rules: Rules, state: AnyState, who: Someone) -> Iterator[Shortcut]:
    if not who.sheet.out:
        glory = Text("Joker: glory", "Joker : gloire")
        command, caution = Command("joker", {"who": who.id, "use": "glory"}), rules.glory_caution(who)
        foes = any(c.kind != "pc" and not (c.benched or c.sheet.out) for c in state.cast.values())
        aimed = foes and state.stage.fight is not None
        yield Shortcut(joined([glory, "…" * aimed], ""), command, caution, asks=aimed, menu=_JOKER)
        if aimed:
            yield Shortcut(Text("Joker, no target", "Joker sans cible"), command, caution, menu=_JOKER)
    defence = Command("joker", {"who": who.id, "use": "defence"})
    if cancellable(state, who):
        yield Shortcut(Text("Joker: defence", "Joker : défense"), defence, urgent=_last_chance(who), menu=_JOKER)
    else:
        yield Shortcut(Text("Joker: help", "Joker : aide"), defence, menu=_JOKER)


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


def _talents(state: AnyState, who: Someone) -> Iterator[Shortcut]:
    """Just after a wound, a talent asks whether it cancels or softens it."""
    for talent in who.sheet.talents:
        left = talent.left(state.stage.scenario)
        if left is None or left > 0:
            asks = bool(cancellable(state, who))
            uses = "" if left is None else f" ({left}/{talent.uses})"
            command = Command("talent", {"who": who.id, "talent": talent.name})
            yield Shortcut(same(f"✦ {talent.name}{uses}{'…' * asks}"), command, asks=asks)


def at_hand(who: AnyCharacter) -> Text:
    """What may grant Avantage."""
    return joined([who.sheet.job, who.sheet.hobby], " · ")


def actors(command: Command) -> tuple[str, ...]:
    """Shrugging off a wound takes no turn."""
    given = command.arguments
    reacts = given.get("use") == "defence" or "cancel" in given or "soften" in given
    return ("who",) if command.verb in ("test", "attack", "joker", "talent", "rescue") and not reacts else ()


def notices(rules: Rules, state: AnyState) -> Iterator[Text]:
    """The house rules that are not as the book has them: it has only the Joker on."""
    for rule in rules.house_rules:
        if (on := getattr(state.world, rule)) != (rule == "joker"):
            yield house_rule_told(rules, rule, on)


def house_rule_told(rules: Rules, rule: str, on: bool) -> Text:
    told = Text("House rule. {rule}: {switch}.", "Règle maison. {rule} : {switch}.")
    return told(rule=rules.house_rules[rule], switch=Text("on", "oui") if on else Text("off", "non"))
