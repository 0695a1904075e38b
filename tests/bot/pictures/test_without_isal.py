"""Windows on ARM has no isal."""

import io
import runpy
import sys

from PIL import Image

from bot.pictures import encoding


def test_the_standard_zlib_writes_the_same_picture(monkeypatch):
    monkeypatch.setitem(sys.modules, "isal", None)
    module = runpy.run_path(encoding.__file__)
    bitmap = module["Bitmap"](2, 1)
    bitmap.pixels[0] = (1, 2, 3, 4, 5, 6)

    assert module["zlib"].__name__ == "zlib"
    assert Image.open(io.BytesIO(bitmap.png())).tobytes() == bytes((1, 2, 3, 4, 5, 6))
