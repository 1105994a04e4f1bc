"""The verbs of a definition, and their arguments. What it leaves out, such as fights, has none."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from domain import limits
from domain.games.engine import characters, joker, rolls, terms, wounds
from domain.games.engine.rules import THE_LINES_TRAITS, Rules
from domain.notation.params import Choice, Flag, Number, Param, Who, Words, on_request, spelling
from domain.notation.verb import ANYWAY, FACES, HIDDEN, SECRET, TARGET, WHO, Verb, at_the_table
from domain.story.characters import ALIAS, COUNT, NAME, NEW_NAME
from domain.text import Text, joined, same, signed

PC = replace(WHO, kinds=("pc",))
_INITIALS = {"m": "mental", "p": "physique", "s": "social", "physical": "physique"}
_ARMOUR = Number("armour", Text("armour", "armure"), aliases=("armor",))
_RANK = Choice("rank", Text("rank", "rang"), terms.RANKS)
_TALENTS = Words("talent", same("talent"), many=True)
_TALENT = Words("talent", same("talent"), positional=True, required=True)
_LIFE = (
    Words("player", Text("player", "joueur"), aliases=("joueuse",)),
    Words("job", Text("job", "métier")),
    Words("hobby", Text("hobby", "loisir"), aliases=("hobbies", "loisirs"), longest=limits.TITLE),
)
_EDGES = (
    Flag("adv", Text("adv", "avantage"), label=same("Avantage"), aliases=("advantage", "av")),
    Flag(
        "adv2",
        Text("adv2", "avantage2"),
        label=same("2 Avantages"),
        aliases=("advantage2", "av2", "double-avantage"),
        matters=on_request,
    ),
    Flag("dis", Text("dis", "désavantage"), label=same("Désavantage"), aliases=("disadvantage", "désav")),
)
_BONUS = Number("bonus", same("bonus"), low=-limits.NUMBER, matters=on_request)
_DIFFICULTY = Number(
    "dd",
    same("dd"),
    label=Text("Difficulty", "Difficulté"),
    low=1,
    aliases=("difficulty", "difficulté"),
    matters=on_request,
)
_LESSENING = (
    Flag("cancel", Text("cancel", "annule"), aliases=("annuler",)),
    Flag("soften", Text("soften", "atténue"), aliases=("atténuer", "adoucir", "amortir"), instead_of=("cancel",)),
)
_ON_OFF = dict.fromkeys(("active", "vrai", "yes", "true"), "on") | dict.fromkeys(
    ("desactive", "faux", "no", "false"), "off"
)
_RULE_WORDS = {"joker": "joker", "zero_trait_out": "trait_nul_hors_combat", "nemesis_lock": "verrou_némésis"}


def verbs(rules: Rules) -> Iterator[Verb]:
    yield _test(rules)
    if rules.definition.fights:
        yield from _fighting(rules)
    if rules.definition.joker:
        yield _joker(rules)
    yield from _talents(rules)
    yield from _sheets(rules)
    yield from _house_rules(rules)


def _trait(rules: Rules) -> Choice:
    initials = _INITIALS if rules.definition.trait_keys == THE_LINES_TRAITS else {}
    return Choice("trait", same("trait"), rules.traits, synonyms=initials, positional=True, required=True)


def _circumstances(rules: Rules, *, attacking: bool) -> tuple[Param, ...]:
    total = Number(
        "total",
        same("total"),
        label=Text("Total only", "Total seul"),
        low=-limits.NUMBER,
        high=max(limits.NUMBER, 2 * rules.definition.dice * rules.definition.sides),
        matters=on_request,
        instead_of=(FACES.key,),
    )
    return (*_EDGES, *rules.circumstances(attacking=attacking), _BONUS, total)


def _test(rules: Rules) -> Verb:
    game = rules.definition
    takes_a_difficulty = not game.under and all(rolls.sides_of_a_difficulty(game))
    return Verb(
        word=same("test"),
        aliases=("jet", "épreuve", "teste", "tester"),
        help=Text("Roll a trait.", "Jet d’un trait."),
        category="roll",
        rule=partial(rolls.roll_test, rules),
        for_players=True,
        advice=rules.before_test,
        outcomes=tuple(rules.bands),
        params=(
            WHO,
            _trait(rules),
            replace(FACES, sides=game.sides),
            *[replace(_DIFFICULTY, high=max(limits.NUMBER, 2 * game.dice * game.sides))] * takes_a_difficulty,
            *_circumstances(rules, attacking=False),
            SECRET,
        ),
    )


def _fighting(rules: Rules) -> Iterator[Verb]:
    trait = _trait(rules)
    aim = Choice(
        "aim",
        Text("aim", "vise"),
        rules.traits,
        synonyms=trait.synonyms,
        aliases=("viser", "visée"),
        matters=on_request,
    )
    faces = replace(FACES, sides=rules.definition.sides)
    yield Verb(
        word=Text("attack", "attaque"),
        aliases=("attaquer",),
        help=Text("Roll a trait against a Défense.", "Jet d’un trait contre une Défense."),
        category="roll",
        rule=partial(rolls.attack, rules),
        for_players=True,
        advice=partial(rolls.out_of_reach, rules),
        outcomes=tuple(terms.ATTACK_OUTCOMES),
        params=(WHO, TARGET, trait, faces, aim, *_circumstances(rules, attacking=True)),
    )
    severity = Choice(
        "severity",
        Text("severity", "gravité"),
        terms.SEVERITIES,
        synonyms={"leger": "light", "mortel": "mortal"},
        positional=True,
        required=True,
    )
    yield Verb(
        word=Text("wound", "blessure"),
        aliases=("blesser", "blesse"),
        help=Text("Deal a wound without a roll.", "Infliger une blessure sans jet."),
        category="wound",
        rule=wounds.wound,
        groups=at_the_table,
        params=(WHO, trait, severity),
    )
    yield Verb(
        word=Text("heal", "soin"),
        aliases=("soins", "soigner", "soigne", "guérir", "guérison"),
        help=Text("Restore everything, or some points of a trait.", "Tout soigner, ou quelques points d’un trait."),
        category="wound",
        rule=wounds.heal,
        groups=at_the_table,
        params=(
            WHO,
            replace(trait, required=False, unsaid=Text("All", "Tous")),
            Number("points", same("points"), positional=True, low=1),
        ),
    )


def _joker(rules: Rules) -> Verb:
    game = rules.definition
    moves = [Text("{by} {gauge}", "{by} de {gauge}")(by=signed(by), gauge=gauge.name) for gauge, by in game.glory]
    success = Text("a sure success", "un succès assuré")
    uses = (
        Text("{success} and {moves}", "{success} et {moves}")(success=success, moves=joined(moves))
        if moves
        else success,
        Text("or cancel the latest wound", "annuler la dernière blessure") if game.fights else "",
        Text("or get unexpected help", "ou recevoir une aide inattendue"),
    )
    use = Choice(
        "use",
        Text("use", "usage"),
        {
            "glory": Text("Glory", "Gloire"),
            "defence": Text("Defence", "Défense") if game.fights else Text("Help", "Aide"),
        },
        by_label=True,
        synonyms={"glorieux": "glory", "defensif": "defence"},
        positional=True,
        required=True,
    )
    at_a_foe = (replace(TARGET, required=False), replace(_trait(rules), required=False))
    return Verb(
        word=same("joker"),
        help=Text("Spend the Joker: {uses}.", "Dépenser le Joker : {uses}.")(uses=joined(uses)),
        category="joker",
        rule=partial(joker.joker, rules),
        has_button=True,
        for_players=True,
        params=(PC, use, *(at_a_foe if game.fights else ())),
    )


def _talents(rules: Rules) -> Iterator[Verb]:
    lessens = Text(
        "It may cancel or soften its owner’s latest wound.",
        "Il peut annuler ou atténuer la dernière blessure de son détenteur.",
    )
    fights = rules.definition.fights
    yield Verb(
        word=same("talent"),
        help=joined([Text("Use a talent.", "Utiliser un talent."), lessens if fights else ""], " "),
        category="joker",
        rule=characters.use_talent,
        has_button=True,
        for_players=True,
        params=(WHO, _TALENT, Who("target", Text("target", "cible"), positional=True), *(_LESSENING if fights else ())),
    )
    yield Verb(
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
    )


def _sheets(rules: Rules) -> Iterator[Verb]:
    has_initials = rules.definition.trait_keys == THE_LINES_TRAITS
    scores = [
        Number(
            key,
            same(spelling(label.en)),
            label=label,
            aliases=(key,),
            prefix=key[0].upper() * has_initials,
            low=rules.scores[0],
            high=rules.scores[-1],
        )
        for key, label in rules.traits.items()
    ]
    armour, rank = [_ARMOUR] * bool(rules.definition.fights), [_RANK] * rules.has_ranks
    needed = (replace(score, required=True) for score in scores)
    yield Verb(
        word=Text("pc", "pj"),
        help=Text("Add a player character.", "Ajouter un personnage joueur."),
        category="cast",
        rule=partial(characters.pc, rules),
        params=(NAME, *needed, *rules.of_a_pc, *armour, *_LIFE, _TALENTS, *[ANYWAY] * bool(rules.of_a_pc)),
    )
    by_rank = Text("A rank alone gives them its traits.", "Un rang seul leur donne ses traits.")
    yield Verb(
        word=Text("npc", "pnj"),
        help=joined([Text("Add NPCs.", "Ajouter des PNJ."), by_rank if rank else ""], " "),
        category="cast",
        rule=partial(characters.npc, rules),
        sheet_note=True,
        params=(NAME, *rank, COUNT, *scores, *armour, _TALENTS, HIDDEN),
    )
    yield Verb(
        word=Text("sheet", "fiche"),
        help=Text("Change base values, gear or name.", "Changer les valeurs de base, l’équipement ou le nom."),
        category="cast",
        rule=partial(characters.revise, rules),
        sheet_note=True,
        params=(WHO, NEW_NAME, ALIAS, *scores, *armour, *rank, *_LIFE, _TALENTS),
    )


def _house_rules(rules: Rules) -> Iterator[Verb]:
    unchanged = Text("Unchanged", "Sans changement")
    switches = tuple(
        Choice(key, Text(key, _RULE_WORDS[key]), terms.SWITCH, synonyms=_ON_OFF, label=label, unsaid=unchanged)
        for key, label in rules.house_rules.items()
    )
    if switches:
        yield Verb(
            word=Text("rule", "règle"),
            help=Text("Set a house rule, from here on.", "Fixer une règle maison, à partir d’ici."),
            category="rule",
            rule=partial(characters.house_rule, switches),
            params=switches,
        )
