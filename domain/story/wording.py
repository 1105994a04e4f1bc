"""The sentences for the events that all games share."""

import re
from typing import Any

from domain.model.action import ActionTaken
from domain.model.event import Introduced
from domain.model.mentions import as_read
from domain.model.wording import AnySight, Wording
from domain.story import annotations, ending, events, gauges, lore
from domain.text import NOTHING, Text, joined, quoted, signed

SHARED = Wording()
GAME_SESSION = Text("Game session {n}", "Séance {n}")
BEFORE_SESSIONS = Text("Before the first game session", "Avant la première séance")
_FIGHT_ENDS = {
    None: Text("The fight ends.", "Le combat prend fin."),
    "won": Text("The party wins the fight.", "Le groupe l’emporte."),
    "lost": Text("The party is beaten.", "Le groupe est vaincu."),
    "fled": Text("The party flees.", "Le groupe prend la fuite."),
    "parley": Text("The fight ends in a parley.", "Le combat cesse : on parlemente."),
}
_TWO_STOPS = re.compile(r"[.?!…]\s?[”»]?\.$")


def _titled(what: Text, title: str) -> Text:
    if not title:
        return joined([what, "."], "")
    return _one_stop(Text("{what}: {title}.", "{what} : {title}.")(what=what, title=quoted(as_read(title))))


def _one_stop(sentence: Text) -> Text:
    """Drops the full stop after a name or a title that has its own, such as a question."""
    return Text(*(words[:-1] if _TWO_STOPS.search(words) else words for words in sentence))


def introduced(event: Introduced[Any], numbers: Text, sight: AnySight) -> Text:
    """The sentence for anyone's entrance. Those of a lot share the first one's."""
    if not event.character.endswith(".1"):
        told = Text("So does {name}.", "{name} aussi.")
    elif event.kind == "pc":
        told = Text("{name} joins the party{numbers}.", "{name} rejoint le groupe{numbers}.")
    elif event.hidden:
        told = Text("{name} waits unseen{numbers}.", "{name} attend dans l’ombre{numbers}.")
    else:
        told = Text("{name} enters the story{numbers}.", "{name} entre en scène{numbers}.")
    return told(name=sight.name(event.character), numbers=numbers if sight.knows(event.character) else NOTHING)


def shifted(name: str, gauge: str, cause: Text, requested: int, before: int, after: int) -> Text:
    """The sentence for any gauge's move."""
    if before == after:
        template = Text(
            "{name}: {cause}, {gauge} {by} (stays at {after}).", "{name} : {cause}, {gauge} {by} (reste à {after})."
        )
    else:
        template = Text(
            "{name}: {cause}, {gauge} {by} ({before} → {after}).",
            "{name} : {cause}, {gauge} {by} ({before} → {after}).",
        )
    cause = Text(cause.en[0].lower() + cause.en[1:], cause.fr[0].lower() + cause.fr[1:])
    return template(name=name, gauge=gauge, cause=cause, by=signed(requested), before=before, after=after)


@SHARED.of(ActionTaken, players=True)
def _(event: ActionTaken, sight: AnySight) -> Text:
    if sight.before is sight.after:
        more = Text("More is known of {name}.", "On en sait plus sur {name}.")
        about = event.involves if event.shows and event.command.verb == "reveal" else ()
        return joined([_one_stop(more(name=sight.name(who))) for who in about], " ")
    appears = Text("{name} comes into view.", "{name} se dévoile.")
    return joined([appears(name=sight.name(who)) for who in event.involves if sight.before.cast[who].hidden], " ")


@SHARED.of(events.SessionStarted, players=True)
def _(event: events.SessionStarted, sight: AnySight) -> Text:
    return _titled(Text("Game session {n} begins", "La séance {n} commence")(n=sight.after.stage.session), event.title)


@SHARED.of(events.SessionEnded, players=True)
def _(event: events.SessionEnded, sight: AnySight) -> Text:
    stage = sight.before.stage
    ending = stage.for_players if stage.for_players.in_session else stage
    return Text("Game session {n} ends.", "La séance {n} s’achève.")(n=ending.session)


@SHARED.of(events.ScenarioStarted, players=True)
def _(event: events.ScenarioStarted, sight: AnySight) -> Text:
    return _titled(Text("New scenario", "Nouveau scénario"), event.title)


