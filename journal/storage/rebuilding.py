"""The one rebuild: a campaign's aggregate and projections, made again from its events alone."""

from collections.abc import Iterator

from domain.campaign import EVENTS as ABOUT_THE_CAMPAIGN
from domain.campaign import Campaign, Recorded
from domain.model.action import Action, ActionTaken
from domain.model.event import Event
from domain.prep import PrepEvent
from journal.storage.recorder import last_version
from journal.storage.unit_of_work import UnitOfWork
from journal.system.clock_and_dice import request_for
from journal.system.progress import Progress, no_progress
from projections import campaigns


def rebuild(work: UnitOfWork, progress: Progress = no_progress) -> None:
    """The caller commits."""
    row = campaigns.find(work.connection, work.campaign.id)
    # Projections that reach further than the events are the only trace of a lost tail, and must not be replaced.
    last = max(last_version(work.connection, work.campaign.id), row.version if row else 1)
    replay(work, work.history.stream.read(1, last, progress))
    restate(work)


def replay(work: UnitOfWork, stream: Iterator[Recorded]) -> None:
    """Empties the projections, then folds and projects these events: all of the campaign's own."""
    gathered: list[Event] = []

    def project_gathered() -> None:
        if gathered:
            head, *events = gathered
            assert isinstance(head, ActionTaken)
            work.project(Action(head, tuple(events)))
            gathered.clear()

    work.start_over(Campaign.from_first_event(next(stream)))
    for recorded in stream:
        part_of_an_action = not isinstance(recorded.event, ABOUT_THE_CAMPAIGN)
        if not part_of_an_action or isinstance(recorded.event, ActionTaken):
            project_gathered()
        recorded.mutate(work.campaign)
        if part_of_an_action:
            gathered.append(recorded.event)
        elif isinstance(recorded.event, PrepEvent):
            work.project_prep(recorded.event)
    project_gathered()
    work.flush()  # If Postgres refuses some rows, it is the replay that fails.


def restate(work: UnitOfWork) -> None:
    """If a replay found the state out of step with the story, appends what sets it right."""
    if work.out_of_step:
        work.project(work.campaign.restate(request_for(""), work.history))
