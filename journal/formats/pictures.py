"""Portraits, maps and handouts: what is accepted, and how it is re-encoded."""

import re
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from domain.refusal import Refusal
from domain.text import Text
from journal.formats.faults import unreadable

if TYPE_CHECKING:  # Pillow is imported on use, so that other commands start fast.
    from PIL.Image import Image

MEDIA_TYPE = "image/webp"
MEGABYTES, _MEGAPIXELS = 25, 60
LARGE, SMALL = 2560, 256
"""The longest side, in pixels, of a stored picture and of a portrait."""

MOST_BYTES = MEGABYTES * 2**20
TOO_HEAVY = Text(
    "This picture is over {n} MB. Save a smaller copy, and choose that one.",
    "Cette image dépasse {n} Mo. Enregistrez-en une copie plus petite, et choisissez celle-ci.",
)(n=MEGABYTES)
_TOO_LARGE = Text(
    "This picture is over {n} megapixels. Save a smaller copy, and choose that one.",
    "Cette image dépasse {n} mégapixels. Enregistrez-en une copie plus petite, et choisissez celle-ci.",
)(n=_MEGAPIXELS)
_HEIC = Text(
    "Hubris cannot read HEIC photos. Export this one as JPEG, or take a screenshot of it.",
    "Hubris ne lit pas les photos HEIC. Exportez celle-ci en JPEG, ou faites-en une capture d’écran.",
)
_OTHER_FORMAT = Text(
    "This file is not a JPEG, PNG or WebP picture. Save it in one of these formats, or take a screenshot of it.",
    "Ce fichier n’est pas une image JPEG, PNG ou WebP. Enregistrez-le dans l’un de ces formats, ou faites-en une "
    "capture d’écran.",
)
_DAMAGED = Text(
    "This picture is damaged or cut short. Copy or download it again.",
    "Cette image est endommagée ou tronquée. Copiez-la ou téléchargez-la de nouveau.",
)


def read_file(path: Path) -> bytes:
    """Reads no more than it takes to know that a file is too heavy."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path) from error


def scaled(data: bytes, longest: int) -> bytes:
    """A picture as WebP: upright, in sRGB, without metadata, and with no side over `longest` pixels."""
    from PIL import Image, ImageOps

    image = _opened(data)
    profile = image.info.get("icc_profile")
    try:
        image.draft(None, (longest, longest))  # A large JPEG is decoded at a fraction of its size.
        image.load()
        with suppress(Exception):  # Broken EXIF data is no reason to refuse the pixels.
            ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Converting 16-bit greys would clip them to white.
            image = image.point(lambda grey: grey / 256)
        mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    except Exception as error:  # Pillow's decoders fail in many ways.
        raise Refusal(_DAMAGED) from error
    image = _in_srgb(image, profile) if profile else image
    image.info.clear()
    out = BytesIO()
    image.save(out, "WEBP", quality=85, method=2)
    return out.getvalue()


def is_storable(data: bytes) -> bool:
    """Whether its format and its size are those of a stored picture."""
    with suppress(Refusal):
        image = _opened(data)
        return image.format == "WEBP" and max(image.size) <= LARGE
    return False


def _opened(data: bytes) -> "Image":
    """Reads the header alone, so that a refusal is quick."""
    from PIL import JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    if len(data) > MOST_BYTES:
        raise Refusal(TOO_HEAVY)
    # Editors keep their history in a PNG, and Pillow would refuse any piece of it over 1 MB. Its limit on the sum stays.
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
    # `Image.open` would print a warning for a huge picture. A phone's MPO file starts with a plain JPEG.
    signatures: dict[bytes, Callable[[BytesIO], Image]] = {
        rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
        rb"\x89PNG": PngImagePlugin.PngImageFile,
        rb"RIFF....WEBP": WebPImagePlugin.WebPImageFile,
    }
    decoder = next((one for start, one in signatures.items() if re.match(start, data, re.DOTALL)), None)
    if decoder is None:
        raise Refusal(_HEIC if data[4:11] in (b"ftyphei", b"ftypmif") else _OTHER_FORMAT)
    try:
        image = decoder(BytesIO(data))
    except Exception as error:
        raise Refusal(_DAMAGED) from error
    if image.width * image.height > _MEGAPIXELS * 10**6:
        raise Refusal(_TOO_LARGE)
    return image


def _in_srgb(image: "Image", profile: bytes) -> "Image":
    """Without its profile, a phone's photo would look dull, and a printer's inks garish."""
    from PIL import ImageCms

    srgb, mode = ImageCms.createProfile("sRGB"), "RGB" if image.mode == "CMYK" else image.mode
    with suppress(ImageCms.PyCMSError):
        return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image
