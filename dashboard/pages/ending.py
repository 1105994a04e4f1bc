"""The end of a campaign: an epilogue for each PC, the secrets to reveal, and the last words."""

from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers, publishing
from domain.model.sheet_view import SheetView
from domain.story.ending import END_CAMPAIGN
from domain.text import Text
from journal.commands import ending
from journal.formats import prose
from journal.queries.ending import LastSecret, epilogues, last_secrets
from journal.queries.sheets import party_members
from journal.views import attrs
from journal.views.markup import join, message, tag
from journal.views.portraits import portrait, portrait_source

_MOST_SECRETS = 50
_BEFORE = Text(
    "Players read nothing of this until you press the button at the foot of the page. Every part may be left empty.",
    "Les joueurs n’en lisent rien avant que vous n’appuyiez sur le bouton, en bas de page. Tout peut rester vide.",
)
_AFTER = Text(
    "The campaign has ended. A new game session would take it up again.",
    "La campagne est terminée. Une nouvelle séance la relancerait.",
)
_BECOMES = Text("What becomes of {name}?", "Que devient {name} ?")
_TICK = Text(
    "Tick those that players may now know. The others stay yours.",
    "Cochez ceux que les joueurs peuvent maintenant connaître. Les autres restent secrets.",
)
_LAST_WORDS = Text("The last words", "Le mot de la fin")


def draw(context: Context) -> Markup:
    tr, ended = context.tr, context.table.stage.ended
    written = {one.sheet.name: one.text for one in epilogues(context.scope)}
    # A line names a PC, so of two who bore one name the later is meant.
    party = {member.sheet.name: member.sheet for member in party_members(context.scope)}
    secrets = last_secrets(context.scope, _MOST_SECRETS)
    last_words = tag("textarea", name="last words", rows=3, aria_label=context.say(_LAST_WORDS), **attrs.LONG)
    steps = [
        _step("epilogues", tr("Epilogues", "Épilogues"), [_epilogue(context, pc, written) for pc in party.values()]),
        _step("secrets", "Secrets", [tag("p.help", context.say(_TICK)), *map(_secret, secrets)] if secrets else []),
        None if ended else _step("words", context.say(_LAST_WORDS), [last_words]),
    ]
    form = tag(
        "form",
        steps,
        tag("button.primary", tr("Save", "Enregistrer") if ended else context.say(END_CAMPAIGN.title)),
        **attrs.form(once=True),
        **attrs.does("end campaign"),
        **attrs.key(f"{context.campaign_id} ending"),
    )
    read = tag("a", tr("Read the story", "Lire l’histoire"), href=context.url("story"))
    after = [tag("p.message.invitation", context.say(_AFTER), read), publishing.offer(context)]
    return tag(
        "div.last-pages",
        tag("h2", tr("The End", "Fin") if ended else context.say(END_CAMPAIGN.title)),
        tag("div", after if ended else tag("p.help", context.say(_BEFORE)), **attrs.key(f"ended {ended}")),
        form,
        handlers.feedback(),
    )


def _step(key: str, title: str, parts: list[Markup]) -> Markup | None:
    return tag("section", tag("h3", title), parts, **attrs.key(key)) if parts else None


def _epilogue(context: Context, pc: SheetView, written: dict[str, str]) -> Markup:
    text = written.get(pc.name, "")
    return tag(
        "label.fate",
        portrait(pc, portrait_source(context, pc)),
        tag("b", context.say(_BECOMES(name=pc.name))),
        tag("textarea", text, name=f"epilogue {pc.name}", rows=3, **attrs.LONG),
        tag("input", type="hidden", name=f"was {pc.name}", value=text),
        **attrs.key(pc.name),
    )


def _secret(secret: LastSecret) -> Markup:
    words = tag("span", tag("b", secret.name, " ") if secret.name else None, prose.caption(secret.words))
    box = tag("input", type="checkbox", name="reveal", value=secret.line)
    return tag("label.last-secret", box, words, **attrs.key(secret.line))


@handlers.handles("end campaign")
def _end(context: Context, write: Write) -> Answer:
    typed = {name: values[0].strip() for name, values in write.values.items() if values}
    texts = {name.removeprefix("epilogue "): text for name, text in typed.items() if name.startswith("epilogue ")}
    changed = {name: text for name, text in texts.items() if text and text != typed.get(f"was {name}")}
    store, reveals = context.journal.store, write.values.get("reveal", ())
    receipts = ending.record(store, context.campaign_id, UUID(write.id), reveals, changed, typed.get("last words"))
    warnings = [handlers.warned(context, warning) for receipt in receipts for warning in receipt.warnings]
    return Answer(True, join(message(context.tr("Recorded.", "C’est enregistré."), "done"), warnings))
