"""The verbs that make and change lore, or write in anyone's dossier, and their rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain import limits
from domain.model.event import Event
from domain.model.state import LORE_KINDS, AnyCharacter, LoreKind
from domain.notation.params import Choice, Number, Who, Words
from domain.notation.verb import HIDDEN, SECRET, WHO, Turn, Verb
from domain.refusal import Refusal
from domain.story import characters
from domain.story.lore import (
    KINDS,
    ClockSet,
    ClockTicked,
    Described,
    Displayed,
    ItemMoved,
    ItemRevised,
    KindChanged,
    LoreWritten,
    Pictured,
    ThreadResolved,
)
from domain.text import Text

AnyTurn = Turn[Any, Any]
_ONLY_ITEMS = Text("Only an item has armour. Leave it out.", "Seul un objet a une armure. Retirez-la.")
_NOT_LORE = Text(
    "{name} has traits, and so is not lore. Name some lore.",
    "{name} a des traits, et n’est donc pas un élément d’univers. Nommez-en un.",
)
_STILL_HELD = Text(
    "Someone holds {name}, and only an item can be held. Drop it first.",
    "Quelqu’un détient {name}, et seul un objet peut être détenu. Lâchez-le d’abord.",
)


def _write(
    turn: AnyTurn, name: str, kind: LoreKind, armour: int = 0, clock: int = 0, hidden: bool = False
) -> Iterator[Event]:
    characters.check_free(turn.state, name)
    if armour and kind != "item":
        raise Refusal(_ONLY_ITEMS)
    if clock and kind != "thread":
        raise Refusal(Text("Only a thread has a clock. Leave it out.", "Seule une intrigue a une horloge. Retirez-la."))
    made = f"{turn.origin}.1"
    yield LoreWritten(character=made, name=name, kind=kind, hidden=hidden, armour=armour)
    if clock:
        yield ClockSet(thread=made, segments=clock)


def describe(turn: AnyTurn, who: AnyCharacter) -> Iterator[Event]:
    yield Described(character=who.id, for_gm=turn.asked_secret)


def picture(turn: AnyTurn, who: AnyCharacter, picture: str) -> Iterator[Event]:
    yield Pictured(character=who.id, picture=picture)


def _display(turn: AnyTurn, who: AnyCharacter) -> Iterator[Event]:
    if who.hidden and who.fate:
        raise Refusal(
            Text(
                "{name} left the story unseen. Bring them back first.",
                "{name} a quitté l’histoire sans paraître. Il faut d’abord son retour.",
            )(name=who.name)
        )
    yield Displayed(character=who.id)


def _revise(
    turn: AnyTurn,
    who: AnyCharacter,
    name: str | None = None,
    alias: tuple[str, ...] = (),
    kind: LoreKind | None = None,
    armour: int | None = None,
) -> Iterator[Event]:
    if not who.is_lore:
        raise Refusal(_NOT_LORE(name=who.name))
    if armour is not None and (kind or who.kind) != "item":
        raise Refusal(_ONLY_ITEMS)
    changes = characters.rename(turn.state, who, name, alias)
    if kind and kind != who.kind:
        if who.sheet.holder:
            raise Refusal(_STILL_HELD(name=who.name))
        changes.append(KindChanged(character=who.id, kind=kind))
    if not changes and armour is None:
        raise Refusal(characters.NOTHING_TO_CHANGE)
    # A hidden holder's armour is as secret as they are.
    holder = turn.state.cast.get(who.sheet.holder or "")
    turn.secret |= not changes and holder is not None and holder.hidden
    yield from changes
    if armour is not None:
        yield ItemRevised(item=who.id, armour=armour)


def _give(turn: AnyTurn, item: AnyCharacter, who: AnyCharacter) -> Iterator[Event]:
    _require(item, "item")
    if who.id == item.id or who.kind in ("item", "thread"):
        raise Refusal(
            Text(
                "{name} can’t hold an item. Name someone, a place or a faction.",
                "{name} ne peut détenir un objet. Nommez quelqu’un, un lieu ou une faction.",
            )(name=who.name)
        )
    if who.hidden:
        _out_of_sight(turn, item)
    yield ItemMoved(item=item.id, holder=who.id)


def _drop(turn: AnyTurn, item: AnyCharacter) -> Iterator[Event]:
    _require(item, "item")
    if item.sheet.holder is None:
        raise Refusal(Text("Nobody holds {name}.", "Personne ne détient {name}.")(name=item.name))
    _out_of_sight(turn, item)
    yield ItemMoved(item=item.id, holder=None)


def _out_of_sight(turn: AnyTurn, item: AnyCharacter) -> None:
    """To players, a hidden holder is no holder: they see the item leave someone whom they know, or nothing at all."""
    holder = turn.state.cast.get(item.sheet.holder or "")
    turn.secret = item.hidden or holder is None or holder.hidden
    if not turn.secret:
        turn.involves = (item.id,)


def _resolve(turn: AnyTurn, thread: AnyCharacter) -> Iterator[Event]:
    _require_open(thread)
    yield ThreadResolved(thread=thread.id)


def _set_clock(turn: AnyTurn, thread: AnyCharacter, segments: int) -> Iterator[Event]:
    _require_open(thread)
    if not segments:
        _require_clock(thread)
    yield ClockSet(thread=thread.id, segments=segments)


def _tick(turn: AnyTurn, thread: AnyCharacter, change: int = 1) -> Iterator[Event]:
    _require_open(thread)
    _require_clock(thread)
    if not change:
        raise Refusal(Text("0 moves nothing. Give +1, or -1.", "0 ne change rien. Donnez +1, ou -1."))
    yield ClockTicked(thread=thread.id, requested=change)


def _require_clock(thread: AnyCharacter) -> None:
    if thread.sheet.clock is None:
        raise Refusal(
            Text(
                "{name} has no clock. Give it one first.",
                "L’intrigue {name} n’a pas d’horloge. Donnez-lui-en une d’abord.",
            )(name=thread.name)
        )


def _require_open(thread: AnyCharacter) -> None:
    _require(thread, "thread")
    if thread.sheet.resolved:
        raise Refusal(Text("{name} is already resolved.", "L’intrigue {name} est déjà résolue.")(name=thread.name))


def _require(subject: AnyCharacter, kind: LoreKind) -> None:
    if subject.kind != kind:
        raise Refusal(
            Text(
                "{name} is not of the kind “{kind}”. Name some lore that is.",
                "Il faut ici un élément du genre « {kind} », ce qui n’est pas le cas de {name}.",
            )(name=subject.name, kind=KINDS[kind])
        )


_KIND = Choice("kind", Text("kind", "genre"), KINDS, aliases=("type",), synonyms={"personne": "person"})
_ARMOUR = Number("armour", Text("armour", "armure"), aliases=("armor",))
_ANYONE = replace(WHO, kinds=("pc", "npc", "vehicle", *LORE_KINDS))
_ITEM = Who("item", Text("item", "objet"), positional=True, required=True, kinds=("item",))
_THREAD = Who("thread", Text("thread", "intrigue"), positional=True, required=True, kinds=("thread",))

_SET_CLOCK = Verb(
    word=Text("clock", "horloge"),
    label=Text("Set a clock", "Régler une horloge"),
    help=Text(
        "Give a thread a clock of so many segments. 0 takes it away.",
        "Donner à une intrigue une horloge de tant de segments. 0 la retire.",
    ),
    category="lore",
    rule=_set_clock,
    params=(
        _THREAD,
        Number("segments", Text("segments", "segments"), positional=True, required=True, high=limits.CLOCK),
    ),
    reaches=("lore",),
)
TICK = Verb(
    word=Text("tick", "cocher"),
    aliases=("coche",),
    label=Text("Tick a clock", "Avancer une horloge"),
    help=Text(
        "Fill a segment of a thread’s clock, or several. A negative number empties some.",
        "Cocher un segment de l’horloge d’une intrigue, ou plusieurs. Un nombre négatif en efface.",
    ),
    category="lore",
    rule=_tick,
    params=(
        _THREAD,
        Number(
            "change",
            Text("change", "variation"),
            positional=True,
            low=-limits.CLOCK,
            high=limits.CLOCK,
            unsaid=Text("+1", "+1"),
        ),
    ),
    reaches=("lore",),
)
REVISE = Verb(
    word=Text("sheet", "fiche"),
    variant="lore",
    label=Text("Change lore", "Modifier un élément d’univers"),
    help=Text(
        "Change the name or the kind of some lore, or an item’s armour.",
        "Changer le nom ou le genre d’un élément d’univers, ou l’armure d’un objet.",
    ),
    category="lore",
    rule=_revise,
    params=(replace(WHO, kinds=LORE_KINDS), characters.NEW_NAME, characters.ALIAS, _KIND, _ARMOUR),
    reaches=("lore",),
)
DISPLAY = Verb(
    word=Text("display", "montrer"),
    aliases=("montre", "afficher", "affiche"),
    label=Text("Put on the screen", "Montrer à l’écran"),
    help=Text(
        "Put someone or something on the table’s screen and the phones, with its picture. This reveals it.",
        "Montrer quelqu’un ou quelque chose sur l’écran de la table et les téléphones, avec son image. Cela le révèle.",
    ),
    category="lore",
    rule=_display,
    params=(_ANYONE,),
    reveals=True,
    reaches=("lore", "departed"),
)
VERBS = (
    Verb(
        word=Text("lore", "élément"),
        aliases=("univers",),
        label=Text("New lore", "Nouvel élément d’univers"),
        help=Text(
            "Something to remember that needs no traits. The words are its description.",
            "Quelque chose à retenir, qui n’a pas besoin de traits. Le texte est sa description.",
        ),
        category="lore",
        rule=_write,
        params=(
            characters.NAME,
            replace(_KIND, required=True),
            _ARMOUR,
            Number("clock", Text("clock", "horloge"), high=limits.CLOCK),
            HIDDEN,
        ),
        long_note=True,
    ),
    Verb(
        word=Text("describe", "décrire"),
        aliases=("description", "décris"),
        help=Text(
            "Replace a description, or empty it; with secret, the GM’s own text.",
            "Remplacer une description, ou la vider ; avec secret, le texte réservé au MJ.",
        ),
        category="lore",
        rule=describe,
        params=(_ANYONE, SECRET),
        reaches=("lore", "departed"),
        long_note=True,
    ),
    Verb(
        word=Text("picture", "image"),
        help=Text("Show a stored picture in a dossier.", "Montrer une image enregistrée dans un dossier."),
        category="lore",
        rule=picture,
        params=(_ANYONE, Words("picture", Text("picture", "image"), required=True)),
        reaches=("lore", "departed"),
    ),
    Verb(
        word=Text("give", "donner"),
        aliases=("donne",),
        help=Text(
            "Say who holds an item. Its armour counts for them.",
            "Dire qui détient un objet. Son armure compte pour lui.",
        ),
        category="lore",
        rule=_give,
        params=(_ITEM, replace(WHO, kinds=("pc", "npc", "vehicle", "person", "place", "faction"))),
        reaches=("lore",),
    ),
    Verb(
        word=Text("drop", "lâcher"),
        aliases=("lâche", "poser", "déposer"),
        help=Text("Nobody holds this item any more.", "Plus personne ne détient cet objet."),
        category="lore",
        rule=_drop,
        params=(_ITEM,),
        reaches=("lore",),
    ),
    Verb(
        word=Text("resolve", "résoudre"),
        aliases=("clore",),
        help=Text("Close a thread.", "Clore une intrigue."),
        category="lore",
        rule=_resolve,
        params=(_THREAD,),
        reaches=("lore",),
    ),
    _SET_CLOCK,
    TICK,
    DISPLAY,
    REVISE,
)
_HELP_WITHOUT_ARMOUR = {
    REVISE.key: Text("Change the name or the kind of some lore.", "Changer le nom ou le genre d’un élément d’univers."),
    "give": Text("Say who holds an item.", "Dire qui détient un objet."),
}
WITHOUT_ARMOUR = tuple(
    replace(
        verb,
        params=tuple(param for param in verb.params if param is not _ARMOUR),
        help=_HELP_WITHOUT_ARMOUR.get(verb.key, verb.help),
    )
    for verb in VERBS
)
"""For a game that has no fights."""
