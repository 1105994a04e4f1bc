"""Every verb of R.Ê.V.E.S.: those that roll, those that don't, and those that all games share."""

from dataclasses import replace

from domain.games.reves import arguments as arg
from domain.games.reves import characters, harm, house_rules, powers, terms, vehicles
from domain.games.reves.ladders import HEAVY_ARMOUR
from domain.games.reves.rolling_verbs import ROLLING_VERBS
from domain.notation.params import Choice, Flag, Number
from domain.notation.verb import HIDDEN, TARGET, WHO, Verb, at_the_table
from domain.story import offers
from domain.story.characters import ALIAS, COUNT, NAME, NEW_NAME
from domain.story.verbs import shared_verbs
from domain.text import Text, same

_UNITS = (Text("days", "jours"), Text("hours", "heures"), same("minutes"), Text("rounds", "tours"))

VERBS = (
    *ROLLING_VERBS,
    Verb(
        word=Text("hit", "touche"),
        aliases=("toucher", "blessure", "wound"),
        help=Text("Deal damage without a roll, less armour.", "Infliger des dégâts sans jet, moins l’armure."),
        category="wound",
        rule=harm.hit,
        groups=at_the_table,
        params=(TARGET, *arg.WEAPONRY),
    ),
    Verb(
        word=same("accident"),
        help=Text(
            "A crash or a fall, which armour doesn’t lessen.", "Un choc ou une chute, que l’armure n’atténue pas."
        ),
        category="wound",
        rule=harm.accident,
        groups=at_the_table,
        params=(TARGET, replace(arg.DAMAGE, low=1, lasts=False)),
    ),
    Verb(
        word=Text("heal", "soin"),
        aliases=("soins", "soigner", "soigne", "guérir", "guérison"),
        help=Text("Restore all of Santé, or some levels.", "Rendre toute la Santé, ou quelques niveaux."),
        category="wound",
        rule=harm.heal,
        groups=at_the_table,
        params=(WHO, Number("levels", Text("levels", "niveaux"), positional=True, low=1, unsaid=Text("All", "Tous"))),
    ),
    Verb(
        word=Text("chase", "poursuite"),
        help=Text("One vehicle starts to chase another.", "Un véhicule en prend un autre en chasse."),
        category="story",
        rule=vehicles.chase,
        params=(
            replace(arg.VEHICLE, key="who", word=Text("pursuer", "poursuivant")),
            replace(arg.VEHICLE, key="quarry", word=Text("quarry", "fuyard")),
            replace(arg.DISTANCE, required=True),
        ),
    ),
    Verb(
        word=Text("end chase", "fin poursuite"),
        aliases=("fin de poursuite",),
        help=Text("End the chase for a vehicle.", "Clore la poursuite pour un véhicule."),
        category="story",
        rule=vehicles.end_chase,
        has_button=True,
        params=(arg.VEHICLE,),
    ),
    Verb(
        word=Text("time", "temps"),
        help=Text("Move the game clock on.", "Avancer l’horloge du jeu."),
        category="story",
        rule=powers.pass_time,
        params=tuple(Number(unit.en, unit, high=999, aliases=(unit.en[:-1], unit.fr[:-1])) for unit in _UNITS),
    ),
    Verb(
        word=Text("pc", "pj"),
        help=Text("Add a player character.", "Ajouter un personnage joueur."),
        category="cast",
        rule=characters.pc,
        params=(NAME, *(replace(level, required=True) for level in arg.LEVELS), arg.ARMOUR, arg.PLAYER),
    ),
    Verb(
        word=Text("npc", "pnj"),
        help=Text("Add NPCs. What isn’t given is Moyen.", "Ajouter des PNJ. Ce qui n’est pas précisé est Moyen."),
        category="cast",
        rule=characters.npc,
        sheet_note=True,
        params=(
            NAME,
            COUNT,
            *(replace(level, unsaid=terms.LEVEL_NAMES["moyen"]) for level in arg.LEVELS),
            arg.ARMOUR,
            HIDDEN,
        ),
    ),
    Verb(
        word=Text("vehicle", "véhicule"),
        aliases=("vaisseau",),
        help=Text(
            "Add vehicles. Players see the sheet of the party’s own.",
            "Ajouter des véhicules. Les joueurs voient la fiche de ceux du groupe.",
        ),
        category="cast",
        rule=characters.vehicle,
        sheet_note=True,
        params=(
            NAME,
            replace(arg.SIZE, required=True),
            replace(
                arg.ARMOUR,
                word=terms.PLATING,
                aliases=("armor", "armure"),
                high=HEAVY_ARMOUR,
                synonyms={"leger": 1, "lourd": HEAVY_ARMOUR},
            ),
            COUNT,
            Flag(
                "party", Text("party", "groupe"), label=Text("The party’s own", "Au groupe"), instead_of=(HIDDEN.key,)
            ),
            HIDDEN,
        ),
    ),
    Verb(
        word=Text("sheet", "fiche"),
        help=Text("Change levels, size, armour or name.", "Changer les niveaux, la taille, l’armure ou le nom."),
        category="cast",
        rule=characters.revise,
        sheet_note=True,
        params=(WHO, NEW_NAME, ALIAS, *arg.LEVELS, arg.SIZE, arg.ARMOUR, arg.PLAYER),
    ),
    Verb(
        word=Text("thresholds", "seuils"),
        help=Text(
            "Enter the book’s thresholds, by level and difficulty. Hubris’s own stand-in fills the cells left empty.",
            "Saisir les seuils du livre, par niveau et difficulté. La table provisoire de Hubris comble les cases vides.",
        ),
        category="rule",
        rule=house_rules.enter_thresholds,
        params=(
            *arg.TABLE,
            Flag("reset", Text("reset", "effacer"), label=Text("Clear the other cells", "Effacer les autres cases")),
        ),
    ),
    Verb(
        word=Text("rule", "règle"),
        help=Text("Choose what wins between two successes.", "Choisir ce qui l’emporte entre deux réussites."),
        category="rule",
        rule=house_rules.house_rule,
        params=(Choice("opposition", same("opposition"), terms.OPPOSITIONS, required=True),),
    ),
    *shared_verbs(terms.FIGURES),
    *offers.verbs(offers.on_first_gauge()),
)
