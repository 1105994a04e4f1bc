"""Robur's own nouns, in both languages."""

from domain.text import Text, same

DECLARED_CAUSES = {
    "brilliance": Text("Brilliance", "Brio"),
    "applause": Text("Applause", "Ovation"),
    "humility": Text("Humility", "Humilité"),
    "humanity": Text("Humanity", "Humanité"),
}
CAUSES = {**DECLARED_CAUSES, "rescue": Text("Rescue", "Sauvetage")}
NEMESIS_LOCK = Text("Only a rescue lowers Hubris 8", "Seul un sauvetage fait baisser une Hubris à 8")
NEMESIS = same("Némésis")
HUMBLE = same("Humble")
