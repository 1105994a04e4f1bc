"""The sentences for the events that all games share."""

from typing import Any

from domain.model.action import ActionTaken
from domain.model.clauses import Clause, Part, one_stop, together
from domain.model.event import Introduced
from domain.model.mentions import as_read
from domain.model.roster import PlayerRenamed
from domain.model.state import CharacterId
from domain.model.wording import AnySight, Told, Wording
from domain.story import annotations, ending, events, free_rolls, gauges, lore, offers, ties
from domain.text import NOTHING, Text, joined, quoted, same, signed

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


def _titled(what: Text, title: str) -> Text:
    if not title:
        return joined([what, "."], "")
    return one_stop(Text("{what}: {title}.", "{what} : {title}.")(what=what, title=quoted(as_read(title))))


def introduced(event: Introduced[Any], numbers: Text, sight: AnySight) -> Clause:
    """Anyone's entrance."""
    if event.kind == "pc":
        deed = Text("join[s|] the party", "[rejoint|rejoignent] le groupe")
    elif event.hidden:
        deed = Text("wait[s|] unseen", "attend[|ent] dans l’ombre")
    else:
        deed = Text("enter[s|] the story", "entre[|nt] en scène")
    return sight.clause(event.character, deed, numbers if sight.knows(event.character) else NOTHING)


def shifted(
    who: CharacterId, gauge: str, requested: int, before: int, after: int, sight: AnySight, deed: Text | None = None
) -> Clause:
    """Any gauge's move. `deed` is what caused it, where the rules say."""
    moved = Text("stays at {n}", "reste à {n}")(n=after) if before == after else same(f"{before} → {after}")
    if deed:
        return sight.clause(who, deed, joined([gauge, moved], " "))
    if requested < 0:
        deed = Text("lose[s|] {n} {gauge}", "perd[|ent] {n} en {gauge}")
    else:
        deed = Text("gain[s|] {n} {gauge}", "[prend|prennent] {n} en {gauge}")
    return sight.clause(who, deed, moved, n=abs(requested), gauge=gauge)


@SHARED.of(ActionTaken, players=True)
def _(event: ActionTaken, sight: AnySight) -> Told:
    if sight.before is sight.after:
        about = event.involves if event.shows and event.command.verb == "reveal" else ()
        more = Text("More is known of {names}.", "On en sait plus sur {names}.")
        return one_stop(more(names=together([sight.name(who) for who in about]))) if about else NOTHING
    appears = Text("come[s|] into view", "se dévoile[|nt]")
    return [sight.clause(who, appears) for who in event.involves if sight.before.cast[who].hidden]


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


@SHARED.of(PlayerRenamed, players=True)
def _(event: PlayerRenamed, sight: AnySight) -> Text:
    renamed = Text("At the table, {was} is now called {now}.", "À la table, {was} s’appelle désormais {now}.")
    return one_stop(renamed(was=event.was, now=event.now))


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
    return one_stop(Text("Epilogue: {name}.", "Épilogue : {name}.")(name=sight.name(event.character)))


@SHARED.of(ending.CampaignEnded, players=True)
def _(event: ending.CampaignEnded, sight: AnySight) -> Text:
    return Text("The End.", "Fin.")


@SHARED.of(events.NoteWritten, players=True)
def _(event: events.NoteWritten, sight: AnySight) -> Text:
    return Text("{name} says", "{name} dit")(name=event.speaker) if event.speaker else NOTHING


@SHARED.of(events.NoteWhispered, players=True)
def _(event: events.NoteWhispered, sight: AnySight) -> Text:
    if any(isinstance(one, ActionTaken) and one.by for one in sight.action):
        return Text("{name}, to the GM alone", "{name}, au MJ seul")(name=event.reader)
    return Text("For {name} alone", "Pour {name} seulement")(name=event.reader)


