import struct
from io import BytesIO

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from hubris import Refusal
from journal.formats import pictures
from journal.queries.pictures import portrait_key, portraits
from journal.queries.pictures import shown as picture_shown
from journal.storage.pictures import hash_of
from tests.journal.storage.tampering import run
from tests.photos import from_a_phone, plain, saved

ANA = "pc Ana M3 P4 S3 hubris=4"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def shown(journal, campaign, name):
    return journal.read(campaign).about(name).picture


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {"comment": "Telltale", "xmp": b"Telltale", "icc_profile": PROFILE}),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("PNG", {}),
        ("WEBP", {"xmp": b"Telltale"}),
    ],
)
def test_a_photo_is_turned_upright_and_loses_its_location(journal, play, kind, options):
    campaign, photo = play("lore Paris kind=place"), from_a_phone(kind, **options)
    assert b"Telltale" in photo
    journal.picture(campaign, "Paris", photo)
    kept = journal.read(campaign, "player").ask(picture_shown, shown(journal, campaign, "Paris"))
    image = Image.open(BytesIO(kept))
    assert image.size == (200, 400)
    assert image.getpixel((100, 50)) == pytest.approx((255, 0, 0), abs=9)
    assert image.getpixel((100, 350)) == pytest.approx((0, 0, 255), abs=9)
    assert b"Telltale" not in kept
    assert not {"exif", "xmp", "icc_profile"} & set(image.info)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 0),
        ("I;16", 0x8000, "PNG", 128),
        ("1", 1, "PNG", 255),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
    ],
)
def test_scaling_keeps_proportions_tones_and_transparency(mode, colour, kind, seen):
    image = Image.open(BytesIO(pictures.scaled(saved(Image.new(mode, (900, 300), colour), kind), 90)))
    assert image.size == (90, 30)
    assert image.getpixel((5, 5))[-1] == pytest.approx(seen, abs=3)


def white_inks():
    """The smallest ICC profile of a CMYK press: whatever the inks, it prints white."""
    ramp, identity = bytes(range(256)), struct.pack(">9i", *(65536 * (at % 4 == 0) for at in range(9)))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + bytes([255, 128, 128] * 2**4) + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize(
    ("profile", "seen"), [(white_inks(), (255, 255, 255)), (b"broken", (0, 255, 255))], ids=["whole", "broken"]
)
def test_inks_take_the_colours_that_their_profile_gives(profile, seen):
    file = BytesIO()
    Image.new("CMYK", (20, 20), (255, 0, 0, 0)).save(file, "JPEG", icc_profile=profile)
    assert Image.open(BytesIO(pictures.scaled(file.getvalue(), 90))).getpixel((5, 5)) == pytest.approx(seen, abs=4)


def test_a_png_may_hold_megabytes_of_its_editors_history():
    file, history = BytesIO(), PngImagePlugin.PngInfo()
    history.add_itxt("XML:com.adobe.xmp", "Telltale" * 400_000, zip=True)
    Image.new("RGB", (20, 10)).save(file, "PNG", pnginfo=history)
    assert Image.open(BytesIO(pictures.scaled(file.getvalue(), 90))).size == (20, 10)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: plain() + bytes(25 * 2**20), "over 25 MB"),
        (lambda: saved(Image.new("1", (8000, 7501)), "PNG"), "over 60 megapixels"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG"),
        (lambda: saved(Image.new("P", (8, 8)), "GIF"), "not a JPEG"),
        (bytes, "not a JPEG"),
        (lambda: from_a_phone()[:-300], "cut short"),
        (lambda: from_a_phone("WEBP")[:200], "cut short"),
        (lambda: plain()[:60], "cut short"),
    ],
)
def test_what_cannot_be_a_picture_is_refused(make, why):
    with pytest.raises(Refusal, match=why):
        pictures.scaled(make(), pictures.LARGE)


def test_a_refusal_stores_nothing_and_a_line_needs_a_picture_of_its_own_campaign(journal, play, tmp_path):
    ours, theirs = (play("lore Paris kind=place", "note -- Rain.") for _ in range(2))
    with pytest.raises(Refusal, match="Nobody"):
        journal.picture(ours, "Nobody", plain())
    with pytest.raises(Refusal, match="cannot read"):
        journal.picture(ours, "Paris", tmp_path)
    assert run(journal, "SELECT hash FROM pictures WHERE campaign_id = :id", id=journal.store.ids(ours)[0]) == []
    journal.picture(theirs, "Paris", plain())
    digest = shown(journal, theirs, "Paris")
    for start in ("picture Paris picture=", "image Paris image=", "amend 2 picture Paris picture="):
        with pytest.raises(Refusal, match="does not store that picture"):
            journal.do(ours, start + digest)
        journal.do(theirs, start + digest)


def test_only_the_present_picture_is_shown_and_undo_brings_back_the_one_before(journal, play):
    campaign = play(ANA)
    journal.picture(campaign, "Ana", plain(colour="red"))
    first = shown(journal, campaign, "Ana")
    journal.picture(campaign, "Ana", plain(colour="blue"))
    second, players = shown(journal, campaign, "Ana"), journal.read(campaign, "player")
    assert (players.ask(picture_shown, first), hash_of(players.ask(picture_shown, second))) == (None, second)
    journal.do(campaign, "undo")
    assert (hash_of(players.ask(picture_shown, first)), players.ask(picture_shown, second)) == (first, None)
    journal.do(campaign, "sheet Ana name=Anne")
    (sheet, *_) = players.show(1)
    assert players.ask(portraits) == {portrait_key(sheet.name, sheet.colour_rank): first}
    journal.do(campaign, "undo 2")
    assert (players.ask(picture_shown, first), players.ask(portraits)) == (None, {})


def test_twins_that_differ_in_hidden_pictures_agree_until_these_are_revealed(journal, play):
    lines = (ANA, "lore Lair kind=place hidden", "npc Spy rank=sbire hidden")
    bare, pictured = play(*lines), play(*lines)
    for name, colour in (("Lair", "red"), ("Spy", "blue")):
        journal.picture(pictured, name, plain(colour=colour))
    hashes = [shown(journal, pictured, name) for name in ("Lair", "Spy")]

    def seen(campaign):
        reader = journal.read(campaign, "player")
        log = [(entry.number, entry.sentence) for entry in reader.log()]
        return (
            log,
            reader.overview().change_counter,
            reader.subjects(),
            reader.ask(portraits),
            [reader.ask(picture_shown, digest) for digest in hashes],
        )

    assert seen(bare) == seen(pictured)
    assert all(journal.read(pictured).ask(picture_shown, digest) for digest in hashes)
    revealed = [journal.do(pictured, f"reveal {name}").number for name in ("Lair", "Spy")]
    assert all(seen(pictured)[-1])
    for number in revealed:
        journal.do(pictured, f"undo {number}")
    assert seen(pictured)[-2:] == ({}, [None, None])
