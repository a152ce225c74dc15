"""Renders text as a terminal would show it."""

import io
import textwrap

from PIL import Image, ImageDraw, ImageFont

DARK, LIGHT, RED_ON_DARK = ("#1e1e1e", "#d4d4d4"), ("#ffffff", "#151515"), ("#300a24", "#ef2929")


def screenshot(text, colours=DARK, scale=1.0, file_format="PNG") -> bytes:
    background, ink = colours
    font = ImageFont.truetype("DejaVuSansMono.ttf", 16)
    lines = "\n".join(textwrap.fill(line, 110) for line in text.splitlines())
    picture = Image.new("RGB", (1100, 40 + 20 * lines.count("\n")), background)
    ImageDraw.Draw(picture).multiline_text((10, 10), lines, ink, font, spacing=5)
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    file = io.BytesIO()
    picture.save(file, file_format, quality=70)
    return file.getvalue()
