"""Turns a game session's notes into its two summaries: the players' and the GM's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from domain import limits
from domain.model import mentions
from domain.text import Text
from journal.formats.note_plan import Passage, PlannedNote
from journal.importing.notes import links
from journal.importing.notes.sharing import Piece, SharedNote, Sharing, is_within, sentences
from journal.importing.notes.subjects import Subjects
from projections.chapters import Session


@dataclass(frozen=True)
class Standing:
    """What the campaign has of a game session before the import."""

    title: str = ""
    date: str = ""
    summary: str = ""
    gm_summary: str = ""
    is_ours: bool = False
    """Whether the players' summary is as an earlier import wrote it."""
    secret: Session | None = None
    """The game session, if it is the GM's alone. Players then have no title or date."""
    opening: int = 0
    """The number of the action that starts it."""

    @property
    def given(self) -> str:
        """All that players have been given, with single spaces."""
        return " ".join(f"{self.title} {self.summary}".split())


@dataclass(frozen=True, kw_only=True)
class Account:
    """What the notes of one number say, with their links rewritten. The title and the date are the players'."""

    path: str
    title: str
    date: str
    open: str
    hidden: str
    gm_title: str
    gm_date: str
    """With `gm_title`, those of a secret game session."""
    is_withheld: bool = False
    """Whether players have an earlier version, and this one holds more that they could read."""


class Teller:
    """The notes of one game session."""

    def __init__(self, lines: Sequence[PlannedNote], sharing: Sharing, standing: Standing, subjects: Subjects) -> None:
        self._lines, self._notes, self._first, self._subjects = lines, sharing.notes, sharing.notes[0], subjects
        self._date, self.session = lines[0].date, lines[0].session or 0
        self.standing, self.keys = standing, sharing.keys
        self.is_private = all(one.is_private for one in sharing.notes)

    @property
    def readable(self) -> str:
        """The words that players read once the notes are opened."""
        return links.as_words("\n".join(p.text for one in self._notes for p in (one.title, *one.body) if not p.kept))

    def keep_title(self, why: Text) -> None:
        self._first = replace(self._first, title=self._first.title._replace(kept=why))
        self._notes = [self._first, *self._notes[1:]]

    def opened(self) -> Account:
        return self._beside() if self._is_companion() else self._shared()

    def _shared(self) -> Account:
        title = "" if self._first.title.kept else self._title(shown=True)
        shown = [self._link(one, (p.text for p in self._pieces(one) if not p.kept), shown=True) for one in self._notes]
        hidden = [self._link(one, (p.text + "\n\n" for p in self._pieces(one) if p.kept)) for one in self._notes]
        kept_heading = [self._heading()] if self._first.title.kept else []
        return self._account(
            title=title,
            date="" if self._first.kept else self._date,
            open=tidy(shown),
            hidden=tidy([*kept_heading, *hidden]) if tidy([title, *shown]) else self._whole(),
        )

    def private(self, *, was_opened: bool) -> Account:
        """Players gain nothing. Of what they had from these notes, they keep what the notes still leave open."""
        standing = self.standing
        if not was_opened or self._is_companion():
            return self._beside()
        new = self._shared()
        title = new.title if is_within(new.title, standing.given) else ""
        if standing.is_ours:
            kept = tidy(["".join(self._given(one)) for one in self._notes])
        else:  # The GM has rewritten it since, and only what the notes now keep back is taken out.
            hidden = {line.strip() for line in sentences(new.hidden)} - {line.strip() for line in sentences(new.open)}
            kept = tidy(["".join(line for line in sentences(standing.summary) if line.strip() not in hidden)])
        if (title, kept.split()) == (new.title, new.open.split()):
            return new
        return self._account(title=title, date=new.date, open=kept, hidden=self._whole(), is_withheld=True)

    def plan(self, held: Text | None, *, with_passages: bool) -> Iterator[PlannedNote]:
        """`held` is why players don't get the summary yet, if they don't."""
        for line, one in zip(self._lines, self._notes, strict=True):
            listed = passages(one, self._subjects, held, is_titled=one is self._first) if with_passages else ()
            yield replace(line, id=one.id, kept=one.kept, passages=listed)

    def _account(self, *, title: str, date: str, open: str, hidden: str, is_withheld: bool = False) -> Account:
        return Account(
            path=self._first.note.path,
            title=title,
            date=date,
            open=open,
            hidden=hidden,
            gm_title=self._title(shown=False),
            gm_date=self._date,
            is_withheld=is_withheld,
        )

    def _beside(self) -> Account:
        """All for the GM, with what players have left as it is."""
        old = self.standing
        return self._account(title=old.title, date=old.date, open=old.summary, hidden=self._whole())

    def _is_companion(self) -> bool:
        """Whether these are other notes than those that players were given, such as `GM/Session 3.md` on its own."""
        if not all(one.is_private and one.note.marks_in_path for one in self._notes):
            return False
        written = " ".join(mentions.as_read(self._whole()).split())
        given = [line for line in sentences(mentions.as_read(self.standing.summary)) if line.strip()]
        return bool(given) and not any(is_within(line, written) for line in given)

    def _given(self, one: SharedNote) -> Iterable[str]:
        given = self.standing.given
        for piece in self._pieces(one):
            for sentence in () if piece.kept else sentences(self._link(one, [piece.text], shown=True)):
                yield sentence if is_within(sentence, given) else "\n" * sentence.count("\n")

    def _whole(self) -> str:
        bodies = [self._link(one, map(_set_apart, self._pieces(one))) for one in self._notes]
        return tidy([self._heading(), self._date, *bodies])

    def _pieces(self, one: SharedNote) -> list[Piece]:
        """The first note's title is the game session's. Another's is a heading."""
        titled = one is not self._first and one.title.text
        return [*([one.title._replace(text=f"## {one.title.text}\n\n")] if titled else []), *one.body]

    def _heading(self) -> str:
        title = self._title(shown=False)
        return title and f"# {title}"

    def _title(self, *, shown: bool) -> str:
        linked = self._link(self._first, [self._first.title.text], shown=shown)
        return " ".join(mentions.as_read(linked).split())[: limits.TITLE]

    def _link(self, one: SharedNote, texts: Iterable[str], *, shown: bool = False) -> str:
        return self._subjects.link("".join(texts), one.note, shown=shown)


def passages(
    one: SharedNote, subjects: Subjects, held: Text | None = None, *, is_titled: bool = False
) -> tuple[Passage, ...]:
    """As players would read them. A game session's title is never held."""
    return tuple(
        Passage(
            id=piece.id,
            text=(
                piece.text if piece.kept else mentions.as_read(subjects.link(piece.text, one.note, shown=True))
            ).strip(),
            kept=piece.kept or (None if is_titled and piece is one.title else held),
        )
        for piece in (one.title, *one.body)
        if piece.text.strip()
    )


def _set_apart(piece: Piece) -> str:
    """A comment has lost its signs, and may now touch the words around it."""
    return f" {piece.text} " if piece.kept and "\n" not in piece.text else piece.text


def tidy(texts: Sequence[str]) -> str:
    """No run of blank lines or of spaces is left to show where something was hidden."""
    lines = (re.sub(r"(?<=\S)  +", " ", line).rstrip() for line in "\n\n".join(texts).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