@SHARED.of(events.RollLogged, players=True)
def _(event: events.RollLogged, sight: AnySight) -> Text:
    if event.dice:  # They show the total.
        rolls = Text("{name} rolls {formula}.", "{name} lance {formula}.")
    else:
        rolls = Text("{name} rolls {formula}: {total}.", "{name} lance {formula} : {total}.")
    return rolls(
        name=event.speaker or Text("Someone", "Quelqu’un"),
        formula=event.formula or Text("dice", "les dés"),
        total=event.total,
    )


@SHARED.of(events.CharacterRenamed, players=True)
def _(event: events.CharacterRenamed, sight: AnySight) -> Text:
    if not sight.has_met(sight.before.cast[event.character]):  # A secret that is revealed: the old name still is one.
        return Text("{name} has had another name.", "Autrefois sous un autre nom : {name}.")(
            name=sight.name(event.character)
        )
    renamed = Text("{old} is now called {new}.", "Nouveau nom pour {old} : {new}.")
    return one_stop(renamed(old=sight.before.cast[event.character].name, new=event.name))


@SHARED.of(events.AliasGiven, players=True)
def _(event: events.AliasGiven, sight: AnySight) -> Text:
    also = Text("{name} is also called {alias}.", "Autre nom pour {name} : {alias}.")
    return one_stop(also(name=sight.name(event.character), alias=event.alias))


@SHARED.of(events.CharacterRetired, players=True)
def _(event: events.CharacterRetired, sight: AnySight) -> Clause:
    if event.fate != "dead":
        deed = Text("leave[s|] the story", "quitte[|nt] l’histoire")
    elif sight.character(event.character).kind in ("pc", "npc", "person"):
        deed = Text("die[s|]", "[meurt|meurent]")
    else:
        deed = Text("[is|are] no more", "[n’est|ne sont] plus")
    return sight.clause(event.character, deed)


@SHARED.of(events.CharacterRevealed, players=True)
def _(event: events.CharacterRevealed, sight: AnySight) -> Text:
    """The first sheet shown speaks for all. An entrance gives the numbers itself."""
    subject = sight.character(event.character)
    if subject.is_lore and subject.sheet.clock:
        return _clock(subject.id, sight)
    shown = [one for one in sight.action if isinstance(one, events.CharacterRevealed) and one.sheet]
    if shown[:1] != [event] or any(isinstance(one, Introduced) for one in sight.action):
        return NOTHING
    if len(shown) == 1:
        told = Text("The sheet of {names} is shown to all.", "La fiche de {names} est montrée à tous.")
    else:
        told = Text("The sheets of {names} are shown to all.", "Les fiches de {names} sont montrées à tous.")
    return told(names=together([sight.name(one.character) for one in shown]))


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


@SHARED.of(free_rolls.FormulaRolled, players=True)
def _(event: free_rolls.FormulaRolled, sight: AnySight) -> Clause:
    """What is added to the dice may be a figure of a secret sheet."""
    known = Text("roll[s|] {total} on {formula}", "obtien[t|nent] {total} avec {formula}")
    deed = known if sight.knows(event.character) else Text("roll[s|] {total}", "obtien[t|nent] {total}")
    return sight.clause(event.character, deed, total=event.total, formula=str(event.formula))


@SHARED.of(gauges.GaugeRolled, players=True)
def _(event: gauges.GaugeRolled, sight: AnySight) -> Clause:
    return sight.clause(
        event.character, Text("leave[s|] it to the dice", "s’en remet[|tent] aux dés"), sight.total(event)
    )


def _gauge_moved(event: gauges.GaugeShifted | gauges.GaugeReset, sight: AnySight) -> list[Part]:
    told: list[Part] = []
    for who, key, requested, cause in event.moves(sight.before):
        gauge = gauges.find(sight.before, key)
        assert gauge is not None
        before, after = (gauges.value(state.cast[who], gauge) for state in (sight.before, sight.after))
        deed = Text("start[s|] afresh", "repart[|ent] du début") if cause == "reset" else None
        told.append(shifted(who, gauge.name, requested, before, after, sight, deed))
    return told


