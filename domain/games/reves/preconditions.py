"""Who may take which part in an action."""

from domain.games.reves.sheet import Someone
from domain.refusal import Refusal
from domain.text import Text


def require_person(who: Someone) -> None:
    if who.kind == "vehicle":
        raise Refusal(
            Text(
                "{name} is a vehicle, and has no characteristics. Name its pilot or its gunner.",
                "{name} est un véhicule, sans caractéristiques. Nommez son pilote ou son canonnier.",
            )(name=who.name)
        )


def require_vehicle(who: Someone) -> None:
    if who.kind != "vehicle":
        raise Refusal(
            Text("{name} is not a vehicle.", "{name} n’est pas un véhicule.").with_remedy(
                typed=Text(
                    "Name one, or add one with: vehicle NAME size=light",
                    "Nommez-en un, ou ajoutez-en un avec : véhicule NOM taille=léger",
                ),
                on_screen=Text(
                    "Choose one, or add one with the “Vehicle” form.",
                    "Choisissez-en un, ou ajoutez-en un avec le formulaire «\u00a0Véhicule\u00a0».",
                ),
            )(name=who.name)
        )


def require_standing(who: Someone) -> None:
    if who.sheet.out:
        raise Refusal(
            Text("{name} is out.", "{name} est hors combat.").with_remedy(
                typed=Text(
                    "Name someone else, or first restore a level with: {verb}",
                    "Nommez quelqu’un d’autre, ou rendez-lui d’abord un niveau avec : {verb}",
                ),
                on_screen=Text(
                    "The GM must first restore a level.",
                    "Le MJ doit d’abord lui rendre un niveau.",
                ),
            )(name=who.name, verb=Text("repair", "réparation") if who.sheet.size else Text("heal", "soin"))
        )


def require_foe(who: Someone, other: Someone) -> None:
    if who.id == other.id:
        raise Refusal(
            Text(
                "{name} is on both sides. Name another opponent.",
                "{name} figure des deux côtés. Nommez un autre adversaire.",
            )(name=who.name)
        )
    require_standing(other)
