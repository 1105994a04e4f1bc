"""The names that forms are offered."""

from dashboard.widgets.form_to_line import line_for
from journal.commands.rehearsal import rehearse
from journal.queries import name_suggestions
from journal.queries.corrections import consequences_of, draft_of

WORLD = (
    "pc Ada M3 P3 S4 hubris=2",
    'npc "Comte Orlave" M3 P3 S3 hidden',
    "npc Marin M1 P1 S1",
    "session",
    "lore Manteau kind=item",
    "lore Casque kind=item hidden",
    "lore Vol kind=thread",
    "lore Dette kind=thread",
    "give Manteau Ada",
    "resolve Dette",
    "retire Marin fate=dead",
)


def test_each_picker_offers_whom_its_verb_can_name(play, journal):
    with journal.store.reading(*journal.store.ids(play(*WORLD)), "gm") as scope:
        for key, param, expected in [
            ("give", "item", {"Manteau", "Casque"}),
            ("give", "who", {"Ada", "Comte Orlave"}),
            ("drop", "item", {"Manteau"}),
            ("resolve", "thread", {"Vol"}),
            ("return", "who", {"Marin"}),
            ("reveal", "who", {"Casque"}),
        ]:
            verb = scope.game.verb[key]
            assert {sheet.name for sheet in name_suggestions.choices(scope, verb, verb.accepted[param], "")} == expected
        assert [sheet.name for sheet in name_suggestions.completions(scope, "MA")] == ["Manteau", "Marin"]


def test_prep_and_corrections_give_forms_that_write_the_same_action(play, journal):
    campaign = play(*WORLD)
    (id,) = journal.store.ids(campaign)
    lines = [
        "lore Phare kind=place",
        "sheet mant name=Cape",
        "give Cape phare",
        "drop Cape",
        "return mar npc",
        "retire Vol",
    ]
    steps = rehearse(journal.store, campaign, lines, ()).steps
    assert [step.verb.key for step in steps] == ["lore", "sheet lore", "give", "drop", "return", "retire"]
    for line, step in zip(lines, steps, strict=True):
        number = journal.do(campaign, line).number
        view = journal.read(id)
        draft = view.ask(draft_of, number)
        assert (draft.verb, draft.values) == (step.verb, step.values)
        form = {key: list(value) if isinstance(value, tuple) else [str(value)] for key, value in draft.values.items()}
        assert view.ask(consequences_of, f"amend {number} {line_for(draft.verb, form, 'fr')}").changes == []
