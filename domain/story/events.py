"""What can happen in the story of any game."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from domain.model.action import REVEAL_ACTION, Action
from domain.model.event import Departed, Event
from domain.model.roster import PlayerRenamed
from domain.model.state import AnyState, CharacterId, Fate, KnownSession

FightOutcome = Literal["won", "lost", "fled", "parley"]


@dataclass(frozen=True, kw_only=True)
class Boundary(Event):
    """A game session, a scenario or a scene begins or ends, and with it ends a fight that an attack opened."""

    ends_fight: bool = field(default=True, compare=False)
    """False if it is secret, or was recorded when every fight went on until `end fight`."""

    class_version = 2

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["ends_fight"] = False

    def crossing(self, state: AnyState) -> AnyState:
        fight = state.stage.fight
        # A fight from before `lasting` was stored has a title only if the GM started it.
        if fight is None or fight.lasting or fight.title:
            return state
        return state.ending_fight() if self.ends_fight else state.with_stage(fight=replace(fight, paused=True))


@dataclass(frozen=True, kw_only=True)
class SessionStarted(Boundary):
    TOPIC = "story.session-started"
    title: str = ""
    date: str = ""
    secret: bool = False

    class_version = 3

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["secret"] = False

    @staticmethod
    def upcast_v2_v3(body: dict[str, Any]) -> None:
        body["ends_fight"] = False

    def apply(self, state: AnyState) -> AnyState:
        seen = state.stage.for_players
        known = KnownSession(
            number=seen.session, in_session=seen.in_session, title=seen.session_title, date=seen.session_date
        )
        return self.crossing(state).with_stage(
            session=state.stage.session + 1,
            in_session=True,
            session_title=self.title,
            session_date=self.date,
            scene_title=state.stage.scene_title if self.secret else "",
            known_session=known if self.secret else None,
            ended=state.stage.ended and self.secret,
        )

    @property
    def quoted(self) -> str:
        return self.title


@dataclass(frozen=True, kw_only=True)
class SessionEnded(Boundary):
    TOPIC = "story.session-ended"

    def apply(self, state: AnyState) -> AnyState:
        return self.crossing(state).with_stage(in_session=False)


@dataclass(frozen=True, kw_only=True)
class ScenarioStarted(Boundary):
    TOPIC = "story.scenario-started"
    title: str

    def apply(self, state: AnyState) -> AnyState:
        return self.crossing(state).with_stage(
            scenario=state.stage.scenario + 1, scenario_title=self.title, scene_title=""
        )

    @property
    def quoted(self) -> str:
        return self.title


@dataclass(frozen=True, kw_only=True)
class SceneStarted(Boundary):
    TOPIC = "story.scene-started"
    title: str

    def apply(self, state: AnyState) -> AnyState:
        return self.crossing(state).with_stage(scene=state.stage.scene + 1, scene_title=self.title)

    @property
    def quoted(self) -> str:
        return self.title


@dataclass(frozen=True, kw_only=True)
class FightStarted(Event):
    TOPIC = "story.fight-started"
    title: str = ""
    lasting: bool = field(default=True, compare=False)
    """False only in version 1, whose fold must agree with the stages that old corrections restated."""

    class_version = 2

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["lasting"] = False

    def apply(self, state: AnyState) -> AnyState:
        return state.starting_fight(self.title, lasting=self.lasting)

    @property
    def quoted(self) -> str:
        return self.title


@dataclass(frozen=True, kw_only=True)
class RoundStarted(Event):
    TOPIC = "story.round-started"

    def apply(self, state: AnyState) -> AnyState:
        fight = state.stage.fight
        assert fight is not None
        return state.with_stage(fight=replace(fight, round=fight.round + 1), rounds=state.stage.rounds + 1)


@dataclass(frozen=True, kw_only=True)
class FightEnded(Event):
    TOPIC = "story.fight-ended"
    result: FightOutcome | None = None
    """How it ended for the party, if the GM said."""

    class_version = 2

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["result"] = None

    def apply(self, state: AnyState) -> AnyState:
        return state.ending_fight()


@dataclass(frozen=True, kw_only=True)
class NoteWritten(Event):
    """The words are the action's own note. `speaker` is set on lines of imported chat."""

    TOPIC, ONLY_WORDS = "story.note-written", True
    speaker: str = ""

    @property
    def quoted(self) -> str:
        return self.speaker


