"""Carries out what waits in the outbox, once.

A sender holds a post's lock throughout, and commits `sending` before the request leaves. So two dashboards never both
send it, and whoever gets the lock of a post that is `sending` knows that its sender died on the way.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread
from time import sleep
from typing import TYPE_CHECKING
from uuid import UUID
from zlib import crc32

from sqlalchemy import BigInteger, func, literal, select

from journal.posting.outbox import POSTS, Post, State
from journal.posting.webhook import Webhook, webhook_at
from journal.storage.postgres import Unavailable
from journal.storage.store import Store
from journal.storage.tables import posts, webhooks

if TYPE_CHECKING:
    from journal.posting.discord_api import Reply

_LOOK_SECONDS = 1
_LAST_WAIT_SECONDS = 3
_BRIEF_PAUSE, _BRIEF_PAUSES = 5, 3
_DUE = (posts.c.state == "sending") | ((posts.c.state == "waiting") & (posts.c.due_at <= func.now()))


@contextmanager
def running(store: Store) -> Iterator[None]:
    """Inside it, a thread sends whatever is due. Leaving gives a request that is on its way a moment to end."""
    stopped = Event()

    def keep_sending() -> None:
        while not stopped.wait(_LOOK_SECONDS):
            try:
                send_due(store)
            except Unavailable:
                continue
            except Exception:
                logging.getLogger("hubris").exception("The outbox could not be read.")

    thread = Thread(target=keep_sending, name="discord", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(_LAST_WAIT_SECONDS)


def send_due(store: Store, campaign_id: UUID | None = None) -> None:
    due = POSTS.where(_DUE, *([posts.c.campaign_id == campaign_id] if campaign_id else []))
    with store.database.read_only() as connection:
        found = connection.execute(due.order_by(posts.c.session)).all()
    for row in found:
        _attempt(store, Post(*row), patient=False)


def send_now(store: Store, post: Post) -> Post | None:
    """For a caller who waits: it sits out another sender and brief pauses, and raises what needs the GM.

    Gives the post, or None once it is deleted.
    """
    pause = func.extract("epoch", posts.c.due_at - func.now()).label("pause")
    for left in reversed(range(_BRIEF_PAUSES + 1)):
        _attempt(store, post, patient=True)
        with store.database.read_only() as connection:
            if (row := connection.execute(POSTS.add_columns(pause).where(post.row)).first()) is None:
                return None
        post = Post(*row[:-1])
        if not (left and post.state == "waiting" and row.pause <= _BRIEF_PAUSE):
            break
        sleep(max(0, float(row.pause)))
    if post.state in ("failed", "unsure"):
        raise post.refusal
    return post


def _attempt(store: Store, post: Post, *, patient: bool) -> None:
    # Below -1, where neither campaigns nor migrations take their locks.
    key = literal(-2 - crc32(f"{post.campaign_id} {post.session}".encode()), BigInteger)
    take = func.pg_advisory_xact_lock if patient else func.pg_try_advisory_xact_lock
    with store.database.transaction() as holder:
        if holder.scalar(select(take(key))) is False:
            return
        if (row := holder.execute(POSTS.where(post.row, _DUE)).first()) is None:
            return
        post = Post(*row)
        ours = (webhooks.c.campaign_id == post.campaign_id) & (webhooks.c.key == post.webhook)
        address = holder.scalar(select(webhooks.c.address).where(ours))
        _carry_out(store, post, webhook_at(address) if address else None)


def _carry_out(store: Store, post: Post, webhook: Webhook | None) -> None:
    # Imported here, since most campaigns never post.
    from journal.posting import discord_api
    from journal.posting.discord_api import Reply
    from journal.posting.message import compose

    if post.state == "sending":
        return _settle(store, post, Reply("no answer", pause=0))
    if webhook is None:
        return _settle(store, post, Reply("webhook gone"))
    if post.trouble == "offline" and not discord_api.is_reachable(webhook):  # It spares writing the journal in vain.
        return _settle(store, post, Reply("offline"))
    if post.wish == "delete" and post.message_id:
        if _leaves(store, post):
            _settle(store, post, discord_api.delete(webhook, post.message_id), was="sending")
        return None
    try:
        message = compose(store, post.campaign_id, post.session, post.language)
    except Unavailable:
        raise
    except Exception:  # Left waiting, it would fail again every second, and hold up the posts behind it.
        logging.getLogger("hubris").exception("A post could not be written.")
        return _settle(store, post, Reply("fault"))
    if message is None:
        return _settle(store, post, Reply("session gone"))
    if message.edition != store.open(post.campaign_id).player_changes:  # It was corrected while it was being written.
        _change(store, post, "waiting", due_at=func.now() + timedelta(seconds=_BRIEF_PAUSE))
    elif _leaves(store, post):
        reply = discord_api.send(webhook, message, post.message_id)
        if reply.trouble:
            return _settle(store, post, reply, was="sending")
        sent = {"message_id": post.message_id or reply.message_id, "edition": message.edition}
        _change(store, post, "sending", state="posted", trouble=None if message.journal else "no journal", **sent)
    return None


def _leaves(store: Store, post: Post) -> bool:
    """False if the GM has changed their mind meanwhile."""
    return _change(store, post, "waiting", state="sending", trouble=None)


def _settle(store: Store, post: Post, reply: "Reply", was: State | None = None) -> None:
    """Records any end but that of a message that has arrived."""
    trouble, was = reply.trouble, was or post.state
    state: State = "waiting" if trouble in ("offline", "busy", "no answer") else "failed"
    if trouble == "no answer" and not post.message_id:  # An edit or a deletion can be repeated. A new message can't.
        state = "unsure"
    message_id = None if trouble == "message gone" else post.message_id
    due_at = func.now() + timedelta(seconds=reply.pause)
    with store.database.transaction() as connection:
        if trouble == "webhook gone":
            ours = (webhooks.c.campaign_id == post.campaign_id) & (webhooks.c.key == post.webhook)
            connection.execute(webhooks.update().where(ours).values(address=None))
        if trouble is None:
            connection.execute(posts.delete().where(post.row))
        else:
            unchanged = posts.update().where(post.row, posts.c.state == was, posts.c.wish == post.wish)
            connection.execute(unchanged.values(state=state, trouble=trouble, message_id=message_id, due_at=due_at))


def _change(store: Store, post: Post, was: State, **values: object) -> bool:
    unchanged = posts.update().where(post.row, posts.c.state == was, posts.c.wish == post.wish)
    with store.database.transaction() as connection:
        return bool(connection.execute(unchanged.values(**values)).rowcount)
