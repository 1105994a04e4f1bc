"""Recording and opening a dossier among thousands of subjects, against the same in the sample."""

from functools import partial

from dashboard.pages.dossiers import ENTRIES
from journal.commands import campaigns
from journal.queries.dossiers import career, dossier, subjects
from tests.benchmarks.campaigns import lore_name
from tests.benchmarks.measure import Ratio, medians, timed

SETTING = ("session", "npc Mannequin M5 P5 S6", "lore Cuirasse kind=item armour=1")


def among_subjects(journal, large):
    sample = campaigns.add_sample(journal.store, "robur", "en").id
    heroes = {campaign: journal.read(campaign).show()[0].name for campaign in (large, sample)}
    places = {large: lore_name(1), sample: journal.read(sample).ask(subjects, kinds=["place"])[0].name}

    def open_dossier(names, campaign, _):
        reader = journal.read(campaign)
        return timed(reader.ask, dossier, names[campaign], limit=ENTRIES + 1) + timed(
            reader.ask, career, names[campaign]
        )

    def attack(campaign, _):
        journal.do(campaign, "heal Mannequin")
        return timed(journal.do, campaign, f'attack "{heroes[campaign]}" Mannequin physique 45')

    def give(campaign, _):
        journal.do(campaign, "give Cuirasse Mannequin")
        return timed(journal.do, campaign, f'give Cuirasse "{heroes[campaign]}"')

    def ratio(name, work):
        measure = partial(medians, 40, partial(work, large), partial(work, sample))
        return Ratio(f"{name} among 5,000 subjects, at 100,000; against the sample", 2, measure)

    yield ratio("Open a PC's dossier", partial(open_dossier, heroes))
    yield ratio("Open a place's dossier", partial(open_dossier, places))
    for campaign in (large, sample):
        journal.record(campaign, "\n".join(SETTING))
    yield ratio("Record an attack", attack)
    yield ratio("Give an item", give)