@SHARED.of(events.SceneStarted, players=True)
def _(event: events.SceneStarted, sight: AnySight) -> Text:
    return _titled(Text("Scene", "Scène"), event.title)


@SHARED.of(events.FightStarted, players=True)
def _(event: events.FightStarted, sight: AnySight) -> Text:
    return _titled(Text("A fight begins", "Un combat s’engage"), event.title)


@SHARED.of(events.RoundStarted, players=True)
def _(event: events.RoundStarted, sight: AnySight) -> Text:
    fight = sight.after.stage.fight
    assert fight is not None
    return Text("Round {n}.", "Tour {n}.")(n=fight.round)


@SHARED.of(events.FightEnded, players=True)
def _(event: events.FightEnded, sight: AnySight) -> Text:
    return _FIGHT_ENDS[event.result]


@SHARED.of(ending.EpilogueWritten, players=True)
def _(event: ending.EpilogueWritten, sight: AnySight) -> Text:
    return _one_stop(Text("Epilogue: {name}.", "Épilogue : {name}.")(name=sight.name(event.character)))


@SHARED.of(ending.CampaignEnded, players=True)
def _(event: ending.CampaignEnded, sight: AnySight) -> Text:
    return Text("The End.", "Fin.")


@SHARED.of(events.NoteWritten, players=True)
def _(event: events.NoteWritten, sight: AnySight) -> Text:
    return Text("{name} says", "{name} dit")(name=event.speaker) if event.speaker else NOTHING


@SHARED.of(events.NoteWhispered, players=True)
def _(event: events.NoteWhispered, sight: AnySight) -> Text:
    return Text("For {name} alone", "Pour {name} seulement")(name=event.reader)


@SHARED.of(events.RollLogged, players=True)
def _(event: events.RollLogged, sight: AnySight) -> Text:
    rolls = Text("{name} rolls {formula}: {total}.", "{name} lance {formula} : {total}.")
    return rolls(
        name=event.speaker or Text("Someone", "Quelqu’un"),
        formula=event.formula or Text("dice", "les dés"),
        total=event.total,
    )


@SHARED.of(events.CharacterRenamed, players=True)
def _(event: events.CharacterRenamed, sight: AnySight) -> Text:
    if not sight.has_met(sight.before.cast[event.character]):  # A secret that is revealed: the old name still is one.
        return Text("{name} has had another name.", "{name} a porté un autre nom.")(name=sight.name(event.character))
    renamed = Text("{old} is now called {new}.", "{old} s’appelle désormais {new}.")
    return _one_stop(renamed(old=sight.before.cast[event.character].name, new=event.name))


@SHARED.of(events.CharacterRetired, players=True)
def _(event: events.CharacterRetired, sight: AnySight) -> Text:
    if event.fate == "dead" and sight.character(event.character).kind in ("pc", "npc", "person"):
        return Text("{name} dies.", "{name} meurt.")(name=sight.name(event.character))
    if event.fate == "dead":
        return Text("{name} is no more.", "{name} n’est plus.")(name=sight.name(event.character))
    return Text("{name} leaves the story.", "{name} quitte l’histoire.")(name=sight.name(event.character))


@SHARED.of(events.CharacterRevealed, players=True)
def _(event: events.CharacterRevealed, sight: AnySight) -> Text:
    shown = Text("The sheet of {name} is shown to all.", "La fiche de {name} est montrée à tous.")
    return shown(name=sight.name(event.character)) if event.sheet else NOTHING


@SHARED.of(events.ActionRevealed, players=True)
def _(event: events.ActionRevealed, sight: AnySight) -> Text:
    return Text("A secret comes out.", "Un secret est révélé.")


@SHARED.of(gauges.GaugeDefined, players=True)
def _(event: gauges.GaugeDefined, sight: AnySight) -> Text:
    gauge = event.gauge
    return Text(
        "Every PC gains the gauge {name}, from {low} to {high}, starting at {start}.",
        "Chaque PJ reçoit la jauge {name}, de {low} à {high}, en partant de {start}.",
    )(name=gauge.name, low=gauge.low, high=gauge.high, start=gauge.start)


@SHARED.of(gauges.GaugeRolled, players=True)
def _(event: gauges.GaugeRolled, sight: AnySight) -> Text:
    return Text("{name} draws a {n}.", "{name} tire un {n}.")(name=sight.name(event.character), n=event.total)


def _gauge_moved(event: gauges.GaugeShifted | gauges.GaugeReset, sight: AnySight) -> Text:
    told = []
    for who, key, requested, cause in event.moves(sight.before):
        gauge = gauges.find(sight.before, key)
        assert gauge is not None
        before, after = (gauges.value(state.cast[who], gauge) for state in (sight.before, sight.after))
        told.append(shifted(sight.name(who), gauge.name, gauges.CAUSES[cause], requested, before, after))
    return joined(told, " ")


SHARED.of(gauges.GaugeShifted, players=True)(_gauge_moved)
SHARED.of(gauges.GaugeReset, players=True)(_gauge_moved)


@SHARED.of(annotations.Starred, players=True)
def _(event: annotations.Starred, sight: AnySight) -> Text:
    if event.starred:
        return Text("A moment is starred as a highlight.", "Un moment est marqué comme temps fort.")
    return Text("A moment loses its star.", "Un moment perd son étoile.")


@SHARED.of(annotations.FightRevealed, players=True)
def _(event: annotations.FightRevealed, sight: AnySight) -> Text:
    return Text("The numbers of a past fight are shown to all.", "Les valeurs d’un combat passé sont montrées à tous.")


@SHARED.of(events.CharacterBenched, players=True)
def _(event: events.CharacterBenched, sight: AnySight) -> Text:
    if event.benched:
        return Text("{name} sits out.", "{name} reste sur le banc.")(name=sight.name(event.character))
    return Text("{name} is back in play.", "{name} revient en jeu.")(name=sight.name(event.character))


@SHARED.of(annotations.Explained, players=True)
def _(event: annotations.Explained, sight: AnySight) -> Text:
    return Text("The GM adds a few words to an action.", "Le MJ ajoute quelques mots à une action.")


@SHARED.of(events.CharacterReturned, players=True)
def _(event: events.CharacterReturned, sight: AnySight) -> Text:
    if event.as_npc and sight.before.cast[event.character].kind == "pc":
        return Text("{name} returns, no longer one of the party.", "{name} revient, mais plus dans le groupe.")(
            name=sight.name(event.character)
        )
    return Text("{name} returns.", "{name} revient.")(name=sight.name(event.character))


def _summarised(event: annotations.Summarised, sight: AnySight) -> Text:
    return Text("The GM tells a game session.", "Le MJ fait le récit d’une séance.")


SHARED.of(annotations.Summarised, players=True)(_summarised)
SHARED.of(annotations.SummarisedForGm, players=True)(_summarised)


@SHARED.of(lore.LoreWritten, players=True)
def _(event: lore.LoreWritten, sight: AnySight) -> Text:
    return _one_stop(
        Text("{kind}: {name}.", "{kind} : {name}.")(kind=lore.KINDS[event.kind], name=sight.name(event.character))
    )


@SHARED.of(lore.Described, players=True)
def _(event: lore.Described, sight: AnySight) -> Text:
    return _one_stop(Text("About {name}.", "{name} : description.")(name=sight.name(event.character)))


@SHARED.of(lore.Pictured, players=True)
def _(event: lore.Pictured, sight: AnySight) -> Text:
    return Text("{name} has a new picture.", "{name} a une nouvelle image.")(name=sight.name(event.character))


@SHARED.of(lore.ItemMoved, players=True)
def _(event: lore.ItemMoved, sight: AnySight) -> Text:
    item = sight.name(event.item)
    if event.holder and sight.has_met(sight.character(event.holder)):
        return _one_stop(
            Text("{name} now holds {item}.", "{name} détient désormais {item}.")(
                name=sight.name(event.holder), item=item
            )
        )
    former = sight.before.cast.get(sight.before.sheet(event.item).holder or "")
    if former and sight.has_met(former):
        return _one_stop(
            Text("{name} no longer holds {item}.", "{name} ne détient plus {item}.")(
                name=sight.name(former.id), item=item
            )
        )
    return NOTHING


@SHARED.of(lore.ItemRevised, players=True)
def _(event: lore.ItemRevised, sight: AnySight) -> Text:
    return Text("The armour of {name} is revised.", "{name} : armure revue.")(name=sight.name(event.item))


@SHARED.of(lore.ThreadResolved, players=True)
def _(event: lore.ThreadResolved, sight: AnySight) -> Text:
    return _one_stop(Text("Resolved: {name}.", "Intrigue résolue : {name}.")(name=sight.name(event.thread)))
