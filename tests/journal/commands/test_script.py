from uuid import uuid4

import pytest

from domain.prep import ItemWritten
from journal import Refusal
from journal.commands import prep
from journal.commands.record import recording
from journal.commands.rehearsal import rehearse
from journal.queries.foresight import in_todays_names
from journal.storage import prepared_lines

START = ("pc Ada M3 P3 S4 hubris=4", "session")
GUARDS = 'pnj Garde rang=sbire nombre=2 caché\nattaque "Garde 1" Ada physique 11'


def cast(journal, campaign):
    with journal.store.reading(journal.store.ids(campaign)[0], "gm") as scope:
        return {character.name: character for character in scope.present().cast.values()}


def latest(journal, campaign):
    """The names of those whom the latest action involves."""
    with journal.store.reading(journal.store.ids(campaign)[0], "gm") as scope:
        state = scope.present()
        involves = scope.history.action(scope.actions).head.involves
        return [(state.cast.get(who) or scope.history.shelf((scope.actions + 1,)).get(who)).name for who in involves]


def test_each_item_means_its_own_guards(journal, play):
    campaign = play(*START)
    journal.prep(campaign, "Porte", "pnj Garde rang=sbire nombre=2 caché")
    journal.prep(campaign, "Cour", GUARDS)
    journal.prep(campaign, "Tour", "pnj Garde rang=sbire nombre=2 caché\nrévéler Garde")
    journal.play(campaign, "Porte")
    journal.prep(campaign, "Cave", GUARDS)
    for title in ("Cour", "Cave", "Cour"):
        first = journal.play(campaign, title).first
        assert cast(journal, campaign)[latest(journal, campaign)[0]].id == f"{first}.1"
    first = journal.play(campaign, "Tour").first
    assert {cast(journal, campaign)[name].id for name in latest(journal, campaign)} == {f"{first}.1", f"{first}.2"}
    assert [one.hidden for one in cast(journal, campaign).values() if one.id.startswith("3.")] == [True, True]


@pytest.mark.parametrize("renaming", ["sheet Ada name=Zoé", "amend 1 pc Zoé M3 P3 S4 hubris=4"])
def test_an_item_follows_a_new_name_through_a_backup_and_an_undo(journal, play, tmp_path, renaming):
    campaign = play(*START)
    journal.prep(campaign, "Pride", "hubris ada applaudissements -- Bravo.")
    journal.record(campaign, f"{renaming}\npc Ada M3 P3 S4 hubris=4")
    journal.export(campaign, tmp_path / "backup.jsonl")
    copy = journal.restore(tmp_path / "backup.jsonl", name=uuid4().hex).name
    (step,) = rehearse(journal.store, copy, journal.prep(copy)[0].lines, ()).steps
    assert "Zoé" in step.receipt.sentence.en
    journal.play(copy, "Pride")
    assert latest(journal, copy) == ["Zoé"]
    assert "Zoé" in journal.read(copy).ask(in_todays_names, journal.prep(copy)[0])[0]
    journal.record(campaign, "undo 4\nundo 3")
    journal.play(campaign, "Pride")
    assert latest(journal, campaign) == ["Ada"]


def test_a_namesake_stands_in_only_once_the_line_is_saved_again(journal, play):
    campaign = play(*START)
    journal.prep(campaign, "Pride", "hubris Ada applause")
    journal.record(campaign, "retire Ada\npc Ada M3 P3 S4 hubris=4")
    (item,) = journal.prep(campaign)
    prep.rewrite(journal.store, campaign, item, [*item.lines, "note -- Later."], check=1)
    with pytest.raises(Refusal, match="now means another"):
        journal.play(campaign, "Pride")
    (item,) = journal.prep(campaign)
    prep.rewrite(journal.store, campaign, item, item.lines, check=0)
    assert journal.play(campaign, "Pride").recorded == 2


def test_lore_and_another_items_foe_are_followed_too(journal, play):
    campaign = play(*START, "lore Quai kind=place hidden")
    journal.prep(campaign, "Tom", "npc Tom M3 P3 S3")
    journal.prep(campaign, "Blow", "attack Tom Ada mental 11")
    journal.prep(campaign, "Place", "reveal Quai")
    journal.play(campaign, "Tom")
    journal.record(campaign, "sheet Tom name=Tim\nsheet Ada name=Zoé\nsheet Quai name=Port")
    journal.play(campaign, "Blow")
    assert latest(journal, campaign) == ["Tim", "Zoé"]
    journal.play(campaign, "Place")
    assert latest(journal, campaign) == ["Port"]


def test_the_other_game(journal):
    campaign = uuid4().hex
    journal.new(campaign, "reves")
    journal.do(campaign, "élément Tour genre=lieu")
    journal.prep(campaign, "Vue", "décrire Tour -- Haute.")
    journal.record(campaign, "fiche Tour nom=Donjon\nélément Tour genre=lieu")
    journal.play(campaign, "Vue")
    assert latest(journal, campaign) == ["Donjon"]


def test_lines_that_were_rolled_back_are_not_remembered(journal, play):
    campaign = play(*START)
    (item,) = journal.prep(campaign, "Pride", "hubris Ada applause")
    with recording(journal.store, campaign, dry_run=True) as into:
        into.prepare(ItemWritten(item=item.id, title=item.title, lines=("note -- Never.",)))
        scope = into.work.scope("gm")
        assert prepared_lines.written(scope.connection, scope.campaign.campaign_id)[item.id] == [("note -- Never.", 2)]
    journal.do(campaign, "sheet Ada name=Zoé")
    journal.play(campaign, "Pride")
    assert latest(journal, campaign) == ["Zoé"]
