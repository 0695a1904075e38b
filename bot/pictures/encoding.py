"""A PNG straight from an array of pixels. Pillow's encoder would take most of a picture's time."""

import struct

import numpy as np
from numpy.typing import NDArray

try:
    from isal import isal_zlib as zlib
except ImportError:  # it has no wheel for Windows on ARM, and is left out there
    import zlib  # type: ignore[no-redef]

Pixels = NDArray[np.uint8]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _TRUE_COLOUR, _INDEXED = 8, 2, 3


class Bitmap:
    """An image's pixels. Each is an index in the palette or, without one, a red, a green and a blue."""

    def __init__(self, width: int, height: int, palette: bytes = b"") -> None:
        self._size, self._palette = (width, height), palette
        # Each line of a PNG starts with the number of its filter, where 0 is none.
        self._lines = np.zeros((height, 1 + width * (1 if palette else 3)), np.uint8)
        self.pixels: Pixels = self._lines[:, 1:]

    def png(self) -> bytes:
        chunks = (
            b"IHDR" + struct.pack(">IIBB3x", *self._size, _BITS, _INDEXED if self._palette else _TRUE_COLOUR),
            *([b"PLTE" + self._palette] if self._palette else []),
            b"IDAT" + zlib.compress(self._lines.data, 1),
            b"IEND",
        )
        return _SIGNATURE + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )
