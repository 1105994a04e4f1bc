"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

import hubris
import journal as journal_package

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SYSTEMS = {"hubris": "robur", "hubris-reves": "reves"}
FENCED = re.compile(r"^ *```(\S*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks(page, kind):
    return [body for found, body in FENCED.findall(page.read_text(encoding="utf-8")) if found == kind]


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    ("page", "kind"),
    [pytest.param(page, kind, id=f"{page.name} {kind}") for page in PAGES for kind in SYSTEMS if blocks(page, kind)],
)
def test_a_pages_examples_play_in_order(journal, play, page, kind):
    campaign = play(system=SYSTEMS[kind])
    for block in blocks(page, kind):
        assert journal.record(campaign, block).recorded


def test_the_python_examples_run_and_print_what_they_say(database_url, tmp_path, monkeypatch, capsys):
    page = ROOT / "docs/python-api.md"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HUBRIS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HUBRIS_DATABASE_URL", database_url)
    names = {}
    for program, printed in zip(blocks(page, "python"), blocks(page, "text"), strict=True):
        exec(compile(program, page, "exec"), names)
        assert capsys.readouterr().out == printed


def test_the_manuals_game_plays_the_manuals_lines(journal):
    page = ROOT / "docs/adding-a-game.md"
    (rules,) = blocks(page, "toml")
    campaign = journal.new("The manual's game", rules=rules).id
    lines = re.findall(r"`(\w+ Ida [^`]*)`", prose(page))
    journal.record(campaign, "\n".join(["session", *lines]))
    assert journal.read(campaign).show()[0].values["heat"] == 2


def test_both_packages_export_the_public_names():
    assert hubris.__all__ == journal_package.__all__ == ["Journal", "Refusal"]
    assert (hubris.Journal, hubris.Refusal) == (journal_package.Journal, journal_package.Refusal)


def test_python_dash_m_runs_the_command_and_the_manual_lists_what_it_offers(tmp_path, monkeypatch):
    monkeypatch.setenv("HUBRIS_HOME", str(tmp_path))
    command = [sys.executable, "-m", "hubris", "--help"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    offered = set(re.findall(r"^  ([a-z][a-z-]*)  ", result.stdout, re.MULTILINE))
    listed = set(re.findall(r"`(?:hubris )?([a-z-]+)", prose(ROOT / "docs/commands.md")))
    assert {"demo", "restore", "serve"} <= offered <= listed


def test_every_page_is_in_its_languages_index():
    docs = ROOT / "docs"
    for page in docs.rglob("*.md"):
        index = (docs / "fr" if page.parent.name == "fr" else docs) / "README.md"
        assert page == index or f"]({page.relative_to(index.parent).as_posix()})" in prose(index)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_relative_links_resolve(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    broken = []
    for link in re.findall(r'(?:\]\(|(?:src|href)=")(?![a-z]+:)([^)"\s]+)', text):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
