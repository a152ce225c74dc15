"""Reads the text in a screenshot, with Tesseract on this machine."""

import io
import os
import re
import shutil
import subprocess

from knowledge.formats.file import File
from knowledge.model.errors import KnownbugError

MEDIA_TYPES = ("image/png", "image/jpeg", "image/webp")
MOST_MB = 10
MOST_MEGAPIXELS = 20
MOST_SECONDS = 20
TOO_LARGE = f"the image is over the limit of {MOST_MB} MB or {MOST_MEGAPIXELS} megapixels"

_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
# Tesseract misreads small type, so a picture is enlarged, up to this factor and size.
_MOST_ZOOM = 3
_ENOUGH_PIXELS = 6_000_000
# One block of text, with its spacing: otherwise a table is read column by column.
_OPTIONS = ("--psm", "6", "-c", "preserve_interword_spaces=1")


def is_screenshot(file: File) -> bool:
    return _SIGNATURE.match(file.start) is not None


def is_within_limits(size: int, pixels: int) -> bool:
    return size <= MOST_MB * 1_000_000 and pixels <= MOST_MEGAPIXELS * 1_000_000


def read_screenshot(file: File) -> str:
    """The text in a picture. Raises a `KnownbugError` that tells why there is none."""
    tesseract = shutil.which("tesseract")
    if not tesseract:
        raise KnownbugError("reading an image needs Tesseract: install `tesseract-ocr`, or paste the text")
    page = _as_page(file.stream.read(MOST_MB * 1_000_000 + 1))
    try:
        done = subprocess.run(
            [tesseract, "stdin", "stdout", *_OPTIONS],
            input=page,
            capture_output=True,
            timeout=MOST_SECONDS,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            check=True,
        )
    except subprocess.TimeoutExpired as fault:
        raise KnownbugError(f"reading the image took over {MOST_SECONDS} s; crop it to the error") from fault
    except subprocess.CalledProcessError as fault:
        raise KnownbugError("Tesseract failed; check that its English language data is installed") from fault
    if not (text := done.stdout.decode(errors="replace").strip()):
        raise KnownbugError("no text was found in the image")
    return text


def _as_page(data: bytes) -> bytes:
    """The picture as Tesseract reads it best: large, grey, and dark on light."""
    from PIL import Image, ImageChops, ImageOps, ImageStat  # few inputs are images

    try:
        picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        pixels = picture.width * picture.height
        if not is_within_limits(len(data), pixels):
            raise KnownbugError(TOO_LARGE)
        colour = ImageOps.exif_transpose(picture).convert("RGB")
    except Image.DecompressionBombError as fault:
        raise KnownbugError(TOO_LARGE) from fault
    except (OSError, SyntaxError, ValueError) as fault:
        raise KnownbugError("the image is damaged") from fault
    if ImageStat.Stat(colour.convert("L")).median[0] < 128:
        colour = ImageOps.invert(colour)
    # The darkest channel keeps coloured text, such as an error in red, apart from its background.
    red, green, blue = colour.split()
    grey = ImageOps.autocontrast(ImageChops.darker(ImageChops.darker(red, green), blue))
    zoom = max(1, min(_MOST_ZOOM, (_ENOUGH_PIXELS / pixels) ** 0.5))
    page = io.BytesIO()
    ImageOps.scale(grey, zoom, Image.Resampling.LANCZOS).save(page, "PPM")
    return page.getvalue()
