"""Reads a backup a line at a time, and refuses the first line that is not as it was written."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from typing import BinaryIO, TypeVar

import msgspec
from eventsourcing.persistence import StoredEvent

from domain.campaign import CampaignDefined, CampaignStarted
from domain.games.registry import GAMES
from domain.model.action import START, ActionTaken
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.backup import pictures
from journal.backup.lines import (
    FORMAT,
    LONGEST_LINE,
    VERSION,
    WITHOUT_PICTURES,
    EventLine,
    Header,
    Label,
    PictureLine,
    Trailer,
)
from journal.storage.mapper import EventMapper, NewerEvent
from journal.storage.recorder import chained

T = TypeVar("T")

_ANOTHER = Text(
    "Nothing was restored: use another copy of the file, or an earlier backup.",
    "Rien n’a été restauré : prenez une autre copie du fichier, ou une sauvegarde antérieure.",
)
_NOT_A_BACKUP = Text(
    "Line {line} is not the start of a Hubris backup.", "La ligne {line} n’est pas le début d’une sauvegarde de Hubris."
).with_remedy(
    typed=Text(
        "Choose a .jsonl file made by hubris export, and not edited since.",
        "Choisissez un fichier .jsonl créé par hubris export, et non modifié depuis.",
    ),
    on_screen=Text(
        "Choose a .jsonl backup made by Hubris, and not edited since.",
        "Choisissez une sauvegarde .jsonl créée par Hubris, et non modifiée depuis.",
    ),
)
_UTF16 = Text(
    "Line 1 is in UTF-16, and a backup is in UTF-8. Use the original file, or save this one again as UTF-8.",
    "La ligne 1 est en UTF-16, alors qu’une sauvegarde est en UTF-8. Prenez le fichier d’origine, ou réenregistrez "
    "celui-ci en UTF-8.",
)
_NEWER = Text(
    "Line {line} comes from a newer release of Hubris. Upgrade Hubris to restore this backup.",
    "La ligne {line} vient d’une version plus récente de Hubris. Mettez Hubris à jour pour restaurer cette sauvegarde.",
)
_CUT = Text(
    "The backup is cut short: it stops at line {line}.", "La sauvegarde est tronquée : elle s’arrête à la ligne {line}."
)
_EDITED = Text(
    "Line {line} of the backup was changed or damaged.",
    "La ligne {line} de la sauvegarde a été modifiée ou endommagée.",
)
_MISPLACED = Text(
    "Line {line} of the backup should hold event {n}: a line was removed, added or moved.",
    "La ligne {line} de la sauvegarde devrait contenir l’événement {n} : une ligne a été retirée, ajoutée ou déplacée.",
)
_BEYOND = Text(
    "Line {line} comes after the end of the backup.", "La ligne {line} se trouve après la fin de la sauvegarde."
)
_SENSELESS = Text(
    "The backup’s events, up to line {line}, do not make a campaign.",
    "Les événements de la sauvegarde, jusqu’à la ligne {line}, ne forment pas une campagne.",
)


def unplayable(line: int) -> Refusal:
    return Refusal(joined([_SENSELESS(line=line), _ANOTHER], " "))


class Backup:
    """A file is only known to be whole once `events`, then `pictures`, have run to their end."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._mapper = file, EventMapper()
        self._line, self._actions, self._ended = 0, 0, True
        self._head, self._named = b"", dict[str, None]()
        self.header = self._header()

    def events(self) -> Iterator[StoredEvent]:
        head = b""
        for version in range(1, self.header.events + 1):
            text = self._next_line()
            if text.startswith(b'{"end"'):
                raise self._fault(_MISPLACED, n=version)
            line = self._decoded(text, EventLine)
            if line.event != version:
                raise self._fault(_MISPLACED, n=version)
            stored = StoredEvent(self.header.campaign, version, line.topic, bytes(line.body))
            head = chained(head, version, stored.topic, stored.state)
            if line.hash != head.hex():
                raise self._fault(_EDITED)
            self._check_order(version, self._parse_event(stored))
            self._named |= dict.fromkeys(pictures.named_in(stored.topic, stored.state))
            self._head = head
            yield stored
        if self.header.version == WITHOUT_PICTURES:
            self._end()

    def pictures(self) -> Iterator[bytes]:
        """Those that the file itself holds. They follow the events: a line for each picture that these name."""
        if self.header.version == WITHOUT_PICTURES:
            return
        for digest in self._named:
            line = self._decoded(self._next_line(), PictureLine)
            if line.picture != digest or not (line.data is None or pictures.is_sound(line.data, digest)):
                raise self._fault(_EDITED)
            if line.data:
                yield line.data
        self._end()

    def _end(self) -> None:
        if self._decoded(self._next_line(), Trailer) != Trailer.of(self.header, self._head.hex()):
            raise self._fault(_EDITED)
        if self._next_line():
            raise self._fault(_BEYOND)

    def _header(self) -> Header:
        text = self._next_line()
        if text.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise Refusal(_UTF16)
        if FORMAT.encode() not in text:
            raise Refusal(_NOT_A_BACKUP(line=max(self._line, 1)))
        if self._decoded(text, Label).version > VERSION:
            raise Refusal(_NEWER(line=self._line))
        header = self._decoded(text, Header)
        if (
            header != Header.of(header.campaign, header.events, header.version)
            or min(header.events, header.version) < 1
        ):
            raise self._fault(_EDITED)
        return header

    def _parse_event(self, stored: StoredEvent) -> Event:
        try:
            return self._mapper.to_domain_event(stored).event
        except NewerEvent as error:
            raise Refusal(_NEWER(line=self._line)) from error
        except Refusal as error:
            raise unplayable(self._line) from error

    def _check_order(self, version: int, event: Event) -> None:
        """Checks what the fold assumes: a campaign starts once, and its actions count from 1."""
        if isinstance(event, CampaignStarted) != (version == 1):
            raise unplayable(self._line)
        if type(event) is CampaignStarted and event.system not in GAMES:
            raise Refusal(_NEWER(line=self._line))
        if isinstance(event, CampaignDefined) and event.system in GAMES:
            raise unplayable(self._line)
        if isinstance(event, ActionTaken):
            self._actions += 1
            if event.number != self._actions or not (
                event.place > START and max(1, event.place[0]) <= event.origin <= event.number
            ):
                raise unplayable(self._line)

    def _next_line(self) -> bytes:
        """Returns the next line, which is empty at the end of the file.

        It ignores the BOM, carriage returns and blank lines that editors, mail and git add.
        """
        while raw := self._file.readline(LONGEST_LINE):
            self._line += 1
            if text := raw.removeprefix(BOM_UTF8).strip():
                self._ended = raw.endswith((b"\n", b"\r"))
                return text
        return b""

    def _decoded(self, text: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            cut = not text or not (self._ended or isinstance(error, msgspec.ValidationError))
            raise self._fault(_CUT if cut else _EDITED) from error

    def _fault(self, what: Text, **fields: object) -> Refusal:
        return Refusal(joined([what(line=self._line, **fields), _ANOTHER], " "))
