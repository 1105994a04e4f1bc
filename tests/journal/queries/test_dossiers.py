import pytest

from domain.model import mentions
from journal.queries.dossiers import career, dossier
from tests.projections.views import attempt, everything

START = ('pc "Ida Roux" M3 P3 S4 hubris=4 -- A *rigger*.', "session")


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("They meet OCTAVE bouvier, at last.", ["OCTAVE bouvier"]),
        ("Bouvier’s hat, and l’Épervier.", ["Bouvier", "Épervier"]),
        ("un bouvier passe", []),
        ("Bouviers and Octaves", []),
        ("[[octave bouvier|the notary]] and [[nobody]]", ["the notary", "nobody"]),
        ("Octave, bouvier", ["Octave"]),
    ],
)
def test_mentions_need_no_markup(text, labels):
    short = dict.fromkeys(mentions.parts("Octave Bouvier"), "Octave Bouvier")
    found = mentions.find(text, {"octave bouvier": "Octave Bouvier", "epervier": "Épervier"}, short)
    assert [mention.label for mention in found] == labels


def test_mentions_reach_back_follow_names_and_go_with_their_action(journal, play):
    lines = (
        "note -- Bouvier lies.",
        'lore "Octave Bouvier" kind=person',
        "sheet Bouvier name=Judas",
        "note -- judas again.",
    )
    campaign = play(*START, *lines, "note -- Bouvier?", "undo", "note secret -- Octave knows.")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert (gm.about("Octave Bouvier").mentions, players.about("jud").mentions) == ([3, 4, 5, 6, 9], [3, 4, 5, 6])
    assert (gm.about("Judas").former_names, gm.about("Judas").first.number) == (("Octave Bouvier",), 3)
    assert gm.ask(dossier, "Judas", before=9, limit=2).mentions == [5, 6]
    journal.do(campaign, 'lore "Anne Bouvier" kind=person hidden')
    assert (gm.about("Judas").mentions[0], players.about("Judas").mentions[0]) == (3, 3)


def test_descriptions_are_as_secret_as_what_they_describe(journal, play):
    lines = ("npc Tom M3 P3 S3 -- Weak knee.", "lore Quay kind=place hidden -- Foggy.", "describe Ida secret -- A spy.")
    campaign = play(*START, *lines)
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert [(d.description, d.secret) for d in (gm.about("Ida"), players.about("Ida"))] == [
        ("A *rigger*.", "A spy."),
        ("A *rigger*.", None),
    ]
    assert (gm.about("Tom").description, players.about("Tom").description) == ("Weak knee.", "")
    assert "No character or lore" in attempt(players.about, "Quay").en
    journal.do(campaign, "reveal Quay")
    revision = players.overview().change_counter
    journal.do(campaign, "amend 4 open lore Quay kind=place hidden -- Sunny.")
    assert (players.about("Quay").description, players.overview().change_counter) == ("Sunny.", revision + 1)


def test_players_get_a_links_label_alone_unless_they_knew_its_target(journal, play):
    link = "[[Xanadu|the porter]] bows"
    said = (
        f"{line} -- {link}" for line in ("note", "hubris Ida +1", "summary", "describe Ida", "attack Ida Bo mental 11")
    )
    campaign = play(*START, "pc Bo M3 P3 S4 hubris=4", "npc Xanadu M3 P3 S3 hidden", *said, "why 3 -- " + link)
    players = journal.read(campaign, "player")
    assert "Xanadu" not in repr(everything(players))
    assert (players.log(search="xanadu"), players.log()[3].note) == ([], "the porter bows")
    journal.do(campaign, "reveal Xanadu")
    number = journal.do(campaign, f"note -- {link}").number
    assert (players.log()[3].note, players.log()[-1].note) == ("the porter bows", link)
    assert players.about("Xanadu").mentions == [journal.read(campaign).log()[n].player_number for n in (-2, number - 1)]


def test_an_items_holder_and_armour_keep_their_secrets(journal, play):
    campaign = play(*START, "npc Tom M3 P3 S3", "npc Spy M3 P3 S3 hidden", "lore Coat kind=item armour=2")
    players, seen = journal.read(campaign, "player"), []
    for holder in ("Ida", "Tom", "Spy"):
        journal.do(campaign, f"give Coat {holder}")
        seen.append((players.about("Coat").holder, players.about("Coat").armour))
    assert seen == [("Ida Roux", 2), ("Tom", None), (None, None)]
    assert [(item.name, item.armour) for item in journal.read(campaign).about("Spy").items] == [("Coat", 2)]


def test_a_search_can_keep_to_one_language(journal, play):
    reader = journal.read(play(*START, "npc Tom M5 P5 S5", "attack Ida Tom mental 11"))
    assert [len(reader.log(search="miss", language=language)) for language in (None, "en", "fr")] == [1, 1, 0]


def test_pages_of_a_dossier_pass_over_entries_that_only_hold_the_words_of_its_name(journal, play):
    others = [f"note -- The gate is red, {n}." for n in range(70)]
    campaign = play(
        *START, 'lore "Red Gate" kind=place', "note -- At the red gate.", *others, "note -- Red Gate again."
    )
    gm = journal.read(campaign, "gm")
    assert [gm.ask(dossier, "Red Gate", before=before, limit=2).mentions for before in (None, 4)] == [[4, 75], [3]]


def test_a_career_holds_the_stars_that_stand_and_no_secret(journal, play):
    fight = ("npc Tom M3 P3 S3", "fight Brawl", "attack Ida Tom physique 66", "end fight", "hubris Ida applause")
    campaign = play(*START, *fight, "test Ida mental 33 secret", "star 5", "star 7", "star 8", "unstar 7")
    careers = [journal.read(campaign, audience).ask(career, "Ida") for audience in ("gm", "player")]
    assert [[entry.number for _, entry in career.highlights] for career in careers] == [[8, 5], [5]]
    assert [career.last.number for career in careers] == [8, 7]
    assert [fight.title for fight in careers[1].fights] == ["Brawl"]
    assert [(step.action, step.before, step.after) for step in careers[1].arc] == [(7, 4, 5)]


def test_namesakes_each_have_a_dossier_with_the_mentions_of_their_time(journal, play):
    first = ("pc Rose M3 P3 S4 hubris=2 -- The first.", "lore Coat kind=item", "give Coat Rose", "note -- Rose sings.")
    second = ("pc Rose M2 P5 S3 hubris=1 -- The second.", "note -- Rose dances.", "amend 6 note -- Rose hums.")
    campaign = play(*START, *first, "retire Rose fate=dead", *second, "retire Rose", "npc Rose M3 P3 S3 hidden")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    roses = [one for one in players.dossiers() if one.name == "Rose"]
    assert [(one.nth, one.description, one.answers_to_name) for one in roses] == [
        (1, "The first.", False),
        (2, "The second.", True),
    ]
    said = [[entry.note for entry in one.entries if entry.verb == "note"] for one in roses]
    assert said == [["Rose hums."], ["Rose dances."]]
    assert [other.nth for other in players.ask(dossier, "Rose", 1).namesakes] == [2]
    assert (gm.about("Rose").nth, players.about("Rose").nth, players.ask(dossier, "Rose", 3).nth) == (3, 2, 2)


def test_a_name_given_up_and_taken_again_means_whoever_bore_it_then(journal, play):
    lines = ("lore Rose kind=person", "note -- Rose sings.", "sheet Rose name=Violet", "lore Rose kind=person")
    gm = journal.read(play(*START, *lines, "note -- Rose dances."))
    assert [gm.about(name).mentions for name in ("Violet", "Rose")] == [[3, 4, 5], [6, 7]]
