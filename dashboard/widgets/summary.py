"""The summaries that head a chapter. The GM writes one where it is read."""

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.review.story import Chapter
from journal.views import attrs
from journal.views.linked_text import links_in
from journal.views.markup import join, tag
from journal.views.story import summary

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
    "secret": Text("Only you read this one.", "Les joueurs ne lisent pas celui-ci."),
}
_MARKDOWN = Text(
    "Write *italics*, **bold**, or a list with dashes.", "Écrivez en *italique*, en **gras**, ou une liste à tirets."
)


def summaries(context: Context, told: Chapter) -> Markup | None:
    """With their buttons, or the form for one. None for whoever can only read them."""
    if not (context.is_gm and told.number and told.part == 1) or context.overview.archived:
        return None
    editing, texts = context.query.get("edit"), {"summary": told.summary.text, "secret": told.summary.secret}
    links = links_in(context, (), texts.values())
    parts = [
        _form(context, told.number, which, text)
        if which == editing
        else summary(context, text, links.of_session(told.number, text), secret=which == "secret")
        for which, text in texts.items()
    ]
    # The address names the game session, so that starting the next one doesn't move a summary that is being written.
    buttons = [
        tag(
            "button.quiet",
            context.say((_EDIT if text else _WRITE)[which]),
            **attrs.sets_query(edit=which, session=told.number),
        )
        for which, text in texts.items()
    ]
    return join(parts, None if editing in texts else tag("p.actions", buttons))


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
            "p.actions",
            tag("button.primary", context.tr("Save", "Enregistrer")),
            tag("button", context.tr("Cancel", "Annuler"), type="button", **attrs.sets_query(edit=None)),
        ),
        **attrs.form(focus=True, once=True),
        **attrs.closes("edit"),
        **attrs.key(f"{context.campaign_id} {which} {session}"),
    )
