"""The rules and verbs that all games share: sessions, scenes, notes, retiring and revealing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from domain import limits
from domain.model.definition import DefinedGauge
from domain.model.event import Event
from domain.model.state import AnyCharacter
from domain.notation.params import Choice, Day, Flag, Who, Words
from domain.notation.verb import SECRET, WHO, Turn, Verb, at_the_table
from domain.refusal import Refusal
from domain.story import (
    annotations,
    characters,
    ending,
    events,
    fights,
    free_rolls,
    gauges,
    lore,
    lore_verbs,
    players,
    ties,
    writings,
)
from domain.text import Text, same

_AnyTurn = Turn[Any, Any]
_ALL_SEEN = Text(
    "Players already see all of {name}. Name someone else.",
    "Les joueurs voient déjà tout de {name}. Nommez quelqu’un d’autre.",
)
_ALREADY_MET = Text("Players already know {name}.", "Les joueurs connaissent déjà {name}.").with_remedy(
    typed=Text(
        "To show the numbers too, add the word: sheet", "Pour montrer aussi ses valeurs, ajoutez le mot : fiche"
    ),
    on_screen=Text(
        "To show the numbers too, tick “The sheet too”.",
        "Pour montrer aussi ses valeurs, cochez «\u00a0La fiche aussi\u00a0».",
    ),
)


def _session(turn: _AnyTurn, title: str = "", date: str = "") -> Iterator[Event]:
    yield events.SessionStarted(title=title, date=date, secret=turn.secret, ends_fight=not turn.secret)
    if not turn.secret:  # Players would see their gauges move.
        yield from gauges.resets(turn.state, "session", "scene")


def _end_session(turn: _AnyTurn) -> Iterator[Event]:
    turn.require_session()
    is_known = turn.state.stage.for_players.in_session
    if turn.secret and is_known:
        raise Refusal(
            Text(
                "This can’t be secret, since players know this game session.",
                "Ceci ne peut être secret, car les joueurs connaissent cette séance.",
            ).with_remedy(
                typed=Text("Remove the word secret.", "Retirez le mot secret."),
                on_screen=Text("Untick “Secret”.", "Décochez «\u00a0Secret\u00a0»."),
            )
        )
    turn.secret = not is_known
    yield events.SessionEnded(ends_fight=is_known)


def _scenario(turn: _AnyTurn, title: str) -> Iterator[Event]:
    yield events.ScenarioStarted(title=title)
    yield from gauges.resets(turn.state, "scenario", "scene")


def _scene(turn: _AnyTurn, title: str) -> Iterator[Event]:
    yield events.SceneStarted(title=title)
    yield from gauges.resets(turn.state, "scene")


def _note(turn: _AnyTurn, to: str | None = None) -> Iterator[Event]:
    if not turn.note:
        raise Refusal(
            Text("The note is empty.", "La note est vide.").with_remedy(
                typed=Text("Write: note -- your text", "Écrivez : note -- votre texte"),
                on_screen=Text("Write its text, then record it.", "Écrivez son texte, puis enregistrez-la."),
            )
        )
    if to is None:
        yield events.NoteWritten()
    else:
        turn.secret = True
        # Without a past, the whisper is being judged again, or is a player's own note: its reader was checked before.
        reader = players.called(turn.state, to, turn.past) if turn.past else players.spelt(turn.state, to) or to
        yield events.NoteWhispered(reader=reader)


def _retire(
    turn: _AnyTurn, who: tuple[AnyCharacter, ...], fate: Literal["retired", "dead"] = "retired"
) -> Iterator[Event]:
    for character in _all_seen_or_all_hidden(who):
        if character.kind == "item":  # Even if nobody holds it: a correction may put it in someone's hands.
            yield lore.ItemMoved(item=character.id, holder=None)
        yield events.CharacterRetired(character=character.id, fate=fate)


def _come_back(turn: _AnyTurn, who: AnyCharacter, npc: bool = False) -> Iterator[Event]:
    if who.fate is None:
        raise Refusal(Text("{name} has not left the story.", "{name} n’a pas quitté l’histoire.")(name=who.name))
    characters.check_free(turn.state.without(who.id), who.name)
    yield events.CharacterReturned(character=who.id, as_npc=npc)


def _bench(turn: _AnyTurn, who: tuple[AnyCharacter, ...]) -> Iterator[Event]:
    return _move(turn, who, Text("{name} was already on the bench.", "{name} était déjà hors scène."), benched=True)


def _enter(turn: _AnyTurn, who: tuple[AnyCharacter, ...]) -> Iterator[Event]:
    return _move(turn, who, Text("{name} was already at the table.", "{name} était déjà à la table."), benched=False)


def _move(turn: _AnyTurn, who: tuple[AnyCharacter, ...], already: Text, *, benched: bool) -> Iterator[Event]:
    """Warns rather than refuses, so that a prepared encounter plays wherever its foes are."""
    for character in _all_seen_or_all_hidden(who):
        if character.benched == benched:
            turn.warnings.append(already(name=character.name))
        yield events.CharacterBenched(character=character.id, benched=benched)


def _all_seen_or_all_hidden(who: tuple[AnyCharacter, ...]) -> Iterable[AnyCharacter]:
    if len({character.hidden for character in who}) > 1:
        raise Refusal(
            Text(
                "Players would learn of a hidden character. Take the hidden ones on their own.",
                "Les joueurs découvriraient un personnage caché. Occupez-vous à part des personnages cachés.",
            )
        )
    return {character.id: character for character in who}.values()


def _reveal(turn: _AnyTurn, who: AnyCharacter, sheet: bool = False) -> Iterator[Event]:
    """Of someone whom players know only by name, it shows the description and the picture."""
    numbers_known = who.kind == "pc" or who.sheet_revealed or who.is_lore
    shows_more = who.hidden or (sheet and not numbers_known)
    if not shows_more and not (turn.past and writings.waiting(turn.past, who.id)):
        raise Refusal((_ALL_SEEN if numbers_known else _ALREADY_MET)(name=who.name))
    yield events.CharacterRevealed(character=who.id, sheet=sheet and not numbers_known)


def _title(*, required: bool) -> Words:
    return Words("title", Text("title", "titre"), positional=True, required=required, longest=limits.TITLE)


_FATES = {"retired": Text("Leaves", "Départ"), "dead": Text("Dies", "Mort")}
_SEVERAL = Who("who", Text("who", "qui"), positional=True, required=True, many=True)

TO = Words("to", Text("to", "pour"), label=Text("Whisper to", "En aparté à"), aliases=("à",))
NOTE = Verb(
    word=same("note"),
    help=Text(
        "Write a note, or whisper it to one player.", "Écrire une note pour tous, ou un aparté pour un seul joueur."
    ),
    category="note",
    rule=_note,
    params=(SECRET, TO),
    for_players=True,
)
REVEAL = Verb(
    word=Text("reveal", "révéler"),
    aliases=("révèle", "révélation"),
    help=Text(
        "Show players someone hidden, with their description, or a sheet. With a number: a secret action, or held words.",
        "Montrer aux joueurs un personnage caché et sa description, ou une fiche. Avec un numéro : une action secrète, "
        "ou un texte retenu.",
    ),
    category="cast",
    rule=_reveal,
    params=(WHO, Flag("sheet", Text("sheet", "fiche"), label=Text("The sheet too", "La fiche aussi"))),
    reveals=True,
    reaches=("lore",),
    groups=lambda character, given: character.hidden or ("sheet" in given and not character.sheet_revealed),
)

_VERBS = (
    Verb(
        word=Text("session", "séance"),
        aliases=("new session", "nouvelle séance", "nouvelle session", "début de séance", "début séance"),
        help=Text("Start a game session; it ends the last.", "Commencer une séance ; elle clôt la précédente."),
        category="story",
        rule=_session,
        params=(_title(required=False), Day("date", same("date")), SECRET),
    ),
    Verb(
        word=Text("end session", "fin séance"),
        aliases=("fin de séance", "fin de la séance", "fin session", "fin de session"),
        help=Text("End the game session, and write a backup.", "Clore la séance et écrire une sauvegarde."),
        category="story",
        rule=_end_session,
        params=(SECRET,),
    ),
    Verb(
        word=Text("scenario", "scénario"),
        aliases=("nouveau scénario",),
        help=Text("Start a scenario.", "Commencer un scénario."),
        category="story",
        rule=_scenario,
        params=(_title(required=True),),
    ),
    Verb(
        word=Text("scene", "scène"),
        aliases=("nouvelle scène",),
        help=Text("Start a scene.", "Commencer une scène."),
        category="story",
        rule=_scene,
        params=(_title(required=True),),
    ),
    *fights.VERBS,
    free_rolls.ROLL,
    NOTE,
    Verb(
        word=Text("retire", "retirer"),
        aliases=("retraite", "retrait"),
        help=Text("Take characters out of the story.", "Faire sortir des personnages de l’histoire."),
        category="cast",
        rule=_retire,
        params=(
            _SEVERAL,
            Choice(
                "fate",
                Text("fate", "sort"),
                _FATES,
                synonyms={"morte": "dead"},
                aliases=("destin",),
                unsaid=_FATES["retired"],
            ),
        ),
        groups=at_the_table,
        reaches=("lore",),
    ),
    Verb(
        word=Text("return", "revenir"),
        aliases=("retour", "revient"),
        help=Text(
            "Bring back someone who has left, with the sheet that they had.",
            "Faire revenir quelqu’un qui est parti, avec la fiche qu’il avait.",
        ),
        category="cast",
        rule=_come_back,
        params=(WHO, Flag("npc", Text("npc", "pnj"), label=Text("As an NPC", "En PNJ"))),
        reaches=("departed",),
    ),
    Verb(
        word=Text("bench", "banc"),
        aliases=("hors scène", "sur le banc"),
        label=Text("Bench", "Mettre hors scène"),
        help=Text(
            "Take characters off the table, with their sheets as they are.",
            "Écarter des personnages de la table, avec leur fiche telle quelle.",
        ),
        category="cast",
        rule=_bench,
        params=(_SEVERAL,),
        groups=at_the_table,
    ),
    Verb(
        word=Text("enter", "entrer"),
        aliases=("entrée", "entre", "faire entrer"),
        label=Text("Back from the bench", "Faire entrer en scène"),
        help=Text("Bring characters back from the bench.", "Faire revenir des personnages mis hors scène."),
        category="cast",
        rule=_enter,
        params=(_SEVERAL,),
        groups=lambda character, given: character.benched,
    ),
    REVEAL,
)


def shared_verbs(
    figures: Mapping[str, Text],
    defined: Sequence[DefinedGauge] = (),
    *,
    has_fights: bool = True,
    lure: ties.Lure = ties.TEMPTATION,
) -> tuple[Verb, ...]:
    """The verbs that every game has.

    It is given the figures of the game's sheets, so that no added gauge takes their names, and the gauges whose
    causes `shift` takes.
    """
    every = (
        *_VERBS,
        players.RENAME,
        *ending.VERBS,
        *annotations.VERBS,
        *(lore_verbs.VERBS if has_fights else lore_verbs.WITHOUT_ARMOUR),
        *ties.verbs(lure),
        *gauges.verbs(figures, defined),
    )
    return tuple(verb for verb in every if has_fights or not (verb in fights.VERBS or verb.variant == "fight"))
