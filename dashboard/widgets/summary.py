"""What heads a recap, and the threads beside it. The GM writes a summary where it is read."""

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.formats import prose
from journal.review.recap import FOR_GM, Recap
from journal.views import attrs
from journal.views.markup import tag
from projections import names

_WRITE = {
    "summary": Text("Write a summary", "Écrire un récit"),
    "secret": Text("Write a secret one", "Écrire un récit secret"),
}
_EDIT = {
    "summary": Text("Edit the summary", "Modifier le récit"),
    "secret": Text("Edit the secret one", "Modifier le récit secret"),
}
_HELP = {
    "summary": Text(
        "Your account of this game session. Players read it.", "Votre récit de la séance. Les joueurs le lisent."
    ),
    "secret": Text("Only you read this one.", "Celui-ci n’est lu que par vous."),
}
_MARKDOWN = Text(
    "Write *italics*, **bold**, or a list with dashes.", "Écrivez en *italique*, en **gras**, ou une liste à tirets."
)


def summaries(context: Context, told: Recap) -> Markup | None:
    if told.session is None:
        return None
    writes = context.is_gm and not context.overview.archived
    editing = context.query.get("edit") if writes else None
    texts = {"summary": told.summary.text, "secret": told.summary.secret}
    parts = [
        _form(context, told.session.number, which, text) if which == editing else _text(context, which, text)
        for which, text in texts.items()
    ]
    # The address names the game session, so that starting the next one doesn't move a summary that is being written.
    buttons = [
        tag(
            "button.quiet",
            context.say((_EDIT if text else _WRITE)[which]),
            **attrs.sets_query(edit=which, session=told.session.number),
        )
        for which, text in texts.items()
    ]
    tools = tag("div.bar", buttons) if writes and editing not in texts else None
    return tag("section.summaries", parts, tools, **attrs.key("summaries")) if writes or any(parts) else None


def _text(context: Context, which: str, text: str) -> Markup | None:
    if not text:
        return None
    html = context.cached(
        ("summary", text, context.url("dossiers")),
        lambda: prose.markdown(
            text, names.glossary(context.scope, [text]), lambda name: context.url("dossiers", name=name)
        ),
    )
    mark = tag("span.tag.secret", context.say(FOR_GM)) if which == "secret" else None
    return tag("div.account", mark, html, class_="for-gm" if mark else None, **attrs.key(which))


def _form(context: Context, session: int, which: str, text: str) -> Markup:
    hidden = {"verb": "summary", "session": session, "language": context.language}
    hidden |= {"secret": "on"} if which == "secret" else {}
    label = context.say(_HELP[which])
    return tag(
        "form.account-form",
        [tag("input", type="hidden", name=name, value=value, **attrs.key(name)) for name, value in hidden.items()],
        tag("p.help", label, " ", context.say(_MARKDOWN)),
        tag("textarea", text, name="note", aria_label=label, rows=8, **attrs.LONG),
        tag(
            "div.bar",
            tag("button.primary", context.tr("Save", "Enregistrer")),
            tag("button", context.tr("Cancel", "Annuler"), type="button", **attrs.sets_query(edit=None)),
        ),
        **attrs.form(focus=True, once=True),
        **attrs.closes("edit"),
        **attrs.key(f"{context.campaign_id} {which} {session}"),
    )
