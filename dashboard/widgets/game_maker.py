"""Making a game, for a new campaign or a running one: where it starts from, its fields, and a sample with its odds."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import streamlit as st
from markupsafe import Markup

from dashboard.context import BaseContext, Context
from dashboard.live.host import go
from dashboard.widgets.game_draft import GameDraft
from dashboard.widgets.game_fields import GameFields
from dashboard.widgets.streamlit_messages import refusals
from domain import limits
from domain.analysis.odds import Odds
from domain.analysis.sample_sheet import sample_sheet, usual_score
from domain.games.presets import translated, untranslated
from domain.games.registry import SISTERS, game_for, presets
from domain.model.definition import Definition, Faulty
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import campaigns
from journal.formats import definitions
from journal.formats.numbers_and_dates import percent
from journal.views.cards import card
from journal.views.markup import message, tag

NEW = "new"
"""In the address, the name of the campaign that the game is made for. Without it, the running one's is changed."""
_NOW, _FILE = "now", "file"
_FROM_HERE = Text(
    "A change holds from now on: earlier rolls keep their meaning. You can undo it at the Table.",
    "Un changement vaut pour la suite : les jets passés gardent leur sens. Vous pourrez l’annuler à la Table.",
)


@dataclass
class _Desk:
    """One draft for each starting point, so that a look at another loses nothing."""

    drafts: dict[str, GameDraft] = field(default_factory=dict)
    chosen: str = ""
    uploads: int = 0
    """Part of two widgets' keys: raising it empties the uploader, and shows what is `chosen`."""


_DESKS: defaultdict[object, _Desk] = defaultdict(_Desk)
"""They are the server's, and so outlast a reload or a lost connection. There is one GM."""


def for_new_campaign(context: BaseContext) -> None:
    def create(game: Definition) -> None:
        if st.button(context.tr("Create the campaign", "Créer la campagne"), type="primary"):
            go(context.url("table", c=campaigns.create(context.journal.store, name, game).id))

    st.html(tag("h2", context.tr("Your own game", "Votre propre jeu")))
    label, given = context.tr("Campaign’s name", "Nom de la campagne"), context.query[NEW]
    name = st.text_input(label, given, key=f"campaign {given}", width=420)
    _make(context, _DESKS[NEW], None, create)


def for_running_campaign(context: Context, now: Definition) -> None:
    store, campaign = context.journal.store, context.campaign_id

    shown = translated(now, (), context.language) if context.reader.game.key in SISTERS else now

    def change(edited: Definition) -> None:
        game = untranslated(edited, shown, now)
        same = definitions.text_of(game) == definitions.text_of(now)  # A renamed gauge's key is not in the form.
        told = () if same else campaigns.redefine(store, campaign, game, dry_run=True).warnings
        st.html(
            tag("div", [message(context.say(one), "warning") for one in told], tag("p.help", context.say(_FROM_HERE)))
        )
        # A click counts only if it was made under these very warnings.
        label, key = context.tr("Change the game", "Modifier le jeu"), f"change {told}"
        if st.button(label, type="primary", key=key, disabled=same):
            campaigns.redefine(store, campaign, game)
            _DESKS.pop((campaign, now), None)
            go(context.url("table"))

    st.html(tag("h2", context.tr("This campaign’s game", "Le jeu de cette campagne")))
    _make(context, _DESKS[campaign, now], shown, change)


def _make(context: BaseContext, desk: _Desk, now: Definition | None, finish: Callable[[Definition], None]) -> None:
    form, beside = st.columns([3, 2], gap="medium")
    with form:
        draft = _starting_point(context, desk, now)
        places = GameFields(context, draft).show()
    with beside, st.container(border=True, key="sample"), refusals(context):
        try:
            game = draft.definition()
            _sample(context, game)
            finishing = st.container()
            label = context.tr("Save as a file", "Enregistrer dans un fichier")
            st.download_button(label, definitions.text_of(game), f"{game.name}.toml", on_click="ignore")
            with finishing:
                finish(game)
        except Faulty as fault:
            section, why = draft.explain(fault)
            places[section].html(message(context.say(why), "refusal"))
            st.html(tag("p.help", context.say(why)))


def _starting_point(context: BaseContext, desk: _Desk, now: Definition | None) -> GameDraft:
    tr = context.tr
    starts = ({_NOW: now} if now else {}) | {str(at): game for at, game in enumerate(presets(context.language))}
    names = {key: game.name for key, game in starts.items()}
    names |= {_NOW: tr("The game as it is", "Le jeu actuel")} if now else {}
    names |= {_FILE: tr("Your file", "Votre fichier")} if _FILE in desk.drafts else {}
    keys, key = list(names), f"{id(desk)} {desk.uploads} {context.language}"
    choosing, loading = st.columns(2)
    shown = keys.index(desk.chosen or keys[0])
    desk.chosen = choosing.selectbox(tr("Start from", "Partir de"), keys, shown, names.__getitem__, key=f"start {key}")
    label = tr("Or from a game’s file (.toml)", "Ou du fichier d’un jeu (.toml)")
    if file := loading.file_uploader(label, max_upload_size=1, key=f"game file {key}"):
        try:
            desk.drafts[_FILE] = GameDraft(definitions.read(file.getvalue()))
        except Refusal as refusal:
            st.html(message(context.say(refusal.on_screen), "refusal"))
        else:
            desk.chosen, desk.uploads = _FILE, desk.uploads + 1
            st.rerun()
    draft, start = desk.drafts.get(desk.chosen), starts.get(desk.chosen)
    # A preset follows a change of language until it is edited.
    if start and (draft is None or (draft.origin != start and draft.is_untouched)):
        desk.drafts[desk.chosen] = GameDraft(start)
    return desk.drafts[desk.chosen]


def _sample(context: BaseContext, game: Definition) -> None:
    tr, usual = context.tr, usual_score(game)
    st.html(tag("h3", tr("A sample PC, and their odds", "Un PJ d’exemple, et ses chances")))
    label = tr("Their best trait", "Son meilleur trait")
    best = st.slider(label, 0, min(limits.TRAIT, max(10, 2 * usual)), usual, key=f"best {usual}")
    sample = sample_sheet(game_for(game), "Camille", best)
    kinds = {tr("A test", "Un test"): sample.odds, tr("Attacking an equal", "Attaquer son égal"): sample.attacks}
    tables = [_odds(context, heading, by_trait) for heading, by_trait in kinds.items() if by_trait]
    st.html(tag("div.live.sample", card(sample.sheet, context.language), tables))


def _odds(context: BaseContext, heading: str, by_trait: Mapping[str, Odds]) -> Markup:
    """A row for each result, and a column for each of the first traits: the others repeat their scores."""
    tests = list(by_trait.items())[:4]
    rows = [
        tag(
            "tr",
            tag("th", context.say(label), scope="row"),
            [tag("td", context.say(percent(odds.chances[outcome]))) for _, odds in tests],
        )
        for outcome, label in tests[0][1].labels.items()
    ]
    return tag("table", tag("tr", tag("td", heading), [tag("th", trait, scope="col") for trait, _ in tests]), rows)
