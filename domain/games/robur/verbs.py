"""Robur's verbs: the engine's, and those of Hubris."""

from dataclasses import replace

from domain.games.engine import assembly
from domain.games.engine.verbs import PC, verbs
from domain.games.robur import hubris, terms
from domain.games.robur.rules import RULES
from domain.games.robur.sheet import HUBRIS
from domain.notation.verb import TARGET, Verb, at_the_table
from domain.story import offers
from domain.story.verbs import shared_verbs
from domain.text import Text, same

VERBS = (
    *verbs(RULES),
    Verb(
        word=same("hubris"),
        help=Text("Shift a PC’s Hubris.", "Faire varier la Hubris d’un PJ."),
        category="gauge",
        rule=hubris.hubris,
        has_button=True,
        groups=at_the_table,
        params=(PC, hubris.CAUSE),
    ),
    Verb(
        word=Text("rescue", "sauvetage"),
        aliases=("sauver", "sauve", "secours", "secourir"),
        help=Text(
            "A Humble PC brings another from Hubris 8 to 6.", "Un PJ Humble en ramène un autre de 8 à 6 de Hubris."
        ),
        category="gauge",
        rule=hubris.rescue,
        has_button=True,
        params=(PC, replace(TARGET, kinds=("pc",))),
    ),
    Verb(
        word=same("succession"),
        help=Text("A PC at Hubris 8 takes Robur’s place.", "Un PJ à 8 de Hubris prend la place de Robur."),
        category="cast",
        rule=hubris.succession,
        has_button=True,
        params=(PC,),
    ),
    *offers.verbs(hubris.STAKES),
    *shared_verbs({**assembly.figures(RULES), HUBRIS.key: same(HUBRIS.name)}, lure=terms.PRIDE),
)
