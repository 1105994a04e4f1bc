"""The campaign, played as a story."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets.campaign_replay import campaign_replay


def draw(context: Context) -> Markup:
    return campaign_replay(context)