SHARED.of(gauges.GaugeShifted, players=True)(_gauge_moved)
SHARED.of(gauges.GaugeReset, players=True)(_gauge_moved)


@SHARED.of(offers.OfferMade, players=True)
def _(event: offers.OfferMade, sight: AnySight) -> Clause:
    stakes = [
        told(gauge=event.gauge_name, by=signed(stake.by))
        for told, stake in (
            (Text("{gauge} {by} if yes", "{gauge} {by} si oui"), event.offer.accept),
            (Text("{gauge} {by} if no", "{gauge} {by} si non"), event.offer.refuse),
        )
        if stake.by
    ]
    return sight.clause(event.character, Text("[is|are] made an offer", "[reçoit|reçoivent] une offre"), *stakes)


@SHARED.of(offers.OfferAnswered, players=True)
def _(event: offers.OfferAnswered, sight: AnySight) -> Clause:
    if event.accepted:
        return sight.clause(event.character, Text("accept[s|] the offer", "accepte[|nt] l’offre"))
    return sight.clause(event.character, Text("refuse[s|] the offer", "refuse[|nt] l’offre"))


@SHARED.of(annotations.Starred, players=True)
def _(event: annotations.Starred, sight: AnySight) -> Text:
    if event.starred:
        return Text("A moment is starred as a highlight.", "Un moment est marqué comme temps fort.")
    return Text("A moment loses its star.", "Un moment est retiré des temps forts.")


@SHARED.of(annotations.FightRevealed, players=True)
def _(event: annotations.FightRevealed, sight: AnySight) -> Text:
    return Text("The numbers of a past fight are shown to all.", "Les valeurs d’un combat passé sont montrées à tous.")


@SHARED.of(events.CharacterBenched, players=True)
def _(event: events.CharacterBenched, sight: AnySight) -> Clause:
    if event.benched:
        return sight.clause(event.character, Text("sit[s|] out", "reste[|nt] hors scène"))
    return sight.clause(event.character, Text("[is|are] back in play", "[revient|reviennent] en jeu"))


@SHARED.of(annotations.Explained, players=True)
def _(event: annotations.Explained, sight: AnySight) -> Text:
    return Text("The GM adds a few words to an action.", "Le MJ commente une action.")


@SHARED.of(events.CharacterReturned, players=True)
def _(event: events.CharacterReturned, sight: AnySight) -> Clause:
    if event.as_npc and sight.before.cast[event.character].kind == "pc":
        deed = Text("return[s|], no longer of the party", "[revient|reviennent], mais hors du groupe")
    else:
        deed = Text("return[s|]", "[revient|reviennent]")
    return sight.clause(event.character, deed)


def _summarised(event: annotations.Summarised, sight: AnySight) -> Text:
    return Text("The game session, in a few words.", "La séance, en quelques mots.")


SHARED.of(annotations.Summarised, players=True)(_summarised)
SHARED.of(annotations.SummarisedForGm, players=True)(_summarised)


@SHARED.of(lore.LoreWritten, players=True)
def _(event: lore.LoreWritten, sight: AnySight) -> Text:
    return one_stop(
        Text("{kind}: {name}.", "{kind} : {name}.")(kind=lore.KINDS[event.kind], name=sight.name(event.character))
    )


@SHARED.of(lore.KindChanged, players=True)
def _(event: lore.KindChanged, sight: AnySight) -> Text:
    filed = Text("{name} is now of the kind “{kind}”.", "{name} relève désormais du genre « {kind} ».")
    return filed(name=sight.name(event.character), kind=lore.KINDS[event.kind])


