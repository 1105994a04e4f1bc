"""The nouns of JDR Express's line of games, in both languages."""

from collections.abc import Mapping

from domain.model.definition import key_of
from domain.text import Text, same

DEFENCE = same("Défense")
RANKS: Mapping[str, Text] = {
    "sbire": same("Sbire"),
    "soldat": same("Soldat"),
    "veteran": same("Vétéran"),
    "nemesis": same("Némésis"),
}
SEVERITIES: Mapping[str, Text] = {
    "light": Text("Light", "Légère"),
    "grave": same("Grave"),
    "mortal": Text("Mortal", "Mortelle"),
}
BANDS = {
    "critical_failure": Text("critical failure", "échec critique"),
    "failure": Text("failure", "échec"),
    "partial": Text("partial success", "succès partiel"),
    "success": Text("success", "succès"),
    "critical_success": Text("critical success", "succès critique"),
}
ATTACK_OUTCOMES = {
    "miss": Text("miss", "raté"),
    "light": Text("light wound", "blessure légère"),
    "grave": Text("grave wound", "blessure grave"),
    "mortal": Text("mortal wound", "blessure mortelle"),
}
JOKER_CAUSE = Text("Glorious Joker", "Joker glorieux")
HOUSE_RULES = {
    "joker": Text("The Joker", "Le Joker"),
    "zero_trait_out": Text("A trait at 0 puts out", "Un trait à 0 met hors combat"),
}
SWITCH = {"on": Text("On", "Oui"), "off": Text("Off", "Non")}


def book_band(name: str) -> str | None:
    """Which of the book's bands has this name, in either language. Those are translated, and have their own sentences."""
    return next((key for key, label in BANDS.items() if key_of(name) in (key, *map(key_of, label))), None)


def unlisted(key: str) -> Text:
    """The best label for what only an earlier definition named."""
    return same(key.replace("_", " ").capitalize())
