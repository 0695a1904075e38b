"""What the pictures share: colours, the font, and PNG encoding.

Every picture is an opaque dark card, which reads the same on a light or a dark chat.
"""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

BACKGROUND = "#1c1f26"
SURFACE = "#2c313c"
OUTLINE = "#565e6e"
INK = "#ffffff"
MUTED = "#aab2c2"
GREEN = "#2f9150"
YELLOW = "#e6b422"
ORANGE = "#f5793a"
BLUE = "#6db3f8"
RED = "#f0605d"

# Pillow draws shapes without antialiasing, so they are drawn larger and then reduced.
OVERSAMPLING = 3


@lru_cache(4)  # as many sizes as one picture uses: each holds half a megabyte
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).parent / "font/DejaVuSans-Bold.ttf", size)


def card(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (width, height), BACKGROUND)
    return image, ImageDraw.Draw(image)


def png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=2)
    return output.getvalue()
