"""From an empty folder, on the embedded server."""

import os
import signal
import subprocess

import psutil
import psycopg
from playwright.sync_api import expect

from tests.dashboard.cards import in_menu
from tests.dashboard.conftest import HUBRIS, serving


def test_a_gm_starts_without_a_terminal_survives_a_crash_and_leaves_nothing_running(window, tmp_path):
    home = tmp_path / "Mes données"
    with serving(home) as (address, link, _):
        gm = window(language="fr")
        gm.goto(link)
        gm.get_by_role("textbox", name="Nom", exact=True).fill("L’Albatros")
        gm.get_by_role("button", name="Créer").click()
        for label, value in {"Nom": "Aïsha", "Mental": "2", "Physique": "5", "Social": "3", "Hubris": "2"}.items():
            gm.locator("form.verb").get_by_label(label, exact=True).fill(value)
        gm.keyboard.press("Enter")
        expect(gm.get_by_role("article", name="Aïsha")).to_contain_text("10")
        expect(gm.get_by_label("Nom", exact=True)).to_be_focused()
        assert gm.request.get(f"{address}/_stcore/host-config").json()["blockErrorDialogs"]

        pid_file = next(home.rglob("postmaster.pid"))
        os.kill(int(pid_file.read_text().split()[0]), signal.SIGKILL)
        gm.get_by_role("button", name="Commencer une séance").click()
        expect(gm.locator(".stage h2")).to_have_text("Séance 1")

        port = address.rpartition(":")[2]
        second = subprocess.run(
            [HUBRIS, "serve", "--port", port],
            capture_output=True,
            text=True,
            env={**os.environ, "HUBRIS_HOME": str(home)},
        )
        assert (second.returncode, second.stderr.count("\n")) == (1, 1)
        assert f"Port {port}" in second.stderr
        postgres = psutil.Process(int(pid_file.read_text().split()[0]))
    assert not postgres.is_running() or postgres.status() == psutil.STATUS_ZOMBIE


def test_a_second_dashboard_stays_consistent_and_waits_out_a_database_that_is_away(
    look, window, play, journal, server_url, tmp_path
):
    campaign = play("pc Aïsha M2 P5 S3 hubris=2", "session")
    first, second = look(campaign, "table"), window()
    database = psycopg.conninfo.conninfo_to_dict(journal.store.database.url)["dbname"]
    with (
        serving(tmp_path, journal.store.database.url) as (address, link, _),
        psycopg.connect(server_url, autocommit=True) as admin,
    ):
        second.request.get(link, max_redirects=0)
        second.goto(f"{address}/table?c={journal.store.ids(campaign)[0]}")
        in_menu(first, "Aïsha", "+1 Applause").click()
        expect(second.locator(".gauge b")).to_have_text("3")
        admin.execute(f"ALTER DATABASE {database} ALLOW_CONNECTIONS false")
        try:
            admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [database])
            in_menu(second, "Aïsha", "+1 Applause").click()
            expect(second.get_by_role("alert")).to_be_visible()
        finally:
            admin.execute(f"ALTER DATABASE {database} ALLOW_CONNECTIONS true")
        expect(second.locator(".gauge b")).to_have_text("4")
        expect(first.locator(".gauge b")).to_have_text("4")
    assert len(journal.read(campaign).drift()) == 2
