"""How a subject is shown in small: its monogram and its standing."""

from journal.queries.dossiers import listing
from journal.views.cards import shown_conditions
from journal.views.portraits import portrait


def test_a_large_lot_has_no_monogram_twice(play, journal):
    sheets = journal.read(play("npc Marin M1 P1 S1 count=12")).show()
    monograms = [portrait(sheet, None).split('data-monogram="')[1][:2] for sheet in sheets]
    assert monograms == [*(f"M{n}" for n in range(1, 10)), "10", "11", "12"]


def test_a_monogram_skips_punctuation_and_the_dead_are_only_dead(play, journal):
    story = 'lore "Qui ment ?" kind=thread', "npc Marin M1 P1 S1", "npc Valet M1 P1 S1"
    reader = journal.read(play(*story, "retire Marin fate=dead", "retire Valet"))
    assert 'data-monogram="QM"' in portrait(reader.about("Qui ment").sheet, None)
    for name, standing in ("Marin", "dead"), ("Valet", "retired"):
        assert [one.key for one in shown_conditions(reader.about(name).sheet)] == [standing]


def test_a_lot_is_listed_once_and_counts_only_those_whom_the_reader_knows(play, journal):
    campaign = play(
        "npc Marin M1 P1 S1 count=11",
        "npc Marin M1 P1 S1 count=2 hidden",
        "npc Vane M1 P1 S1",
        'retire "Marin 1"',
        'lore "Quai 1" kind=place',
        'lore "Quai 2" kind=place',
    )
    gm, players = journal.read(campaign), journal.read(campaign, "player")
    for reader, size in (gm, 13), (players, 11):
        (lot, vane), more = reader.ask(listing, "npc", limit=2)
        assert (lot.name, lot.size, lot.gone, vane.name, more) == ("Marin", size, 1, "Vane", False)
    members, more = players.ask(listing, "npc", search="Marin", limit=10)
    assert ([one.name for one in members], more) == ([f"Marin {n}" for n in range(2, 12)], True)
    assert [one.name for one in gm.ask(listing, "place", limit=5)[0]] == ["Quai 1", "Quai 2"]
