"""The verbs of R.Ê.V.E.S. that throw dice."""

from collections.abc import Iterable
from dataclasses import replace

from domain.games.reves import arguments as arg
from domain.games.reves import fights, powers, rolls, terms, vehicles
from domain.games.reves.advice import advising
from domain.notation.params import Flag, Param
from domain.notation.verb import FACES, SECRET, TARGET, Category, Rule, Verb
from domain.text import Text, same


def _rolling(
    word: Text,
    help: Text,
    rule: Rule,
    outcomes: Iterable[str],
    params: tuple[Param, ...],
    *,
    aliases: tuple[str, ...] = (),
    category: Category = "roll",
    melee: bool = False,
    for_players: bool = False,
) -> Verb:
    return Verb(
        word=word,
        aliases=aliases,
        help=help,
        category=category,
        rule=rule,
        advice=advising(rule, melee=melee),
        outcomes=tuple(outcomes),
        params=params,
        for_players=for_players,
    )


ROLLING_VERBS = (
    _rolling(
        same("test"),
        Text(
            "Roll a characteristic, at or under its threshold.", "Jet d’une caractéristique, sans dépasser son seuil."
        ),
        rolls.roll_test,
        terms.ROLL_OUTCOMES,
        (arg.PERSON, arg.CHARACTERISTIC, FACES, arg.DIFFICULTY, arg.THRESHOLD, SECRET),
        aliases=("jet", "épreuve"),
        for_players=True,
    ),
    _rolling(
        Text("oppose", "opposition"),
        Text("Two characters roll against each other.", "Deux personnages font un jet l’un contre l’autre."),
        rolls.oppose,
        terms.OPPOSITION_OUTCOMES,
        (
            arg.PERSON,
            arg.OPPONENT,
            arg.CHARACTERISTIC,
            *arg.BOTH_FACES,
            arg.RESISTING,
            *arg.BOTH_CONDITIONS,
            SECRET,
        ),
        aliases=("opposer",),
    ),
    _rolling(
        same("initiative"),
        Text("Who acts first: an Agilité opposition.", "Qui agit d’abord : une opposition d’Agilité."),
        fights.initiative,
        terms.OPPOSITION_OUTCOMES,
        (arg.PERSON, arg.OPPONENT, *arg.BOTH_FACES, *arg.BOTH_CONDITIONS),
    ),
    _rolling(
        Text("attack", "attaque"),
        Text("One blow in melee, with Force.", "Un coup au contact, en Force."),
        fights.attack,
        terms.ROLL_OUTCOMES,
        (arg.PERSON, TARGET, arg.DAMAGE, FACES, arg.DIFFICULTY, arg.THRESHOLD),
        aliases=("attaquer",),
        for_players=True,
        melee=True,
    ),
    _rolling(
        Text("exchange", "échange"),
        Text(
            "Two blows at once, for equal Agilité: both land even if one side falls.",
            "Deux coups simultanés, à Agilité égale : les deux portent même si l’un des adversaires tombe.",
        ),
        fights.exchange,
        terms.EXCHANGE_OUTCOMES,
        (
            arg.PERSON,
            arg.OPPONENT,
            arg.DAMAGE,
            replace(arg.opposing(arg.DAMAGE, "adverses"), required=False, unsaid=same("=")),
            *arg.BOTH_FACES,
            *arg.BOTH_CONDITIONS,
        ),
        melee=True,
    ),
    _rolling(
        Text("dodge", "esquive"),
        Text("Break off: Agilité against the attacker’s Force.", "Rompre le combat : Agilité contre la Force adverse."),
        fights.dodge,
        terms.ESCAPE_OUTCOMES,
        (
            arg.PERSON,
            replace(arg.OPPONENT, word=Text("attacker", "attaquant")),
            arg.DAMAGE,
            *arg.BOTH_FACES,
            arg.DIFFICULTY,
            *arg.BOTH_THRESHOLDS,
        ),
        aliases=("esquiver",),
    ),
    _rolling(
        Text("shoot", "tir"),
        Text(
            "Fire at a person or a vehicle: Perception, by distance.",
            "Tirer sur une personne ou un véhicule : Perception, selon la distance.",
        ),
        fights.shoot,
        terms.ROLL_OUTCOMES,
        (arg.PERSON, TARGET, *arg.WEAPONRY, FACES, arg.RANGE, arg.AIM, arg.THRESHOLD),
        aliases=("fire", "feu"),
        for_players=True,
    ),
    _rolling(
        same("duel"),
        Text("Two pilots vie for the first shot.", "Deux pilotes se disputent le premier tir."),
        vehicles.duel,
        terms.OPPOSITION_OUTCOMES,
        arg.TWO_PILOTS,
    ),
    _rolling(
        Text("evade", "évitement"),
        Text(
            "A pilot breaks off instead of firing, against the gunner’s Perception.",
            "Un pilote rompt le combat au lieu de tirer, contre la Perception du tireur.",
        ),
        vehicles.evade,
        ("hit", "held", "escaped"),
        (
            arg.PILOT,
            arg.VEHICLE,
            replace(arg.OPPONENT, word=Text("gunner", "tireur")),
            *arg.WEAPONRY,
            *arg.BOTH_FACES,
            arg.RANGE,
            arg.PILOTING,
            arg.DIFFICULTY,
            replace(arg.opposing(arg.AIM, "adverse"), unsaid=arg.AIM.unsaid),
            *arg.BOTH_THRESHOLDS,
        ),
        aliases=("éviter",),
    ),
    _rolling(
        Text("manoeuvre", "manœuvre"),
        Text(
            "One round of a chase: the distance moves the winner’s way.",
            "Un tour de poursuite : la distance varie au gré du vainqueur.",
        ),
        vehicles.manoeuvre,
        terms.OPPOSITION_OUTCOMES,
        arg.TWO_PILOTS,
        aliases=("maneuver", "manœuvrer"),
    ),
    _rolling(
        Text("repair", "réparation"),
        Text("A day’s work for a level of Solidité.", "Une journée de travail pour un niveau de Solidité."),
        vehicles.repair,
        terms.ROLL_OUTCOMES,
        (
            arg.PERSON,
            arg.VEHICLE,
            FACES,
            arg.THRESHOLD,
            Flag("meanwhile", Text("meanwhile", "même-jour"), label=Text("On the same day", "Le même jour")),
        ),
        aliases=("réparer", "répare"),
    ),
    _rolling(
        Text("power", "pouvoir"),
        Text("Use a power, then wait for it.", "Utiliser un pouvoir, qui entre ensuite en latence."),
        powers.power,
        terms.ROLL_OUTCOMES,
        (arg.PERSON, FACES, arg.DIFFICULTY, arg.THRESHOLD),
        category="joker",
        for_players=True,
    ),
    _rolling(
        Text("power against", "pouvoir contre"),
        Text("Use a power on someone who resists.", "Utiliser un pouvoir sur quelqu’un qui résiste."),
        powers.power_against,
        terms.OPPOSITION_OUTCOMES,
        (
            arg.PERSON,
            arg.OPPONENT,
            *arg.BOTH_FACES,
            replace(arg.RESISTING, unsaid=terms.CHARACTERISTICS["pouvoir"]),
            *arg.BOTH_CONDITIONS,
        ),
        category="joker",
    ),
)
