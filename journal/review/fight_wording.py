"""A fight and its summary, in sentences."""

from domain.story.fights import OUTCOMES
from domain.text import NOTHING, Text, counted, joined, same
from journal.formats.numbers_and_dates import percent
from journal.queries.fight_replay import FightStep
from journal.review.fight import Erosion, Summary
from projections.fights import Fight

WHO_ERODED = Text("Who eroded whom", "Qui a blessé qui")
LONG_SHOT = Text("The least likely blow", "Le coup le moins probable")
TURNING_POINT = Text("The turning point", "Le tournant")
KNOWN_BLOWS = Text(
    "On a fighter whose numbers are secret, blows are counted, but not what they cost.",
    "Sur un combattant aux valeurs secrètes, on compte les coups, mais pas ce qu’ils lui coûtent.",
)
NO_BLOW = Text("No blow has landed.", "Aucun coup n’a porté.")
_RESULTS = {
    "won": Text("The party wins.", "Le groupe l’emporte."),
    "lost": Text("The party is beaten.", "Le groupe est vaincu."),
    "fled": Text("The party flees.", "Le groupe prend la fuite."),
    "parley": Text("It ends in a parley.", "On finit par parlementer."),
}


def title(fight: Fight) -> Text:
    return joined([Text("Fight {n}", "Combat {n}")(n=fight.number), fight.title], " · ")


def rounds(fight: Fight) -> Text:
    return counted(fight.rounds, Text("{n} round", "{n} tour"), Text("{n} rounds", "{n} tours"))


def verdict(fight: Fight) -> Text:
    """“Defeat”, if the GM said how it ended."""
    return OUTCOMES[fight.outcome] if fight.outcome else NOTHING


def _fallen(fight: Fight) -> Text:
    """Empty if no one is out."""
    names = joined(fighter.name for fighter in fight.fighters if fighter.fallen)
    return Text("Out: {names}.", "Hors combat : {names}.")(names=names) if names.en else NOTHING


def result(fight: Fight) -> Text:
    """How it ended for the party, and then who is out: fallen foes alone would read as a victory."""
    if fight.outcome:
        return joined([_RESULTS[fight.outcome], _fallen(fight)], " ")
    if not fight.over:
        return joined([Text("The fight goes on.", "Le combat continue."), _fallen(fight)], " ")
    return _fallen(fight) if _fallen(fight).en else Text("No one is out.", "Personne n’est hors combat.")


def outline(fight: Fight) -> Text:
    """“3 rounds, with Ada, Sailor 1. The party wins. Out: Sailor 1.”"""
    names = joined(fighter.name for fighter in fight.fighters)
    who = Text(", with {names}", ", avec {names}")(names=names) if names.en else NOTHING
    return joined([rounds(fight), who, ". ", result(fight)], "")


def place(step: FightStep) -> Text:
    return Text("Round {round}, action {n}", "Tour {round}, action {n}")(round=step.round, n=step.action)


def dealer(erosion: Erosion) -> Text:
    return same(erosion.by.name) if erosion.by else Text("Circumstances", "Les circonstances")


def toll(erosion: Erosion) -> Text:
    """“2 blows, Défense −3, out”"""
    guard = erosion.on.guard
    return joined(
        [
            counted(erosion.blows, Text("{n} blow", "{n} coup"), Text("{n} blows", "{n} coups")),
            joined([guard.label, f"−{erosion.loss}"], " ") if guard and erosion.loss else NOTHING,
            Text("out", "hors combat") if erosion.fells else NOTHING,
        ]
    )


def long_shot(summary: Summary) -> Text:
    if summary.long_shot is None:
        if summary.partial and summary.blows:
            return Text(
                "The odds would give away an NPC’s numbers. They show for blows dealt once the GM has revealed its sheet, or when the GM reveals the fight.",
                "Les chances trahiraient les valeurs d’un PNJ. Elles s’affichent pour les coups portés une fois sa fiche révélée par le MJ, ou s’il révèle le combat.",
            )
        return Text("No blow has come from the dice.", "Aucun coup n’a été joué aux dés.")
    chance = summary.long_shot.chance
    told = Text(
        "The chance of doing at least as well was {exact} ({p}).",
        "Chances de faire au moins aussi bien : {exact} ({p}).",
    )
    among = Text(
        "Only blows whose odds players know are compared.",
        "Seuls comptent les coups dont les joueurs connaissent les chances.",
    )
    return joined([told(exact=chance, p=percent(chance)), among if summary.partial else NOTHING], " ")


def turning_point(summary: Summary) -> Text:
    if summary.turning_point is None:
        return Text("Neither side has taken the lead.", "Aucun camp n’a pris le dessus.")
    measure = Text(
        "From here on, one side keeps at least half of its final lead, counted in {guard} lost.",
        "Dès lors, un camp garde au moins la moitié de son avance finale, comptée en points de {guard} perdus.",
    )(guard=summary.guard if summary.guard.en else Text("strength", "vigueur"))
    unknown = Text(
        "A fighter whose numbers are secret counts as unhurt until out.",
        "Un combattant aux valeurs secrètes compte comme indemne tant qu’il n’est pas hors combat.",
    )
    return joined([measure, unknown if summary.partial else NOTHING], " ")
