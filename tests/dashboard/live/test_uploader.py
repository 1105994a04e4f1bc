from playwright.sync_api import expect

from tests.photos import plain


def test_the_uploader_speaks_the_language_of_the_page(look, play, tmp_path):
    gm = look(play(), "import", language="fr")
    uploader = gm.get_by_test_id("stFileUploaderDropzone")
    expect(uploader.locator("button p")).to_have_text("Choisir un fichier")
    with (tmp_path / "Upload").open("wb") as file:
        file.truncate(300_000_000)
    uploader.locator("input").set_input_files(file.name)
    expect(uploader.get_by_role("alert")).to_have_text("Erreur : Le fichier ne doit pas dépasser 100 Mo.")
    expect(uploader.get_by_test_id("stFileChipName")).to_have_text("Upload")
    uploader.get_by_test_id("stFileChip").hover()
    expect(gm.get_by_test_id("stTooltipErrorContent")).to_have_text("Le fichier ne doit pas dépasser 100 Mo.")
    uploader.get_by_role("button", name="Retirer Upload").click()
    gm.get_by_role("button", name="English").click()
    expect(uploader.locator("button p")).to_have_text("Upload")


def test_a_refused_file_says_why_and_the_one_before_is_not_sent(look, play, journal, tmp_path):
    campaign = play("pc Ada M3 P3 S4 hubris=2")
    gm = look(campaign, "dossiers", name="Ada", edit="picture")
    (tmp_path / "small.png").write_bytes(plain())
    with (tmp_path / "heavy.png").open("wb") as file:
        file.truncate(30_000_000)
    files, send = gm.get_by_test_id("stFileChipName"), gm.get_by_role("button", name="Use this picture")
    with gm.expect_response(lambda response: response.request.method == "PUT"):
        gm.locator("input[type=file]").set_input_files(tmp_path / "small.png")
    gm.locator("input[type=file]").set_input_files(tmp_path / "heavy.png")
    expect(files).to_have_text(["heavy.png"])
    assert gm.get_by_text("Error: File must be 25.0MB or smaller.").bounding_box()["width"] > 100
    send.click()
    expect(gm.locator(".refusal")).to_contain_text("25 MB at most")
    assert not journal.read(campaign).about("Ada").picture
    with gm.expect_response(lambda response: response.request.method == "PUT"):
        gm.locator("input[type=file]").set_input_files(tmp_path / "small.png")
    expect(files).to_have_text(["small.png"])
    send.click()
    expect(gm.locator(".masthead img")).to_be_visible()
