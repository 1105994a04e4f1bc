"""Robur's own nouns, in both languages."""

from domain.story.ties import Lure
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
PRIDE = Lure(
    name=Text("Pride", "Orgueil"),
    help=Text(
        "Say who or what feeds a PC’s pride, or brings them back.",
        "Dire ce qui nourrit l’orgueil d’un PJ, ou ce qui le ramène sur terre.",
    ),
    question=Text(
        "Who or what feeds each PC’s pride, and what brings them back?",
        "Qu’est-ce qui nourrit l’orgueil de chaque PJ, et qu’est-ce qui le ramène sur terre ?",
    ),
    sentence=Text("What feeds the pride of {name}: {subject}.", "Ce qui nourrit l’orgueil de {name} : {subject}."),
    reminder=Text("{name} feeds their pride", "{name} nourrit son orgueil"),
)
