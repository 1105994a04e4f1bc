"""`Journal`: what the command line, the dashboard and users' programs call."""

import logging
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self
from uuid import UUID

from domain.games.registry import DEFAULT
from domain.model.wording import AUDIENCES, Audience
from domain.refusal import Refusal
from domain.text import Language, Text
from journal.backup.recovery import Recovery
from journal.backup.upgrading import upgrade
from journal.commands import campaigns, pictures
from journal.commands.receipt import Receipt
from journal.commands.record import record, recording
from journal.formats.note_plan import Change
from journal.formats.pictures import read_file
from journal.queries.campaigns import Listed, listed
from journal.reader import Reader
from journal.sharing import addresses, links
from journal.storage.store import Store, lock
from journal.system import settings
from journal.system.clock_and_dice import request_for
from journal.system.progress import Progress, no_progress

if TYPE_CHECKING:
    from journal.backup import Restored, Verdict
    from journal.importing import Report
    from journal.posting.outbox import Post
    from projections.prep import Item


class Journal:
    """Opens the database, starting and migrating it if need be. Threads may share one. Close it, or use `with`."""

    def __init__(self, home: str | PathLike[str] | None = None, url: str | None = None) -> None:
        self.store = Store(settings.home() if home is None else Path(home).absolute(), url or settings.database_url())
        """For the dashboard and the command. It is no part of the public surface."""
        try:
            upgrade(self.store)
            self.recovery = Recovery(self.store)
            """What the automatic backups held and the database lacked. It is no part of the public surface."""
            self.recovery.catch_up()
        except BaseException:
            self.close()
            raise
        for notice in self.recovery.notices():
            logging.getLogger("hubris").warning(notice.say(settings.language()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.database.close()

    def campaigns(self) -> list[Listed]:
        return listed(self.store)

    def new(self, name: str, system: str = DEFAULT, *, rules: str | bytes | None = None) -> Listed:
        """With `rules`, the text of a game's definition, it is a campaign of that game."""
        from journal.formats import definitions

        if rules is not None and system != DEFAULT:
            raise Refusal(
                Text("Give a game or a definition, not both.", "Donnez un jeu ou une définition, pas les deux.")
            )
        return campaigns.create(self.store, name, system if rules is None else definitions.read(rules))

    def rules(self, campaign: str | UUID) -> str:
        """The text of its game's definition, which `new` and `change_rules` read."""
        from journal.formats import definitions

        return definitions.write(self.store.open(campaign).game)

    def change_rules(self, campaign: str | UUID, rules: str | bytes) -> Receipt:
        from journal.formats import definitions

        return campaigns.redefine(self.store, campaign, definitions.read(rules))

    def demo(self, system: str = DEFAULT, language: Language = "en") -> Listed:
        """Adds a game's sample campaign, unless it is there: `demo` for the first game, else `demo-SYSTEM`."""
        return campaigns.add_sample(self.store, system, language)

    def rename(self, campaign: str | UUID, name: str) -> None:
        campaigns.rename(self.store, campaign, name)

    def archive(self, campaign: str | UUID, *, archived: bool = True) -> None:
        campaigns.archive(self.store, campaign, archived=archived)

    def do(
        self,
        campaign: str | UUID,
        line: str,
        *,
        id: UUID | None = None,
        by: str | None = None,
        progress: Progress = no_progress,
    ) -> Receipt:
        """Records one action, as the GM or `by` a player. The same id with the same line records nothing more."""
        if by is not None and not by.strip():
            raise Refusal(Text("The player’s name is empty. Give one.", "Le nom du joueur est vide. Donnez-en un."))
        return record(self.store, campaign, request_for(line, id, by or "")._replace(progress=progress))

    def record(
        self,
        campaign: str | UUID,
        lines: str | bytes,
        *,
        dry_run: bool = False,
        again: bool = False,
        before: bool = False,
        progress: Progress = no_progress,
    ) -> "Report":
        """Records a typed journal, all or nothing."""
        from journal import importing

        options = importing.Options(again=again, before=before)
        return importing.record(self.store, campaign, lines, dry_run=dry_run, options=options, progress=progress)

    def picture(self, campaign: str | UUID, name: str, file: str | PathLike[str] | bytes) -> Receipt:
        """Gives a character or lore a picture: a JPEG, PNG or WebP file, or its bytes."""
        data = file if isinstance(file, bytes) else read_file(Path(file))
        with recording(self.store, campaign) as into:
            return pictures.attach(into, name, data)

    def prep(self, campaign: str | UUID, title: str | None = None, lines: str | bytes = "") -> "list[Item]":
        """Lists what is prepared. With a title, it first keeps the lines under it."""
        from journal.commands import prep
        from journal.queries import prep as prepared

        if title is not None:
            prep.write(self.store, campaign, title, lines)
        return prepared.items(self.store, campaign)

    def play(self, campaign: str | UUID, title: str, *, id: UUID | None = None) -> "Report":
        """Records a prepared item's lines, all or nothing."""
        from journal.commands import prep

        return prep.play(self.store, campaign, title, id=id)

    def import_file(
        self,
        campaign: str | UUID,
        file: str | PathLike[str],
        *,
        dry_run: bool = False,
        dates: Literal["day-first", "month-first"] | None = None,
        columns: Mapping[str, str] | None = None,
        unjudged: bool | None = None,
        open: bool = False,
        show: Iterable[str] | str = (),
        keep: Iterable[str] | str = (),
        plan: Mapping[str, Change | Mapping[str, Any]] | None = None,
        follow: bool = False,
        again: bool = False,
        before: bool = False,
        progress: Progress = no_progress,
    ) -> "Report":
        """Brings in a spreadsheet, a chat or Markdown notes, all or nothing."""
        from journal import importing

        options = importing.Options(
            dates=dates,
            columns=columns or {},
            unjudged=unjudged,
            open=open,
            show=frozenset([show] if isinstance(show, str) else show),
            keep=frozenset([keep] if isinstance(keep, str) else keep),
            plan={path: one if isinstance(one, Change) else Change(**one) for path, one in (plan or {}).items()},
            follow=follow,
            again=again,
            before=before,
        )
        return importing.import_path(
            self.store, campaign, Path(file), dry_run=dry_run, options=options, progress=progress
        )

    def export(
        self,
        campaign: str | UUID,
        file: str | PathLike[str],
        *,
        audience: Audience | None = None,
        language: Language = "en",
        force: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        """Writes a backup (.jsonl), a spreadsheet (.csv) or a chronicle (.md, .html), by the file's ending.

        A chronicle is the players' version by default. `force` replaces a file even if what it holds would be lost.
        """
        from journal import exporting

        exporting.export(self.store, campaign, Path(file), audience, language, progress, force=force)

    def link(self, campaign: str | UUID, player: str | None = None) -> str:
        """Makes a link to the dashboard: one for players to share, or a player's own seat."""
        token = links.issue(self.store, self.store.ids(campaign)[0], player)
        return addresses.link(addresses.published(self.store.home), token)

    def revoke(self, campaign: str | UUID, player: str | None = None) -> int:
        """Ends all of a campaign's links, or only a player's. Gives how many there were."""
        return links.revoke(self.store, self.store.ids(campaign)[0], player)

    def publish(
        self,
        campaign: str | UUID,
        file: str | PathLike[str],
        *,
        language: Language = "en",
        force: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        """Writes the players' journal as one .html file. It has no GM's version."""
        from journal.exporting import publishing

        publishing.publish(self.store, campaign, Path(file), language, progress, force=force)

    def discord(self, campaign: str | UUID, url: str | None) -> None:
        """Sets the campaign's webhook, or with None forgets it. It makes no request."""
        from journal.posting import outbox

        outbox.set_webhook(self.store, campaign, url)

    def post(
        self, campaign: str | UUID, session: int | None = None, *, language: Language = "en", again: bool = False
    ) -> "Post":
        """Posts a game session, by default the latest, or brings its post up to date. Offline, it is left waiting.

        `again` posts it anew although an earlier message, which Discord never confirmed, may have arrived.
        """
        from journal.posting import outbox, sender

        asked = outbox.ask_to_post(self.store, self.store.ids(campaign)[0], session, language, again=again)
        return sender.send_now(self.store, asked) or asked

    def delete_post(self, campaign: str | UUID, session: int | None = None) -> "Post | None":
        """Deletes a game session's post, by default the latest. Gives the post if its deletion is left waiting."""
        from journal.posting import outbox, sender

        return sender.send_now(self.store, outbox.ask_to_delete(self.store, self.store.ids(campaign)[0], session))

    def restore(
        self, file: str | PathLike[str], *, name: str | None = None, progress: Progress = no_progress
    ) -> "Restored":
        from journal import backup

        return backup.restore_path(self.store, Path(file), name=name, progress=progress)

    def verify(self, campaign: str | UUID | None = None, *, progress: Progress = no_progress) -> "list[Verdict]":
        """Checks the chain of hashes, and the projections against a replay."""
        from journal import backup

        return [backup.verify(self.store, campaign_id, progress) for campaign_id in self.store.ids(campaign)]

    def read(self, campaign: str | UUID, audience: Audience | None = None) -> Reader:
        """The GM's view by default, but then its `recap` is the players'."""
        if audience not in (None, *AUDIENCES):
            raise Refusal(Text("The audience is gm or player.", "Le point de vue est gm ou player."))
        return Reader(self.store, campaign, audience)

    def rebuild(self, campaign: str | UUID | None = None, *, progress: Progress = no_progress) -> list[str]:
        """Remakes the projections of one campaign, or of all, from the events. Gives their names."""
        names = []
        for campaign_id in self.store.ids(campaign):
            with self.store.database.transaction() as connection:
                lock(connection, campaign_id)
                names.append(self.store.rebuild(connection, campaign_id, progress).name)
        return sorted(names)