@SHARED.of(lore.Described, players=True)
def _(event: lore.Described, sight: AnySight) -> Text:
    if not any(isinstance(one, ActionTaken) and one.command.note for one in sight.action):
        emptied = Text("The text about {name} is removed.", "Le texte sur {name} est effacé.")
        return emptied(name=sight.name(event.character))
    return one_stop(Text("About {name}.", "Quelques mots sur {name}.")(name=sight.name(event.character)))


def tied(event: ties.Tied, sight: AnySight, lure: ties.Lure = ties.TEMPTATION) -> Text:
    anchors = Text("What brings {name} back: {subject}.", "Ce qui ramène {name} sur terre : {subject}.")
    told = anchors if event.pull == "anchor" else lure.sentence
    return one_stop(told(name=sight.name(event.character), subject=sight.name(event.subject)))


SHARED.of(ties.Tied, players=True)(tied)


@SHARED.of(ties.Untied, players=True)
def _(event: ties.Untied, sight: AnySight) -> Text:
    told = Text("{name} is no longer tied to {subject}.", "Plus rien n’attache {name} à {subject}.")
    return one_stop(told(name=sight.name(event.character), subject=sight.name(event.subject)))


@SHARED.of(lore.Pictured, players=True)
def _(event: lore.Pictured, sight: AnySight) -> Text:
    return one_stop(Text("A picture of {name}.", "En image : {name}.")(name=sight.name(event.character)))


@SHARED.of(lore.Displayed, players=True)
def _(event: lore.Displayed, sight: AnySight) -> Text:
    told = Text("All eyes turn to {name}.", "Tous les regards se tournent vers {name}.")
    return one_stop(told(name=sight.name(event.character)))


@SHARED.of(lore.ItemMoved, players=True)
def _(event: lore.ItemMoved, sight: AnySight) -> Text:
    item = sight.name(event.item)
    if event.holder and sight.has_met(sight.character(event.holder)):
        return one_stop(
            Text("{name} now holds {item}.", "{item} : objet désormais détenu par {name}.")(
                name=sight.name(event.holder), item=item
            )
        )
    former = sight.before.cast.get(sight.before.sheet(event.item).holder or "")
    if former and sight.has_met(former):
        return one_stop(
            Text("{name} no longer holds {item}.", "{item} : objet qui n’est plus détenu par {name}.")(
                name=sight.name(former.id), item=item
            )
        )
    return NOTHING


@SHARED.of(lore.ItemRevised, players=True)
def _(event: lore.ItemRevised, sight: AnySight) -> Text:
    return Text("The armour of {name} is revised.", "{name} : armure revue.")(name=sight.name(event.item))


@SHARED.of(lore.ClockSet, players=True)
def _(event: lore.ClockSet, sight: AnySight) -> Text:
    if any(isinstance(one, lore.LoreWritten) for one in sight.action):
        return Text("Its clock: {at}.", "Son horloge : {at}.")(at=sight.after.sheet(event.thread).clock.shown)
    return _clock(event.thread, sight)


@SHARED.of(lore.ClockTicked, players=True)
def _(event: lore.ClockTicked, sight: AnySight) -> Text:
    return _clock(event.thread, sight)


def _clock(thread: str, sight: AnySight) -> Text:
    """As it stands, so that players learn nothing of ticks that they didn't see."""
    if (clock := sight.after.sheet(thread).clock) is None:
        return Text("{name} has no clock any more.", "L’intrigue {name} n’a plus d’horloge.")(
            name=quoted(sight.name(thread))
        )
    told = Text("The clock of {name} stands at {at}.", "L’horloge de {name} est à {at}.")
    full = Text("Time is up.", "L’heure a sonné.") if clock.full else NOTHING
    return joined([told(name=quoted(sight.name(thread)), at=clock.shown), full], " ")


@SHARED.of(lore.ThreadResolved, players=True)
def _(event: lore.ThreadResolved, sight: AnySight) -> Text:
    return one_stop(Text("Resolved: {name}.", "Intrigue résolue : {name}.")(name=sight.name(event.thread)))
