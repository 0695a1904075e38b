"""Whether a file is on an encrypted disk, as far as Linux tells."""

import os
from pathlib import Path

BLOCK_DEVICES = Path("/sys/dev/block")


def is_seen_encrypted(path: Path) -> bool:
    """Whether the file is on dm-crypt. Encryption by a host, a file system or another OS cannot be seen."""
    if not BLOCK_DEVICES.is_dir():
        return False
    device = next(each for each in (path, *path.parents) if each.exists()).stat().st_dev
    return _is_dm_crypt(BLOCK_DEVICES / f"{os.major(device)}:{os.minor(device)}")


def _is_dm_crypt(device: Path) -> bool:
    """Whether the device is dm-crypt, or is built only on such devices, as with LVM on LUKS."""
    uuid, beneath = device / "dm" / "uuid", list(device.glob("slaves/*"))
    if uuid.exists() and uuid.read_text().startswith(("CRYPT-LUKS", "CRYPT-PLAIN")):
        return True
    return bool(beneath) and all(map(_is_dm_crypt, beneath))
