"""Installs the built wheel by itself, and plays on the three platforms: `make check-wheel`.

python -m tools.check_wheel UV PYTHON RESOLUTION    RESOLUTION is uv's: highest, or lowest-direct
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

# A guess, a hint and the letter model: between them they read every kind of packaged file.
LINES = "/wordle tarie\n/solveur 5\n/devine 6\n"
EXPECTED = (r"TARIE [🟩🟨⬛]{5}", r"Meilleures ouvertures", r"Y a-t-il un [A-Z]")
# A warning starts with the file that caused it.
OUR_DEPRECATION = re.compile(r"^\S*/(?:bot|core)/\S+: \w*DeprecationWarning: .*", re.MULTILINE)


def main(uv: str, python: str, resolution: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        scripts = folder / "venv" / "bin"
        subprocess.run([uv, "build", "--quiet", "--out-dir", folder], check=True)
        (wheel,) = folder.glob("*.whl")
        subprocess.run(
            [uv, "venv", "--quiet", "--no-project", "--python", python, folder / "venv"], check=True
        )
        # With pyproject.toml, the wheel's dependencies are direct ones for uv.
        wanted = ("--resolution", resolution, "--only-binary", ":all:", "-r", "pyproject.toml", wheel)
        subprocess.run([uv, "pip", "install", "--quiet", "--python", scripts / "python", *wanted], check=True)
        version = _output([scripts / "python", "--version"], folder).strip()
        _output([scripts / "motamot", "--version"], folder)
        played = _output([scripts / "motamot", "chat"], folder, LINES)
        if missing := [pattern for pattern in EXPECTED if not re.search(pattern, played)]:
            sys.exit(f"The installed wheel did not print {missing}:\n{played}")
        _output([scripts / "python", "-m", "tools.play_on_loopback"], Path.cwd())
    print(f"{wheel.name} installs and plays on {version}, with the {resolution} dependencies.")


def _output(command: list[Path | str], folder: Path, typed: str = "") -> str:
    """What the command prints. It must succeed, and our code must use nothing that is deprecated."""
    ours = {"MOTAMOT_DB": f"{folder}/motamot.db", "MOTAMOT_LENGTHS": "5", "PYTHONWARNINGS": "default"}
    inherited = {
        key: value for key, value in os.environ.items() if not re.match("MOTAMOT|DISCORD|TELEGRAM", key)
    }
    run = subprocess.run(
        command,
        input=typed,
        env=inherited | ours,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if run.returncode or OUR_DEPRECATION.search(run.stdout):
        sys.exit(f"{' '.join(map(str, command))} failed, or uses something deprecated:\n{run.stdout}")
    return run.stdout


if __name__ == "__main__":
    main(*sys.argv[1:])