@dataclass(frozen=True, kw_only=True)
class NoteWhispered(Event):
    """A secret note that one player reads too: the GM's whisper, or that player's private note."""

    TOPIC = "story.note-whispered"
    reader: str

    def verdict(self) -> object:
        return None


@dataclass(frozen=True, kw_only=True)
class Die:
    sides: int
    face: int
    kept: bool = True


@dataclass(frozen=True, kw_only=True)
class RollLogged(Event):
    """A roll of any dice made elsewhere. No rule judges it and it changes no sheet."""

    TOPIC = "story.roll-logged"
    speaker: str
    formula: str
    dice: tuple[Die, ...]
    total: int | float

    @property
    def quoted(self) -> str:
        return self.speaker


@dataclass(frozen=True, kw_only=True)
class CharacterRenamed(Event):
    TOPIC = "story.character-renamed"
    character: CharacterId
    name: str

    def apply(self, state: AnyState) -> AnyState:
        return state.with_character(replace(state.cast[self.character], name=self.name))


@dataclass(frozen=True, kw_only=True)
class AliasGiven(Event):
    TOPIC = "story.alias-given"
    character: CharacterId
    alias: str

    def apply(self, state: AnyState) -> AnyState:
        subject = state.cast[self.character]
        return state.with_character(replace(subject, aliases=(*subject.aliases, self.alias)))


@dataclass(frozen=True, kw_only=True)
class CharacterRetired(Departed):
    TOPIC = "story.character-retired"
    class_version = 2
    fate: Literal["retired", "dead"] = "retired"

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["fate"] = "retired"

    @property
    def how(self) -> Fate:
        return self.fate


@dataclass(frozen=True, kw_only=True)
class CharacterReturned(Event):
    """With the sheet that they left with. Players have read a PC's numbers, and still do if it comes back an NPC."""

    TOPIC = "story.character-returned"
    character: CharacterId
    as_npc: bool = False

    def apply(self, state: AnyState) -> AnyState:
        back = replace(state.cast[self.character], fate=None, benched=False)
        if self.as_npc and back.kind == "pc":
            back = replace(back, kind="npc", sheet=back.sheet.as_npc(), sheet_revealed=True, gauges={})
        rank_taken = any(other.colour_rank == back.colour_rank and other.id != back.id for other in state.cast.values())
        return state.entering(back) if rank_taken and not back.hidden else state.with_character(back)


@dataclass(frozen=True, kw_only=True)
class CharacterBenched(Event):
    TOPIC = "story.character-benched"
    character: CharacterId
    benched: bool

    def apply(self, state: AnyState) -> AnyState:
        return state.with_character(replace(state.cast[self.character], benched=self.benched))


@dataclass(frozen=True, kw_only=True)
class CharacterRevealed(Event):
    TOPIC = "story.character-revealed"
    character: CharacterId
    sheet: bool = False

    def apply(self, state: AnyState) -> AnyState:
        state = state.revealing(self.character)
        return state.with_character(replace(state.cast[self.character], sheet_revealed=True)) if self.sheet else state


@dataclass(frozen=True, kw_only=True)
class ActionRevealed(Event):
    TOPIC = "story.action-revealed"
    action: int


EVENTS: tuple[type[Event], ...] = (
    SessionStarted,
    SessionEnded,
    ScenarioStarted,
    SceneStarted,
    FightStarted,
    RoundStarted,
    FightEnded,
    NoteWritten,
    NoteWhispered,
    RollLogged,
    CharacterRenamed,
    AliasGiven,
    CharacterRetired,
    CharacterReturned,
    CharacterBenched,
    CharacterRevealed,
    ActionRevealed,
    PlayerRenamed,
)


def revealed_by(action: Action) -> int | None:
    """The number of the secret action that this one reveals."""
    first = next(iter(action.facts), None) if action.head.command.verb == REVEAL_ACTION else None
    return first.action if isinstance(first, ActionRevealed) else None
