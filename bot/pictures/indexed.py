"""A PNG straight from palette indices.

A board goes out with every answer, and Pillow's encoder would take a fifth of that answer's time.
"""

import struct

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


class IndexedImage:
    def __init__(self, width: int, height: int, palette: bytes) -> None:
        self._palette = palette
        # Each line of a PNG starts with the number of its filter, where 0 is none.
        self._lines = np.zeros((height, 1 + width), np.uint8)
        self.pixels: Pixels = self._lines[:, 1:]

    def png(self) -> bytes:
        height, width = self.pixels.shape
        chunks = (
            b"IHDR" + struct.pack(">IIBB3x", width, height, _BITS, _INDEXED),
            b"PLTE" + self._palette,
            b"IDAT" + isal_zlib.compress(self._lines.data, 1),
            b"IEND",
        )
        return _SIGNATURE + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
            for chunk in chunks
        )
