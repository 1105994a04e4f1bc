"""Tells the GM what was brought back from the automatic backups at start, and asks about those that conflict."""

from uuid import UUID, uuid4
from zlib import crc32

from markupsafe import Markup

from dashboard.context import BaseContext, Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from journal.views import attrs
from journal.views.controls import dismissible_warning
from journal.views.markup import join, tag

_THIS_START = uuid4().hex
"""A report that was dismissed shows again if the same thing happens at another start."""


def notices(context: BaseContext) -> Markup:
    recovery = context.journal.recovery
    named = {f"recovery {_THIS_START} {crc32(report.en.encode())}": report for report in recovery.reports}
    reports = [
        dismissible_warning(report.on_screen, context.language, name, role="status", **attrs.key(name))
        for name, report in named.items()
    ]
    questions = [
        tag(
            "p.message.warning",
            context.say(conflict.question.on_screen),
            " ",
            tag("button", context.tr("Keep both", "Garder les deux"), **attrs.does("keep both", campaign_id)),
            role="status",
            **attrs.key(campaign_id),
        )
        for campaign_id, conflict in list(recovery.conflicts.items())
    ]
    return join(reports, questions)


@handlers.handles("keep both")
def _keep_both(context: Context, write: Write) -> Answer:
    recovery = context.journal.recovery
    if conflict := recovery.conflicts.get(UUID(write.value)):
        recovery.keep_both(conflict)
    return Answer(True, Markup())
