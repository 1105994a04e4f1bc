"""The arguments that the verbs of R.Ê.V.E.S. share. In an action with two sides, the second's are the `other_` ones."""

from dataclasses import replace
from typing import TypeVar

from domain.games.reves import terms
from domain.games.reves.thresholds import CELLS
from domain.notation import verb
from domain.notation.params import Choice, Number, Param, Who, Words, on_request
from domain.text import NOTHING, Text, joined, same

P = TypeVar("P", bound=Param)
_THE_SAME = Text("The same", "Identique")


def opposing(param: P, french: str) -> P:
    """The same argument, for the other side."""
    return replace(
        param,
        key=f"other_{param.key}",
        word=Text(f"other_{param.word.en}", f"{param.word.fr}_{french}"),
        label=Text("{title} (opponent)", "{title} (adversaire)")(title=param.title),
        aliases=(),
        unsaid=_THE_SAME if param.unsaid.en else NOTHING,
    )


PERSON = replace(verb.WHO, kinds=("pc", "npc"))
OPPONENT = replace(PERSON, key="other", word=Text("opponent", "adversaire"))
VEHICLE = Who("vehicle", Text("vehicle", "véhicule"), positional=True, required=True, kinds=("vehicle",))
PILOT = replace(PERSON, word=Text("pilot", "pilote"))
BOTH_FACES = (verb.FACES, opposing(verb.FACES, "adverses"))

CHARACTERISTIC = Choice(
    "characteristic",
    Text("characteristic", "caractéristique"),
    terms.CHARACTERISTICS,
    synonyms={"strength": "force", "agility": "agilite", "appearance": "apparence", "power": "pouvoir"},
    positional=True,
    required=True,
)
_USING = replace(CHARACTERISTIC, key="using", word=Text("with", "avec"), positional=False, required=False)
RESISTING = replace(_USING, key="other_using", word=Text("against", "contre"), unsaid=_THE_SAME)
PILOTING = replace(
    _USING,
    options={key: terms.CHARACTERISTICS[key] for key in ("agilite", "apparence")},
    synonyms={"agility": "agilite", "appearance": "apparence"},
    unsaid=terms.CHARACTERISTICS["agilite"],
)
DIFFICULTY = Choice(
    "difficulty",
    Text("difficulty", "difficulté"),
    terms.DIFFICULTIES,
    synonyms={"easy": "facile", "moyenne": "moyen", "hard": "difficile", "very-hard": "tres-difficile"},
    unsaid=terms.DIFFICULTIES["moyen"],
)
AIM = replace(DIFFICULTY, unsaid=Text("By distance", "Selon la distance"), matters=on_request)
THRESHOLD = Number("threshold", Text("threshold", "seuil"), low=2, high=12, matters=on_request)
BOTH_THRESHOLDS = (THRESHOLD, opposing(THRESHOLD, "adverse"))
BOTH_CONDITIONS = (DIFFICULTY, replace(opposing(DIFFICULTY, "adverse"), matters=on_request), *BOTH_THRESHOLDS)
TWO_PILOTS = (
    PILOT,
    VEHICLE,
    OPPONENT,
    opposing(VEHICLE, "adverse"),
    *BOTH_FACES,
    PILOTING,
    replace(PILOTING, key=RESISTING.key, word=RESISTING.word, unsaid=_THE_SAME),
    *BOTH_CONDITIONS,
)

DISTANCE = Choice(
    "distance",
    same("distance"),
    terms.DISTANCES,
    synonyms={"close": "proche", "medium": "moyenne", "far": "lointaine", "very-far": "tres-eloignee"},
    aliases=("range", "portée"),
)
RANGE = replace(DISTANCE, unsaid=Text("The chase’s, or Moyenne", "Poursuite, sinon Moyenne"))
DAMAGE = Number("damage", Text("damage", "dégâts"), required=True, aliases=("dégât", "dommage", "dommages"), lasts=True)
WEAPONRY = (
    Choice(
        "weapon",
        Text("weapon", "arme"),
        terms.WEAPONS,
        synonyms={"pistolet": "pistol", "canon": "cannon", "missile": "missiles"},
        instead_of=(DAMAGE.key,),
        lasts=True,
    ),
    replace(DAMAGE, required=False),
)

_FEMININE = {"moyenne": "moyen", "bonne": "bon", "excellente": "excellent", "surhumaine": "surhumain"}
LEVELS = tuple(
    Choice(key, Text(key, label.fr.lower()), terms.LEVEL_NAMES, synonyms=_FEMININE, label=label)
    for key, label in terms.CHARACTERISTICS.items()
)
SIZE = Choice(
    "size",
    Text("size", "taille"),
    terms.SIZES,
    synonyms={"leger": "light", "lourd": "heavy", "liner": "heavy", "paquebot": "heavy", "guerre": "warship"},
)
ARMOUR = Number("armour", terms.ARMOUR, aliases=("armor", "blindage"))
PLAYER = Words("player", Text("player", "joueur"), aliases=("joueuse",))
TABLE = tuple(
    replace(
        THRESHOLD,
        key=key,
        word=same(key),
        matters=None,
        label=joined([terms.LEVEL_NAMES[level], terms.DIFFICULTIES[hard]], " / "),
    )
    for key, (level, hard) in CELLS.items()
)
