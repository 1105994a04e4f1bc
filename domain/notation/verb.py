"""A verb: its words, its arguments, and the rule that decides it."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal

from domain.model.action import END, History, StoryPosition, Value
from domain.model.dice import Dice
from domain.model.event import Event
from domain.model.state import AnyCharacter, CharacterId, S, State, W
from domain.notation.params import Choice, Faces, Flag, Number, Param, Who, Words
from domain.refusal import Refusal
from domain.text import NOTHING, Text, joined, normalise

Category = Literal[
    "roll", "wound", "gauge", "joker", "note", "story", "cast", "lore", "rule", "annotation", "correction"
]
CATEGORIES: Mapping[Category, Text] = {
    "roll": Text("Rolls", "Jets"),
    "wound": Text("Wounds and healing", "Blessures et soins"),
    "gauge": Text("Gauges", "Jauges"),
    "joker": Text("Jokers and talents", "Jokers et talents"),
    "note": Text("Notes", "Notes"),
    "story": Text("Sessions, scenes and fights", "Séances, scènes et combats"),
    "cast": Text("Characters", "Personnages"),
    "lore": Text("Lore and descriptions", "Univers et descriptions"),
    "rule": Text("Rules", "Règles"),
    "annotation": Text("Stars and afterwords", "Temps forts et commentaires"),
    "correction": Text("Corrections", "Corrections"),
}

SECRET = Flag("secret", Text("secret", "secret"), aliases=("secrète",))
ANYWAY = Flag(
    "anyway", Text("anyway", "quand-même"), label=Text("Ignore the limits", "Ignorer les limites"), aliases=("forcer",)
)
HELD = Choice("words", Text("words", "mots"), {"held": Text("Held", "Retenus")})
"""`words=held` holds a line's free text whatever it names. An export writes it, so that what was held stays so."""
HIDDEN = Flag("hidden", Text("hidden", "caché"), aliases=("cachée", "cachés", "cachées"))
FACES = Faces("dice", Text("dice", "dés"), positional=True, aliases=("dé", "faces"))
GROUP = Words("group", Text("group", "groupe"))
WHO = Who("who", Text("who", "qui"), positional=True, required=True)
TARGET = Who("target", Text("target", "cible"), positional=True, required=True)


@dataclass
class Turn(Generic[S, W]):
    """The context in which a rule decides: the state, the dice, and a list for its warnings."""

    state: State[S, W]
    origin: int
    """The number of the first action to hold this place in the story. New characters take their ids from it."""
    dice: Dice
    note: str = ""
    secret: bool = False
    """Players don't see this action: the GM said so, or it involves only hidden characters."""
    asked_secret: bool = False
    anyway: bool = False
    warnings: list[Text] = field(default_factory=list)
    involves: tuple[CharacterId, ...] | None = None
    """Set by a rule whose action must not involve, and so reveal, everyone that its line names."""
    past: History | None = None
    """Given only as an action is first decided, and not when it is judged again or tried out."""
    place: StoryPosition = END
    """Given with `past`, which also holds whatever comes after this place."""

    @property
    def history(self) -> History:
        if self.past is None:
            raise Refusal(
                Text(
                    "This can be recorded, but not tried out.", "Cette action peut être enregistrée, mais pas simulée."
                )
            )
        return self.past

    def require_session(self) -> None:
        if not self.state.stage.in_session:
            raise Refusal(
                Text("No game session is open.", "Aucune séance n’est ouverte.").with_remedy(
                    typed=Text("Start one first, with: session", "Commencez-en une d’abord, avec : séance"),
                    on_screen=Text("Start one first, on the Table page.", "Commencez-en une d’abord, page Table."),
                )
            )


def at_the_table(character: AnyCharacter, given: Container[str]) -> bool:
    return not character.benched


Rule = Callable[..., Iterable[Event]]
"""Takes a `Turn`, then each given argument by key; a `Who` arrives as a `Character`."""


@dataclass(frozen=True, kw_only=True)
class Verb:
    word: Text
    """As typed. The English word is its key."""
    help: Text
    category: Category
    rule: Rule
    params: tuple[Param, ...] = ()
    aliases: tuple[str, ...] = ()
    outcomes: tuple[str, ...] = ()
    """For a verb with odds: every `outcome` that the last of its events to have one can have, worst first."""
    advice: Callable[..., Text | None] | None = None
    """Takes what the rule takes, and says what the GM should know before the dice are thrown."""
    reveals: bool = False
    """It is open even when it names only hidden characters, and shows players their descriptions and pictures."""
    sheet_note: bool = False
    """Its free text is about a sheet, and so is as secret as that sheet."""
    note_elsewhere: bool = False
    """Its free text is read with what it is about, and not in its own line of the log."""
    note_is_data: bool = False
    """Its free text is for its rule, and no one reads it."""
    groups: Callable[[AnyCharacter, Container[str]], bool] | None = None
    """Set if its first character may be the party or a lot. From the keys of the arguments: which members it is for."""
    long_note: bool = False
    """Its free text is Markdown, and may run to many pages."""
    reaches: tuple[Literal["lore", "departed"], ...] = ()
    """Whom it can name besides the cast."""
    looks_back: bool = False
    """Its rule reads earlier actions. Corrections don't judge it again."""
    for_players: bool = False
    """A player may enter it, for their own PC. Its refusals must then tell nothing of a secret sheet."""
    has_button: bool = False
    """A card offers it whenever it applies, so the list of forms leaves it out."""
    variant: str = ""
    """It shares its word with another verb, and is meant when a line names what only it takes: `reveal fight=2`."""
    label: Text = NOTHING

    @property
    def key(self) -> str:
        return f"{self.word.en} {self.variant}".rstrip()

    @property
    def title(self) -> Text:
        """What a form calls it."""
        return self.label if self.label.en else Text(self.word.en.capitalize(), self.word.fr.capitalize())

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(normalise(word) for word in (*self.word, *self.aliases))

    @cached_property
    def accepted(self) -> Mapping[str, Param]:
        """Its own arguments, and the words that any line may carry."""
        return {param.key: param for param in (*self.params, SECRET, ANYWAY, HELD, *([GROUP] if self.groups else []))}

    @cached_property
    def faces(self) -> tuple[Faces, ...]:
        """Its arguments that take dice: one for each throw."""
        return tuple(param for param in self.params if isinstance(param, Faces))

    @cached_property
    def group_param(self) -> Who | None:
        return next(param for param in self.params if isinstance(param, Who)) if self.groups else None

    def takes(self, arguments: Mapping[str, Value]) -> bool:
        """Whether it has each of these arguments, and offers each choice among them."""
        for key, value in arguments.items():
            param = self.accepted.get(key)
            if param is None or (isinstance(param, Choice) and isinstance(value, str) and value not in param.options):
                return False
        return True

    def usage(self) -> Text:
        text = Text("-- TEXT", "-- TEXTE") if self.category == "note" else ""
        return joined([self.word, *map(_usage, self.params), text], " ")


def _usage(param: Param) -> Text:
    if isinstance(param, Flag):
        shape = param.word
    elif param.positional:
        shape = joined([param.hint(), "…" if param.many else ""], "")
    elif isinstance(param, Number) and param.prefix:
        shape = joined([param.prefix, "3"], "")
    else:
        shape = joined([param.word, "=", param.hint()], "")
    return joined([shape] if param.required else ["[", shape, "]"], "")
