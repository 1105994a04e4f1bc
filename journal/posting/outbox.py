"""A campaign's webhook, and the posts that the GM has asked for. `sender.py` carries them out.

A row holds a wish and no words, so what is sent is always the story as it then stands.
"""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, and_, case, func, select
from sqlalchemy.dialects.postgresql import insert

from domain.model.action import END
from domain.refusal import Refusal
from domain.text import Language, Text, joined
from journal.posting.troubles import TOLD, Trouble
from journal.posting.webhook import webhook_at
from journal.storage.postgres import Unavailable
from journal.storage.store import Store
from journal.storage.tables import posts, webhooks
from projections import chapters

State = Literal["waiting", "sending", "posted", "unsure", "failed"]
"""`unsure` is for a new message that left and got no answer. Only the GM can tell whether it arrived."""

NO_WEBHOOK = Text(
    "This campaign has no webhook. Set one with: hubris discord CAMPAIGN URL",
    "Cette campagne n’a pas de webhook. Indiquez-en un avec : hubris discord CAMPAGNE URL",
).or_on_screen(
    Text(
        "This campaign has no webhook. Paste one on the Campaign page.",
        "Cette campagne n’a pas de webhook. Collez-en un page Campagne.",
    )
)
NO_SESSION = Text(
    "Players have no game session to read yet. Start one first.",
    "Les joueurs n’ont pas encore de séance à lire. Commencez-en une.",
)
_NOT_POSTED = Text("Game session {n} is not posted.", "La séance {n} n’est pas publiée.")
_ON_ITS_WAY = Text("It is on its way: try again in a moment.", "L’envoi est en cours : réessayez dans un instant.")
_AGAIN = Text("To post it anew, add --again.", "Pour la publier de nouveau, ajoutez --again.").or_on_screen(
    Text("", "")
)
_STATES: dict[State, Text] = {
    "waiting": Text(
        "Game session {n} waits to be sent, which Hubris does while its dashboard runs.",
        "La séance {n} attend son envoi, que Hubris fera tant que son tableau de bord est lancé.",
    ),
    "sending": Text("Game session {n} is on its way to Discord.", "La séance {n} est en route vers Discord."),
    "posted": Text("Game session {n} is posted on Discord.", "La séance {n} est publiée sur Discord."),
    "unsure": Text(
        "Look in the channel: is game session {n} there?", "Regardez dans le salon : la séance {n} y est-elle ?"
    ),
    "failed": Text("Game session {n}:", "Séance {n} :"),
}
_DELETING = Text(
    "The post of game session {n} waits to be deleted.", "Le message de la séance {n} attend d’être supprimé."
)
_OUT_OF_HAND = Text(
    "Hubris never got its number, so it can only be deleted in Discord.",
    "Hubris n’a pas reçu son numéro : le message ne peut être supprimé que dans Discord.",
)


@dataclass(frozen=True)
class Post:
    campaign_id: UUID
    webhook: str
    session: int
    wish: Literal["post", "delete"]
    state: State
    language: Language
    message_id: str | None
    edition: int | None
    trouble: Trouble | None

    @property
    def row(self) -> ColumnElement[bool]:
        return and_(*(column == getattr(self, column.name) for column in posts.primary_key))

    @property
    def is_pending(self) -> bool:
        return self.state in ("waiting", "sending")

    @property
    def may_be_there(self) -> bool:
        """Whether the channel may hold a message that Hubris can't change, which another post would double."""
        return self.state in ("posted", "unsure") and not self.message_id

    @property
    def text(self) -> Text:
        state = (_DELETING if self.wish == "delete" and self.is_pending else _STATES[self.state])(n=self.session)
        trouble = TOLD[self.trouble] if self.trouble else ""
        if self.state == "posted":
            return joined([state, trouble, "" if self.message_id else _OUT_OF_HAND], " ")
        return joined([state, trouble] if self.state == "failed" else [trouble, state], " ")

    @property
    def refusal(self) -> Refusal:
        return Refusal(joined([self.text, _AGAIN if self.may_be_there else ""], " "))


POSTS = select(*(posts.c[name] for name in Post.__annotations__))


@dataclass(frozen=True)
class Channel:
    """What pages may know of a webhook, which is not its address."""

    is_gone: bool
    posts: dict[int, Post]


def channel(store: Store, campaign_id: UUID) -> Channel | None:
    with store.database.read_only() as connection:
        ours = select(webhooks.c.key, webhooks.c.address.is_(None)).where(webhooks.c.campaign_id == campaign_id)
        if (found := connection.execute(ours).first()) is None:
            return None
        key, is_gone = found
        return Channel(is_gone, _posts(connection, campaign_id, key))


