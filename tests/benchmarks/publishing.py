"""Publishing a long, illustrated campaign, against playing its story once."""

from io import BytesIO
from random import Random

from PIL import Image

from tests.benchmarks import campaigns
from tests.benchmarks.measure import Ratio, medians, timed

EVENTS_AN_ACTION = 2.4
PICTURES = 30


def illustrated(journal, actions):
    """The party has portraits, and some open lore has plates."""
    campaign = campaigns.build(journal, "illustrated", int(actions * EVENTS_AN_ACTION), lambda done, total: None)
    lore = [campaigns.lore_name(number) for number in range(2 * PICTURES) if number % 7 != 6]
    known = {one.name for one in journal.read(campaign).subjects()}
    for seed, name in enumerate([name for name in (*campaigns.PARTY, *lore) if name in known][:PICTURES]):
        journal.picture(campaign, name, _painting(seed))
    return campaign


def publishing(journal, actions):
    campaign, file = illustrated(journal, actions), journal.store.home / "published.html"
    yield Ratio(
        "`publish` of 5,000 actions and 30 pictures; against a rebuild",
        6,
        lambda: medians(
            1, lambda _: timed(journal.publish, campaign, file, force=True), lambda _: timed(journal.rebuild, campaign)
        ),
    )


def _painting(seed):
    """1200 by 900, with about as much detail as a photograph."""
    out, size = BytesIO(), (200, 150)
    blotches = Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1]))
    blotches.resize((1200, 900), Image.Resampling.BICUBIC).save(out, "JPEG")
    return out.getvalue()
