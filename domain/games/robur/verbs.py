"""Robur's verbs and their arguments."""

from collections.abc import Callable
from dataclasses import replace

from domain import limits
from domain.games.robur import characters, hubris, rolls, terms, wounds
from domain.games.robur.sheet import HUBRIS, RoburState
from domain.notation.params import Choice, Flag, Number, Param, Who, Words, on_request
from domain.notation.verb import ANYWAY, FACES, HIDDEN, SECRET, TARGET, WHO, Verb, at_the_table
from domain.story import offers
from domain.story.characters import COUNT, NAME, NEW_NAME
from domain.story.verbs import shared_verbs
from domain.text import Text, same

_INITIALS = {"m": "mental", "p": "physique", "s": "social", "physical": "physique"}
_TRAIT = Choice("trait", same("trait"), terms.TRAITS, synonyms=_INITIALS, positional=True, required=True)
_PC = replace(WHO, kinds=("pc",))
_SCORES = tuple(Number(key, same(key), prefix=key[0].upper()) for key in terms.TRAITS)
_ARMOUR = Number("armour", Text("armour", "armure"), aliases=("armor",))
_RANK = Choice("rank", Text("rank", "rang"), terms.RANKS)
_TALENTS = Words("talent", same("talent"), many=True)
_TALENT = Words("talent", same("talent"), positional=True, required=True)
_LIFE = (
    Words("player", Text("player", "joueur"), aliases=("joueuse",)),
    Words("job", Text("job", "métier")),
    Words("hobby", Text("hobby", "loisir"), aliases=("hobbies", "loisirs"), longest=limits.TITLE),
)


def _circumstances(*, feat: Callable[[RoburState], bool], witnesses: Callable[[RoburState], bool]) -> tuple[Param, ...]:
    """It is given when a technical or aerial feat matters, and when witnesses do."""
    return (
        Flag("adv", Text("adv", "avantage"), label=same("Avantage"), aliases=("advantage", "av")),
        Flag(
            "adv2",
            Text("adv2", "avantage2"),
            label=same("2 Avantages"),
            aliases=("advantage2", "av2", "double-avantage"),
            matters=on_request,
        ),
        Flag("dis", Text("dis", "désavantage"), label=same("Désavantage"), aliases=("disadvantage", "désav")),
        Flag("technical", Text("technical", "technique"), matters=feat),
        Flag("aerial", Text("aerial", "aérien"), aliases=("aérienne",), matters=feat),
        Flag(
            "public",
            same("public"),
            label=Text("Before witnesses", "Devant témoins"),
            aliases=("publique",),
            matters=witnesses,
        ),
        Flag(
            "ordinary",
            Text("ordinary", "ordinaire"),
            label=Text("Ordinary human", "Humain ordinaire"),
            matters=rolls.someone_is_nemesis,
        ),
        Number("bonus", same("bonus"), low=-limits.NUMBER, matters=on_request),
        Number(
            "total",
            same("total"),
            label=Text("Total only", "Total seul"),
            low=-limits.NUMBER,
            matters=on_request,
            instead_of=(FACES.key,),
        ),
    )


_ON_OFF = {
    "active": "on",
    "vrai": "on",
    "yes": "on",
    "true": "on",
    "desactive": "off",
    "faux": "off",
    "no": "off",
    "false": "off",
}
_UNCHANGED = Text("Unchanged", "Sans changement")
_RULE_WORDS = {"joker": "joker", "zero_trait_out": "trait_nul_hors_combat", "nemesis_lock": "verrou_némésis"}

