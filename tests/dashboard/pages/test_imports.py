from playwright.sync_api import expect

from tests.journal.importing.files import INPUTS, PARTY


def test_a_file_is_previewed_recorded_and_undone_whole(journal, play, look):
    campaign = play(*PARTY)
    page = look(campaign, "import")
    with page.expect_response(lambda response: "upload_file" in response.url):
        page.locator("input[type=file]").set_input_files(INPUTS / "excel-fr.csv")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".entry")).to_have_count(6)
    assert journal.read(campaign).overview().actions == 2

    page.get_by_role("button", name="Record all of it").dblclick()
    expect(page.get_by_text("6 actions are recorded.")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Undo the whole import…").click()
    expect(page.get_by_text("Strike out 6 actions of this import: “excel-fr.csv”?")).to_be_visible()
    expect(page.locator(".correcting")).to_contain_text("Players will no longer read")
    page.get_by_role("button", name="Undo the whole import", exact=True).click()
    expect(page.locator(".message.done")).to_contain_text("Actions 3…8 are undone.")
    assert len(journal.read(campaign).story()) == 2

    notes = [
        {"name": f"{n}.md", "mimeType": "text/markdown", "buffer": b"Spies in [[Lyon]]."} for n in ("Session 1", "Lyon")
    ]
    page.locator("input[type=file]").set_input_files(notes)
    expect(page.get_by_role("button", name="Remove Lyon.md")).to_be_visible()
    expect(page.get_by_role("button", name="Remove Session 1.md")).to_be_visible()
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".import-preview")).to_contain_text("Lyon")
    page.get_by_text("As players would see it").click()
    expect(page.locator(".import-preview .entry")).to_have_count(0)
    page.get_by_text("Players may read these notes or messages", exact=True).click()
    expect(page.locator(".import-preview")).to_contain_text("Lyon")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the template").click()
    assert journal.import_file(campaign, download.value.path()).recorded == 0


def test_pasted_text_has_all_its_faults_shown_and_its_dates_asked_about(journal, play, look):
    campaign, typed = play(*PARTY), 'session\ntest "<b>**Zed**" M 45\ntest Aïsha M 79'
    page = look(campaign, "import", phone=True, language="fr")
    page.locator("textarea").fill(typed)
    page.get_by_role("button", name="Aperçu").click()
    expect(page.locator(".refusal li")).to_contain_text(["<b>**Zed**", "Ligne 3"])
    expect(page.locator("textarea")).to_have_value(typed)

    page.locator("textarea").fill("Date\tNote\n01/02/2026\tDépart")
    page.get_by_role("button", name="Aperçu").click()
    page.get_by_text("1er février").click()
    expect(page.locator(".import-preview h4")).to_contain_text("1 février 2026")
    page.get_by_role("button", name="Tout enregistrer").click()
    expect(page.get_by_text("2 actions sont enregistrées.")).to_be_visible()
    expect(page.locator("textarea:disabled")).to_have_count(0)
    assert [session.date for session in journal.read(campaign).sessions()] == ["2026-02-01"]

    record, earlier = (
        page.get_by_role("button", name="Tout enregistrer"),
        "séance date=2026-01-10\nscène Le quai\nnote -- Juste",
    )
    page.locator("textarea").fill("note -- Faux")
    page.get_by_role("button", name="Aperçu").click()
    expect(page.locator(".import-preview")).to_contain_text("Faux")
    page.locator("textarea").fill(earlier)
    record.click()
    expect(page.get_by_text("Voici le nouvel aperçu")).to_be_visible()
    expect(page.get_by_text("Il met fin à cette séance.")).to_be_visible()
    assert journal.read(campaign).overview().actions == 4
    page.get_by_text("les placer avant").click()
    expect(page.locator(".import-preview h4")).to_contain_text("Séance 1 · 10 janvier 2026")
    record.click()
    expect(page.get_by_text("Dernier import")).to_be_visible()
    expect(page.locator("textarea:disabled")).to_have_count(0)
    expect(page.locator("textarea")).to_have_value("")
    assert [entry.note for entry in journal.read(campaign).story() if entry.note] == ["Juste", "Départ"]

    page.locator("textarea").fill(earlier)
    page.get_by_role("button", name="Aperçu").click()
    expect(record).to_be_disabled()
    page.get_by_text("une seconde fois").click()
    expect(record).to_be_enabled()


def test_the_gm_sees_and_changes_what_players_will_read_of_notes(journal, play, look):
    campaign, text = play(), "# The lift\n\nWe go up. ||It creaks.||\n\n<b>Bruno</b> cut it.\n\n## GM Notes\n\nA trap."
    page = look(campaign, "import")
    note = {"name": "Session 1 *a*.md", "mimeType": "text/markdown", "buffer": text.encode()}
    with page.expect_response(lambda response: "upload_file" in response.url):
        page.locator("input[type=file]").set_input_files(note)
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("Players may read these notes or messages", exact=True).click()
    line = page.locator(".import-file")
    expect(line).to_have_text("Session 1 *a*.mdGame session 1 · The lift · 2 passages kept back")
    reasons = page.locator(".import-passage .reason")
    expect(reasons).to_have_text(["Kept back: a spoiler", "Kept back: under “GM Notes”"])
    page.locator("label", has=page.get_by_role("checkbox", name="creaks")).click()
    expect(reasons).to_have_text(["Kept back: under “GM Notes”"])
    page.locator("label", has=page.get_by_role("checkbox", name="Bruno")).click()
    expect(reasons).to_have_text(["Kept back: your choice", "Kept back: under “GM Notes”"])
    for label, value in (("Order", "4"), ("Date", "soon")):
        page.get_by_label(label, exact=True).fill(value)
        page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_contain_text("soon")
    page.get_by_label("Date", exact=True).fill("2026-03-14")
    page.keyboard.press("Enter")
    expect(line).to_contain_text("14 March 2026 · 2 passages kept back")
    expect(reasons).to_have_text(["Kept back: your choice", "Kept back: under “GM Notes”"])
    page.get_by_role("button", name="Record all of it").click()
    expect(page.get_by_text("3 actions are recorded.")).to_be_visible()
    assert journal.read(campaign, "player").summary(1).text == "We go up. It creaks."