def set_webhook(store: Store, campaign: str | UUID, address: str | None) -> None:
    """What waits for another webhook is called off. What was posted is remembered, in case its webhook comes back."""
    webhook = None if address is None else webhook_at(address)
    (campaign_id,) = store.ids(campaign)
    try:
        with store.database.transaction() as connection:
            if webhook:
                values = {"key": webhook.key, "address": webhook.address}
                row = insert(webhooks).values(campaign_id=campaign_id, **values)
                connection.execute(row.on_conflict_do_update(constraint=webhooks.primary_key, set_=values))
            else:
                connection.execute(webhooks.delete().where(webhooks.c.campaign_id == campaign_id))
            others = posts.c.webhook != (webhook.key if webhook else "")
            _call_off(connection, (posts.c.campaign_id == campaign_id) & others)
    except Unavailable as error:
        raise error from None  # Its cause quotes the statement's values.


def ask_to_post(
    store: Store, campaign_id: UUID, session: int | None, language: Language, *, again: bool = False
) -> Post:
    """Of a game session, by default the latest that players know. If it has a post, that is brought up to date."""
    with store.reading(campaign_id, "player") as scope:
        if session is not None:
            chapters.places(scope, session)  # Refuses a game session that players don't know.
        if not (session := session or chapters.session_at(scope, END)):
            raise Refusal(NO_SESSION)
    with store.database.transaction() as connection:
        key = _lock_webhook(connection, campaign_id)
        post = _posts(connection, campaign_id, key, lock=True).get(session)
        if post is None:
            new = {"campaign_id": campaign_id, "webhook": key, "session": session}
            connection.execute(posts.insert().values(**new, wish="post", state="waiting", language=language))
        elif post.may_be_there and not again:
            raise post.refusal
        else:
            _wish(connection, post, wish="post", language=language)
        return _posts(connection, campaign_id, key)[session]


def ask_to_delete(store: Store, campaign_id: UUID, session: int | None) -> Post:
    """Of a game session's post, by default the latest. One that has not left is called off."""
    with store.database.transaction() as connection:
        found = _posts(connection, campaign_id, _lock_webhook(connection, campaign_id), lock=True)
        if (post := found.get(max(found, default=0) if session is None else session)) is None:
            raise Refusal(_NOT_POSTED(n=session) if session else Text("Nothing is posted.", "Rien n’est publié."))
        if post.may_be_there:
            raise Refusal(_OUT_OF_HAND)
        _wish(connection, post, wish="delete")
        if not post.message_id:
            connection.execute(posts.delete().where(post.row))
        return post


def call_off(store: Store, post: Post) -> None:
    with store.database.transaction() as connection:
        _call_off(connection, post.row)


def confirm(store: Store, post: Post) -> None:
    """The GM has seen in the channel a message whose answer was lost."""
    with store.database.transaction() as connection:
        unsure = posts.update().where(post.row, posts.c.state == "unsure")
        connection.execute(unsure.values(state="posted", trouble=None))


def _lock_webhook(connection: Connection, campaign_id: UUID) -> str:
    """Gives its key. Two who ask at once take turns."""
    ours = select(webhooks.c.key, webhooks.c.address.is_(None)).where(webhooks.c.campaign_id == campaign_id)
    key, is_gone = connection.execute(ours.with_for_update()).first() or ("", False)
    if is_gone or not key:
        raise Refusal(TOLD["webhook gone"] if is_gone else NO_WEBHOOK)
    return key


def _posts(connection: Connection, campaign_id: UUID, key: str, *, lock: bool = False) -> dict[int, Post]:
    ours = POSTS.where(posts.c.campaign_id == campaign_id, posts.c.webhook == key).order_by(posts.c.session)
    return {row.session: Post(*row) for row in connection.execute(ours.with_for_update() if lock else ours)}


def _wish(connection: Connection, post: Post, **wished: str) -> None:
    if post.state == "sending":
        raise Refusal(_ON_ITS_WAY)
    # Asking again doesn't shorten a pause that Discord has asked for.
    due_at = case((posts.c.trouble == "busy", posts.c.due_at), else_=func.now())
    trouble = post.trouble if post.state == "waiting" else None
    connection.execute(posts.update().where(post.row).values(**wished, state="waiting", trouble=trouble, due_at=due_at))


def _call_off(connection: Connection, which: ColumnElement[bool]) -> None:
    unsent = which & posts.c.state.in_(["waiting", "failed"])
    connection.execute(posts.delete().where(unsent, posts.c.message_id.is_(None)))
    connection.execute(posts.update().where(unsent).values(wish="post", state="posted", trouble=None))