VERBS = (
    Verb(
        word=same("test"),
        aliases=("jet", "épreuve", "teste", "tester"),
        help=Text("Roll a trait.", "Jet d’un trait."),
        category="roll",
        rule=rolls.roll_test,
        for_players=True,
        advice=rolls.toward_nemesis,
        outcomes=tuple(terms.TEST_OUTCOMES),
        params=(
            WHO,
            _TRAIT,
            FACES,
            Number(
                "dd",
                same("dd"),
                label=Text("Difficulty", "Difficulté"),
                low=1,
                aliases=("difficulty", "difficulté"),
                matters=on_request,
            ),
            *_circumstances(feat=rolls.someone_is_near_nemesis, witnesses=rolls.someone_is_near_nemesis),
            SECRET,
        ),
    ),
    Verb(
        word=Text("attack", "attaque"),
        aliases=("attaquer",),
        help=Text("Roll a trait against a Défense.", "Jet d’un trait contre une Défense."),
        category="roll",
        rule=rolls.attack,
        for_players=True,
        advice=rolls.out_of_reach,
        outcomes=tuple(terms.ATTACK_OUTCOMES),
        params=(
            WHO,
            TARGET,
            _TRAIT,
            FACES,
            Choice(
                "aim",
                Text("aim", "vise"),
                terms.TRAITS,
                synonyms=_INITIALS,
                aliases=("viser", "visée"),
                matters=on_request,
            ),
            *_circumstances(feat=rolls.someone_is_nemesis, witnesses=on_request),
            Flag("plan", same("plan"), matters=rolls.someone_is_nemesis),
        ),
    ),
    Verb(
        word=Text("wound", "blessure"),
        aliases=("blesser", "blesse"),
        help=Text("Deal a wound without a roll.", "Infliger une blessure sans jet."),
        category="wound",
        rule=wounds.wound,
        groups=at_the_table,
        params=(
            WHO,
            _TRAIT,
            Choice(
                "severity",
                Text("severity", "gravité"),
                terms.SEVERITIES,
                synonyms={"leger": "light", "mortel": "mortal"},
                positional=True,
                required=True,
            ),
        ),
    ),
    Verb(
        word=Text("heal", "soin"),
        aliases=("soins", "soigner", "soigne", "guérir", "guérison"),
        help=Text("Restore everything, or some points of a trait.", "Tout soigner, ou quelques points d’un trait."),
        category="wound",
        rule=wounds.heal,
        groups=at_the_table,
        params=(
            WHO,
            replace(_TRAIT, required=False, unsaid=Text("All", "Tous")),
            Number("points", same("points"), positional=True, low=1),
        ),
    ),
    Verb(
        word=same("hubris"),
        help=Text("Shift a PC’s Hubris.", "Faire varier la Hubris d’un PJ."),
        category="gauge",
        rule=hubris.hubris,
        has_button=True,
        groups=at_the_table,
        params=(_PC, hubris.CAUSE),
    ),
    Verb(
        word=same("joker"),
        help=Text(
            "Spend the Joker: a sure success and +2 Hubris, or cancel the latest wound, or get unexpected help.",
            "Dépenser le Joker : un succès assuré et +2 de Hubris, annuler la dernière blessure, ou recevoir une aide inattendue.",
        ),
        category="joker",
        rule=hubris.joker,
        has_button=True,
        for_players=True,
        params=(
            _PC,
            Choice(
                "use",
                Text("use", "usage"),
                {"glory": Text("Glory", "Gloire"), "defence": Text("Defence", "Défense")},
                synonyms={"glorieux": "glory", "defensif": "defence"},
                positional=True,
                required=True,
            ),
            replace(TARGET, required=False),
            replace(_TRAIT, required=False),
        ),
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
        params=(_PC, replace(TARGET, kinds=("pc",))),
    ),
    Verb(
        word=same("succession"),
        help=Text("A PC at Hubris 8 takes Robur’s place.", "Un PJ à 8 de Hubris prend la place de Robur."),
        category="cast",
        rule=hubris.succession,
        has_button=True,
        params=(_PC,),
    ),
    Verb(
        word=same("talent"),
        help=Text(
            "Use a talent. It may cancel or soften its owner’s latest wound.",
            "Utiliser un talent. Il peut annuler ou atténuer la dernière blessure de son détenteur.",
        ),
        category="joker",
        rule=characters.use_talent,
        has_button=True,
        for_players=True,
        params=(
            WHO,
            _TALENT,
            Who("target", Text("target", "cible"), positional=True),
            Flag("cancel", Text("cancel", "annule"), aliases=("annuler",)),
            Flag(
                "soften", Text("soften", "atténue"), aliases=("atténuer", "adoucir", "amortir"), instead_of=("cancel",)
            ),
        ),
    ),
    Verb(
        word=Text("learn", "apprendre"),
        aliases=("apprend",),
        help=Text(
            "Give a talent, or describe it: the free text, and its uses a scenario.",
            "Donner un talent, ou le décrire : le texte libre, et ses usages par scénario.",
        ),
        category="cast",
        rule=characters.learn,
        sheet_note=True,
        params=(WHO, _TALENT, Number("uses", Text("uses", "usages"), low=1, aliases=("utilisations",))),
    ),
    Verb(
        word=Text("pc", "pj"),
        help=Text("Add a player character.", "Ajouter un personnage joueur."),
        category="cast",
        rule=characters.pc,
        params=(
            NAME,
            *(replace(score, required=True) for score in _SCORES),
            Number("hubris", same("hubris"), required=True, high=HUBRIS.high),
            _ARMOUR,
            *_LIFE,
            _TALENTS,
            ANYWAY,
        ),
    ),
    Verb(
        word=Text("npc", "pnj"),
        help=Text(
            "Add NPCs. A rank alone gives them its traits.", "Ajouter des PNJ. Un rang seul leur donne ses traits."
        ),
        category="cast",
        rule=characters.npc,
        sheet_note=True,
        params=(NAME, _RANK, COUNT, *_SCORES, _ARMOUR, _TALENTS, HIDDEN),
    ),
    Verb(
        word=Text("sheet", "fiche"),
        help=Text("Change base values, gear or name.", "Changer les valeurs de base, l’équipement ou le nom."),
        category="cast",
        rule=characters.revise,
        sheet_note=True,
        params=(WHO, NEW_NAME, *_SCORES, _ARMOUR, _RANK, *_LIFE, _TALENTS),
    ),
    Verb(
        word=Text("rule", "règle"),
        help=Text("Set a house rule, from here on.", "Fixer une règle maison, à partir d’ici."),
        category="rule",
        rule=characters.house_rule,
        params=tuple(
            Choice(key, Text(key, _RULE_WORDS[key]), terms.SWITCH, synonyms=_ON_OFF, label=label, unsaid=_UNCHANGED)
            for key, label in terms.HOUSE_RULES.items()
        ),
    ),
    *offers.verbs(hubris.STAKES),
    *shared_verbs(terms.FIGURES),
)
